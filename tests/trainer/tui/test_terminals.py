"""Terminals with 256 colours, and ones that keep some keys for themselves."""

import importlib
import pkgutil

import pytest
from rich.color import Color
from textual.binding import Binding
from textual.dom import DOMNode

import trainer.tui
from tests.support import add, on_screen, recite, running, screen_text
from trainer.tui.app import THEME
from trainer.tui.base import HelpDialog
from trainer.tui.filters import nearest_of_256

KEPT_BY_VS_CODE = {*(f"ctrl+{letter}" for letter in "efgjkpq"), "f1", "f3", "f5", "f6", "f10", "f11"}


def in_256(colour):
    return nearest_of_256(Color.parse(colour).get_truecolor()).get_truecolor()


@pytest.mark.parametrize("colour", [THEME.foreground, THEME.background, THEME.surface, THEME.panel])
def test_cream_and_slate_take_no_other_hue(colour):
    assert len(set(in_256(colour))) == 1


def test_colours_keep_their_hue_and_the_backgrounds_stay_apart():
    assert len({in_256(THEME.background), in_256(THEME.surface), in_256(THEME.panel)}) == 3
    for colour, strongest in ((THEME.error, 0), (THEME.success, 1), (THEME.primary, 2)):
        assert in_256(colour).index(max(in_256(colour))) == strongest


@pytest.mark.parametrize(("system", "kind"), [("256", "EIGHT_BIT"), ("truecolor", "TRUECOLOR")])
async def test_only_a_terminal_of_256_colours_gets_them(store, player, monkeypatch, system, kind):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", system)
    async with running(store, player) as pilot:
        assert pilot.app.screen.get_style_at(3, 0).bgcolor.type.name == kind


async def test_no_escape_is_drawn(store, player):
    async with running(store, player) as pilot:
        pilot.app.screen.fill("#today", "In\x1b]0;x\x9b the")
        await pilot.pause()
        assert screen_text(pilot.app).replace("\n", "").isprintable()


def test_every_action_has_a_key_that_vs_code_passes_on():
    for module in pkgutil.walk_packages(trainer.tui.__path__, "trainer.tui."):
        for kind in vars(importlib.import_module(module.name)).values():
            if isinstance(kind, type) and issubclass(kind, DOMNode) and kind.__module__ == module.name:
                bindings = list(Binding.make_bindings(vars(kind).get("BINDINGS", [])))
                reached = {binding.action for binding in bindings if binding.key not in KEPT_BY_VS_CODE}
                assert {binding.action for binding in bindings} == reached, kind


async def test_help_and_giving_up_are_shown_and_work_in_a_text_field(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    clock.advance(days=9)
    async with running(store, player) as pilot:
        assert "? Help" in on_screen(pilot.app)
        await pilot.press("d")
        if "Give up" not in on_screen(pilot.app):
            await pilot.press("enter")
        assert "^l Help" in on_screen(pilot.app)
        assert "^R Give up" in on_screen(pilot.app)
        await pilot.press("ctrl+l")
        assert isinstance(pilot.app.screen, HelpDialog)
        await pilot.press("escape", "ctrl+r")
        assert "everlasting" in on_screen(pilot.app)


@pytest.mark.parametrize("way_there", [[], ["f1"], ["d"]])
async def test_ctrl_c_twice_quits(store, player, way_there):
    async with running(store, player) as pilot:
        await pilot.press(*way_there, "ctrl+c", "left", "ctrl+c")
        assert {note.message for note in pilot.app._notifications} == {"Press Ctrl+C again to quit."}
        assert pilot.app.return_code is None
        await pilot.press("ctrl+c")
        assert pilot.app.return_code == 0
