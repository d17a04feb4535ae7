"""Telling a child's name from what a register has around it: numbers, titles, ages, and ways to reach a parent."""

import re
import unicodedata
from collections.abc import Iterable

from progress.players import LONGEST_NAME
from verses.books import fold
from verses.lists.cleaning import visible
from verses.lists.when import opening_when
from verses.spreadsheet import unguard_cell

MARKER = re.compile(
    r"(?:^|(?<=[\s,;]))(?:\(?#?\d{1,3}[.):](?!\d)|[•◦▪●·*–—])"  # "1.", "(2)" or a bullet
    r"|^\s*(?:[-+>‣○■□☐☑✓✔\uf0b7]|\[[ xX]?\]|[a-z][.)] |o\t|#?\d{1,3}[\s,][\s\-–]*(?=[^\W\d]))"  # only at the start
)
SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
GROWN_UPS = re.compile(
    r"\b(?:teachers?|leaders?|helpers?|staff|volunteers?|assistants?|parents?|guardians?|contacts?|maestr[oa]s?)\b",
    re.IGNORECASE,
)
STAFF = re.compile(r"teacher|leader|helper|volunteer|assistant|staff", re.IGNORECASE)
RELATIVE = re.compile(r"(?:mother|father|mum|mom|dad|carer|grand\w+) ?:", re.IGNORECASE)
SIGNING_OFF = re.compile(r"(?:(?:many )?thanks|thank you|(?:kind |best )?(?:regards|wishes)|blessings|cheers)\W*", re.I)
HONORIFIC = re.compile(r"(?:mrs?|ms|miss|dr|rev|pastor|sra?)\.? ", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:registers?|roster|roll(?: call)?$|class(?:es)?|list|attendance|school|students?|pupils?|child(?:ren)?|kids"
    r"|boys|girls|names?|totals?|subtotal|count|average|club|grades?|graders|term|semester|kindergarten|pre-?school"
    r"|pre-?k|nursery|juniors|infants|beginners|primary|group|visitors|members|absent|present|updated|printed|notes?"
    r"|ministry|bible|awana|vbs|phone|e-?mail|tel|allerg\w+|address|clase|lista|alumnos|grado)\b"
    r"|\b(?:year|yr|room|page|week|ages?|sheet|table) ?\d|\b(?:19|20)\d\d\b"
    r"|^\W*(?:age|dob|room|year|date|n/?a|none|tb[acd])\W*$"
    r"|\b(?:baptist|methodist|lutheran|presbyterian|community|st\.? \S+) (?:church|chapel)\b",
    re.IGNORECASE,
)
_DETAIL = re.compile(
    r"\s[-–—|/]\s|:(?!\d)|\s?\(|\s\[[^/]|\s?<?(?<!\S)<?[\w.+'-]+@|\s\+?\d[\d ()./-]{5,}|\s\d\d?/\d|\s_{2,}|\s?\.{3,}"
    r"|\s?[✓✔✗✘☐☑]"
    r"|\s(?:grade|gr\.?|year|yr|aged?|class|room) ?(?:\d|k\b)|\s\d\d?(?:st|nd|rd|th)\b|\s\d\d? ?(?:years?|yrs?|y/?o)\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"[mfkxyp]|yes|no|true|false|male|female|boy|girl|here|late|paid|new|mum|mom|dad", re.IGNORECASE)
# Enough of them to tell which of two columns has the first names. Those that are common as surnames are left out.
_GIVEN = """aaron abby abigail ada adam aiden alex alexander alice amelia amy ana andrew ann anna anne annie anthony
aria ava bella ben benjamin beth bob brian caleb carlos caroline charles charlie charlotte chloe chris christopher
claire daniel dan david diego dylan eleanor eli elijah elizabeth ella ellie emily emma eric esther ethan eva eve evie
ezra faith finn freya gabriel george grace hannah harry hazel henry hope ian isaac isabel isabella isaiah isla ivy jack
jacob jake jane jason jennifer jessica joe joel john jonah jonathan jose joseph josh joshua josiah joy juan jude julia
kate katie kevin laura layla leah leo levi liam lily lisa lucas lucy luis luke lydia madison maria mark mary mateo
matthew max maya megan mia micah michael mike molly naomi natalie nathan noah nora oliver olivia oscar paul peter
phoebe poppy rachel rebecca robert ruby ruth sally sam samuel sara sarah seth silas simon sofia sophia sophie stephen
susan theo tim timothy tom victoria violet will william zachary zoe"""
_GIVEN_NAMES = frozenset(_GIVEN.split())


def tidy(text: str) -> str:
    """Tabs and runs of spaces stay, for they may divide columns."""
    text = visible(unguard_cell(text))
    return (
        text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    )


def unmarked(text: str) -> str:
    for _ in range(3):
        if marker := MARKER.match(text := text.strip()):
            text = text[marker.end() :]
    text = " ".join(text.split()).strip("*_ ,;")
    return text[1:-1].strip() if re.fullmatch(r'["“][^"“”]*["”]', text) else text


def split_detail(text: str) -> tuple[str, str]:
    """A name, and what follows it: "Ann Lee (8)", "Ann Lee - Grade 3". "Ann (Annie) Lee" is Ann Lee."""
    text = re.sub(r"(?<=\w) \([^\W\d]+\)(?= [A-Z]\w+$)", "", text[:500])
    found = _DETAIL.search(text)
    return (text[: found.start()].strip(" ,;*"), text[found.start() :].strip()) if found else (text, "")


def is_title(text: str) -> bool:
    """A heading, a total, a date or a teacher's line."""
    if _TITLE.search(text[:200]) or GROWN_UPS.search(text[:200]) or text.endswith(":") or text.startswith("#"):
        return True
    return bool(opening_when(text[:200]).date)


def is_detail(text: str) -> bool:
    """An age, a tick, a phone number or an address: plainly about a child, and no name."""
    plain = not re.search(r"[^\W\d_]", text) or bool(_CODE.fullmatch(text))
    return plain or bool(re.match(r"[\w.+'-]+@\w|[+(]?\d|[a-z]{1,2}-?\d+$", text, re.IGNORECASE))


def could_be_name(text: str) -> bool:
    marks = re.search(r"[@=<>{}|;!?\\$%^\ufffd]|\b\d\D?\d\D?\d|\d:\d|://", text)
    return len(text) <= LONGEST_NAME and len(text.split()) <= 6 and not marks and any(map(str.isalpha, text))


def given_names(texts: Iterable[str]) -> int:
    """How many start with a common first name."""
    return sum(fold(text[:40]).replace("-", " ").partition(" ")[0] in _GIVEN_NAMES for text in texts)


def first_name_first(text: str) -> str:
    """ "Lee, Ann" is Ann Lee, and "Ode, Ben, Jr." is Ben Ode Jr."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    return " ".join([*reversed(parts), *suffixes]) if len(parts) <= 2 else text
