"""An answer given as each word's first letter, judged key by key.

Some people type whole words all the same, and until later keys come there is no telling: after "The", an `h` may be
its second letter or the first of "heavens". So every reading that fits the keys is kept, the likeliest first. A key
is wrong only if it fits none, and that is never reconsidered, since its word has been shown. What was typed as a
whole word is kept, for the grader to judge as one.
"""

import unicodedata
from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from verses.grading.english import NEGATIONS
from verses.grading.keys import HYPHEN, key, unaccented
from verses.grading.skips import UNSAID
from verses.grading.slips import NEIGHBOURS
from verses.grading.verdicts import Level
from verses.words import APOSTROPHES

_MOST_READINGS = 6  # that outlive a wrong key
_LONGEST_KEPT = 60  # letters of one word


class _Reading(NamedTuple):
    """`begun` words of a route are behind, and `spelt` letters of the last. `bare` of them had one letter only."""

    route: int
    begun: int = 0
    spelt: int = 0
    closed: bool = True  # by a space or a stop
    astray: bool = False  # in a whole word that is not spelt as the text has it
    wordy: bool = False  # the word before was typed out
    bare: int = 0
    typed: str = ""  # for the last word


class LiveLetters:
    """A route is the places in `words` to be given, in order. The first is the one asked for; any other will do.

    `verse_ends` divides a passage. Every word before `reached` has been shown. `near` and `wrong` hold the keys that
    missed, by their word's place; a word that was revealed is wrong with no key. `whole` holds what was typed where
    it was more than a letter.
    """

    def __init__(
        self, words: Sequence[str], routes: Sequence[Sequence[int]], level: Level, verse_ends: Sequence[int] = ()
    ) -> None:
        self.words, self._routes, self._level = words, routes, level
        self._ends = [0, *(verse_ends or [len(words)])]
        self._readings = [_Reading(route) for route in range(len(routes))]
        self._forgiven: Counter[int] = Counter()
        self.keys = self.after = ""
        self.reached = 0
        self.near: dict[int, str] = {}
        self.wrong: dict[int, str] = {}
        self.whole: dict[int, str] = {}

    @property
    def done(self) -> bool:
        """The last word's letter ends it. Whole words have no such end: their typist says when they are finished."""
        return self.next is None and not self.wordy

    @property
    def in_words(self) -> bool:
        """Whether whole words have been typed, and none was given by its letter alone or revealed."""
        return bool(self.whole) and not self._readings[0].bare and all(self.wrong.values())

    @property
    def negations_missed(self) -> list[int]:
        """Without one the verse may say the opposite, so a wrong key there is never just a help."""
        return [place for place, letter in self.wrong.items() if letter and key(self.words[place]) in NEGATIONS]

    @property
    def next(self) -> int | None:
        """The place of the word that is wanted."""
        return None if self._next_on(0) is None else self._next_on(self._readings[0].route)

    @property
    def wordy(self) -> bool:
        """Whether whole words are being typed."""
        return self._readings[0].wordy

    @property
    def astray(self) -> bool:
        """Whether keys count for nothing until a space."""
        return self._readings[0].astray

    @property
    def bare(self) -> int:
        """How many words of several letters were given rightly by their first alone."""
        last = self._readings[0]
        return last.bare if self.after[:1].isalpha() else self._closed(last).bare

    def press(self, typed: str) -> None:
        """Take one key or several. Any that come `after` the last word count for nothing."""
        for index, character in enumerate(typed):
            if self.done:
                self.after += typed[index:]
                return
            self.keys += character
            if character in APOSTROPHES or HYPHEN.match(character) or unicodedata.category(character)[0] == "M":
                continue
            if character.isalnum():
                self._take(_letter(character))
            else:
                self._space()

    def reveal(self, shown: Container[int] = ()) -> None:
        """Show the next word, as a help. Those that are `shown` already are passed over at no cost."""
        while (place := self.next) is not None:
            self._slip("", free=place in shown)
            if place not in shown:
                return

    def _take(self, letter: str) -> None:
        best = self._readings[0]
        if fitting := [after for reading in self._readings for after in self._after(reading, letter)]:
            self._keep(fitting)
        elif not best.closed and (best.wordy or best.spelt > 2 or (best.spelt == 2 and not self._lettered(letter))):
            self._keep([best._replace(astray=True, typed=best.typed + letter)])
        elif not best.closed and best.spelt == 2:  # what looked like a second letter was meant for the next word
            self._slip(self._spelling(best)[1])
            if not self.done:
                self._take(letter)
        elif letter.isdigit() and not self._initial(self.next or 0).isdigit():  # a verse's number
            self._space()
        else:
            self._slip(letter)

    def _lettered(self, letter: str) -> bool:
        """Whether first letters are being typed, to judge by the words so far or by this key."""
        best = self._readings[0]
        return best.bare > 0 or letter in map(self._initial, self._routes[best.route][best.begun : best.begun + 2])

    def _after(self, reading: _Reading, letter: str) -> list[_Reading]:
        typed = (reading.typed + letter)[:_LONGEST_KEPT]
        if reading.astray:
            return [reading._replace(typed=typed)]
        spelling, spelt, within = self._spelling(reading), reading.spelt, []
        if not reading.closed and spelling[spelt : spelt + 1] == letter:
            within.append(reading._replace(spelt=spelt + 1, typed=typed))
        onward = []
        if reading.closed or spelt in (1, len(spelling)):
            wordy, bare = reading.wordy and reading.closed, self._closed(reading).bare
            onward = [
                _Reading(reading.route, begun, 1, False, wordy=wordy, bare=bare, typed=letter)
                for begun in self._beginning(reading, letter)
            ]
        later_part = [
            reading._replace(spelt=start + 1, closed=not reading.wordy, typed=spelling[: start + 1] * reading.wordy)
            for start in self._later_parts(reading)
            if start >= spelt and spelling[start : start + 1] == letter
        ]
        return (within + onward if reading.wordy else onward + within) + later_part[:1]

    def _beginning(self, reading: _Reading, letter: str) -> Iterator[int]:
        """How many words are begun if `letter` begins the next. A Selah may be left out."""
        route = self._routes[reading.route]
        for begun in range(reading.begun, len(route)):
            if self._initial(route[begun]) == letter:
                yield begun + 1
            if key(self.words[route[begun]]) not in UNSAID:
                return

    def _space(self) -> None:
        def typed_out(reading: _Reading) -> bool:
            return not reading.closed and reading.spelt == len(self._spelling(reading)) > 1

        readings = sorted(self._readings, key=typed_out, reverse=True)
        if not (best := readings[0]).closed and best.begun and len(best.typed) > 1:
            place = self._routes[best.route][best.begun - 1]
            # A second word for one place is one too many, unless it goes on with a word that has hyphens.
            earlier = "" if HYPHEN.search(self.words[place]) else self.whole.get(place, "")
            self.whole[place] = f"{earlier} {best.typed}".strip()
        self._keep([self._closed(each) for each in readings])

    def _closed(self, reading: _Reading) -> _Reading:
        if reading.closed:
            return reading
        whole = reading.spelt > 1 or reading.astray
        bare = not whole and len(self._spelling(reading)) > 1
        wordy = whole or (reading.wordy and not bare)
        return reading._replace(closed=True, astray=False, wordy=wordy, bare=reading.bare + bare)

    def _slip(self, letter: str, free: bool = False) -> None:
        """The learner may go on after this word, or have skipped it, or now give it rightly: none costs them again."""
        best = self._readings[0]
        number = best.route if best.begun > 1 else 0  # one key that fitted another route may be chance
        route, place = self._routes[number], self._next_on(number)
        if place is None:
            return
        if place in self._routes[0] and not free:
            (self.near if self._forgives(letter, place) else self.wrong)[place] = letter
        begun, in_a_word = bisect(route, place), best.wordy and bool(letter)
        on = _Reading(number, begun, wordy=best.wordy, bare=best.bare)
        skipped = [on._replace(begun=more) for more in self._beginning(on, letter)]
        before = [each._replace(closed=True, astray=False) for each in self._readings]
        readings = [on, *skipped, on._replace(begun=begun - 1), *before][:_MOST_READINGS]
        self._keep([each._replace(closed=not in_a_word, astray=in_a_word, typed=letter) for each in readings])

    def _forgives(self, letter: str, place: int) -> bool:
        if self._level is Level.EXACT or self._initial(place) + letter not in NEIGHBOURS:
            return False
        # The next word's letter may be a skip, and an n may be a "not" too many.
        skips = place + 1 < len(self.words) and letter == self._initial(place + 1)
        if skips or letter == "n" or key(self.words[place]) in NEGATIONS:
            return False
        # A key has up to six neighbours, so forgiving them without limit would pass a good deal of guessing.
        verse = bisect(self._ends, place)
        self._forgiven[verse] += 1
        return self._forgiven[verse] <= max(2, (self._ends[verse] - self._ends[verse - 1]) // 3)

    def _keep(self, readings: list[_Reading]) -> None:
        self._readings = list(dict.fromkeys(readings))
        if (best := readings[0]).begun:
            self.reached = max(self.reached, self._routes[best.route][best.begun - 1] + 1)

    def _next_on(self, number: int) -> int | None:
        route = self._routes[number]
        left = (route[index] for index in range(bisect_left(route, self.reached), len(route)))
        return next((place for place in left if key(self.words[place]) not in UNSAID), None)

    def _word(self, reading: _Reading) -> str:
        return self.words[self._routes[reading.route][reading.begun - 1]] if reading.begun else ""

    def _spelling(self, reading: _Reading) -> str:
        return _letters(self._word(reading))

    def _later_parts(self, reading: _Reading) -> Iterator[int]:
        """Where in its spelling each later part of a hyphenated word starts."""
        return accumulate(len(_letters(part)) for part in HYPHEN.split(self._word(reading))[:-1])

    def _initial(self, place: int) -> str:
        return _letters(self.words[place])[:1]


def _letter(character: str) -> str:
    return unaccented(key(character))[:1] or character


def _letters(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    composed = unicodedata.normalize("NFC", word)
    return "".join(_letter(each) for each in composed if each.isalnum() and each not in APOSTROPHES)
