"""What keeps going wrong is put side by side with what is right, and then asked at just those words."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain

from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at, word_records
from progress.schedule.memories import memory_of
from progress.schedule.troubles import open_troubles
from trainer.core.drill.exercises import Exercise
from trainer.core.drill.learner import Learner, verb
from trainer.core.drill.steps import Ask, Compare, Side, Step
from trainer.core.phrasing import listed
from trainer.core.recall.wordings import wording_for
from verses.grading.differences import differences
from verses.phrases import bare_excerpt
from verses.verse import Verse, VerseId
from verses.words import words

_MOST_ROUNDS = 3  # in one sitting
_FORK = 4  # words that are asked of a long difference: it is at its start that one goes astray
_GAP = "_____"  # for a word of any length, which would tell the two apart


def _pieces(text: str, marked: Collection[int], instead: dict[int, str] | None = None) -> list[tuple[str, bool]]:
    """Runs of the text, True for those of the `marked` words. `instead` has other words to put in some places."""
    pieces, done = [("", False)], 0
    for place, word in enumerate(words(text)):
        if place in marked:
            between, said = text[done : word.start], (instead or {}).get(place, word.text)
            if place - 1 in marked:
                said = pieces.pop()[0] + between + said
            else:
                pieces.append((between, False))
            pieces.append((said, True))
            done = word.end
    return [piece for piece in [*pieces, (text[done:], False)] if piece[0]]


def _forks(verse: Verse, rival: Verse) -> list[range]:
    """Where the verse differs. Two texts can line up in several ways, so a pair is always compared in Bible order."""
    if verse.id < rival.id:
        return [each.one for each in differences(verse.text, rival.text)]
    return [each.other for each in differences(rival.text, verse.text)]


def _differing(verse: Verse, rival: Verse) -> tuple[int, ...]:
    """The first word stands in, where a rewording has since made the two the same."""
    return tuple(place for fork in _forks(verse, rival) for place in fork[:_FORK]) or (0,)


def _quoted(text: str, places: range) -> str:
    return f"“{bare_excerpt(text, places)}”"


@dataclass(frozen=True)
class Contrast(Exercise):
    """The verse is told from its `rival`; or, with none, asked at its `tricky` words.

    A round is the comparison, and then a question on each verse that is being learnt. A trouble that was explained on
    an earlier day begins with the questions, and is explained again only after a miss. Then only the `missed` verses
    are asked.
    """

    rival: Verse | None
    tricky: tuple[int, ...]
    explained: bool
    round: int = 1
    missed: tuple[Verse, ...] = ()

    @classmethod
    def of(cls, learner: Learner, id: VerseId) -> "Contrast | None":
        """None unless the verse has a trouble to drill."""
        trouble = open_troubles(learner.store, learner.player, id).get(id)
        if trouble is None or id not in learner.verses.memories or learner.player.settings.reads_aloud:
            return None
        rival = trouble.rival and wording_for(learner.store, learner.player, trouble.rival)
        return cls(learner.verses.memories[id].verse, rival, trouble.tricky or (0,), trouble.explained)

    @property
    def _verses(self) -> list[Verse]:
        return [self.verse, *filter(None, [self.rival])]

    def covers(self, other: Exercise) -> bool:
        """Whether that one would drill the same verses."""
        return isinstance(other, Contrast) and {*other._verses} == {*self._verses}

    def is_veiled(self, learner: Learner) -> bool:
        return bool(learner.veil.spoils(*self._verses))

    def ready(self, learner: Learner) -> Exercise:
        return self._questions(learner) if self.explained and not self.is_veiled(learner) else self

    def _questions(self, learner: Learner) -> "JustThoseWords":
        """In either order, so that the first cannot be known by coming first."""
        learning = [verse for verse in self._verses if memory_of(learner.store, learner.player, verse.id)]
        asked = self.missed or learning or [self.verse]
        first, *rest = learner.rng.sample(asked, len(asked))
        return JustThoseWords(first, self, tuple(rest))

    def step(self, learner: Learner) -> Step | None:
        if self.is_veiled(learner):
            return None
        learner.veil.seen(self._verses)
        return self._beside(self.rival) if self.rival else self._with_the_usual_slip(learner)

    def _beside(self, rival: Verse) -> Compare:
        one, other = sorted(self._verses, key=lambda verse: verse.id)
        forks = {one: _forks(one, other), other: _forks(other, one)}
        sides = [Side(verse.reference, _pieces(verse.text, set(chain(*forks[verse])))) for verse in forks]
        said = (
            f"{one.reference} has {_quoted(one.text, ours)}, where {other.reference} has {_quoted(other.text, theirs)}."
            for ours, theirs in zip(*forks.values(), strict=True)
        )
        coach = "These two are easy to mix up. See where they differ."
        return Compare(f"{one.reference} and {other.reference}", sides, list(said), rival.translation, coach=coach)

    def _with_the_usual_slip(self, learner: Learner) -> Compare:
        verse = self.verse
        records = word_records(verse, attempts_at(learner.store, learner.player, verse.id))
        tricky = {place: records[place] for place in self.tricky}
        usual = {place: each.instead.most_common(1)[0][0] for place, each in tricky.items() if each.instead}
        sides = [Side(f"{verse.reference} says", _pieces(verse.text, tricky))]
        if usual:
            sides.append(Side("You have said", _pieces(verse.text, usual, usual), wrong=True))
        said = (
            f"It says “{each.word}”" + (f", and not “{usual[place]}”." if place in usual else ".")
            for place, each in tricky.items()
        )
        which = listed([f"“{each.word}”" for each in tricky.values()])
        coach = f"{which} {'keep' if len(tricky) > 1 else 'keeps'} slipping away. Take a good look."
        return Compare(verse.reference, sides, list(said), verse.translation, coach=coach)

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        return [self._questions(learner)]


@dataclass(frozen=True)
class JustThoseWords(Exercise):
    """One question of a round. The `rest` of its verses follow, and one miss among them brings another round."""

    contrast: Contrast
    rest: tuple[Verse, ...]
    missed: tuple[Verse, ...] = ()

    def step(self, learner: Learner) -> Step:
        verse, contrast = self.verse, self.contrast
        rival = contrast.rival if verse == contrast.verse else contrast.verse
        blanks = _differing(verse, rival) if rival else contrast.tricky
        cue = "".join(piece for piece, _ in _pieces(verse.text, blanks, dict.fromkeys(blanks, _GAP)))
        learner.show(verse)
        recitation = learner.ask(
            verse,
            task=Task.CONTRAST,
            way=learner.way_for_facts,  # first letters might be the same for both
            cue=cue,
            asked=blanks,
            or_asked=tuple(range(len(words(verse.text)))),
            rival=rival and rival.id,
        )
        opening = f"This is {verse.reference}, not {rival.reference}." if rival else "Mind the gap!"
        return Ask(recitation, coach=f"{opening} {verb(recitation)} just what is missing.")

    def then(self, learner: Learner, step: Step) -> list[Exercise]:
        assert isinstance(step, Ask)
        right, contrast = step.recitation.passed and not step.recitation.helps, self.contrast
        missed = self.missed if right else (*self.missed, self.verse)
        if self.rest:
            return [replace(self, verse=self.rest[0], rest=self.rest[1:], missed=missed)]
        if missed and contrast.round < _MOST_ROUNDS:
            return [replace(contrast, explained=False, round=contrast.round + 1, missed=missed)]
        return []

    @property
    def climbed(self) -> float:
        return 0.5
