"""The one check on what any reader found: no words that are not the verse, and no reference lost."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, islice

from verses import canon
from verses.books import BOOKS, is_misspelt
from verses.errors import ByHeartError
from verses.lists import fit
from verses.lists.citations import SEE_ALSO, book_called, has_verse, is_cited, name_in, spans
from verses.lists.cleaning import headings_in, plain, wording
from verses.lists.diction import in_english, scriptural, share, speaks_of_a_lesson, stems, unbiblical, verse_like
from verses.lists.likeness import COUNTED, is_aside
from verses.lists.rows import FoundList, Remark, Row, TextLine, check_verses, excerpt
from verses.references import AND, TO, VERSE, Passage, parse_references
from verses.splitting import split_among
from verses.verse import VerseId

_MOST_DOUBTS = 2000
_ODD = -0.25
_HOW_TO_WRITE = "Write verses like John 3:16,18 or John 3:16-18, or take the number out."
_OPENING = re.compile(r".*?[^\W\d_][ .]*\d+(?:(?:[:.] ?|,? ?[vV]\w*\.? ?)\d+)?")
_BRACKETS = re.compile(r"^\([^()]{1,60}\)(?= [“\"]?[A-Z])|(?<=[.!?”\"] )\([^()]{1,60}\)\.?$")
_NUMBER = r"(?:(?P<chapter>\d{1,3}):)?(?P<number>\d{1,3})[abc]?(?:[-–, ]{1,2}\d{1,3}[abc]?)*+"
_JOINING = f"{AND}|{TO}|{VERSE}|Vers|or|also|plus|oder|ou|o|u"
_WORD = rf"(?!(?:{COUNTED}|pp?|pg|x|at|ages?|by|due|on|room)\b)[a-zà-ÿ]{{1,12}}\.? "
_AND_ON = re.compile(rf" (?:(?:{AND}) (?:following|suivants?|folgende|siguientes|seguintes)|ss|sqq?)\b\.?(?! ?\w)")
# After a word that joins verses, any number is one. After another word or none, only one that ends its phrase.
_LEFT_OVER = re.compile(
    rf"[ ,;(\[/+&]{{1,4}}(?:(?P<joined>(?:(?:{_JOINING})\.? ){{1,3}})"
    rf"|(?P<word>(?:[-–—] )?(?:(?i:{_JOINING})\.? (?:{_WORD})?|{_WORD})))?"
    rf"(?!\d+,\d{{3}}){_NUMBER}(?![^\W_]|[/.:-]\d)(?(joined)|(?= ?(?:$|[-–—:;,.(\[)\]“\"])))"
)


def check_list(found: FoundList) -> None:
    worded = {(row.passages, row.text): row for row in reversed(found.rows) if row.text and not row.verses}
    for total in accumulate(len(row.ids) for row in worded.values()):
        check_verses(total)
    checked = _with_doubts([_without_extras(row, found) for row in reversed(worded.values())])
    verdicts = dict(zip(reversed(worded), checked, strict=True))
    for at, row in enumerate(found.rows):
        if not row.verses and (verdict := verdicts.get((row.passages, row.text))):
            found.rows[at] = replace(
                verdict, line=row.line, translation=row.translation, tags=row.tags, review=row.review
            )
    _find_dropped_references(found)
    _note_corrections(found)
    found.source = []


def _without_extras(row: Row, found: FoundList) -> Row:
    text, ids, starts = row.text, _verses_in(row), dict(_line_starts(row))
    breaks = {at: fit.PARAGRAPH if line.gap else fit.LINE for at, line in starts.items() if at}
    kept, left_out, at = list[str](), [], 0
    row = replace(row, lines=())
    for start, end, _, probable in fit.extras(text, ids, breaks):
        words = text[start:end].strip(" -–—|")
        other = None if speaks_of_a_lesson(words) else verse_like(words)
        if other in ids:  # this translation has its verses in another order
            continue
        if other and other in (canon.neighbour(ids[0], -1), canon.neighbour(ids[-1], 1)):
            row = replace(
                row, doubt=f"Its text seems to hold {other} too, which its reference does not name: “{words}”"
            )
        elif (other or words[:1].islower()) and start in starts and len(starts) > 1 and (other or probable):
            found.refuse(starts[start].number, f"{excerpt(words)} has no reference.")
            kept, at = [*kept, text[at:start]], end
        elif probable:
            left_out.append(words)
            kept, at = [*kept, text[at:start]], end
        else:
            row = _queried(row, words)
    for aside in _BRACKETS.findall(text[:20_000]):
        if is_aside(aside, row.passages) and not any(aside in each for each in (*left_out, *row.unsure)):
            row = _queried(row, aside)
    if not kept:
        return row
    return replace(row, text=wording(" ".join([*kept, text[at:]])), uncut=text, left_out=tuple(left_out))


def _queried(row: Row, words: str) -> Row:
    query = f"Check that these words are the verse’s: “{words}”"
    return replace(row, queries=(*row.queries, query), unsure=(*row.unsure, words))


def _verses_in(row: Row) -> list[VerseId]:
    """Under a chapter's name, the numbers in its text may show that it is only some of the verses."""
    if len(ids := row.ids) > 2 and re.search(r"[\d²³⁴-⁹]", row.text) and len(row.text) < 100_000:
        with suppress(ByHeartError):
            return [verse.id for verse in split_among(ids, row.text)]
    return ids


