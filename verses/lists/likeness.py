"""Telling a verse's words from a heading or a remark, by their shape and by what they share with the KJV."""

import re
from functools import lru_cache

from verses.bible import kjv
from verses.lists.rows import ids_of
from verses.parts import DOTS
from verses.references import Passage
from verses.words import plain_words

MOST_WORDS = 60_000  # in one wording; the Psalms have 43,000
RESEMBLES = 0.3
MONTHS = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?"
)
# Words that are followed by a number, and are not books.
COUNTED = (
    f"{MONTHS}|(?:mon|tues|wednes|thurs|fri|satur|sun)?day|week|wk|month|term|year|grade|class|unit|lesson|level|part"
    "|page|section|session|set|card|no|total|semana|lecci[oó]n"
)
NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[ivx]+"
_SECTION = re.compile(
    rf"#|//|(?:{COUNTED})\b(?:\W{{0,3}}(?:of \w* ?)?\d|\W*$|(?<!no) (?:{NUMBER_WORDS})(?! [a-z])\b)"
    r"|(?:autumn|fall|winter|spring|summer) (?:term|semester|quarter)\b"
    rf"|(?:\S+ ){{0,2}}\S+:$",
    re.IGNORECASE,
)
_SMALL_WORDS = (
    "a an and as at be but by for from he him his i in is it me my not of on or that the them they to we with"
)
_SMALL = frozenset(_SMALL_WORDS.split())
_ELIDED = re.compile(rf"^[“‘\"'(\[]?{DOTS}|{DOTS}[”’\"')\]]?$")
_ENDS_A_CLAUSE = re.compile(r"[.,;:!?—–…。，；][”’\"')»\]]*(?:\[\w{1,2}\]|\([A-Z]{1,2}\))*$")


@lru_cache(maxsize=64)
def kjv_words(passages: tuple[Passage, ...]) -> list[str]:
    return plain_words(" ".join(kjv().texts[id] for id in ids_of(passages)[:3000]))


def resemblance(text: str, passages: tuple[Passage, ...]) -> float:
    """From 0 to 1: the share of the less common words, of the text or the KJV's verses, that the other has too."""
    given, known = set(plain_words(text[:20_000])) - _SMALL, set(kjv_words(passages)) - _SMALL
    return len(given & known) / max(min(len(given), len(known)), 1)


def is_english(text: str) -> bool:
    given = plain_words(text[:2000])
    return sum(word in _SMALL and len(word) > 2 for word in given) > len(given) / 12


def ends_a_clause(text: str) -> bool:
    return _ENDS_A_CLAUSE.search(text[-20:]) is not None


def is_section(text: str) -> bool:
    """Plainly a heading of a list: "Week 2", "Advent:", "## Faith"."""
    return (len(text) <= 80 or text.startswith("#")) and _SECTION.match(text) is not None


def in_title_case(text: str) -> bool:
    long = [word for word in re.findall(r"[^\W\d_][\w’']*", text[:200]) if len(word) > 3 and word not in _SMALL]
    return len(text) <= 90 and bool(long) and not any(word[0].islower() for word in long) and text[-1] not in ".,;"


def could_be_heading(text: str) -> bool:
    return len(text) <= 90 and not text[:1].islower() and (not ends_a_clause(text) or in_title_case(text))


def is_aside(text: str, passages: tuple[Passage, ...]) -> bool:
    """A pointer to another verse, or words in brackets that are not this one's."""
    if len(text) > 120:
        return False
    if re.match(r"(?i)[(\[]?(?:see(?: also)?|cf|compare|vgl)[.:]? (?:\d ?)?\w+\.? ?\d+[:.]\d[^a-z]*$", text):
        return True
    if not re.fullmatch(r"\([^()]*\)[.!]?|\[[^\[\]]*\][.!]?", text) or _ELIDED.search(text):
        return False
    given, known = set(plain_words(text)) - _SMALL, kjv_words(passages)
    bracketed = any("(" in kjv().texts[id] for id in ids_of(passages)[:1])
    return len(given.intersection(known)) < (0.2 if bracketed else 0.6) * len(given)


def is_label(text: str, passages: tuple[Passage, ...]) -> bool:
    """A topic or a date beside a reference, as in "John 3:16 - God's love", and not the verse's words."""
    if is_aside(text, passages) and (len(plain_words(text)) <= 6 or is_english(text)):
        return True
    if len(text) <= 60 and _ELIDED.search(text):
        # Beside one verse they are the words to learn. Beside a passage, a few words only show how it opens.
        opening = len(ids_of(passages)) > 1 and len(plain_words(text)) < 0.4 * len(kjv_words(passages))
        return opening or is_section(text)
    if len(text) > 60 or re.search(r"[.!;。][”’\"]?$", text):
        return False
    if is_section(text):
        return True
    if any(each.start or each.end for each in passages) and len(plain_words(text)) > 2:
        return resemblance(text, passages) < 2 * RESEMBLES and len(plain_words(text)) <= 6  # a part may be short
    return len(plain_words(text)) <= min(6, 0.4 * len(kjv_words(passages)))
