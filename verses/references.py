"""References as people type them. One that could be read two ways is an error, never a guess."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from verses import canon
from verses.books import BOOKS, OTHER_SCRIPT, find_book, fold, is_spanish, languages_of
from verses.errors import ByHeartError
from verses.verse import ELLIPSIS, Verse, VerseId


@dataclass(frozen=True, order=True)
class Passage:
    """One verse, or verses in a row. `str()` gives a reference that reads back as the same passage.

    `start` is "b" or "c" if it begins inside its first verse, and `end` is "a" if it stops inside its last.
    Passages of the same verses are equal, whatever their parts: they are one entry, and one answer to "Where?".
    """

    first: VerseId
    last: VerseId
    start: str = field(default="", compare=False, repr=False)
    end: str = field(default="", compare=False, repr=False)

    @classmethod
    def of(cls, id: VerseId) -> "Passage":
        return cls(id, id)

    @classmethod
    def over(cls, verses: Sequence[Verse]) -> "Passage":
        """From the first of these wordings to the last, with their parts."""
        first, last = verses[0], verses[-1]
        return cls(first.id, last.id, first.part.strip("a"), "a" * last.text.endswith(ELLIPSIS))

    def worded(self, verses: Sequence[Verse]) -> "Passage":
        """With the parts that its ends have among these wordings."""
        ends = {verse.id: verse for verse in verses if verse.id in (self.first, self.last)}
        return Passage.over([ends.get(id, Verse(id, "")) for id in (self.first, self.last)])

    @property
    def whole(self) -> "Passage":
        return Passage(self.first, self.last)

    def part_at(self, id: VerseId) -> str:
        """The letter of the part that it has of this verse."""
        return self.start * (id == self.first) or self.end * (id == self.last)

    @property
    def ids(self) -> list[VerseId]:
        return [self.first] if self.first == self.last else canon.between(self.first, self.last)

    def __str__(self) -> str:
        first, last = self.first, self.last
        if first == last:
            return f"{first}{self.start or self.end}"
        if first.book != last.book:
            return f"{first}{self.start}-{last}{self.end}"
        whole = first.verse == 1 and last.verse == canon.verse_count(last.book, last.chapter)
        if whole and canon.chapter_count(first.book) > 1 and not (self.start or self.end):
            to = "" if first.chapter == last.chapter else f"-{last.chapter}"
            return f"{first.book_name} {first.chapter}{to}"
        chapter = "" if first.chapter == last.chapter else f"{last.chapter}:"
        return f"{first}{self.start}-{chapter}{last.verse}{self.end}"


_LONGEST = 1000
AND = "and|y|und|et|e"
TO = "to|through|thru|al?|hasta|bis|à|au|até|ao"
VERSE = "vers(?:es?|ets?|[ií]culos?|os?)?|vss?|vv?"
# A joining word, where the number after it is not a book's: "John 3:16 and 1 Peter 5:7".
JOINED = rf" (?:{AND}|{TO}) (?![1-5]\.? ?(?!(?:{AND}|{TO}) )[^\W\d_]{{2,20}}\.? ?\d)"
_TRANSLATIONS = (
    "AKJV|AMP|AMPC|ASV|AV|BSB|CEB|CEV|CSB|DHH|DRA|ERV|ESV|ESVUK|GNB|GNT|HCSB|ICB|KJV|LBLA|LSB|MEV|MSG|NAB|NABRE|"
    "NASB|NBLA|NCV|NET|NIRV|NIV|NIVUK|NKJV|NLT|NRSV|NRSVUE|NTV|NVI|RSV|RV|RVA|RVR|TLB|TPT|WEB|YLT|"
    "ACF|ARA|ARC|BDS|ELB|HFA|LSG|LUT|NAA|NTLH|SCH"
)
_TRANSLATION = re.compile(
    rf"[ ,]*[(\[] ?([a-z][a-z ]*\d{{0,4}}) ?[)\]]$"
    rf"|(?:(?<=\d)|(?<=\d[abc]))[ ,.-]+((?:{_TRANSLATIONS})(?:\d\d){{0,2}})$",
    re.IGNORECASE,
)
# A book's name, then up to two numbers; "5a" is part of verse 5.
_POINT = re.compile(
    r"(?P<book>(?:\d[.°]? ?)?[^\W\d_][^\d:]*?)?[ .]*"
    r"(?:(?P<marked>: ?)?(?P<first>\d{1,4})(?:(?: ?[:.] ?| )(?P<second>\d{1,4}))?(?P<part>[abc])?)?",
    re.IGNORECASE,
)
_NUMBERED = r"[1-3] (?:j(?:oh?n|oh?\b|[nhu])|s[am]|k|c[hr]|co(?!l)|t[hesm]|ti(?!t)|p[et]|re(?!v)|[jsrp]\b)"
_REWRITES = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"(?<=\d) ?[~〜] ?(?=\d)", "-"),
        (r"(?<=\d) ?:$", ""),
        (r"(?<=\d)(?:abc?|(b)c)\b", r"\1"),
        (rf"(?<=[a-z]) {OTHER_SCRIPT}+\d{OTHER_SCRIPT}+", ""),  # "1 John 요한1서"
        (r"^(?:the )?(\d+)(?:st|nd|rd|th) (psalm)$", r"\2 \1"),
        (r"(?<=[^\W\d_]{2})\.?, ?(?=\d+ ?(?:[:.-] ?\d|$))", " "),  # "John, 3:16" is not all John and a verse
        (rf"(?:(?<=\d)|(?<=\d[abc])) (?:{TO}) (?:(?:{VERSE})\.? ?(?=\d))?", "-"),
        (rf"(?<=\d)(,? (?:{AND}|&)) (?:{VERSE})\.? ?(?=\d)", r"\1 "),
        (r",? ?\b(?:chapters?|chap|ch|cap[ií]tulos?|chapitres?|kapitel|kap)\.? ?(?=\d)", " "),
        (rf"(?<=\d)[ ,:]*(?:{VERSE})\.? ?(?=\d)", ":"),
        (rf" (?:{VERSE})\.? ?(?=\d)", " :"),
        (rf"(?:(?<=\d)|(?<=\d[abc])),? ?(?:&|\+|\b(?:{AND})\b)", ","),
        (rf"(\d:\d+(?:[-,] ?(?!{_NUMBERED})\d+)*[abc]?) (?=(?:\d\.? ?)?[^\W\d_]{{2}}[^\d:;,]{{0,25}}\d+:\d)", r"\1; "),
    )
)
# "1 Ch 16:34" is Chronicles, not chapter 16 of a book called "1".
_CHRONICLES = re.compile(r"((?:^|[;,-]) ?(?:[12]|ii?|1st|2nd|first|second)\.? ?ch)\b", re.IGNORECASE)
# "John 3 (verse 16)": what is in the brackets is no translation's name.
_ASIDE = re.compile(rf"[(\[] ?((?:{VERSE}|{AND}|to|through|bis)\.? ?\d[^)\]]*)[)\]]", re.IGNORECASE)
# "Rom. xii. 2", as older books print it. Left in the book's name, the numeral would pass for a misspelling.
_ROMAN_CHAPTER = re.compile(
    r"(?<=[^\W\d_]{2})[ .]+(?=[clxvi])(c?(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3}))(?=[ .:]+\d|$)", re.IGNORECASE
)
_WITH_COMMA = re.compile(
    r"(?<!\w)(?P<book>(?:[1-5]\.? ?)?[^\W\d_]{2,20}(?: d[eo]s? [^\W\d_]{2,12})?)\.? ?"
    r"(?!\d+, [1-3] ?[^\W\d_]+\.? ?\d)"  # "Jean 3, 1 Jean 4" has no verse
    r"(?P<numbers>\d{1,3}, ?\d{1,3}[abc]?"
    rf"(?:(?:(?:[-–]|{JOINED})(?:\d{{1,3}},)?|\.|; ?\d{{1,3}}, ?)\d{{1,3}}[abc]?){{0,20}})(?![\d:])"
)
_SPACED = re.compile(r"(.*[^\W\d_]\.? ?\d{1,3}) (\d{1,3}) (\d{1,3})")
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


def with_plain_letters(text: str) -> str:
    """A part as "3:5a", where it was written "3:5(a)"."""
    return re.sub(r"([:.]\d{1,3}(?:[-–]\d{1,3})?) ?\(([abc])\)", r"\1\2", text) if "(" in text else text


def with_colons(text: str, writes_commas: Callable[[str], object] = languages_of) -> str:
    """ "Johannes 3,16.18" as "Johannes 3:16,18", after each name of a book for which `writes_commas` is true."""

    def rewritten(found: re.Match[str]) -> str:
        if not (writes_commas(found["book"]) or writes_commas(found["book"].lstrip("12345. "))):
            return found[0]
        return found[0].removesuffix(found["numbers"]) + re.sub(", ?", ":", found["numbers"]).replace(".", ",")

    return _WITH_COMMA.sub(rewritten, text) if re.search(r"\d, ?\d", text) else text


def _tidy(text: str) -> str:
    """One kind of dash and space, without the invisible marks that copying from an app adds."""
    kept = (
        "-" if unicodedata.category(c) == "Pd" or c == "−" else c
        for c in unicodedata.normalize("NFKC", text)
        if unicodedata.category(c) != "Cf"
    )
    text = _ASIDE.sub(r"\1", with_plain_letters(" ".join("".join(kept).split()))).strip(" .,;\"'“”")
    return text[1:-1].strip() if re.fullmatch(r"\(.*\)|\[.*\]", text) else text


def _in_figures(numeral: re.Match[str]) -> str:
    values = [_ROMAN[letter] for letter in fold(numeral[1]).replace("ı", "i")]
    return f" {sum(-value if value < after else value for value, after in pairwise([*values, 0]))}"


def translation_named(text: str) -> str | None:
    """The translation that follows a reference, as in "John 3:16 (KJV)"."""
    named = _TRANSLATION.search(_tidy(text[:_LONGEST]))
    return (named[1] or named[2]).strip().upper() if named else None


def parse_references(text: str) -> list[Passage]:
    """The passages that `text` names, in its order. Verses in a row ("Prov 3:5,6") are one passage.

    A part ("5a") stands for its whole verse.
    """
    return _read(text, parts=False)


def parse_with_parts(text: str) -> list[Passage]:
    """As `parse_references`, but a passage keeps the letters at its ends."""
    return _read(text, parts=True)


def _read(text: str, parts: bool) -> list[Passage]:
    if len(text) > _LONGEST:
        raise ByHeartError(f"That is too long to be a reference ({len(text):,} characters).")
    typed = _tidy(text)
    rest = _TRANSLATION.sub("", typed)
    try:  # Spanish shares names with Portuguese, and its "Salmos 23, 91" is two psalms
        return _read_tidy(typed, with_colons(rest, lambda name: languages_of(name) and not is_spanish(name)), parts)
    except ByHeartError:
        return _read_tidy(typed, with_colons(rest), parts)


def _read_tidy(typed: str, rest: str, parts: bool) -> list[Passage]:
    rest = _CHRONICLES.sub(r"\1r", rest)
    for pattern, replacement in _REWRITES:
        rest = pattern.sub(replacement, rest)
    if not rest.strip():
        raise ByHeartError("Give a reference, such as John 3:16.")
    reader = _Reader(typed)
    pieces = re.split(r"([;,])", rest)
    passages: list[Passage] = []
    for separator, item in zip([";", *pieces[1::2]], pieces[::2], strict=True):
        passage = reader.read(item, separator)
        passage = passage if parts else passage.whole
        follows = passages and separator == "," and canon.neighbour(passages[-1].last, 1) == passage.first
        if follows and not (passages[-1].end or passage.start):
            passage = replace(passages.pop(), last=passage.last, end=passage.end)
        passages.append(passage)
    return passages


def parse_passage(text: str) -> Passage:
    """The one passage that `text` names, with its parts."""
    passages = parse_with_parts(text)
    if len(passages) > 1:
        raise ByHeartError(f"“{_tidy(text)}” names {len(passages)} passages; give one.")
    return passages[0]


class _Reader:
    """Reads a list's items in turn: in "Rom 3:23; 6:23" the second takes its book from the first."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.book = 0
        self.chapter = 0
        self.in_verses = False

    def read(self, item: str, separator: str) -> Passage:
        if following := re.fullmatch(r"(.*\d) ?(ff?)\.?", item.strip()):
            return self.and_following(self.read(following[1], separator), following[2])
        if spaced := _SPACED.fullmatch(item.strip()):  # "Heb 11 5 6"
            start_at, to = f"{spaced[1]}:{spaced[2]}", spaced[3]
            if int(to) != int(spaced[2]) + 1:
                raise self.ambiguous(f"{start_at}-{to} for the passage", f"{start_at},{to} for the two verses")
            item = f"{start_at}-{to}"
        ends = [_ROMAN_CHAPTER.sub(_in_figures, end.strip()) for end in re.split(r"-+", item)]
        after_chapter = self.chapter and not self.in_verses
        # In "John 3:16-17.19" and "Mt 5,3.5" the full stop lists verses, as it does in much of Europe.
        dotted = r"^\d+\.\d" if after_chapter and separator == "," else r"\d:\d+-\d+\.\d"
        if len(ends) > 2 or re.search(dotted, item):
            raise self.unreadable()
        if after_chapter and re.fullmatch(r"\d+(?:-\d+)?", item):
            separator = ","  # "John 3;16" is most often a colon without Shift
        start = self.point(ends[0], separator, alone=len(ends) == 1)
        if len(ends) == 1:
            return start
        from_chapter = not self.in_verses
        end = self.point(ends[1], "-", alone=False)
        if from_chapter and end == start and self.chapter:
            raise self.ambiguous(f"{self.name} {self.chapter}:{self.chapter} for the verse", f"{start} for the chapter")
        if end.last < start.first or (from_chapter and end.first < start.first):
            raise ByHeartError(f"The range runs backwards in “{self.typed}”.")
        return Passage(start.first, end.last, start.start, end.end)

    def and_following(self, passage: Passage, mark: str) -> Passage:
        """An "f" adds the next verse. An "ff" adds some, and does not say how many."""
        if not self.in_verses:
            raise self.unreadable()
        if mark == "ff":
            example = Passage(passage.first, canon.neighbour(passage.last, 2) or passage.last)
            raise ByHeartError(f"“{self.typed}” does not say where it ends. Give its last verse, as in {example}.")
        return replace(passage, last=self.verse(self.chapter, passage.last.verse + 1).last)

    def point(self, text: str, separator: str, alone: bool) -> Passage:
        """A part, a verse, a chapter or a book."""
        passage, part = self.whole_point(text, separator, alone), re.search(r"(?<=\d)[abc]$", text.lower())
        if not part or not self.in_verses:
            return passage
        return replace(passage, end="a") if part[0] == "a" else replace(passage, start=part[0])

    def whole_point(self, text: str, separator: str, alone: bool) -> Passage:
        if re.fullmatch(r"\d+[abc]", text, re.IGNORECASE):
            text = text[:-1]
        found = _POINT.fullmatch(text)
        if not text or not found or not (found["book"] or self.book):
            raise self.unreadable()
        if found["book"]:
            self.book, self.chapter, self.in_verses = find_book(found["book"]).number, 0, False
        if not found["first"]:
            return Passage(self.whole(1).first, self.whole(canon.chapter_count(self.book)).last)
        number = int(found["first"])
        if found["second"]:
            return self.verse(number, int(found["second"]))
        if canon.chapter_count(self.book) == 1:
            if number == 1 and found["book"] and alone and not found["marked"]:
                raise self.ambiguous(f"{self.name} 1:1 for the verse", f"{self.name} for the whole book")
            return self.verse(1, number)
        if found["marked"] or found["part"]:
            raise self.unreadable()
        if found["book"]:
            return self.whole(number)
        return self.bare_number(number, separator)

    def bare_number(self, number: int, separator: str) -> Passage:
        if self.in_verses and separator != ";":
            return self.verse(self.chapter, number)
        # "John 3,16" is a verse in much of Europe, and "John 3:16; 17" is typed for either meaning.
        if separator == (";" if self.in_verses else ",") and number <= canon.verse_count(self.book, self.chapter):
            if number > canon.chapter_count(self.book):
                raise ByHeartError(f"For a verse, write {self.name} {self.chapter}:{number}.")
            raise self.ambiguous(
                f"{self.name} {self.chapter}:{number} for the verse", f"{self.name} {number} for the chapter"
            )
        return self.whole(number)

    def whole(self, chapter: int) -> Passage:
        first = self.verse(chapter, 1).first
        self.in_verses = False
        return Passage(first, first._replace(verse=canon.verse_count(self.book, chapter)))

    def verse(self, chapter: int, verse: int) -> Passage:
        chapters = canon.chapter_count(self.book)
        if not 1 <= chapter <= chapters:
            count = "1 chapter" if chapters == 1 else f"{chapters} chapters"
            raise ByHeartError(f"{BOOKS[self.book - 1].name} has {count}, so there is no chapter {chapter}.")
        verses = canon.verse_count(self.book, chapter)
        if not 1 <= verse <= verses:
            where = self.name if chapters == 1 else f"{self.name} {chapter}"
            raise ByHeartError(f"{where} has {verses} verses, so there is no verse {verse}.")
        self.chapter, self.in_verses = chapter, True
        return Passage.of(VerseId(self.book, chapter, verse))

    @property
    def name(self) -> str:
        return VerseId(self.book, 1, 1).book_name

    def unreadable(self) -> ByHeartError:
        return ByHeartError(f"“{self.typed}” is not a reference. Write it like John 3:16 or Psalm 23:1-3.")

    def ambiguous(self, one: str, other: str) -> ByHeartError:
        return ByHeartError(f"“{self.typed}” can be read two ways. Write {one}, or {other}.")