def _line_starts(row: Row) -> Iterator[tuple[int, TextLine]]:
    at = 0
    for line in row.lines:
        opening = wording(line.text).lstrip('“"‘«')[:20]
        if opening and (found := row.text.find(opening, at, at + 2 * len(line.text) + 20_000)) >= 0:
            yield found - (found > 0 and row.text[found - 1] in '“"‘«'), line
            at = found + max(len(wording(line.text)) - 20, 1)


def _with_doubts(rows: list[Row]) -> list[Row]:
    """A paraphrase may share no word with the KJV, so that alone is never enough, unless the whole list is so."""
    shares = {}
    for at, row in enumerate(rows):
        if in_english(row.text) or speaks_of_a_lesson(row.text):
            said, known = stems(row.text[:20_000]), fit.kjv_stems(row.ids)
            shares[at] = max(share(said, known), share(known, said))
        elif len(row.text) < 40 and not row.queries and _fills_its_place(row):
            rows[at] = _queried(row, row.text)  # too few words to show their language, or to be doubted
    all_unlike = len(shares) > 3 and sum(shares.values()) < 0.1 * len(shares)
    for at in islice((at for at in shares if shares[at] < 0.35), _MOST_DOUBTS):
        row = rows[at]
        said, quoted = stems(row.text[:2000]), f"“{row.text if len(row.text) < 300 else row.text[:299] + '…'}”"
        oddness = unbiblical(said) - scriptural(said) - 2 * shares[at]
        if (other := verse_like(row.text)) and other[:2] != row.ids[0][:2] and shares[at] < 0.25:
            rows[at] = replace(row, doubt=f"These words seem to be {other}, not {row.passages[0]}: {quoted}")
        elif speaks_of_a_lesson(row.text) or (shares[at] < 0.15 and all_unlike) or (oddness > _ODD and len(said) > 6):
            rows[at] = replace(row, doubt=f"These words do not seem to be {row.passages[0]}: {quoted}")
        elif (shares[at] < 0.1 or (other and other not in row.ids)) and not row.queries:
            rows[at] = replace(row, queries=("Check its reference: the text has almost nothing of the KJV’s.",))
    return rows


def _fills_its_place(row: Row) -> bool:
    """It has nothing of a short verse but its length. Beside a longer one, its length is what gets it shown."""
    said, known = stems(row.text), fit.kjv_stems(row.ids)
    return len(said) >= 0.4 * len(known) and not share(said, known)


