"""What a learner is asked, and what they are shown with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from progress.schedule.attempts import DRILL, Task
from trainer.core.recall.facts import FACTS, Fact
from verses import grading
from verses.grading import Grade, Level, Mark, Result, Verdict
from verses.phrases import excerpt
from verses.prompts import Prompt, Way, prompt_for
from verses.references import Passage
from verses.verse import Verse, VerseId
from verses.words import words


@dataclass(frozen=True)
class Question:
    """What is asked of `verses`, which are one verse or several in a row.

    `title` is shown above it, in place of the reference. `cue` is shown in place of the prompt: a fading verse, a
    verse with blanks, a card's picture. `asked` limits the answer to the words at these places in the verse.
    Some tasks ask for a `fact` instead of the words; it is right too if it is true of any passage in `accepts`.
    `through` ends a passage whose reference is asked as a whole. `rival` is a verse that this one is to be told from.
    A `book` goes without saying in a reference.

    `lead` is what comes before the answer, shown above the cue; it may give the answer's first `lead_gives` words.
    `phrase` is the only part of the verse that the verdict shows.
    `or_asked` is other words that may be given instead: whichever the answer is nearer is graded.
    A `piecemeal` passage may take several lines, and verses beyond where the learner stopped are not held against them.
    A `bank` holds words to pick the answer from, by their numbers.
    With `way_is_set`, a table has chosen the way: it does not give place to a proof, nor to first letters.
    """

    verses: tuple[Verse, ...]
    place: str = DRILL
    task: Task = Task.VERSE
    detail: str = ""
    prompt: Prompt = Prompt.NONE
    way: Way = Way.TYPED
    level: Level = Level.STANDARD
    title: str = ""
    cue: str = ""
    asked: tuple[int, ...] | None = None
    accepts: tuple[Passage, ...] = ()
    can_help: bool = True
    lead: str = ""
    phrase: range | None = None
    or_asked: tuple[int, ...] = ()
    piecemeal: bool = False
    bank: tuple[str, ...] = ()
    lead_gives: int = 0
    way_is_set: bool = False
    through: VerseId | None = None
    rival: VerseId | None = None
    book: str = ""

    @property
    def passage(self) -> Passage:
        own = Passage.over(self.verses)
        return replace(own, last=self.through, end="") if self.through else own

    @cached_property
    def text(self) -> str:
        return " ".join(verse.text for verse in self.verses)

    @cached_property
    def answer(self) -> str:
        """The words to give."""
        if self.asked is None:
            return self.text
        if self.phrase and self.asked == tuple(self.phrase):
            return excerpt(self.text, self.phrase)
        every = words(self.text)
        return " ".join(every[index].text for index in self.asked)

    @cached_property
    def places(self) -> Sequence[int]:
        """Of the words to give, in the whole text."""
        return range(len(words(self.text))) if self.asked is None else self.asked

    @cached_property
    def verse_ends(self) -> list[int]:
        """How many words there are up to the end of each verse."""
        return list(accumulate(len(words(verse.text)) for verse in self.verses))

    @cached_property
    def outline(self) -> tuple[range, frozenset[int] | None]:
        """The words to draw as keys come. If the cue is just those, with gaps to fill, also the places of the gaps."""
        cue = self.shown_cue.strip()
        for span in filter(None, (self.phrase, range(len(words(self.text))))) if cue else ():
            text = excerpt(self.text, span)
            if len(cue) == len(text) and all(shown in (real, "_") for shown, real in zip(cue, text, strict=True)):
                return span, frozenset(at for at, word in zip(span, words(text), strict=True) if cue[word.start] == "_")
        return range(self.places[0], self.places[-1] + 1), None

    @cached_property
    def on_screen(self) -> frozenset[int]:
        """The places of the words that the cue or the lead shows in full."""
        span, gaps = self.outline
        shown = set(span) - gaps if gaps is not None else set()
        if self.shows_letters:
            shown.update(place for place, word in enumerate(words(self.text)) if len(word.text) == 1)
        return frozenset(shown.union(range(self.lead_gives)))

    @property
    def allows_wrong_keys(self) -> bool:
        """As helps. Where a game gives none, a wrong key is a miss, except on the lower rungs of its ladder."""
        return self.can_help or self.task in (Task.BLANKS, Task.LADDER)

    @property
    def shows_letters(self) -> bool:
        """Whether the first letters could be copied off the cue."""
        shown = words(self.shown_cue)
        return len(shown) >= len(self.places) and all(len(word.text) == 1 for word in shown)

    @property
    def fact(self) -> Fact | None:
        return FACTS.get(self.task)

    @property
    def wants_fact(self) -> bool:
        return self.fact is not None

    @property
    def references(self) -> tuple[Passage, ...]:
        """Every passage that has these words, its own first."""
        return tuple(dict.fromkeys((self.passage, *self.accepts)))

    @property
    def fact_answer(self) -> str:
        """The right answer, where a fact is asked."""
        return " or ".join(dict.fromkeys(map(self.fact.answer, self.references))) if self.fact else ""

    @property
    def text_with_fact(self) -> str:
        """What is shown with the right answer, where a fact is asked."""
        return f"{self.cue} is in: {self.text}" if self.fact and self.fact.reveals else self.shown_cue

    @property
    def heading(self) -> str:
        return self.title or (self.fact.heading if self.fact else str(self.passage))

    @property
    def shown_cue(self) -> str:
        return self.cue or (self.text if self.wants_fact else prompt_for(self.text, self.prompt))

    def spelt_out(self, typed: str) -> str:
        """If it is nothing but numbers: with the bank's words in their place, or with the book before them."""
        if self.book and not any(map(str.isalpha, typed)):
            return f"{self.book} {typed}"
        numbered, digits = {str(n): word for n, word in enumerate(self.bank, 1)}, re.sub(r"[\s,]", "", typed)
        return " ".join(numbered[digit] for digit in digits) if digits and set(digits) <= numbered.keys() else typed

    def asked_again(self, typed: str) -> "tuple[Question, str] | None":
        """If an answer to a fact is neither right nor wrong: the question to put once more, and why.

        That is so of one that cannot be read, and in the drill of another verse with the very same words.
        """
        if not self.fact:
            return None
        if unclear := self.fact.unclear(self.passage, typed := self.spelt_out(typed)):
            return self, f"{unclear} Try once more."
        for twin in self.references[1:] if self.place == DRILL and not self.through else ():
            if self.fact.grade(twin, typed).verdict is Verdict.PASS:
                others = tuple(each for each in self.accepts if each != twin)
                return replace(self, accepts=others), f"{twin} has these words too. Name another place on your list."
        return None

    def filled_in(self, typed: str) -> list[tuple[str, bool]]:
        """The cue in pieces, with the words picked so far in its blanks. Those are marked True."""
        picked = iter(self.spelt_out(typed).split() if self.bank else ())
        pieces = re.split(r"(_+)", self.shown_cue)
        return [
            (word, True) if n % 2 and (word := next(picked, "")) else (piece, False) for n, piece in enumerate(pieces)
        ]

    def graded(self, typed: str) -> Grade:
        """The grade of `typed` as the answer. Nothing is recorded."""
        if self.fact:
            return self.fact.graded(self.references, typed)
        ends = self.verse_ends if self.asked is None and len(self.verses) > 1 else ()
        grade = grading.grade(self.answer, typed, self.level, passage=self.passage, verse_ends=ends)
        if not self.bank or grade.verdict is Verdict.PASS:
            return grade
        wanted, picked = self.answer.split(), typed.split()
        if len(picked) != len(wanted) or not {*picked} <= {*self.bank}:
            return grade
        marks = (  # each pick was put in a blank, so two that are swapped are both wrong
            Mark(word, pick, Result.RIGHT if word.casefold() == pick.casefold() else Result.WRONG, place)
            for place, (word, pick) in enumerate(zip(wanted, picked, strict=True))
        )
        return replace(grade, verdict=Verdict.FAIL, marks=tuple(marks))

    def wants_more(self, typed: str) -> bool:
        """Whether Enter only ends a line: it does until well into the last verse of a piecemeal passage."""
        return self.piecemeal and len(words(typed)) <= len(words(self.text)) - len(words(self.verses[-1].text)) / 2

    def widened(self, typed: str) -> "Question":
        """With as many of the verse's words, around a phrase or between blanks, as the answer has run on into."""
        if self.asked and not self.phrase and not self.bank and (given := len(words(typed))) > len(self.asked):
            starts = range(max(self.asked[-1] + 1 - given, 0), min(self.asked[0], len(words(self.text)) - given) + 1)
            through = (replace(self, asked=tuple(range(start, start + given))) for start in starts)
            return min((self, *through), key=lambda question: question.faults(typed))
        if not self.phrase or self.asked != tuple(self.phrase):
            return self
        start, stop, most = self.phrase.start, self.phrase.stop, len(words(self.text))
        if not 0 < (extra := len(words(typed)) - len(self.phrase)) < most:
            return self
        spans = {range(max(start - before, 0), min(stop + extra - before, most)) for before in range(extra + 1)}
        wider = (replace(self, phrase=span, asked=tuple(span)) for span in sorted(spans, key=lambda span: span.start))
        return min((self, *wider), key=lambda question: question.faults(typed))

    def faults(self, typed: str) -> int:
        return sum(mark.result not in (Result.RIGHT, Result.MISSPELT) for mark in self.graded(typed).marks)
