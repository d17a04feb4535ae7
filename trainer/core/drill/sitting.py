"""One sitting: the exercises still to do, the step in hand, and what has been recorded."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from random import Random

from progress.plan.planner import DayPlan
from progress.players import Player
from progress.schedule.attempts import Attempt
from progress.schedule.recording import Recorded, change_settings
from progress.storage.store import Store
from progress.verse_list import VerseList
from trainer.core.album import AlbumCard, cards_of
from trainer.core.drill.cheers import Cheer, cheer_for
from trainer.core.drill.climb import Climb
from trainer.core.drill.contrasts import Contrast, JustThoseWords
from trainer.core.drill.exercises import Blanks, Exercise, Ordering, Picking, Rehearsal, Repair, Review, failed
from trainer.core.drill.known import ColdTest
from trainer.core.drill.learner import Learner
from trainer.core.drill.naming import Naming
from trainer.core.drill.passages import Run, recital_of, reviews_of
from trainer.core.drill.quiz import Finishing, Round
from trainer.core.drill.steps import Ask, Compare, Step, Tiles
from trainer.core.drill.unique_words import Finding, round_of
from verses.errors import ByHeartError
from verses.prompts import Prompt, Way
from verses.verse import Verse, VerseId


class Practice(StrEnum):
    """Other ways to work on a verse. The values are those of `drill --practise`, but for `drill --known`."""

    BLANKS = "blanks"
    PICK = "pick"
    ORDER = "order"
    REFERENCE = "reference"
    WHOLE = "whole"
    QUIZ = "quiz"
    UNTIMED_QUIZ = "untimed-quiz"
    UNIQUE_WORDS = "unique-words"
    KNOWN = "known"


_EXERCISES: dict[Practice, Callable[[Verse], Exercise]] = {
    Practice.BLANKS: Blanks,
    Practice.PICK: Picking,
    Practice.ORDER: Ordering,
    Practice.REFERENCE: Naming.alone,
}
QUIZZES = (Practice.QUIZ, Practice.UNTIMED_QUIZ)


def with_way(player: Player, way: Way) -> Player:
    """The player answering in this way for now; their settings stay as they are."""
    return replace(player, settings=replace(player.settings, way=way))


def keep_way(store: Store, player: Player, way: Way) -> Player:
    return change_settings(store, player, way=way)


def ways_for(player: Player) -> list[Way]:
    """Under a first-letters prompt, first letters would be copying."""
    return [way for way in Way if way is not Way.LETTERS or player.settings.prompt is not Prompt.FIRST_LETTERS]


class Sitting:
    """Put `step` before the learner, let them finish it, and `advance`, until `step` is None.

    A lesson is the exercises that one verse needs in a row. No step is made until `begin`, since making one may
    count as showing a verse. `notice` is a sentence on why the step is not the one expected, or empty.
    `round` keeps the score of a quiz. `cheer` is what the last step earned, and `earned` what they all did.
    """

    def __init__(self, learner: Learner, exercises: Iterable[Exercise], round: Round | None = None) -> None:
        self.learner, self.round = learner, round
        self.step: Step | None = None
        self._recorded: list[Recorded] = []
        self.finished = 0
        self.notice = ""
        self.cheer: Cheer | None = None
        self.earned: Cheer | None = None
        self._lessons = [[exercise] for exercise in exercises]

    @classmethod
    def of(cls, store: Store, player: Player, plan: DayPlan, rng: Random | None = None) -> "Sitting":
        learner, known = Learner(store, player, plan.verses, rng or Random()), plan.verses.memories
        opening, reviews = plan.opening, set(plan.reviews)
        references = learner.rng.sample(plan.references, len(plan.references))  # or the next would be one verse on

        def recital(ids: tuple[VerseId, ...]) -> list[Exercise]:
            if len(ids) == 1:
                return [Rehearsal(known[ids[0]].verse)]
            return recital_of(learner, ids, reviews if ids in opening else ())

        return cls(
            learner,
            [
                *reviews_of(learner, plan.unrecited),
                *(exercise for ids in opening for exercise in recital(ids)),
                *(Climb(known[id].verse, player.settings.prompt) for id in plan.new),
                *(exercise for ids in plan.recitals if ids not in opening for exercise in recital(ids)),
                *(Naming(known[each.verses[0]].verse, each) for each in references),
                *filter(None, (Contrast.of(learner, id) for id in plan.troubles)),  # they show references
            ],
        )

    @classmethod
    def practising(
        cls,
        store: Store,
        player: Player,
        verses: VerseList,
        ids: Sequence[VerseId],
        kind: Practice,
        rng: Random | None = None,
    ) -> "Sitting":
        """`WHOLE` recites `ids` in one go, and `KNOWN` tests them cold.

        The others show the words, so any that are due are reviewed first.
        """
        learner = Learner(store, player, verses, rng or Random())
        chosen = learner.worded(ids)
        if kind is Practice.WHOLE:
            owed = [id for id in ids if verses.memories[id].is_due(verses.today)]
            return cls(
                learner,
                recital_of(learner, ids, learner.to_prove(owed), chosen=True)
                if len(chosen) > 1
                else [Review(chosen[0])],
            )
        if kind is Practice.KNOWN:
            return cls(learner, map(ColdTest, chosen))
        due = reviews_of(learner, (id for id in ids if verses.memories[id].is_due(verses.today)))
        if kind is Practice.UNIQUE_WORDS:
            return cls(learner, [*due, *round_of(learner, set(ids))])
        if kind in (Practice.REFERENCE, *QUIZZES):
            chosen = tuple(learner.rng.sample(chosen, len(chosen)))
        if kind in QUIZZES:
            round = Round(timed=kind is Practice.QUIZ)
            return cls(learner, [*due, *(Finishing(verse, round) for verse in chosen)], round)
        return cls(learner, [*due, *map(_EXERCISES[kind], chosen)])

    @property
    def recorded(self) -> list[Recorded]:
        """Every answer so far, that to the step in hand included, even if it was left unfinished."""
        return self._recorded + self._answer

    @property
    def _answer(self) -> list[Recorded]:
        step = self.step
        return step.recitation.recorded if isinstance(step, Ask | Tiles) else []

    @property
    def total(self) -> int:
        return self.finished + len(self._lessons)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return (self.finished + self._lessons[0][-1].climbed) / self.total if self._lessons else 1

    @property
    def card(self) -> AlbumCard | None:
        """That of the verse in hand. It has no title while the verse is asked, since a title may quote it.

        A comparison and a question about a reference have none. Nor do a quiz and a passage, but for a child who
        cannot read, and needs the picture.
        """
        step, learner = self.step, self.learner
        question = step.recitation.question if isinstance(step, Ask | Tiles) else None
        if step is None or isinstance(step, Compare) or (question and question.wants_fact):
            return None
        if (self.round or (question and len(question.verses) > 1)) and not learner.player.settings.reads_aloud:
            return None
        id = question.verses[0].id if question else self._lessons[0][0].verse.id
        [card] = cards_of(learner.store, learner.player, [id])
        return replace(card, title="") if question else card

    def begin(self) -> None:
        """Make the next step that there is."""
        self.cheer = cheer_for(self.learner, self._answer)
        if self.cheer:
            self.earned = self.earned.then(self.cheer) if self.earned else self.cheer
        self._recorded += self._answer
        self.step = None
        while self._lessons and self.step is None:
            if not (lesson := self._lessons[0]):
                self.finished += 1
                del self._lessons[0]
                continue
            lesson[0] = lesson[0].ready(self.learner)
            self.step = lesson[0].step(self.learner)
            if self.step is None:
                del lesson[0]
        if self.cheer and isinstance(self.step, Ask) and self.step.recitation.question.wants_fact:
            self.cheer = self.cheer._replace(names_it=False)

    def advance(self) -> None:
        """Go on from a step that has been read or answered."""
        step, lesson = self.step, self._lessons[0]
        assert step is not None and (not isinstance(step, Ask | Tiles) or step.recitation.done)
        exercise = lesson[0]
        lesson[:1] = exercise.then(self.learner, step)
        self.notice = ""
        if isinstance(exercise, Climb) and not lesson and failed(step):
            self.notice = f"{exercise.verse.reference} is a hard one. Let it rest: your place on its ladder is kept."
        if not isinstance(exercise, ColdTest | JustThoseWords | Finishing):
            for each in self._answer:
                self._contrast(each.attempt)
        for again in exercise.later(step):
            self._lessons.insert(self._place_for_again(), [again])
        self.begin()

    def _contrast(self, attempt: Attempt) -> None:
        """A trouble that has just come to light is drilled in place of the repairs, unless its other verse is due."""
        contrast = Contrast.of(self.learner, attempt.verse.id)
        if contrast is None or contrast.explained:
            return
        lesson, *waiting = self._lessons
        self._lessons[1:] = [each for each in waiting if not contrast.covers(each[0])]
        if contrast.is_veiled(self.learner):
            self._lessons.insert(self._place_for_again(), [contrast])
        else:
            repairs = [each for each in lesson if isinstance(each, Repair) and each.verse == contrast.verse]
            lesson[:] = [contrast, *(each for each in lesson if each not in repairs and not contrast.covers(each))]

    def _place_for_again(self) -> int:
        """After the other reviews; or, with none left to put between, after the new verses, or the references."""
        waiting = [lesson[0] for lesson in self._lessons[1:]]
        for kind in (Review | Run, Climb, Naming):
            if places := [place for place, exercise in enumerate(waiting, 2) if isinstance(exercise, kind)]:
                return places[-1]
        return 1

    def leave(self) -> None:
        """For when the learner goes before the step in hand is finished."""
        if isinstance(self.step, Ask):
            self.step.recitation.leave()

    def skip(self) -> None:
        """Leave this verse for another sitting. An answer already given stands; nothing more is recorded."""
        lesson = self._lessons[0]
        assert self.step is not None
        self.leave()
        instead = lesson[0].instead(self.learner, self.step)
        # Skipping a repair must not skip the reviews that wait behind it, of verses that a run did not reach.
        instead += [each for each in lesson[1:] if isinstance(each, Review | Run) and each.verse != lesson[0].verse]
        self._lessons[:1] = [[], *([each] for each in instead)]
        self.notice = ""
        self.begin()

    @property
    def untouched(self) -> bool:
        """Whether the step in hand can still be swapped for another with no help or answer forgotten."""
        return self.step is not None and not self._answer

    def set_way(self, way: Way) -> None:
        """From now on, and for the step in hand if it is untouched, even where a level must then wait."""
        self.learner.player = keep_way(self.learner.store, self.learner.player, way)
        if self.untouched:
            self.begin()
            if isinstance(step := self.step, Ask) and step.recitation.can_answer_by(way):
                step.recitation.answer_by(way)

    def know_it(self) -> None:
        """Go straight to the top of the ladder."""
        exercise = self._lessons[0][0]
        if not isinstance(exercise, Climb) or not self.untouched:
            raise ByHeartError("That is for a new verse, before you answer.")
        self._lessons[0][0] = exercise.at_top()
        self.begin()

    @property
    def why_no_detour(self) -> str:
        """Why the verse in hand cannot be practised in another way just now; empty if it can."""
        exercise = self._lessons[0][0]
        if not self.untouched or isinstance(exercise, Run | Naming | ColdTest | Finishing | Finding | JustThoseWords):
            return "Finish this question first."
        if self.learner.veil.spoils(exercise.verse):
            return "This verse is due, and seeing its words would spoil the review. Try it first."
        return ""

    def detour(self, kind: Practice) -> None:
        """Practise the verse in hand in another way, then come back to this step."""
        if why := self.why_no_detour:
            raise ByHeartError(why)
        lesson = self._lessons[0]
        lesson[: isinstance(lesson[0], Blanks | Picking | Ordering)] = [_EXERCISES[kind](lesson[0].verse)]
        self.begin()
