"""What a text's own words say of it: whether they are the Bible's kind, and whose verse they are."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from verses.bible import kjv
from verses.verse import VerseId

_ELSEWHERE_TOO = "a also am an art as do has he her i in me mine no o on or so to was will"
_ONLY_ENGLISH = (
    "all and any are at be been but by can did does doth for from had hast hath have him his if into is it its let may "
    "my nor not of our shall shalt she than that the thee their them then there these they thine this those thou thy "
    "unto up upon us we were what when which who whom wilt with ye yet you your"
)
_ENGLISH = frozenset(_ONLY_ENGLISH.split())
_COMMON = _ENGLISH.union(_ELSEWHERE_TOO.split())
# What a teacher, a parent or a web page says, and no translation does.
_OF_A_LESSON = re.compile(
    r"\b(?:verses?|memori[sz]\w+|memory work|recit(?:e|ing|ation)|by heart|homework|quiz(?:zes)?|classroom"
    r"|(?:in|to) class|pupils|every pupil|students|school'?s?|kindergarten|stickers?|worksheets?|handouts?"
    r"|flash ?cards?|bibles?"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:this|next|last|each|every|per) (?:week|term|semester)|weekly"
    r"|january|february|april|june|july|september|october|november|december|christmas|footnotes?"
    r"|(?:week|page|lesson|unit|grade|march|chapter) \d+|click|download|printable|subscribe|website|e-?mail|video"
    r"|vers[ií]culos?|alumn[oa]s|memorizar|auswendig|hausaufgaben?|versets?|par cœur)\b"
    r"|^\W?(?:note|nb|tip|hint|reminder|due|parents|activity|discuss|question|application|p\.? ?s\.?) ?:"
    r"|^(?:thank you for your (?:help|support)|please (?:practi[cs]e|sign|review)\b|this passage\b)"
    r"|^(?:blessings|sincerely|regards|best wishes|thanks)[,!.]?$",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_ENDING = re.compile(r"(?<=\w{3})(?:eth|est|ing|ed|es|e|s)$")
_TODAY = {"thou": "you", "thee": "you", "ye": "you", "thy": "your", "thine": "your", "unto": "to", "upon": "on"}
_TODAY |= {"shall": "will", "shalt": "will", "wilt": "will", "hath": "has", "hast": "have", "art": "are"}
_TODAY |= {"yahweh": "lord", "jehovah": "lord"}


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    word = re.split("['’]", word)[0]
    word = _TODAY.get(word, word)
    return f"-{word}" if word in _COMMON else _ENDING.sub("", word)[:5]


def stems(text: str) -> list[str]:
    """One for each word, the same in old English and new. That of a very common word starts with a dash."""
    return list(map(_stem, _WORD.findall(text.lower())))


def telling(these: Collection[str]) -> set[str]:
    return {stem for stem in these if stem[0] != "-"}


def share(these: Collection[str], among: Collection[str]) -> float:
    """Of the telling stems in `these`, the share that are `among` the others."""
    return len(telling(these).intersection(among)) / max(len(telling(these)), 1)


def in_english(text: str) -> bool:
    said = _WORD.findall(text[:2000].lower())
    return sum(word in _ENGLISH for word in said) > len(said) / 9


def speaks_of_a_lesson(text: str) -> bool:
    return _OF_A_LESSON.search(text[:2000]) is not None


class _Concordance:
    """It takes a second to make, so only a text that is already in doubt asks for it."""

    def __init__(self) -> None:
        self.pairs: set[int] = set()
        self.places: dict[str, list[VerseId]] = defaultdict(list)
        for id, text in kjv().texts.items():
            said = stems(text)
            self.pairs.update(_pairs(said))
            for stem in telling(said):
                self.places[stem].append(id)


_concordance = cache(_Concordance)


def _pairs(said: Sequence[str]) -> Iterator[int]:
    return map(hash, pairwise(said))


def scriptural(said: Sequence[str]) -> float:
    """From 0 to 1: the share of its pairs of words that are somewhere in the KJV, drawn to a half if they are few."""
    return (sum(map(_concordance().pairs.__contains__, _pairs(said))) + 1) / (len(said) + 1)


def unbiblical(said: Sequence[str]) -> float:
    """From 0 to 1: the share of its telling words that the KJV hardly has."""
    return sum(len(_concordance().places.get(stem, ())) < 4 for stem in telling(said)) / (len(telling(said)) + 1)


@lru_cache(maxsize=256)
def verse_like(text: str) -> VerseId | None:
    """The verse of the KJV that has most of these words, and little else."""
    said, places = telling(stems(text[:1000])), _concordance().places
    rarest = sorted((places[stem] for stem in sorted(said) if stem in places), key=len)[:8]
    found = Counter(id for ids in rarest for id in ids[:1000]).most_common(20)
    fits = [(share(said, theirs) + share(theirs, said), id) for id, _ in found if (theirs := stems(kjv().texts[id]))]
    best, id = max(fits, default=(0, None))
    return id if best >= 1.0 + 1 / max(len(said), 1) and len(said) > 3 else None
