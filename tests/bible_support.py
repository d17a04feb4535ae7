"""Verses of the built-in Bibles, written out in each format that `bible add` reads."""

import csv
import io
import json
from itertools import groupby

from tests.list_support import verses_of
from verses.books import BOOKS
from verses.editions.converting import convert
from verses.formats.book_codes import BY_CODE
from verses.formats.reading import read_bytes

CODES = {number: code for code, number in BY_CODE.items()}


def texts_of(*references, translation="KJV"):
    return {verse.id: verse.text for each in references for verse in verses_of(each, translation)}


def added(source):
    """What a file's verses come to."""
    return convert(read_bytes(source.encode() if isinstance(source, str) else source, "x", float))


def nested(texts):
    """Each book, with its chapters, with their verses."""
    for book, ids in groupby(texts, lambda id: id.book):
        chapters = groupby(ids, lambda id: id.chapter)
        yield BOOKS[book - 1], [(chapter, [(id.verse, texts[id]) for id in own]) for chapter, own in chapters]


def _written(texts, book, chapter, verse):
    return "".join(
        book(b, "".join(chapter(b, c, "".join(verse(b, c, *each) for each in verses)) for c, verses in chapters))
        for b, chapters in nested(texts)
    )


def _split(text, mark):
    return text.replace(" ", mark, 1)


def usfm(texts):
    note = r"\f + \fr 1:1 \ft Or, \fq otherwise\f*" + "\n\\q2 "
    return _written(
        texts,
        lambda b, body: f"\\id {CODES[b.number]}\n\\h {b.name}\n\\mt1 {b.name}\n\\ip About it.\n{body}",
        lambda b, c, body: f"\\c {c}\n\\s1 A heading\n\\r (Luke 1:1)\n{body}",
        lambda b, c, v, text: f"\\q1\n\\v {v} {_split(text, note)}\n\\sp Speaker\n",
    )


def usx(texts):
    note = '<note style="f"><char style="ft">Or</char></note></para><para style="q2">'
    body = _written(
        texts,
        lambda b, body: f'<book code="{CODES[b.number]}" style="id">Test</book><para style="h">{b.name}</para>{body}',
        lambda b, c, body: f'<chapter number="{c}" style="c"/><para style="s1">Head</para>{body}<chapter eid="x"/>\n',
        lambda b, c, v, text: f'<para style="p"><verse number="{v}"/>{_split(text, note)}<verse eid="x"/></para>\n',
    )
    return f'<?xml version="1.0" encoding="utf-8"?>\n<usx version="3.0">{body}</usx>'


def osis(texts, milestones=False):
    def verse(b, c, v, text):
        id, note = f"{b.osis}.{c}.{v}", "<note>Or, <hi>otherwise</hi></note>"
        if milestones:
            return f'<l><verse sID="{id}" osisID="{id}"/>{_split(text, note + "</l><l>")}</l><verse eID="{id}"/>x\n'
        return f'<verse osisID="{id}"><title>Head</title>{_split(text, note)}</verse><speaker>She</speaker>\n'

    body = _written(
        texts,
        lambda b, body: f'<div type="book" osisID="{b.osis}"><title type="main">{b.name}</title>{body}</div>',
        lambda b, c, body: f'<chapter osisID="{b.osis}.{c}"><title>Head</title>{body}</chapter>',
        verse,
    )
    header = "<header><work><title>Test Bible</title></work></header>"
    return f'<osis xmlns="x"><osisText osisIDWork="TB" xml:lang="en">{header}{body}</osisText></osis>'


def zefania(texts):
    note = "<DIV><NOTE>Or</NOTE></DIV><BR/>"
    body = _written(
        texts,
        lambda b, body: f'<BIBLEBOOK bnumber="{b.number}" bname="{b.name}">{body}</BIBLEBOOK>',
        lambda b, c, body: f'<CHAPTER cnumber="{c}"><CAPTION>Head</CAPTION>{body}</CHAPTER>',
        lambda b, c, v, text: f'<VERS vnumber="{v}"><STYLE css="color:red">{_split(text, note)}</STYLE></VERS>\n',
    )
    return f"<XMLBIBLE><INFORMATION><title>Test Bible</title><identifier>TB</identifier></INFORMATION>{body}</XMLBIBLE>"


def table(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def _rows(texts):
    return [(id.book_name, id.chapter, id.verse, text) for id, text in texts.items()]


def _numbered(texts):
    return [(id.book * 10**6 + id.chapter * 1000 + id.verse, *id, text) for id, text in texts.items()]


def _books(texts, book, chapter):
    return [book(b, [chapter(c, verses) for c, verses in chapters]) for b, chapters in nested(texts)]


def _json(shape):
    return lambda texts: json.dumps(shape(texts), ensure_ascii=False)


_KEYS = ("book_name", "chapter", "verse", "text")
WRITERS = {
    "usfm": usfm,
    "usx": usx,
    "osis": osis,
    "osis milestones": lambda texts: osis(texts, milestones=True),
    "zefania": zefania,
    "csv": lambda t: table([["A Bible"], [], ["Book", "Chapter", "Verse", "Text"], *_rows(t)]),
    "csv with ids": lambda t: table([["id", "b", "c", "v", "t"], *_numbered(t)]),
    "csv without a header": lambda t: table(_numbered(t)),
    "semicolons": lambda t: table(_rows(t), delimiter=";"),
    "bars": lambda t: "".join(f"{CODES[id.book]}|{id.chapter}|{id.verse}|{text}\n" for id, text in t.items()),
    "references": lambda t: table([["Free to use."], ["Verse", "Test Bible"], *t.items()], delimiter="\t"),
    "text first": lambda t: "".join(f"{text}\t{str(id).replace(' ', chr(0xA0))}\n" for id, text in t.items()),
    "lines": lambda t: "".join(f"{id} {text}\n" for id, text in t.items()),
    "json rows": _json(
        lambda t: {"metadata": {"name": "Test"}, "verses": [dict(zip(_KEYS, r, strict=True)) for r in _rows(t)]}
    ),
    "json lines": lambda t: "\n".join(json.dumps(dict(zip(_KEYS, row, strict=True))) for row in _rows(t)),
    "json fields": _json(lambda t: {"resultset": {"row": [{"field": row} for row in _numbered(t)]}}),
    "json references": _json(lambda t: {str(id): text for id, text in t.items()}),
    "json cited": _json(lambda t: [{"reference": id.osis, "text": text} for id, text in t.items()]),
    "json keys": _json(lambda t: {b.name: {c: dict(verses) for c, verses in chapters} for b, chapters in nested(t)}),
    "json lists": _json(
        lambda t: _books(
            t, lambda b, cs: {"abbrev": "x", "name": b.name, "chapters": cs}, lambda c, vs: [v for _, v in vs]
        )
    ),
    "json objects": _json(
        lambda t: {
            "translation": "Test",
            "books": _books(
                t,
                lambda b, cs: {"name": b.name, "chapters": cs},
                lambda c, vs: {"chapter": c, "name": "x", "verses": [{"verse": v, "text": text} for v, text in vs]},
            ),
        }
    ),
}
