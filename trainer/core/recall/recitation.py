"""The one recall path: a question, its answer graded, and the attempt recorded. It knows no screen.

The drill, the games, the puzzles and the command line all ask through a `Recitation`.
"""

from bisect import bisect
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from progress import verse_list
from progress.players import Player
from progress.schedule.attempts import COMMAND_LINE, Attempt
from progress.schedule.memories import memory_of
from progress.schedule.recording import Recorded, record
from progress.schedule.scheduling import MOST_HELPS, most_revealed
from progress.storage.store import Store
from trainer.core.recall.live import as_letters, grade_of, grade_so_far, letters_for, words_reached
from trainer.core.recall.mix_ups import MixUpFinder
from trainer.core.recall.proof import proof_for
from trainer.core.recall.question import Question
from trainer.core.recall.veil import Veil
from trainer.core.translations.bibles import open_translation
from verses import grading
from verses.bible import BUILT_IN
from verses.errors import ByHeartError
from verses.grading import Grade, Mark, Result, Verdict
from verses.grading.differences import alike
from verses.grading.letters import LiveLetters
from verses.grading.levels import unanswered
from verses.grading.mix_ups import MixUp
from verses.phrases import excerpt
from verses.prompts import Way
from verses.verse import VerseId
from verses.words import words


class Awaiting(Enum):
    """What a recitation needs next."""

    ANSWER = auto()
    RETYPE = auto()  # of one word that could not be made out
    LISTENER = auto()  # someone to follow a spoken answer; or the learner, to say it and then look
    MARKS = auto()  # theirs
    NOTHING = auto()


