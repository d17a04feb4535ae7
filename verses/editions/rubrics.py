"""Headings that some editions print as part of a verse, with no markup to tell them by."""

import re

from verses.books import BY_OSIS
from verses.verse import VerseId

PSALMS = BY_OSIS["Ps"].number
UNTITLED_PSALMS = {1, 2, 10, 33, 43, 71, 91, *range(93, 98), 99, *range(104, 108), *range(111, 120)}
UNTITLED_PSALMS |= {135, 136, 137, *range(146, 151)}
_PAULS_LETTERS = range(BY_OSIS["Rom"].number, BY_OSIS["Heb"].number + 1)
_SONG = BY_OSIS["Song"].number
_ACROSTICS = (PSALMS, BY_OSIS["Prov"].number, BY_OSIS["Lam"].number)
_LETTER = (
    "ale(?:ph|f)|beth?|gh?imm?el|daleth?|he[hy]?|[vw]a[uvw]|zay?in|[ck]?heth?|teth?|[jyi]odh?|[ck]a(?:ph|f)|lamedh?|mem"
    "|nun|same(?:ch|kh?)|ay?in|ph?eh?|t?[sz]add?h?[ei]|[kqc]o(?:ph|f)|res[ch]*|(?:sin and )?s[ch]*in|th?a[uvw]"
)
# Set off by a bracket, a full stop or its Hebrew form, for "He" and "Nun" also open verses.
_NAMED_LETTER = re.compile(
    rf"^(?:[א-ת]\W*(?:{_LETTER})\b\W*?|[\[(«{{]\W?(?:{_LETTER})\W?[\])»}}]\.?|\W?(?:{_LETTER})\.['’]?) (?=.)",
    re.IGNORECASE,
)
_SPEAKER = (
    r"(?:The )?(?:Beloved|Lover|Friends|Others|He|She|Bride(?:groom)?|Shul+amm?ite|Daughters of Jerusalem|Chorus)"
)
_NAMED_SPEAKER = re.compile(rf"(?:^|(?<=[.!?”] ))(?:[\[({{]{_SPEAKER}[:.]?[\])}}]:?|{_SPEAKER}:) (?=\W?[A-Z])")
_OPENING = re.compile(r"[¡¿(]?((?:\w )?\w{2,})")


def without_rubrics(texts: dict[VerseId, str]) -> dict[VerseId, str]:
    """One book, without its Psalm titles, acrostic letters, speakers' names, or a scribe's closing note."""
    if not texts:
        return texts
    last = max(texts)
    if last.book in _ACROSTICS:
        texts |= _without_letters(texts)
        texts = {id: _NAMED_LETTER.sub("", text) for id, text in texts.items()}
    if last.book == _SONG:
        return {id: _NAMED_SPEAKER.sub("", text) for id, text in texts.items()}
    if last.book == PSALMS:
        return texts | _without_titles(texts)
    if last.book in _PAULS_LETTERS:
        return texts | {last: re.sub(r"(?<=\bAm[eéê]n\.) .{20,}", "", texts[last])}
    return texts


def _in_capitals(text: str) -> bool:
    return (opening := _OPENING.match(text)) is not None and opening[1].isupper()


def _without_titles(texts: dict[VerseId, str]) -> dict[VerseId, str]:
    """Where an edition opens each psalm with a word in capitals, what comes before that word is the title."""
    starts = {}
    firsts = [id for id in texts if id.verse == 1]
    for id in firsts:
        sentences = (0, *(stop.end() for stop in re.finditer(r"[.:?] ", texts[id])))
        if found := [at for at in sentences if _in_capitals(texts[id][at:])]:
            starts[id] = found[0]
    if len(starts) < max(0.9 * len(firsts), 10):
        return {}
    return {id: texts[id][at:] for id, at in starts.items() if id.chapter not in UNTITLED_PSALMS}


def _without_letters(texts: dict[VerseId, str]) -> dict[VerseId, str]:
    stanzas = [VerseId(PSALMS, 119, verse) for verse in range(1, 177, 8)]
    letters = {id: re.match(r"(?:[א-ת] )?\W?[A-Z]{2,7}\.? (?=.)", texts.get(id, "")) for id in stanzas}
    return {id: texts[id][letter.end() :] for id, letter in letters.items() if letter and all(letters.values())}
