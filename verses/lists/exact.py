"""The cells that let our own exports be read back unchanged: tags, and where each verse ends."""

import re
from collections.abc import Iterable, Sequence

from verses.references import Passage
from verses.verse import OWN_WORDING, Verse

_TAG = re.compile(r'\s*"((?:[^"]|"")*)"\s*(?=[,;|]|$)|([^,;|]+)')


def join_tags(tags: Iterable[str]) -> str:
    return ", ".join('"{}"'.format(tag.replace('"', '""')) if re.search(r'[,;|"]', tag) else tag for tag in tags)


def split_tags(cell: str) -> list[str]:
    tags = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _TAG.findall(cell))
    return [tag for tag in tags if tag]


def join_verses(verses: Sequence[Verse]) -> tuple[str, str, str]:
    """The text, its translation (each verse's, if they differ), and each verse's id and length: "Prov.3.5:82"."""
    names = [verse.translation for verse in verses]
    return (
        " ".join(verse.text for verse in verses),
        join_tags(names[:1] if len(set(names)) == 1 else names),
        " ".join(f"{verse.id.osis}:{len(verse.text)}" for verse in verses),
    )


def split_verses(passage: Passage, text: str, translation: str, breaks: str) -> tuple[Verse, ...]:
    """Undoes `join_verses`. Gives nothing if the row has been edited since, so that the breaks no longer fit."""
    ids = {id.osis: id for id in passage.ids}
    pieces = re.findall(r"(\w+\.\d+\.\d+):(\d{1,6})\b", breaks)
    text = text.replace("\u00a0", " ")
    names = [OWN_WORDING if name.lower() == OWN_WORDING else name for name in split_tags(translation) or [OWN_WORDING]]
    verses, at = [], 0
    for number, (osis, length) in enumerate(pieces):
        end = at + int(length)
        if osis not in ids or text[end : end + 1] not in ("", " "):
            return ()
        verses.append(Verse(ids.pop(osis), text[at:end], names[number if len(names) == len(pieces) else 0]))
        at = end + 1
    return tuple(verses) if at == len(text) + 1 else ()