@dataclass
class Recitation:
    """One go at a question. Every step is committed before it returns, so quitting half-way hides nothing.

    A guest, whose `player` is None, is graded and not recorded. `on_record` runs in the transaction that stores
    each step, for a game that must be saved with it. `shows_text` is False where the verdict comes without the text.
    `onlookers` see whatever the learner is shown. With `contested`, others may overrule the verdict.
    With `adds`, a pass puts the verse on the player's list, and so starts it.
    `mix_ups` has each verse for which another was given, from the Bible or the list that `finder` looks through.

    An answer by first letters comes key by key to `press`, or as a line to `submit`; `live` holds it.
    Where there is a `proof` to give, the words are asked for in full, whatever the question's way.
    """

    store: Store
    player: Player | None
    question: Question
    on_record: Callable[["Recitation"], None] | None = None
    shows_text: bool = True
    onlookers: Collection[Player] = ()
    contested: bool = False
    adds: bool = False
    typed: str = ""
    grade: Grade | None = None
    helped: list[int] = field(default_factory=list)
    overruled: bool = False
    recorded: list[Recorded] = field(default_factory=list)
    mix_ups: dict[VerseId, MixUp] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._began, self._listening, self._slips = self.store.now(), False, 0
        self._prompted = self._asked_again = False
        self.finder = MixUpFinder(self.store, self.player)
        if len(self.question.verses) == 1:
            self.finder.alike(self.question.verses[0])
        self.proof = proof_for(self.store, self.player, self.question) if self.player else None
        way = self.question.way
        if self.contested and way is Way.SELF:  # nobody marks their own with a rival there to listen
            way = Way.ALOUD
        if self.player and self.proof and not (way.proves or self.question.way_is_set):
            way = Way.ALOUD if self.player.settings.reads_aloud else Way.TYPED
        self._ask_by(way)

    def _ask_by(self, way: Way) -> None:
        if way is not self.question.way:
            self.question = replace(self.question, way=way)
        self.live = letters_for(self.question) if way is Way.LETTERS and not self.question.wants_fact else None

    @property
    def reads_aloud(self) -> bool:
        """Whether the learner is a child who cannot read."""
        return self.player is not None and self.player.settings.reads_aloud

    @property
    def in_full(self) -> bool:
        """Whether the words are asked for as a proof, or because a game depends on them."""
        return self.question.way.proves if self.question.way_is_set else self.proof is not None

    @property
    def needs_words(self) -> bool:
        """Whether first letters would gain nothing. At a review that would raise a level, they are still the review."""
        return self.in_full and (self.question.way_is_set or (self.proof is not None and self.proof.starts))

    def can_answer_by(self, way: Way) -> bool:
        """Words in full may be typed or said, up to when a listener is shown them."""
        still_open = self.awaiting in (Awaiting.ANSWER, Awaiting.LISTENER) and self.live is None
        return self.in_full and still_open and (way.proves or not (self.needs_words or self.helped))

    def answer_by(self, way: Way) -> None:
        """For this question alone."""
        if not self.can_answer_by(way):
            raise ByHeartError("This question cannot be answered in that way.")
        self._ask_by(way)

    @property
    def awaiting(self) -> Awaiting:
        if self.grade:
            return Awaiting.NOTHING if self.done else Awaiting.RETYPE
        if self.question.way.spoken:
            return Awaiting.MARKS if self._listening else Awaiting.LISTENER
        return Awaiting.ANSWER

    @property
    def can_help(self) -> bool:
        return self.awaiting is Awaiting.ANSWER and self.question.can_help and not self.question.wants_fact

    @property
    def can_overrule(self) -> bool:
        return self.contested and self.done

    @property
    def done(self) -> bool:
        return self.grade is not None and self.grade.verdict is not Verdict.CHECK

    @property
    def helps(self) -> int:
        return len(self.helped) + (self.grade.helps if self.grade else 0)

    @property
    def _starts(self) -> list[int]:
        """Where each verse's words begin, and where the last one's end."""
        return [0, *self.question.verse_ends]

    def _revealed(self, place: int) -> tuple[int, ...]:
        """The words of one of the verses that were given as helps."""
        start, end = self._starts[place : place + 2]
        return tuple(index - start for index in self.helped if start <= index < end)

    def _over_allowance(self, place: int) -> bool:
        """Whether too many of one verse's words were revealed, or a wrong key fell on a negation."""
        question, (start, end) = self.question, self._starts[place : place + 2]
        allowed = most_revealed(len(question.asked or range(start, end))) if question.allows_wrong_keys else 0
        negations = self.live.negations_missed if self.live else ()
        return len(self._revealed(place)) > allowed or any(start <= each < end for each in negations)

    @property
    def too_helped(self) -> bool:
        verses = len(self.question.verses)
        return self.helps > MOST_HELPS * verses or any(map(self._over_allowance, range(verses)))

    @property
    def passed(self) -> bool:
        """Whether it counts as known: the right words with few enough helps, unless the table says otherwise."""
        right = self.grade is not None and self.grade.verdict is Verdict.PASS and not self.too_helped
        return (right and not self.mix_ups) != self.overruled

    @property
    def marks(self) -> tuple[Mark, ...]:
        """The grade's marks, by their place in the whole text even if only some words were asked."""
        marks = self.grade.marks if self.grade else ()
        if self.question.asked is None:  # they are in place, and copying them would slow the verdict
            return marks
        return tuple(mark if mark.index is None else replace(mark, index=self._place(mark.index)) for mark in marks)

    @property
    def marked(self) -> tuple[str, tuple[Mark, ...]]:
        """The text to show with the verdict, and its marks. An answer with no words in it has none."""
        phrase, marks = self.question.phrase, self.marks if any(mark.typed for mark in self.marks) else ()
        keys = {at: key for at, key in self.live.wrong.items() if at not in self.live.whole} if self.live else {}
        marks = tuple(
            replace(mark, typed=key, result=Result.WRONG)
            if mark.index is not None and (key := keys.get(mark.index))
            else mark
            for mark in marks
        )
        if self.verses_reached < len(self.question.verses):
            text = " ".join(verse.text for verse in self.question.verses[: self.verses_reached])
            length = len(words(text))
            return text, tuple(mark for mark in marks if (mark.index or 0) < length)
        if phrase is None:
            return self.question.text, marks
        moved = (mark if mark.index is None else replace(mark, index=mark.index - phrase.start) for mark in marks)
        return excerpt(self.question.text, phrase), tuple(moved)

    @property
    def verses_reached(self) -> int:
        """Of a piecemeal passage, those up to where the learner stuck."""
        if not self.question.piecemeal or self.grade is None:
            return len(self.question.verses)
        grades = grading.split_grade(self.grade, self.question.verses)
        begun = max((n for n, grade in enumerate(grades, 1) if any(mark.typed for mark in grade.marks)), default=0)
        return min(begun + (not begun or grades[begun - 1].verdict is Verdict.PASS), len(grades))

    def _place(self, index: int) -> int:
        return self.question.places[index]

    def press(self, keys: str) -> None:
        """Take live first letters. The last word settles it, and keys after that are ignored.

        So does Enter, after a verse in whole words.
        """
        if (live := self.live) and self.grade is None:
            live.press(keys)
            entered = keys.endswith("\n") and (live.next is None or (live.in_words and not self.question.piecemeal))
            self._follow(live, ended=entered)

    def reveal(self) -> None:
        """`help`, among live first letters."""
        if not (self.live and self.can_help):
            raise ByHeartError("There is no help with this one.")
        self.live.reveal(self.question.on_screen)
        self._follow(self.live)

    def _follow(self, live: LiveLetters, ended: bool = False) -> None:
        """A right key tells the learner nothing that they did not know, so only the others are stored as they come."""
        slips = len(live.wrong) + len(live.near)
        if live.done or ended or slips > self._slips:
            self.typed, self._slips = live.keys, slips
            self.helped += [place for place in live.wrong if place not in self.helped]
            if live.done or ended:
                self.grade = grade_of(self.question, live)
            self._record()

    def help(self, typed: str) -> str | None:
        """Reveal the next word after what is typed that is not on the screen already. None when there is no more."""
        if not self.can_help:
            raise ByHeartError("There is no help with this one.")
        question = self.question
        left = question.places[words_reached(question, typed) :]
        place = next((each for each in left if each not in self.helped and each not in question.on_screen), None)
        if place is None:
            return None
        self.typed = typed
        self.helped.append(place)
        self._record()
        return words(question.text)[place].text

    def enter(self, typed: str, finished: bool = False) -> bool:
        """Take all that is typed so far. False if that only ends a line of a passage, and is not `finished`."""
        if not typed.strip():  # no fail: it is most often the Enter that closed the question before
            raise ByHeartError("Type your answer first, or give up to see it.")
        if self.grade is None and not self._asked_again and (again := self.question.asked_again(typed)):
            (self.question, why), self._asked_again = again, True
            raise ByHeartError(why)
        if self.grade is None:
            live = self._as_letters(typed)
            if live and self.question.shows_letters:
                raise ByHeartError("The first letters are on the screen, so give the whole words.")
            if live and self.needs_words:
                raise ByHeartError("First letters cannot prove this one. Give the whole words.")
            if (
                not finished
                and self.question.piecemeal
                and (live.next is not None if live else self.question.wants_more(typed))
            ):
                return False
        self.submit(typed)
        return True

    def _as_letters(self, typed: str) -> LiveLetters | None:
        """The right words typed out are always read as words."""
        live = as_letters(self.question, typed)
        return live if live and self.question.graded(typed).verdict is not Verdict.PASS else None

    def submit(self, typed: str) -> None:
        """Grade an answer, be it words or first letters; or, while a check is open, the retyped word."""
        if self.grade is None:
            self.live = None if self.question.shows_letters or self.needs_words else self._as_letters(typed)
            self.question = replace(self.question, way=Way.LETTERS if self.live else Way.TYPED)
            if self.live:
                return self._follow(self.live, ended=True)
        typed = self.question.spelt_out(typed)
        question = self.question
        if self.grade is not None:
            self.grade = self._retyped(self.grade, typed)
        else:
            self.question = question = question.widened(typed)
            if question.or_asked:
                other = replace(question, asked=question.or_asked)
                if other.faults(typed) < min(question.faults(typed), len(question.or_asked) // 2 + 1):
                    self.question = other
            self.typed, self.grade = typed, self.question.graded(typed)
        return self._record()

    def _retyped(self, grade: Grade, typed: str) -> Grade:
        """The whole answer again, put right, meets every check."""
        if len(words(typed)) < 2 or self.question.graded(typed).verdict is not Verdict.PASS:
            return grading.retype(grade, typed)
        while grade.unclear:
            grade = grading.retype(grade, grade.unclear.expected or "")
        return grade

    def give_up(self, typed: str = "") -> None:
        """End it with what has been typed so far. An open check stays wrong."""
        if self.grade is None and typed.strip():
            self.submit(typed)
        elif self.grade is None and self.live and self.live.reached:
            self._follow(self.live, ended=True)
        elif self.grade is None:
            self.witness(False, range(len(words(self.question.answer))))
        if self.grade is not None and not self.done:
            self.grade = replace(self.grade, verdict=Verdict.FAIL, marks=tuple(map(unanswered, self.grade.marks)))
            self._record()

    def leave(self) -> None:
        """Of a passage by live letters, keep the verses that were finished. The one in hand is no miss."""
        if self.live and self.grade is None and (finished := bisect(self._starts, self.live.reached) - 1):
            self.question = replace(self.question, verses=self.question.verses[:finished])
            self.typed, self.grade = self.live.keys, grade_so_far(self.question, self.live)
            self._record()

    def show_listener(self) -> None:
        """The answer is put before the person who marks it."""
        self._listening = True
        self._record()

    def witness(self, right: bool, missed: Collection[int] = (), prompted: bool = False) -> None:
        """Take a listener's verdict, the words of the answer that they marked as missed, and whether they helped."""
        if right and missed:
            raise ByHeartError("Some words are marked as missed. Unmark them, or mark it as not yet right.")
        if self.question.piecemeal and not (right or missed):
            raise ByHeartError("Which verse was it? Mark a word that was missed, or the word where it stopped.")
        marks = tuple(
            Mark(word.text, None, Result.MISSING, index)
            if index in missed
            else Mark(word.text, word.text, Result.RIGHT, index)
            for index, word in enumerate(words(self.question.answer))
            # A fail with no word marked says nothing about any word.
            if not self.question.wants_fact and (right or missed)
        )
        self.grade = Grade(Verdict.PASS if right else Verdict.FAIL, marks, self.question.level)
        self._prompted = prompted
        self._record()

    def witness_stop(self, missed: Collection[int]) -> None:
        """The listener says that the learner got no further than the last of these words."""
        if not missed:
            raise ByHeartError("Mark the first word that would not come, and then choose “Stopped here”.")
        self.witness(False, {*missed, *range(max(missed), len(self.question.places))})

    def overrule(self) -> None:
        """The other players reverse the verdict, or restore it. An overruled attempt is practice."""
        if not self.can_overrule:
            raise ByHeartError("This verdict cannot be overruled.")
        self.overruled = not self.overruled
        self._record()

    def _record(self) -> None:
        attempts = list(self._attempts())
        self.mix_ups = self.finder.find(self.question, attempts, self.typed, self.live) if self.grade else {}
        attempts = list(map(self._with_mix_up, attempts))
        shown = [attempt.verse for attempt in attempts if attempt.shown]
        with self.store.writing():
            Veil(self.store, self.onlookers).seen(shown)
            if self.player is not None:
                if self.adds and self.passed and not memory_of(self.store, self.player, self.question.passage.first):
                    verse_list.add(self.store, self.player, self.question.passage, self.question.verses)
                earlier = {each.attempt.verse.id: each for each in self.recorded}
                self.recorded = [self._store(self.player, each, earlier.get(each.verse.id)) for each in attempts]
                if self.done and (self.helps or not self.passed):  # else the words came from the learner
                    Veil(self.store, [self.player]).seen(shown, but=[attempt.verse.id for attempt in attempts])
            if self.on_record:
                self.on_record(self)

    def _with_mix_up(self, attempt: Attempt) -> Attempt:
        """To give another verse is a miss, however few helps it took. Only verses that are alike are drilled apart."""
        if not (found := self.mix_ups.get(attempt.verse.id)):
            return attempt
        rival = attempt.rival or (found.other.id if alike(attempt.verse.text, found.other.text) else None)
        return replace(attempt, rival=rival, verdict=Verdict.FAIL if self.done else attempt.verdict)

    def _store(self, player: Player, attempt: Attempt, earlier: Recorded | None) -> Recorded:
        """A wrong key in a long passage stores its own verse again, and no other."""
        if (
            earlier
            and self.grade is None
            and replace(attempt, typed=earlier.attempt.typed, seconds=earlier.attempt.seconds) == earlier.attempt
        ):
            return earlier
        return record(self.store, player, attempt, earlier.uid if earlier else None)

    def _attempts(self) -> Iterator[Attempt]:
        """One for each verse, so that each keeps its own schedule. Before the answer, only for those given away."""
        question, verses = self.question, self.question.verses
        whole = replace(self.grade, marks=self.marks) if self.grade else Grade(Verdict.CHECK, ())
        if len(verses) > 1 and whole.marks and not question.wants_fact and question.asked is None:
            grades = grading.split_grade(whole, verses)
        else:
            grades = [whole] * len(verses)
        reached = self.verses_reached
        grades[reached:] = [Grade(Verdict.CHECK, ())] * (len(verses) - reached)
        starts = self._starts
        seconds = max((self.store.now() - self._began).total_seconds(), 0)
        for place, (verse, grade, start, end) in enumerate(zip(verses, grades, starts, starts[1:], strict=False)):
            helped = self._revealed(place)
            glimpsed = bool(helped) or any(start <= near < end for near in (self.live.near if self.live else ()))
            # A check points at a word, which helps whoever begins again. Only a script has no other way to meet it.
            glimpsed |= grade.verdict is Verdict.CHECK and bool(grade.marks) and question.place != COMMAND_LINE
            if self.grade is None and not (glimpsed or self._listening):
                continue
            helps = len(helped) + grade.helps + self._prompted
            past_passing = grade.verdict is Verdict.CHECK and helps > MOST_HELPS  # leaving now is no way out of a miss
            past_passing |= self._over_allowance(place)
            with_verdict = self.done and place < reached
            # Until a listener has given a verdict, it may have been the learner who looked.
            looked = self._listening and (question.way is Way.SELF or not self.done)
            yield Attempt(
                verse=verse,
                verdict=Verdict.FAIL if past_passing else grade.verdict,
                place=question.place,
                task=question.task,
                detail=question.detail,
                prompt=question.prompt,
                way=question.way,
                level=question.level,
                typed=self.typed if grade is whole else " ".join(filter(None, (m.typed for m in grade.marks))),
                marks=grade.marks,
                helps=helps,
                helped=helped,
                seconds=round(seconds * (end - start) / starts[-1], 1),
                shown=self._text_seen() and (with_verdict or glimpsed or looked),
                overruled=self.overruled,
                through=question.through,
                rival=question.rival,
            )

    def _text_seen(self) -> bool:
        if fact := self.question.fact:
            return fact.reveals or not self.question.cue
        return self.shows_text


def warm_up() -> None:
    """Load what a verdict needs, so that Enter does not wait for it. Meant for a background thread."""
    import sqlite_utils  # noqa: F401 (a game is saved with its verdict)

    grading.warm_up()
    for name in BUILT_IN:
        open_translation(name)
