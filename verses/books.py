"""The 66 books, and the names that people call them by."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from verses.errors import ByHeartError
from verses.other_names import other_names


class BibleBook(NamedTuple):
    number: int
    osis: str
    name: str
    spanish: str
    aliases: tuple[str, ...]


# OSIS id | English | Spanish | other names and the abbreviations that a prefix of the name would not find.
_TABLE = """\
Gen|Genesis|Génesis|gn ge
Exod|Exodus|Éxodo|ex exd
Lev|Leviticus|Levítico|lv
Num|Numbers|Números|nm nb
Deut|Deuteronomy|Deuteronomio|dt
Josh|Joshua|Josué|jos jsh
Judg|Judges|Jueces|jdg jdgs jg jgs judgs
Ruth|Ruth|Rut|rt rth
1Sam|1 Samuel|1 Samuel|1sm 1s
2Sam|2 Samuel|2 Samuel|2sm 2s
1Kgs|1 Kings|1 Reyes|1kg 1k 1r
2Kgs|2 Kings|2 Reyes|2kg 2k 2r
1Chr|1 Chronicles|1 Crónicas|
2Chr|2 Chronicles|2 Crónicas|
Ezra|Ezra|Esdras|
Neh|Nehemiah|Nehemías|
Esth|Esther|Ester|
Job|Job|Job|jb
Ps|Psalms|Salmos|psalm pss psm psl pslm sal salmo sl
Prov|Proverbs|Proverbios|prv prvbs pv pvb
Eccl|Ecclesiastes|Eclesiastés|qoheleth qoh
Song|Song of Solomon|Cantares|songofsongs songs songsofsolomon canticles sos sofs sg sng cant cnt cantardeloscantares
Isa|Isaiah|Isaías|
Jer|Jeremiah|Jeremías|jr
Lam|Lamentations|Lamentaciones|lm
Ezek|Ezekiel|Ezequiel|ezk
Dan|Daniel|Daniel|dn danl
Hos|Hosea|Oseas|
Joel|Joel|Joel|jl jol
Amos|Amos|Amós|
Obad|Obadiah|Abdías|obd
Jonah|Jonah|Jonás|jnh
Mic|Micah|Miqueas|
Nah|Nahum|Nahúm|nam
Hab|Habakkuk|Habacuc|hbk
Zeph|Zephaniah|Sofonías|zp zph
Hag|Haggai|Hageo|hg
Zech|Zechariah|Zacarías|zc zch
Mal|Malachi|Malaquías|ml
Matt|Matthew|Mateo|mt mtt
Mark|Mark|Marcos|mk mr mrk
Luke|Luke|Lucas|lk lc
John|John|Juan|jn jhn jno
Acts|Acts|Hechos|actsoftheapostles hch hechosdelosapostoles
Rom|Romans|Romanos|rm roms
1Cor|1 Corinthians|1 Corintios|
2Cor|2 Corinthians|2 Corintios|
Gal|Galatians|Gálatas|gl
Eph|Ephesians|Efesios|
Phil|Philippians|Filipenses|php phlp pp fil flp phillip
Col|Colossians|Colosenses|coll
1Thess|1 Thessalonians|1 Tesalonicenses|1ts
2Thess|2 Thessalonians|2 Tesalonicenses|2ts
1Tim|1 Timothy|1 Timoteo|1tm
2Tim|2 Timothy|2 Timoteo|2tm
Titus|Titus|Tito|tt
Phlm|Philemon|Filemón|phm flm
Heb|Hebrews|Hebreos|hebs
Jas|James|Santiago|jm jms stg stgo
1Pet|1 Peter|1 Pedro|1pt 1ptr 1p
2Pet|2 Peter|2 Pedro|2pt 2ptr 2p
1John|1 John|1 Juan|1jn 1jhn 1jno 1jon 1j
2John|2 John|2 Juan|2jn 2jhn 2jno 2jon 2j
3John|3 John|3 Juan|3jn 3jhn 3jno 3jon 3j
Jude|Jude|Judas|jde
Rev|Revelation|Apocalipsis|revelations revs rv apocalypse revelationofjohn"""

BOOKS = tuple(
    BibleBook(number, osis, name, spanish, tuple(aliases.split()))
    for number, (osis, name, spanish, aliases) in enumerate((row.split("|") for row in _TABLE.split("\n")), 1)
)
BY_OSIS = {book.osis: book for book in BOOKS}

_ORDINAL = re.compile(
    r"(?:(1)(?:st|e?r[ao]|[ao°])?|(2)(?:nd|d[ao]|[ao°])?|(3)(?:rd|e?r[ao]|[ao°])?"
    r"|(i|first|primer[ao]?)|(ii|second|segund[ao])|(iii|third|tercer[ao]?))"
    r"(?:[ .]+|(?<=1st|2nd|3rd))(?:de |(?:book|letter|epistle) (?:of|to) (?:the )?)?(?=[a-z])"
)
_HONORIFIC = re.compile(
    r"^(?:the )?(?:(?:book|gospel|letter|epistle) (?:of|to|according to) (?:the )?)?(?:(?:st|saint|san|sao)[ .]+)?"
)
# Books of other canons, which must not pass for a slip: "Ether" is a letter from "Esther".
_OTHER_BOOKS = re.compile(
    r"\d?(?:ether|alma|enos|jacob|jarom|omni|mosiah|helaman|mormon|moroni|nephi|moses|abraham"
    r"|tobit|tobias|judith?|baruch?|sirach|wisdom|susanna|maccabees|enoch|jasher|thomas|odes)"
)
# A name in another script beside the English one, as in "John 요한복음 11:35".
OTHER_SCRIPT = r"[^\W\x00-\u036f\u1e00-\u1eff]"


def fold(text: str) -> str:
    """Lower case without accents, so that `Génesis` and `GENESIS` are one name."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).casefold()


