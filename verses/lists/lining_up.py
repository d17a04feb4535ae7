"""Finding a passage in a text by lining the text up with an installed translation."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache

from verses.bible import Translation
from verses.errors import ByHeartError
from verses.lists.rows import Row
from verses.parts import DOTS, cut_to
from verses.words import plain_words, words

_OPENING = re.compile(rf"[“‘\"'«„¿¡(\[]*(?:{DOTS}+ ?)?[“‘\"'«„¿¡(\[]*$")
_CLOSING = re.compile(rf"(?: ?{DOTS}|[^\w\s(\[<#|=@/*~—–-])*")
_DIVIDES = re.compile(r"[.!?:()\[\]<>|#*_/=“”\"\t。]|\n\n|\s[-–—]|[-–—]\s")


@lru_cache(maxsize=20_000)
def _letters(text: str) -> str:
    """Case, spaces and punctuation do not count, so that "for ever" lines up with "forever"."""
    return "".join(letter.lower()[0] for letter in text if letter.isalnum())


def line_up(text: str, row: Row, bibles: Sequence[Translation], anywhere: bool = False) -> list[range]:
    """Where each of the row's verses stands in the text, if some translation has just those words. Else nothing.

    They must be set apart from the words around them, unless `anywhere`.
    """
    places = [at for at, letter in enumerate(text) if letter.isalnum()]
    letters, runs = _letters.__wrapped__(text), []
    for bible in bibles:
        with suppress(ByHeartError):
            whole = bible.verses(row.ids)
            for verses in (whole, cut_to(row.passages, whole)):
                runs.append(_in_order(text, letters, places, [verse.text for verse in verses], anywhere))
            if len(whole) == 1 and len(text) < 5000 and re.search(DOTS, text):
                runs.append(_marked_part(text, whole[0].text))
    return max(runs, key=lambda each: sum(map(len, each)), default=[])  # one translation may have more of it


def _in_order(text: str, letters: str, places: list[int], texts: list[str], anywhere: bool) -> list[range]:
    runs: list[range] = []
    verses, at = list(map(_letters, texts)), 0
    for number, verse in enumerate(verses):
        for found in re.finditer(re.escape(verse), letters[at : at + len(verse) + 20_000]) if verse else ():
            first, last = at + found.start(), at + found.end()
            start, end = places[first], places[last - 1] + 1
            opens = (runs and first == at) or not first or _divided(text, places[first - 1] + 1, start)
            goes_on = number + 1 < len(verses) and letters.startswith(verses[number + 1], last)
            has_its_stop = texts[number][-1] in ";:" and text.startswith(texts[number][-1], end)
            closes = goes_on or has_its_stop or last == len(places) or _divided(text, end, places[last])
            if (opens and closes) or (
                anywhere and not (text[start - 1 : start] + text[end : end + 1]).strip(" ,;.").isalpha()
            ):
                runs.append(_with_marks(text, start, end, runs[-1].stop if runs else 0))
                at = last
                break
        else:
            return []
    return runs


def _divided(text: str, start: int, end: int) -> bool:
    """Whether the gap between two words may be the edge of a verse. Otherwise the wording goes on, and is another."""
    gap, before, after = text[start:end], text[start - 1], text[end]
    if _DIVIDES.search(gap) or before.isdigit() or after.isdigit():
        return True
    return (after.isupper() and gap not in ("", " ")) or gap == "\n"


def _with_marks(text: str, start: int, end: int, floor: int) -> range:
    opening, closing = _OPENING.search(text, max(start - 12, floor), start), _CLOSING.match(text, end, end + 12)
    assert opening and closing
    marks = re.sub(r"(?<=.)[;,:]+$", "", closing[0]) if closing[0][:1] in ".,;:!?" else closing[0]  # Quizlet's ";"
    return range(opening.start(), end + len(marks))


def _marked_part(text: str, verse: str) -> list[range]:
    """Some of the verse's words in a row, with an ellipsis on each side where others are left out."""
    given, known = words(text), plain_words(verse)
    keys = ["".join(plain_words(word.text)) for word in given]
    first, place, size = SequenceMatcher(None, keys, known, autojunk=False).find_longest_match()
    if size < 2:
        return []
    run = _with_marks(text, given[first].start, given[first + size - 1].end, 0)
    before, after = text[run.start : given[first].start], text[given[first + size - 1].end : run.stop]
    if (place and not re.search(DOTS, before)) or (place + size < len(known) and not re.search(DOTS, after)):
        return []
    # An ellipsis may also stand between two runs of the verse, and then both are wanted.
    goes_on = set(keys[first + size : first + size + 1]) & set(known[place + size :])
    comes_after = set(keys[max(first - 1, 0) : first]) & set(known[:place])
    runs_on = text[run.stop :].lstrip()[:1].islower() or re.search(r"[a-z,;] ?$", text[: run.start].rpartition("\n")[2])
    return [] if goes_on or comes_after or runs_on else [run]
