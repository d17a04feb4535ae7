"""Seeded random keys, clicks and resizes, in bursts, as a small child would give them. Nothing may raise.

For a longer hunt: `BYHEART_TEST_SEEDS=20 uv run --group dev pytest tests/trainer/test_random_input.py`.
"""

import asyncio
import os
import random
from importlib import import_module

import pytest
from textual import events

from progress.players import add_player
from tests.support import add, on_screen, recite, running, settled
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
from trainer.tui.play import game_screen
from trainer.tui.table.screen import TableScreen
from trainer.tui.widgets.menu import Menu

STEPS = 40
ANYWHERE = ["enter"] * 5 + [
    "escape",
    "up",
    "down",
    "down",
    "left",
    "right",
    "tab",
    "space",
    "end",
    "pagedown",
    "y",
    "1",
    "2",
    "f1",
]
TYPED = ["[/b]", "John 3:16", "Jesus wept", "Jezuz wqpd", "=1", "9" * 30]


def opening(module, name):
    return lambda store, people: getattr(import_module(f"trainer.tui.{module}"), name)()


def game(name):
    return lambda store, people: game_screen(name, seed=1)


def table(name):
    def make(store, people):
        choices = Choices(name, (*(Seat(person.uid) for person in people), Seat()), pace="instant")
        return TableScreen(Table.start(store, choices, 2))

    return make


SCREENS = {
    "drill": opening("drill.screen", "DrillScreen"),
    "verses": opening("verses.screen", "VersesScreen"),
    "import": opening("importing.screen", "ImportScreen"),
    "players": opening("players.screen", "PlayersScreen"),
    "report": opening("report.screen", "ReportScreen"),
    "home": opening("home", "HomeScreen"),
    "play": opening("play", "PlayScreen"),
    "referee": opening("referee", "RefereeScreen"),
    "decks": opening("decks.screen", "DecksScreen"),
    "set-up": game("chapter-and-verse"),
    "days-of-creation": table("days-of-creation"),
    "chapter-and-verse": table("chapter-and-verse"),
    "challenge-board": game("challenge-board"),
    "matching": game("matching"),
    "word-search": game("word-search"),
}


def keys_that_do_something(screen):
    bound = [key for key, (node, *_) in screen.active_bindings.items() if node is not screen.app]
    menu = screen.focused.items if isinstance(screen.focused, Menu) else getattr(screen, "moves", ())
    listed = [item.key for item in menu]
    return [key for key in bound + listed * 4 if key.strip()]


@pytest.mark.parametrize("seed", range(int(os.environ.get("BYHEART_TEST_SEEDS", 1))))
@pytest.mark.parametrize("name", SCREENS)
async def test_random_keys_clicks_and_resizes_raise_nothing(store, player, clock, monkeypatch, tmp_path, name, seed):
    monkeypatch.chdir(tmp_path)  # where a random export or backup lands
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("webbrowser.open", lambda *_, **__: False)
    monkeypatch.setattr("trainer.tui.app.ByHeartApp.exit", lambda *_, **__: None)  # Q on the home screen
    chance = random.Random(f"{name} {seed}")
    people = [player, add_player(store, "[/b] <b>")][: 2 - seed % 2]
    for person in people:
        for reference in ("John 11:35", "Psalm 117", "John 3:16"):
            add(store, person, reference)
        recite(store, person, "John 11:35")
    clock.advance(days=2)
    async with running(store, player) as pilot:
        app = pilot.app
        for _ in range(STEPS):
            if len(app.screen_stack) == 1:
                await app.push_screen(SCREENS[name](store, people))
            hearing = chance.random()
            if hearing < 0.05:
                await pilot.resize_terminal(*chance.choice([(80, 24), (80, 24), (120, 40), (30, 6), (1, 1)]))
            elif hearing < 0.17:
                x, y = chance.randrange(app.size.width), chance.randrange(app.size.height)
                for kind in (events.MouseDown, events.MouseUp) * chance.choice([1, 2]):
                    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
            else:
                keys = chance.choices(ANYWHERE + keys_that_do_something(app.screen), k=chance.choice([1, 1, 3]))
                for key in [*(chance.choice(TYPED) if hearing > 0.9 else ()), *keys * chance.choice([1, 1, 2])]:
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
            await asyncio.sleep(0.01)
            await pilot.pause(0)
            assert (app._exception, app.failure) == (None, None)
        await pilot.pause()


async def test_too_small_a_terminal_says_so(store, player):
    async with running(store, player, size=(60, 20)) as pilot:
        assert "too small" in on_screen(pilot.app)
        await pilot.press("f1")
        assert "too small" in on_screen(pilot.app)
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        assert "too small" not in on_screen(pilot.app)


async def test_a_key_typed_after_quit_raises_nothing(store, player):
    async with running(store, player) as pilot:
        home = pilot.app.screen
        for key in "qw":
            home.action_go(key)
        await settled(pilot.app)
    assert pilot.app.return_code == 0
