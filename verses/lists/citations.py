"""Finding the reference in a line or a cell, and the translation that is named with it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from verses.books import BibleBook, find_book, fold, languages_of
from verses.errors import ByHeartError
from verses.lists.likeness import COUNTED
from verses.references import AND, JOINED, TO, VERSE, Passage, parse_with_parts, translation_named, with_plain_letters

MARKER = re.compile(r"(?:[-*+•·▪◦‣●○■□☐☑✓✔>–—~]+ ?(?:\[[ xX]\] )?|#+ |(\(?\d{1,4}[.)]\)?(?!\d)|#\d+|[a-z]\))[ \t]*)")
_POINT = (
    rf"\d{{1,3}}(?:[:.]\d{{1,3}}|: \d{{1,3}}(?! ?[^\W\d])|,? ?(?:{VERSE}|Verse?)\.? ?\d{{1,3}})?"
    r"(?:[abc]|ff?| ff?\b(?![’'-]))?"
)
_IN_WORDS = rf",?{JOINED}(?!\d+,\d{{3}}|\d+ (?!(?:{AND}|{TO}) \d)[a-z])"  # not "a 5 minute talk"
_NUMBERS = re.compile(
    rf"(?:(?<=[^\W\d_])|(?<=[^\W\d_][ .])|(?<=[^\W\d_][ .] ))"
    rf"{_POINT}(?:(?:[-‐‑–—,;]|[,;] | ?& ?| [-–] |{_IN_WORDS}){_POINT}){{0,40}}(?![^\W_]|[:.]\d)"
)
_SHAPED = re.compile(r"(?:\d ?)?[^\W\d_]{2,20}\.? ?\d{1,4} ?[:;] ?\d{1,4}\b(?! ?[ap]\.?m\b|:\d\d\b)", re.IGNORECASE)
_TIME = re.compile(r"(?<=\w )At \d|At [\d:.]+,? (?:[a-z]|[AP]M)")  # "At" is also Acts, in Portuguese
_COUNTED = re.compile(rf"(?:{COUNTED}|verse)\.?", re.IGNORECASE)
_HONORIFIC = re.compile(r"\b(?:the )?(?:(?:book|gospel|letter|epistle) (?:of|to) )?(?:st\.? |saint |san )?$", re.I)
_TITLE = (
    r"(?:[A-Z][\w’'-]* |\d\w* |\(King James\) ){1,5}(?:Version|Bible|Translation)"
    r"(?: \d{4}|,? [A-Z][a-z]+(?: Edition)?$)?"
    r"|The Message|Reina[- ]Valera(?: \w+)?|Nueva (?:Versión Internacional|Traducción Viviente)"
)
_NAMED = re.compile(
    rf"[ ,]*[(\[]?(?P<title>{_TITLE})(?: \((?P<its>[A-Z]\w{{1,9}})\))?[)\]]?"
    r"|[ ,]*[(\[](?P<bracketed>[A-Za-z]{2,8} ?\d{0,4})[)\]]|[ ,]+(?:- )?(?P<bare>[A-Za-z]{2,6}\d{0,4})\b"
)
_COLUMN_GAP = re.compile(r"(?<=\d) {2,200}(?=(?:\d ?)?[^\W\d_]{2,20}\.? ?\d{1,3}:\d)")
SEE_ALSO = re.compile(r"\b(?:see(?: also)?|cf|compare|vgl)[.:]? $", re.IGNORECASE)
_SHORT_NAMES = {"The Message": "MSG", "Amplified Bible": "AMP", "Reina-Valera 1960": "RVR1960"}
_SEPARATORS = " \t-‐–—:|=>,;.~*_/\\#@$%^+)]→•"

# Three dots before a text are an ellipsis. More, or dots that run on from the reference, only lead the eye to it.
_OPENING_DOTS = re.compile(r"^([^\w.]{1,8})(?:\.\.\.|\. \. \.)(?! ?\.)")


@dataclass(frozen=True)
class Cited:
    """A reference, with what stands on either side of it in its line."""

    passages: tuple[Passage, ...]
    translation: str | None = None
    before: str = ""
    after: str = ""


def named_translation(text: str) -> tuple[str | None, str]:
    """The short name of the translation that `text` starts with, and the rest of it."""
    if not (found := _NAMED.match(text[:120])):
        return None, text
    name = found["its"] or found["bracketed"] or found["bare"]
    if found["title"]:
        if text[found.end() :][:2].strip()[:1].islower() and not found[0].endswith((")", "]")):
            return None, text
        initials = "".join(re.findall(r"\b[A-Z]|\d{4}", found["title"].removeprefix("The ")))
        name = name or _SHORT_NAMES.get(found["title"], initials)
    else:
        known = translation_named(f"1 {name}") is not None
        if (
            not (known or name.isupper())
            if found["bracketed"]
            else not (known and (name.isupper() or text == found[0]))
        ):
            return None, text
    return name.upper().replace(" ", ""), text[found.end() :]


def translations_in(title: str) -> set[str]:
    """Those that a title names. In one that is all capitals, only brackets show that "NET" is not a word."""
    starts = (found.start() for found in re.finditer(r"[(\[]" if title.isupper() else r"[(\[]| (?=[A-Z])", f" {title}"))
    names = (named_translation(f" {title}"[start:])[0] for start in starts)
    return {name for name in names if name and translation_named(f"1 {name}")}


@lru_cache(maxsize=4096)
def book_called(name: str) -> BibleBook | None:
    try:
        return None if _COUNTED.fullmatch(name) and name.lower() != "mar" else find_book(name)
    except ByHeartError:
        return None


@lru_cache(maxsize=4096)
def only_reference(text: str) -> Cited | None:
    """What `text` cites, if it is nothing but a reference with a number in it."""
    text = _COLUMN_GAP.sub("; ", with_plain_letters(text.strip(" *_:")))
    if len(text) > 300 or not (opening := re.match(r"\W{0,3}((?:\d\.? ?)?[^\W\d_][^\d:]{0,40}?)[ .]*\d", text)):
        return None
    if re.fullmatch(r"\(.*\)|\[.*\]", text):
        text = text[1:-1]
    name, end = None, re.search(r"(?:\d[abc]?\b|\d)(?=\D*(?:\d\d|\d{4})?[)\]]?$)", text)
    if end and (found := named_translation(text[end.end() :].rstrip(". ")))[0] and not found[1].strip():
        name, text = found[0], text[: end.end()]
    if text.endswith((")", "]")) or (not re.search(r"\d[:. ]+\d", text) and _is_chance(opening[1])):
        return None
    try:
        return Cited(tuple(parse_with_parts(text)), name)
    except ByHeartError:
        return None


def _is_chance(name: str) -> bool:
    """With no verse to back it, a short name must be spelt right: "June 5" is not Jude, nor "Room 3" Romans."""
    last = fold(name).split()[-1].strip(".") if name.split() else ""
    if _COUNTED.fullmatch(last):
        return True
    if len(last) > 3 and languages_of(name):
        return False
    book = book_called(name) if len(last) < 6 else None
    spellings = fold(" ".join((book.name, book.spanish, book.osis, *book.aliases))) if book else last
    return last not in spellings


def _book_before(head: str) -> int | None:
    """Where the name of a book starts, if `head` ends with one."""
    tail = re.search(r"[\w.’' ]*$", head[-50:])
    assert tail is not None
    starts = [len(head) - len(tail[0]) + word.start() for word in re.finditer(r"(?<!\w)[^\W_]|(?<=_)\w", tail[0])]
    start, book = None, None
    for at in reversed(starts[-5:]):
        name, earlier = head[at:].strip(), head[:at].split()[-1:]
        ends_a_sentence = at > 0 and re.match(r"\w+\. ", name)
        if ends_a_sentence or (name[0].isdigit() and earlier and _COUNTED.fullmatch(earlier[0])):  # "Week 1 John 3:16"
            break
        if name[0].isdigit() and re.search(r"\d[-–:.]$", head[max(at - 2, 0) : at]):  # "Romans 12:1 John 14:21"
            break
        if (found := book_called(name)) and found != book:
            start, book = at, found
    return start


def spans(line: str) -> Iterator[tuple[int, int]]:
    """Where each thing that is written like a reference starts and ends."""
    for numbers in _NUMBERS.finditer(line):
        start = _book_before(line[max(numbers.start() - 80, 0) : numbers.start()])
        if start is not None:
            start += max(numbers.start() - 80, 0)
            if not _TIME.match(line, start):
                yield start, numbers.end()


def has_verse(reference: str) -> bool:
    return re.search(r"\d(?:[:.] ?|,? ?[vV]\w*\.? ?)\d", reference) is not None


def name_in(reference: str) -> str:
    return re.sub(r"(?<=[^\W\d_])[ .]*\d.*", "", reference)


def is_cited(line: str, start: int, end: int) -> bool:
    """Whether one of its `spans` is surely a reference. A name and one number may be a verse's words and the next's."""
    reference = line[start:end]
    if has_verse(reference):
        return ":" in reference or not _is_chance(name_in(reference))
    name = name_in(reference)
    in_full = len(name) > 3 and not name.islower() and not _is_chance(name)
    return in_full and len(line) < 120 and not re.match(r" [^\W\d]+ [a-z]|\S*\d", line[end:])


def find_citation(line: str) -> Cited | None:
    """The first reference in a line. Raises if the line has something that is meant for one and cannot be read."""
    line = with_plain_letters(line)
    marker = MARKER.match(line)
    rest = line[marker.end() :] if marker else line
    if cited := only_reference(rest) or _within(rest):
        return cited
    if marker and (cited := only_reference(line) or _within(line)):  # "1. Corinthians 13:4" is not a numbered John
        return cited
    opening = re.match(r"\W{0,3}((?:\d ?)?[^\W\d_][^\d:]{1,25}?) ?\d+[:.,;]\S+", rest)
    closing = re.search(
        rf"(?<![^\s(“\"—–-])(?=[\dA-Z])({_SHAPED.pattern})[-–\d]*\)?(?: \(?[A-Z]{{2,5}}\)?)?$", rest[-60:]
    )
    if opening and (_SHAPED.search(opening[0]) or book_called(opening[1])):
        suspect = opening[0]
    elif shaped := _SHAPED.match(rest[:60]) or closing:
        suspect = shaped[0].strip("()")
    else:
        return None
    if not any(_COUNTED.fullmatch(word) or word == "at" for word in suspect.split()):
        parse_with_parts(suspect[:80].rstrip(":"))
    return None


def _within(line: str) -> Cited | None:
    for start, end in spans(line):
        before = line[:start]
        before = before[: len(before) - len(honorific[0])] if (honorific := _HONORIFIC.search(before[-40:])) else before
        before = _trim_end(before)
        if before and (cited := only_reference(line[start:].rstrip(". ").removesuffix(")"))):
            if has_verse(line[start:]) or (line[start].isupper() or line[start].isdigit()):
                return Cited(cited.passages, cited.translation, before)
            continue
        # In "Proverbs 3:5 - 5 Trust" and "Psalm 23, 1 The LORD", the last number is the text's.
        last = re.search(r"(\d+)[abc]?( [-–] |[,;] )(\d+)$", line[start:end])
        if last and int(last[3]) <= int(last[1]) and line[end:].strip():
            end = start + last.start(2)
        reference, (name, after) = line[start:end], named_translation(line[end:].lstrip("*_"))
        if not has_verse(reference) and re.fullmatch(r"(?: \d{1,3}){2,}", after):
            parse_with_parts(reference + after)  # its error says how to write "Heb 11 5 8"
        if not has_verse(reference):
            running_on = re.match(r":\S| +(?:[a-z]|$)", after) and after.strip()
            if len(before) > 30 or running_on or _is_chance(name_in(reference)):
                continue
        after = _OPENING_DOTS.sub(r"\1…", after).lstrip(_SEPARATORS)
        ending = None if name else re.search(r" [(\[]\w{3,10}[)\]]\.?$", after[-16:])
        if ending and (name := named_translation(ending[0])[0]):
            after = after.removesuffix(ending[0])
        return Cited(tuple(parse_with_parts(reference)), name, before, after)
    return None


def _trim_end(before: str) -> str:
    """Without the separator that follows it, but with its own last mark: "…life. - " keeps its full stop."""
    kept = before.rstrip(" \t-‐–—|=>~*_/([→")
    if kept == before.rstrip():
        kept = re.sub(r"(?:::|(?<=[.,;:!?”\"])[,;])$", "", kept) if len(kept) < 20_000 else kept
    return kept.rstrip() if re.search(r"\w", kept) else ""


def without_citation(text: str, passages: tuple[Passage, ...]) -> str:
    """A wording may repeat its own reference at one end. Any other reference in it means two rows have run together."""
    for start, end in spans(text):
        if has_verse(text[start:end]):
            cited = _within(text)
            if cited and cited.passages == passages and not (cited.before and cited.after):
                rest = cited.before or cited.after
                if not any(has_verse(rest[a:b]) for a, b in spans(rest)):
                    return rest
            raise ByHeartError(f"Its text holds another reference, {text[start:end]}. Give each a row of its own.")
    return text