def _find_dropped_references(found: FoundList) -> None:
    """One that the file itself puts in a note is passed over by name. Any other is a problem."""
    taken, named_verses = set[VerseId](), 0
    for passage in {passage for row in found.rows for passage in row.passages}:
        taken.update(passage.ids)
        check_verses(named_verses := named_verses + len(passage.ids))
    chapters = {id[:2] for id in taken}
    refused = {problem.line for problem in found.problems}
    named, unread = set(found.passed_over), defaultdict(list)
    for line, words in named:
        unread[line].append(words)
    for line, raw, aside in found.source:
        if line in refused:
            continue
        for heading in headings_in(raw):
            found.pass_over(line, heading)
        text = plain(raw) if any(map(str.isdigit, set(raw))) else ""
        for start, end in spans(text):
            reference = text[start:end]
            if not aside and (numbers := _spaced_verses(reference, text[end : end + 80], unread[line])):
                found.refuse(line, f"{excerpt(numbers)} after {reference} was not read. {_HOW_TO_WRITE}")
                break
            if not is_cited(text, start, end):
                continue
            if _is_taken(reference, taken, chapters):
                if not aside and (rest := _left_over(reference, text[end : end + 80], taken, chapters)):
                    found.refuse(line, f"{excerpt(rest)} after {reference} was not read. {_HOW_TO_WRITE}")
                    break
                continue
            if not (aside or SEE_ALSO.search(text, max(start - 20, 0), start)):
                found.refuse(line, f"It also names {reference}, which was not read. Give that a row of its own.")
                break
            if (remark := Remark(line, excerpt(reference))) not in named:
                named.add(remark)
                found.passed_over.append(remark)


def _spaced_verses(reference: str, after: str, unread: list[str]) -> str:
    """The "5 6" of "Heb 11 5 6 (easy)", if the whole chapter was taken and they were passed over with the note."""
    numbers = None if has_verse(reference) else re.match(r"(?: \d{1,3})+(?!\S)", after)
    return numbers[0] if numbers and any(words.startswith(f"“{numbers[0].strip()} ") for words in unread) else ""


def _left_over(reference: str, after: str, taken: set[VerseId], chapters: set[tuple[int, int]]) -> str:
    """What follows a reference, if it may be the numbers of more verses, and no row has them."""
    if open_ended := _AND_ON.match(after):
        return open_ended[0]
    if not (found := _LEFT_OVER.match(after)) or any(start <= found.end() for start, _ in spans(after)):
        return ""
    try:
        last = parse_references(reference)[-1].last
    except ByHeartError:
        return ""
    number, worded = int(found["number"]), found["joined"] or found["word"]
    if has_verse(reference) or found["chapter"] or found[0].lstrip(" ,([").lower().startswith("v"):
        id = VerseId(last.book, int(found["chapter"] or last.chapter), number)
        exists = 0 < id.chapter <= canon.chapter_count(id.book) and number <= canon.verse_count(id.book, id.chapter)
        lost = id not in taken and (found["joined"] or (exists and id > last and (worded or not found["chapter"])))
    else:
        lost = worded and (last.book, number) not in chapters
    return found[0].strip(" ,;([") if lost else ""


def _note_corrections(found: FoundList) -> None:
    """Each row says which misspelt name was taken for its book's."""
    texts = defaultdict(list)
    for line, text, _ in found.source:
        texts[line].append(text[:2000])
    for at, row in enumerate(found.rows[:_MOST_DOUBTS]):
        books = {BOOKS[passage.first.book - 1] for passage in row.passages}
        names = [name_in(text[start:end]) for text in texts[row.line][:20] for start, end in spans(text)]
        names = names or [text.strip() for text in texts[row.line][:20] if len(text) < 25]  # a column of books
        slips = {name: book for name in names if (book := book_called(name)) and book in books and is_misspelt(name)}
        if slips:
            notes = (f"{excerpt(name)} was read as {book.name}." for name, book in slips.items())
            found.rows[at] = replace(row, corrections=tuple(notes))


def _is_taken(reference: str, taken: set[VerseId], chapters: set[tuple[int, int]]) -> bool:
    """By its first verse, since the numbers after that may be the text's. A chapter is taken if any of it is."""
    opening = _OPENING.match(reference)
    try:
        passage: Passage = parse_references(opening[0] if opening else reference)[0]
    except ByHeartError:
        return not re.search(r"\d:\d", reference)
    return passage.first in taken if passage.first == passage.last else passage.first[:2] in chapters
