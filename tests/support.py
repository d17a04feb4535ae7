"""What tests of several features share: a clock to set, verses from the text, and ways to use a screen."""

import asyncio
from contextlib import asynccontextmanager
from datetime import datetime, timedelta, timezone
from functools import partial
from unittest.mock import patch

from progress import verse_list
from progress.schedule.attempts import Attempt
from progress.schedule.recording import record
from verses.bible import kjv
from verses.grading import Verdict
from verses.references import parse_passage

PATIENCE = 120  # seconds; only a test that is failing waits so long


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
    return verse_list.add(store, player, passage, kjv().verses(passage.ids))[0]


def recite(store, player, reference, verdict=Verdict.PASS, **fields):
    """Record an attempt at one verse, without grading anything."""
    return record(store, player, Attempt(verse(reference), verdict, **fields))


@asynccontextmanager
async def running(store, player, first=None, size=(80, 24), welcome=False):
    """The real app under a Pilot, with `first()` opened over the home screen."""
    from trainer.tui.app import ByHeartApp

    app = ByHeartApp(store, player, first, welcome=welcome)
    app.animation_level = "none"
    app.NOTIFICATION_TIMEOUT = PATIENCE
    # Pilot takes a process that gets little of the CPU for one that has finished, which on a busy machine it has not.
    wait = partial(settled, app)
    in_one_run = patch("trainer.tui.widgets.live_verse.SAME_RUN", PATIENCE)  # however slowly the keys come
    with patch("textual.app.wait_for_idle", wait), patch("textual.pilot.wait_for_idle", wait), in_one_run:
        async with app.run_test(size=size, notifications=True) as pilot:
            await pilot.pause()
            yield pilot
    if app.failure:
        raise app.failure


async def settled(app, *_):
    """Wait until the app has no message to handle, no thread at work and nothing left to draw."""
    loop = asyncio.get_running_loop()
    async with asyncio.timeout(PATIENCE):
        while True:
            await asyncio.sleep(0)
            if loop._ready:  # another task can go on
                continue
            if not _is_busy(app):
                return
            await asyncio.sleep(0.002)


def _is_busy(app):
    if not app.is_running or app._exit or app._exception or not app.screen_stack:
        return False
    screen = app.screen
    undrawn = screen._layout_required or screen._scroll_required or screen._repaint_required or screen._dirty_widgets
    threads = any(worker._thread_worker and not worker.is_finished for worker in app.workers)
    return bool(undrawn or screen._callbacks or app._resize_event or threads)


async def until(pilot, happened):
    """Wait for something that a timer brings about. Gives the screen that is then on top."""
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not happened():
        assert asyncio.get_running_loop().time() < deadline, on_screen(pilot.app)
        await asyncio.sleep(0.01)
    await pilot.pause()
    return pilot.app.screen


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
    put(field, text)
    await pilot.press("enter")


def put(field, text):
    """Live first letters have no text to insert into, so they get a burst of keys."""
    from textual.events import Key

    if insert := getattr(field, "insert_text_at_cursor", getattr(field, "insert", None)):
        insert(text)
    else:
        for character in text:
            field.app.post_message(Key(character, character))
