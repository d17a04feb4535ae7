"""Psalm titles that an edition prints in verse 1, with no markup to tell them by."""

import re
from collections.abc import Mapping
from math import log
from statistics import median

from verses.bible import kjv
from verses.books import fold
from verses.editions.rubrics import PSALMS, UNTITLED_PSALMS
from verses.verse import VerseId

_AUTHOR = r"(?:davi|asa[fp]|[ck]or(?:a|e\b)|s[ao]lom|mos[ei]|moise|[eh]th?an\b|heman|[ij]edut|давид|асаф|коре)"
# How a title's sentences open, in English, Spanish, Portuguese, French, German, Dutch, Italian and Russian.
_TITLE = re.compile(
    r"\W*(?:book \w+[.:] )?(?:(?:an?|the|ein|eine|een|un|una|um) )?(?:"
    r"p?s[ae][lu]mo?e?\b|song\b|hymn|prayer\b|praise (?:of|by)|ma[sc]+[hk]*il|mi[ck]+h?th?am|s[hc]*ig+[aiy]+on"
    r"|instruction|contemplation|meditation|secret treasure|erring one|poem|canti(?:co|que)|cancion|oracion|oracao"
    r"|priere|gebe[td]|\w*lied\b|unterweisung|vorzusingen|псалом|песнь|молитва|учение|начальнику"
    r"|(?:to|for|unto|al|ao|au|dem|para o|voor den?) (?:the )?(?:chief|overseer|director|choir|leader|conductor|music"
    r"|end\b|sons of|chef|cantor|mestre|maestro|vorsanger|chorleiter|opperzang|koorleider)"
    rf"|(?:of|by|for|to|de|des|von|van|di|dos) (?:(?:the |den |los )?\w+ (?:of |de )?)?{_AUTHOR}|david.s\b)"
)
_BRACKETED = re.compile(r"(?:«[^»]*»|\{[^}]*\}|\([^)]*\)|\[(?:[^\[\]]|\[[^\[\]]*\])*\])[. ]+(?=\W*[^\Wa-z])")
_STOP = re.compile(r"(?:[.:?]|\bsai(?:d|th),)[\"'’”»)\]]* (?:[-—–]+ ?)?(?=\W*[^\Wa-z])")
_LONGEST = 600  # characters of a title
_CLEARLY = 0.2  # how much nearer in length a cut must come, where no words can be compared


def without_titles(texts: Mapping[VerseId, str]) -> dict[VerseId, str]:
    """The first verses that had one. `texts` have the KJV's numbers."""
    ours = kjv().texts
    others = [id for id in texts if id.book == PSALMS and id.verse > 1 and id in ours][:300]
    scale = median([len(ours[id]) / len(texts[id]) for id in others] or [1.0])
    english = median([_shared(ours[id], texts[id]) for id in others] or [1.0]) > 0.25
    firsts = (VerseId(PSALMS, psalm, 1) for psalm in range(1, 151) if psalm not in UNTITLED_PSALMS)
    return {id: _verse(texts[id], ours[id], scale, english) for id in firsts if id in texts and _is_title(texts[id])}


def _is_title(text: str) -> bool:
    return _TITLE.match(fold(text[:80])) is not None


def _verse(text: str, ours: str, scale: float, english: bool) -> str:
    """What follows the sentences that open like a title, less any more that the KJV's verse has no room for."""
    if bracketed := _BRACKETED.match(text):
        text = text[bracketed.end() :]
        if not _is_title(text):
            return text
    endings = [text[stop.end() :] for stop in _STOP.finditer(text, 0, _LONGEST)]
    last_title = max((at for at, ending in enumerate(endings[:-1], 1) if _is_title(ending)), default=0)
    endings = endings[last_title:] or [text]

    def misfit(ending: str) -> float:
        length = abs(log(len(ending) * scale / len(ours)))
        if english:
            return length / 4 - _shared(ours, ending) + _CLEARLY * _shared(ours, endings[0].removesuffix(ending), True)
        return length + _CLEARLY * (ending != endings[0])

    return min(endings, key=misfit)


def _shared(ours: str, theirs: str, of_theirs: bool = False) -> float:
    """The share of their words that both have; or, with `of_theirs`, the share of those in `theirs`."""
    one, other = (set(re.findall(r"\b(\w{1,4})", re.sub("jehovah|yahweh", "lord", fold(t)))) for t in (ours, theirs))
    return len(one & other) / max(len(other) if of_theirs else (len(one) + len(other)) / 2, 1)
