"""What a step of the drill has just earned."""

from collections.abc import Iterable
from typing import NamedTuple

from progress.schedule.recording import Recorded
from progress.schedule.scheduling import Effect
from progress.term.rewards import Milestone, earned_by
from trainer.core.drill.learner import Learner
from trainer.core.phrasing import count, listed


class Cheer(NamedTuple):
    """New stars, by their verses' references; how many the player has now; and the milestones that they reach.

    It `names_it` unless the verse's reference is about to be asked.
    """

    verses: tuple[str, ...]
    stars: int
    milestones: tuple[Milestone, ...]
    names_it: bool = True

    def then(self, later: "Cheer") -> "Cheer":
        return Cheer(self.verses + later.verses, later.stars, self.milestones + later.milestones)

    @property
    def star_words(self) -> str:
        one = f"A star for {self.verses[0]}" if self.names_it else "A new star"
        won = one if len(self.verses) == 1 else count(len(self.verses), "new star")
        return f"{won}!" + f" You have {self.stars:,}." * (self.stars > len(self.verses))

    @property
    def milestone_words(self) -> str:
        titles = [milestone.title for milestone in self.milestones]
        return f"Milestone{'s' * (len(titles) > 1)}: {listed(titles)}!" if titles else ""


def cheer_for(learner: Learner, answer: Iterable[Recorded]) -> Cheer | None:
    started = {each.attempt.verse.id: each.attempt.verse for each in answer if each.effect is Effect.STARTED}
    if not started:
        return None
    new, stars = earned_by(learner.store, learner.player, learner.verses.passages, started)
    return Cheer(tuple(started[id].reference for id in new.stars), stars, new.milestones) if new.stars else None
