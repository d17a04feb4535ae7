"""What is on the screen for a recitation. A front end draws each `Form`, and sends back one of the `answers`."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from trainer.core.recall import feedback
from trainer.core.recall.answers import PICTURES, Answer, open_answers
from trainer.core.recall.marked_text import legend, marked_pieces, spoken_marks
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Awaiting, Recitation
from verses.grading import Mark, Result
from verses.prompts import Way
from verses.words import words


class Form(StrEnum):
    TYPED = "typed"
    LIVE = "live"  # first letters, key by key
    BANK = "bank"  # words to pick from
    RETYPE = "retype"
    LISTENER = "listener"  # it is about to be said aloud
    MARKS = "marks"  # the listener marks it
    DONE = "done"


class VerseToMark(NamedTuple):
    """`number` is empty for a lone verse. Each piece is text, and its place if it is a word that can be marked."""

    number: str
    pieces: list[tuple[str, int | None]]


@dataclass(frozen=True)
class VerdictView:
    """`text` is the verse with its `marks`; or, where its reference was asked, the cue, and `fact` is the answer.

    `stopped` says that the last verse of `text` is where the learner stuck. With `as_it_stands`, the live first
    letters have shown all that there is to mark.
    """

    passed: bool
    overruled: bool
    words: str
    cause: str
    consequence: str
    text: str
    marks: tuple[Mark, ...] = ()
    fact: str = ""
    stopped: bool = False
    as_it_stands: bool = False

    @property
    def notes(self) -> str:
        return " ".join(filter(None, (self.cause, self.consequence)))

    @property
    def pieces(self) -> list[tuple[str, Result | None, bool]]:
        return list(marked_pieces(self.text, self.marks))

    @property
    def legend(self) -> str:
        return legend(self.marks)

    @property
    def slips(self) -> list[str]:
        """The marks in sentences, for a screen reader."""
        return spoken_marks(self.text, self.marks, self.passed)


@dataclass(frozen=True)
class RecallView:
    """`purpose` says why a proof is asked, `instruction` what to do now, and `note` how it stands so far.

    `cue` is empty where live first letters fill it in. At a retype, `own_words` are the learner's, and the one in
    question is flagged. A passage has `many_lines`; a reference or one word takes a `short_answer`.

    A child who cannot read has `pictures` for the answers, and may press anything. So where a pass `needs_grown_up`,
    a front end takes it only by an act that pressing the biggest button would not make.
    """

    form: Form
    heading: str
    answers: dict[Answer, str]
    instruction: str = ""
    pictures: dict[Answer, str] = field(default_factory=dict)
    needs_grown_up: bool = False
    purpose: str = ""
    lead: str = ""
    cue: str = ""
    note: str = ""
    bank: tuple[str, ...] = ()
    many_lines: bool = False
    short_answer: bool = False
    own_words: list[tuple[str, bool]] = field(default_factory=list)
    to_mark: list[VerseToMark] = field(default_factory=list)
    verdict: VerdictView | None = None


def form_of(recitation: Recitation) -> Form:
    if recitation.awaiting is Awaiting.ANSWER:
        return Form.LIVE if recitation.live else Form.BANK if recitation.question.bank else Form.TYPED
    return Form.DONE if recitation.done else Form[recitation.awaiting.name]


def view_of(recitation: Recitation) -> RecallView:
    question, form = recitation.question, form_of(recitation)
    pictures = PICTURES if recitation.reads_aloud else {}
    common = (form, question.heading, open_answers(recitation), feedback.instruction(recitation), pictures)
    if form is Form.DONE:
        return RecallView(*common, verdict=verdict_of(recitation))
    if form is Form.MARKS:
        needs_grown_up = recitation.reads_aloud and question.way is Way.ALOUD
        return RecallView(*common, needs_grown_up=needs_grown_up, to_mark=_to_mark(question))
    if form is Form.RETYPE:
        note = feedback.retype_request(recitation)
        return RecallView(*common, note=note, short_answer=True, own_words=_own_words(recitation))
    return RecallView(
        *common,
        purpose=feedback.purpose(recitation),
        lead=question.lead,
        cue="" if form is Form.LIVE and question.outline[1] is not None else question.shown_cue,
        note=feedback.keys_so_far(recitation),
        bank=question.bank,
        many_lines=question.piecemeal,
        short_answer=question.wants_fact or len(question.places) == 1,
    )


def verdict_of(recitation: Recitation) -> VerdictView:
    question, live = recitation.question, recitation.live
    said = (feedback.verdict(recitation), feedback.cause(recitation), feedback.consequence(recitation))
    common = (recitation.passed, recitation.overruled, *said)
    if question.wants_fact:
        return VerdictView(*common, question.text_with_fact, fact=question.fact_answer)
    text, marks = recitation.marked
    if (
        recitation.mix_ups
        and not question.asked
        and 2 * sum(each.result is Result.RIGHT for each in marks) < len(marks)
    ):
        marks = ()  # it was another verse altogether, and they would only hide this one
    return VerdictView(
        *common,
        text,
        marks,
        stopped=recitation.verses_reached < len(question.verses),
        as_it_stands=live is not None and live.done and not live.whole,
    )


def _own_words(recitation: Recitation) -> list[tuple[str, bool]]:
    """No word is marked but the one in question, which is a gap if it was left out."""
    assert recitation.grade is not None
    asked = recitation.grade.unclear
    return [(mark.typed or "___", mark is asked) for mark in recitation.grade.marks if mark.typed or mark is asked]


def _to_mark(question: Question) -> list[VerseToMark]:
    if question.wants_fact:
        return [VerseToMark("", [(question.fact_answer, None)])]
    if len(question.verses) == 1 or question.asked is not None:
        return [VerseToMark("", _pieces(question.answer, 0))]
    numbers = [verse.id.verse for verse in question.verses]
    if len(set(numbers)) < len(numbers):  # it runs through more than one chapter
        numbers = list(range(1, len(numbers) + 1))
    verses = zip(numbers, question.verses, [0, *question.verse_ends], strict=False)
    return [VerseToMark(str(number), _pieces(verse.text, first)) for number, verse, first in verses]


def _pieces(text: str, first_place: int) -> list[tuple[str, int | None]]:
    pieces: list[tuple[str, int | None]] = []
    done = 0
    for place, word in enumerate(words(text), first_place):
        pieces += [(text[done : word.start], None), (word.text, place)]
        done = word.end
    return [*pieces, (text[done:], None)]
