"""Posting a page's own forms, as a browser would."""

import html
import re

from progress.schedule.history import attempts_at
from tests.support import add, recite, verse
from verses.words import words


def hidden(page):
    found = re.findall(r'<input type="hidden" name="(step|box|turn)" value="([^"]*)"', getattr(page, "text", page))
    return {name: html.unescape(value) for name, value in found}


async def tap(phone, page, do, **fields):
    """A button of the drill's own."""
    return await phone.post("/drill", data=hidden(page) | {"do": do, **fields})


async def answer(phone, page, do="enter", **fields):
    """A button of the recall component."""
    return await phone.post("/drill/recall", data=hidden(page) | {"do": do, **fields})


async def started(phone, do="s", **fields):
    return await tap(phone, await phone.get("/drill"), do, **fields)


def make_due(store, player, clock, *references):
    for reference in references:
        add(store, player, reference)
        recite(store, player, reference)
    clock.advance(days=3)


def attempts(store, player, reference):
    """After the first, which started it."""
    return [each.attempt for each in attempts_at(store, player, verse(reference).id)][1:]


def initials(text):
    return "".join(word.text[0] for word in words(text)).lower()