def _key(name: str) -> str:
    name = _HONORIFIC.sub("", fold(name).strip())
    if ordinal := _ORDINAL.match(name):
        name = f"{((ordinal.lastindex or 1) - 1) % 3 + 1}{name[ordinal.end() :]}"
    return re.sub(r"[\s.'’]", "", name)


@cache
def _names() -> tuple[dict[str, BibleBook], dict[str, BibleBook], dict[str, BibleBook]]:
    english = {_key(book.name): book for book in BOOKS}
    spanish = {_key(book.spanish): book for book in BOOKS}
    short = {alias: book for book in BOOKS for alias in (book.osis.lower(), *book.aliases)}
    return english, spanish, short | spanish | english


def _accented(name: str) -> str:
    return re.sub(r"[\s.]", "", unicodedata.normalize("NFC", name).casefold())


@cache
def _others() -> dict[str, tuple[BibleBook, set[str]]]:
    """Each with the languages that use it. A very short one is known by its accent: "Jó" is Job, and "Jo" is not."""
    found: dict[str, tuple[BibleBook, set[str]]] = {}
    for name, osis, language in other_names():
        for key in {_accented(name), _key(name)} if len(name) > 3 or name.isascii() else {_accented(name)}:
            found.setdefault(key, (BY_OSIS[osis], set()))[1].add(language)
    return found


def languages_of(name: str) -> set[str]:
    """Which of German, French and Portuguese call a book this, if English does not."""
    english = _names()[0].keys() | {"apocalypse"}
    found = _others().get(_accented(name)) or _others().get(_key(name))
    return found[1] if found and _accented(name) not in english else set()


def is_spanish(name: str) -> bool:
    return not {_key(name), f"1{_key(name)}", f"{_key(name)}s"}.isdisjoint(_names()[1])


def _candidates(key: str) -> set[BibleBook]:
    return _spelt(key) or (set() if _OTHER_BOOKS.fullmatch(key) else _misspelt(key))


def _spelt(key: str) -> set[BibleBook]:
    english, spanish, exact = _names()
    if key in exact:
        return {exact[key]}
    for names in (english, spanish):
        if found := {book for name, book in names.items() if name.startswith(key)}:
            return found
    if key in _others():
        return {_others()[key][0]}
    if found := {exact[number + key] for number in "123" if number + key in exact}:
        return found  # "Corinthians": which one?
    roman = re.match(r"i{1,3}", key)
    if roman and (joined := f"{roman.end()}{key[roman.end() :]}") in exact:
        return {exact[joined]}
    return set()


def _misspelt(key: str) -> set[BibleBook]:
    from rapidfuzz.distance import OSA  # a tenth of the time of `show`, which seldom comes here

    number, letters = (key[0], key[1:]) if key[0].isdigit() else ("", key)
    allowed = 0 if len(letters) < 4 else 1 if len(letters) < 7 else 2
    distances = [
        (OSA.distance(letters, name.removeprefix(number)), book)
        for name, book in _names()[2].items()
        # A slip in a short abbreviation is too often another word: "Rome" is a letter from "Roms".
        if len(name) > 3 + (name in book.aliases) and (name[0] == number if number else name[0].isalpha())
    ]
    nearest = min((distance for distance, _ in distances), default=allowed + 1)
    return {book for distance, book in distances if distance == nearest <= allowed}


def name_table(names: Iterable[tuple[str, BibleBook]]) -> dict[str, set[BibleBook]]:
    table: dict[str, set[BibleBook]] = {}
    for name, book in names:
        table.setdefault(_key(name), set()).add(book)
    return table


# Gives a `name_table` of the added translations' names. Only the app sets it, so a library's results never vary.
added_names: Callable[[], Mapping[str, set[BibleBook]]] = dict


def is_misspelt(name: str) -> bool:
    """Whether `find_book` can only take it for a slip."""
    key = _key(name)
    known = _accented(name) in _others() or key in added_names()
    return bool(re.fullmatch(r"\d?[a-z]+", key) and not known and not _spelt(key) and _candidates(key))


def find_book(name: str) -> BibleBook:
    """The book that `name` abbreviates or misspells. Never a guess between two."""
    if not name.isascii() and _accented(name) in _others():
        return _others()[_accented(name)][0]
    key = _key(name if name.isascii() else re.sub(rf"[(/]? ?{OTHER_SCRIPT}+\)?", "", name))
    found = sorted(_candidates(key)) if re.fullmatch(r"\d?[a-z]+", key) and name.strip() != "at" else []
    if not found and (roman := re.fullmatch(r"(I{1,3})([A-Z][a-zA-Z]+)\.?", name.strip())):  # "ICo"
        found = sorted(_candidates(f"{len(roman[1])}{roman[2].lower()}"))
    if key not in _names()[2] and (
        added := added_names().get(_key(name))
    ):  # better than a slip, and no worse than a prefix
        found = sorted(added.union(found if len(found) == 1 and _key(found[0].name).startswith(key) else ()))
    if not found:
        raise ByHeartError(f"There is no such book as “{name.strip()}”.")
    if len(found) > 1:
        names = [book.name for book in found]
        raise ByHeartError(f"Which book is “{name.strip()}”: {', '.join(names[:-1])} or {names[-1]}?")
    return found[0]
