"""A new verse on its way up the ladder."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from progress.plan.ladder import Ladder, Rung, Stage
from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at
from trainer.core.drill.exercises import Exercise, ask_phrase, failed, repairs
from trainer.core.drill.learner import Lead, Learner, verb
from trainer.core.drill.naming import Naming
from trainer.core.drill.steps import Ask, Read, Step
from trainer.core.recall import cues
from trainer.core.recall.meaning import meaning_of, surroundings
from trainer.core.recall.recitation import Recitation
from verses.fading import faded
from verses.phrases import excerpt
from verses.prompts import Prompt, first_letters

MOST_MISSES = 4  # without reaching a new rung; then the verse is left for another sitting
_UNPLACED = -1
_OPENING = 2  # words, that start off a child who cannot read
_HIDDEN = {Stage.FADING: 0.35, Stage.FAINT: 0.7}
_LABELS = {
    Stage.READ: "Read",
    Stage.FADING: "Fading",
    Stage.FAINT: "Faint",
    Stage.RECALL: "From memory",
}


@dataclass(frozen=True)
class Climb(Exercise):
    """At `place` on the ladder, or wherever the log says for `_UNPLACED`.

    `returning` is a look at the words first, for a learner who left off a while ago.
    """

    prompt: Prompt
    place: int = _UNPLACED
    highest: int = 0
    misses: int = 0
    dropped: bool = False
    returning: bool = False

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.verse, self.prompt)

    def ready(self, learner: Learner) -> Exercise:
        if self.place != _UNPLACED:
            return self
        place = self.ladder.resume([past.attempt for past in attempts_at(learner.store, learner.player, self.verse.id)])
        returning = self.ladder.rungs[place].stage is not Stage.READ and not learner.fresh_in_mind(self.verse)
        return replace(self, place=place, highest=place, returning=returning)

    def at_top(self) -> "Climb":
        """For a learner who says that they know it. A miss then lands on the rung below, like any other."""
        return replace(self, place=self.ladder.top, returning=False, dropped=False)

    @property
    def climbed(self) -> float:
        return self.place / len(self.ladder.rungs)

    def step(self, learner: Learner) -> Step:
        rung = self.ladder.rungs[self.place]
        beside = [each for each in self.ladder.rungs if each.part == rung.part and (rung.net or not each.net)]
        labels = _LABELS | {Stage.LETTERS: _last_cue(learner)[0]}
        trail, stage = tuple(labels[each.stage] for each in beside), beside.index(rung)
        heading = (
            f"{self.verse.reference}, part {rung.part} of {self.ladder.parts}" if rung.part else self.verse.reference
        )
        echoed = learner.player.settings.reads_aloud
        read = partial(self._read, learner, trail=trail, stage=stage)
        how = "Listen, and say it back" if echoed else "Read it slowly, out loud, with its reference"
        if self.returning:
            coach = f"Welcome back! {how if echoed else 'Read it over'}, then go on from where you were."
            return read(self.verse.reference, self.verse.text, coach=coach)
        if rung.stage is Stage.READ:
            opening = "Take another look." if self.dropped else "The next part." if self.place else "A new verse!"
            return read(
                heading, excerpt(self.verse.text, rung.words), self._lead(learner, rung).text, coach=f"{opening} {how}."
            )
        recitation = self._question(learner, rung, heading)
        return Ask(recitation, coach=self._coach(learner, rung, verb(recitation)), trail=trail, stage=stage)

    def _read(self, learner: Learner, heading: str, text: str, lead: str = "", **fields: Any) -> Read:
        learner.show(self.verse)
        return Read(
            heading,
            text,
            lead,
            meaning_of(learner.veil, learner.player, self.verse.id, text),
            echoed=learner.player.settings.reads_aloud,
            translation=self.verse.translation,
            reference=str(self.verse.id) if self.verse.text.endswith(text) else "",
            look_around=partial(surroundings, learner.veil, self.verse),
            on_heard=partial(learner.show, self.verse),
            **fields,
        )

    def _lead(self, learner: Learner, rung: Rung) -> Lead:
        if not rung.words.start:
            return learner.lead(self.verse)
        text = self.verse.text
        ending = cues.ending(excerpt(text, range(rung.words.start)), excerpt(text, rung.words))
        return Lead(ending and f"After: {ending}")

    def _question(self, learner: Learner, rung: Rung, heading: str) -> Recitation:
        verse, lead = self.verse, self._lead(learner, rung)
        if rung.stage is Stage.RECALL:
            return learner.ask(verse, detail=rung.name, lead=lead)
        blanks: tuple[int, ...] = ()
        if learner.player.settings.reads_aloud:  # the voice reads the cue, so it fades from the end
            heard = int(len(rung.words) * (1 - _HIDDEN.get(rung.stage, 1))) or min(len(rung.words) // 2, _OPENING)
            blanks = tuple(rung.words[heard:])
            cue = faded(verse.text, rung.words, blanks)
        elif rung.stage in _HIDDEN:
            blanks = learner.blanks(verse, rung.words, _HIDDEN[rung.stage])
            cue = faded(verse.text, rung.words, blanks)
        elif not learner.way.spoken:  # first letters would be the answer itself
            cue = faded(verse.text, rung.words, rung.words)
        else:
            cue = first_letters(excerpt(verse.text, rung.words))
        fields = {"task": Task.LADDER, "detail": rung.name, "title": heading, "lead": lead, "or_asked": blanks}
        return ask_phrase(learner, verse, rung.words, cue, way=learner.way.on_lower_rungs, **fields)

    def _coach(self, learner: Learner, rung: Rung, give: str) -> str:
        opening = {
            Stage.FADING: "Some words have faded.",
            Stage.FAINT: "Most have faded now.",
            Stage.LETTERS: _last_cue(learner)[1],
            Stage.RECALL: "The last step!",
        }[rung.stage]
        how = " from memory" if rung.stage is Stage.RECALL else ", gaps and all" if rung.stage in _HIDDEN else ""
        if learner.player.settings.reads_aloud and rung.stage in _HIDDEN:  # the listener's screen has every word
            opening, how = "Hear how it begins.", " to its end"
        what = "this part" if rung.part else "the verse"
        return f"{'A step back, to firm it up.' if self.dropped else opening} {give} {what}{how}."

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        if self.returning:
            return [replace(self, returning=False)]
        missed = failed(step)
        place = self.ladder.after(self.place, not missed)
        misses = 0 if place > self.highest else self.misses + bool(missed)
        if place > self.ladder.top:
            return Naming.after_learning(learner, self.verse)
        if misses >= MOST_MISSES:
            return []
        onward = replace(self, place=place, highest=max(place, self.highest), misses=misses, dropped=bool(missed))
        return [*(repairs(missed[0]) if missed and self.place == self.ladder.top else ()), onward]


def _last_cue(learner: Learner) -> tuple[str, str]:
    """The name of the rung below the top, and a sentence on it."""
    if learner.player.settings.reads_aloud:
        return "First words", "Only the first words are left."
    if learner.way.spoken:
        return "First letters", "Only first letters are left."
    return "Outline", "Only its outline is left."
