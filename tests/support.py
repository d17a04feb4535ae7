"""What tests of several features share: a clock to set, verses from the text, and ways to use a screen."""

from contextlib import asynccontextmanager
from datetime import datetime, timedelta, timezone

from progress import library
from progress.attempts import Attempt
from progress.recording import record
from verses.bible import kjv
from verses.grading import Verdict
from verses.references import parse_passage


class FakeClock:
    """Starts at 9 a.m. on Monday 4 January 2027, five hours west of UTC."""

    def __init__(self):
        self.now = datetime(2027, 1, 4, 9, tzinfo=timezone(timedelta(hours=-5)))

    def __call__(self):
        return self.now

    def advance(self, **length):
        self.now += timedelta(**length)


def verse(reference):
    return kjv().verse(parse_passage(reference).first)


def add(store, player, reference):
    passage = parse_passage(reference)
    return library.add(store, player, passage, kjv().verses(passage.ids))[0]


def recite(store, player, reference, verdict=Verdict.PASS, **fields):
    """Record an attempt at one verse, without grading anything."""
    return record(store, player, Attempt(verse(reference), verdict, **fields))


@asynccontextmanager
async def running(store, player, first=None, size=(80, 24)):
    """The real app under a Pilot, with `first()` opened over the home screen."""
    from trainer.app import ByHeartApp

    app = ByHeartApp(store, player, first)
    app.animation_level = "none"
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot
    if app.failure:
        raise app.failure


def screen_text(app):
    """Everything that is drawn, the screens behind a dialog included."""
    from textual._context import visible_screen_stack

    token = visible_screen_stack.set(app._background_screens)
    try:
        return "\n".join(strip.text for strip in app.screen._compositor.render_strips())
    finally:
        visible_screen_stack.reset(token)


def on_screen(app):
    """`screen_text` as one line, so that a wrapped sentence can be found in it."""
    return " ".join(screen_text(app).split())


async def enter(pilot, text):
    """Put `text` in the focused field and press Enter. Pressing each key would take 70 ms a letter."""
    field = pilot.app.focused
    if hasattr(field, "insert_text_at_cursor"):
        field.insert_text_at_cursor(text)
    else:
        field.insert(text)
    await pilot.press("enter")
