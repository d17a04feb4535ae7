import json
import sys

import pytest

from progress.players import add_player, all_players, current_player
from progress.settings import Settings
from tests.support import add, enter, on_screen, running
from trainer.cli import launch
from trainer.core.players.presets import PRESETS, is_first_run
from trainer.tui.home import HomeScreen
from trainer.tui.players.screen import PlayersScreen


def settings_of(who):
    return Settings(**PRESETS[who].settings)


@pytest.mark.parametrize(
    ("keys", "name", "settings"),
    [
        (["enter", "enter"], "Me", settings_of("adult")),
        (["1", "1", "k"], "Me", settings_of("pre-reader")),
        ([*"Q[b]", "2", "escape"], "Q[b]", settings_of("child")),
        (["right", *"Al", "enter", "enter"], "Al", settings_of("quizzer")),
        (["escape"], "Me", Settings()),
    ],
)
async def test_it_is_asked_once(store, player, site, keys, name, settings):
    assert is_first_run(store)
    async with running(store, player, welcome=True) as pilot:
        assert all(preset.title in on_screen(pilot.app) for preset in PRESETS.values())
        await pilot.press(*keys)
        assert isinstance(pilot.app.screen, HomeScreen) and pilot.app.player == current_player(store)
    assert [(each.name, each.settings) for each in all_players(store)] == [(name, settings)]
    assert not is_first_run(store) and not site.asked


async def test_by_mouse_and_then_on_to_the_screen_that_was_asked_for(store, player):
    async with running(store, player, PlayersScreen, welcome=True) as pilot:
        await pilot.click("_Card")
        for _ in range(2):
            await pilot.click("#start", offset=(39, 0))
        assert isinstance(pilot.app.screen, PlayersScreen) and "Read out Yes" in on_screen(pilot.app)


@pytest.mark.parametrize(
    "use", [None, lambda store, player: add(store, player, "John 3:16"), lambda s, _: add_player(s, "Al")]
)
def test_only_a_first_run_is_asked(store, player, monkeypatch, use):
    asked = []
    monkeypatch.setattr(launch.WaryApp, "run", lambda app: asked.append(app._welcome))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    if use:
        use(store, player)
    launch.launch(None)
    assert asked == [use is None]


async def test_a_player_who_is_added_is_offered_the_same(store, player):
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("a", "shift+tab")
        await enter(pilot, "Al, Me")
    assert [each.settings for each in all_players(store)] == [Settings(), settings_of("child")]


def test_commands_keep_the_defaults_unless_told_who(byheart):
    byheart("players", "add", "Al")
    byheart("players", "add", "Al", "Bo", "--who", "Pre-reader")
    listed = [each["settings"] for each in json.loads(byheart("players", "--json").out)]
    assert [(each["level"], each["way"], each["reads_aloud"]) for each in listed] == [
        *[("standard", "typed", False)] * 2,
        ("gentle", "aloud", True),
    ]
    assert "read out: No" in byheart("players", "set", "Bo", "--reads-aloud", "no").out
