from dataclasses import fields

import pytest

from progress.backup.archive import write_backup, write_player_backup
from progress.players import add_player, all_players, current_player
from progress.schedule.memories import memories
from progress.schedule.recording import change_settings
from progress.settings import Settings
from progress.storage.store import Store
from tests.support import add, enter, on_screen, running, until
from trainer.core.players.fields import FIELDS
from trainer.core.verse_list.choosing import ChosenVerses, give
from trainer.tui.players.screen import PlayersScreen


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def names(store):
    return [player.name for player in all_players(store)]


def test_every_setting_is_offered_and_reads_back_as_it_is_shown():
    assert {field.name for field in FIELDS} == {field.name for field in fields(Settings)} - {"parameters"}
    settings = Settings(retention=0.925, daily_limit=1000, birthday=(2, 29))
    for field in FIELDS:
        assert field.choices or field.read(field.shown(settings)) == getattr(settings, field.name)


def test_a_translation_that_lacks_the_verse_holds_up_nobody_else(store, player):
    ann = change_settings(store, add_player(store, "Ann"), translation="ASV")
    given = give(store, [ann, player], ChosenVerses.typed("Acts 8:37"))
    assert given.players == [player] and given.refused == ["Ann: The ASV does not have Acts 8:37."]


async def test_a_teacher_sets_up_a_class(store, player):
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("a")
        await enter(pilot, "1. Ann [/b]\n2. Ben\n3. me")
        await pilot.press("right", "enter", "down", "enter", "end", "up", "enter")
        pilot.app.focused.clear()
        await enter(pilot, "50%")
        assert "from 70% to 99%" in on_screen(pilot.app)
        await pilot.press("escape", "g", "space", "enter")
        await enter(pilot, "John 3:16")
        learning = [[m.verse.translation for m in memories(store, each).values()] for each in all_players(store)]
        assert learning == [[], ["ASV"], ["KJV"]]
        await pilot.press("left", "enter")
        assert pilot.app.player == current_player(store) == all_players(store)[1]
        assert "Ann [/b]" in on_screen(pilot.app) and "1 new verse" in on_screen(pilot.app)


async def test_rename_remove_and_undo(store, player):
    add_player(store, "Ben")
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("r")
        pilot.app.focused.clear()
        await enter(pilot, "Ann")
        await pilot.press("x", "x")
        assert names(store) == ["Ben"] == [pilot.app.player.name] and "only player" in on_screen(pilot.app)
        await pilot.press("u")
        assert names(store) == ["Ann", "Ben"]


async def test_backing_up_and_restoring(store, player):
    async def press(*keys):
        await pilot.press(*keys)
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()

    async with running(store, player, PlayersScreen) as pilot:
        await press("b", "enter", "enter")
        assert "Saved everything" in on_screen(pilot.app)
        add(store, add_player(store, "Ben"), "John 3:16")
        await press("escape", "b", "down", "down", "enter", "enter")
        assert "Merge Me into Me here" in on_screen(pilot.app)
        await press("end", "enter")
        assert "lacks Ben" in on_screen(pilot.app)
        await press("down", "enter")
        assert "Restored everything" in on_screen(pilot.app) and names(store) == ["Me"]
        add(store, pilot.app.player, "John 3:16")


async def test_another_me_is_not_merged_by_the_first_choice(store, player, tmp_path):
    with Store(tmp_path / "other.db") as other:
        write_player_backup(other, current_player(other), tmp_path / "me.byheart")
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("b", "down", "down", "enter", "enter")
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "Merge Me into Me here (only the name matches)" in on_screen(pilot.app)
        await pilot.press("enter")
        assert "Who is Me on this computer?" in on_screen(pilot.app)


async def test_enter_alone_never_replaces_everything(store, player, tmp_path):
    write_backup(store.path, tmp_path / "all.byheart", store.now())
    add_player(store, "Ben")
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("b", "down", "down", "enter", "enter", "end", "enter", "enter")
        await pilot.press("b", "down", "down", "enter", "enter", "enter")
        assert "Restored" in on_screen(pilot.app) and names(store) == ["Me", "Ben"]


async def test_joining_two_players_and_overwriting_anothers_backup_are_asked_about(store, player, tmp_path):
    add(store, ben := add_player(store, "Ben"), "John 3:16")
    write_player_backup(store, ben, file := tmp_path / "ben.byheart")
    before = file.read_bytes()
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("b", "down", "down", "enter", "enter", "down", "enter")
        await enter(pilot, "Me")
        assert "Join two players?" in on_screen(pilot.app)
        await pilot.press("enter", "b", "down", "enter")
        pilot.app.focused.clear()
        await enter(pilot, file.name)
        await pilot.pause()
        assert "holds Ben" in on_screen(pilot.app)
        await pilot.press("enter")
    assert not memories(store, player) and file.read_bytes() == before


async def test_a_register_is_shown_and_then_added(store, player, tmp_path):
    (tmp_path / "class.csv").write_bytes(
        "Oaks 2026\nSurname;First name;Age\nRuiz;Inés;8\nFox;Dee;9\n;;ask Jo".encode("cp1252")
    )
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("a", "ctrl+o")
        await enter(pilot, "class.csv")
        await pilot.pause()
        shown = on_screen(pilot.app)
        assert "2 new players: Inés Ruiz · Dee Fox" in shown and names(store) == ["Me"]
        await pilot.press("enter")
        await until(pilot, lambda: "Oaks 2026" in on_screen(pilot.app))
        await pilot.press("s")
        await until(pilot, lambda: "+ Ruiz Inés" in on_screen(pilot.app))
        await pilot.press("u", "enter", "y")
        await until(pilot, lambda: len(names(store)) == 3)
        assert names(store) == ["Me", "Inés Ruiz", "Dee Fox"]


async def test_several_are_removed_and_brought_back_together(store, player):
    for name in ("Ann", "Ben", "Cy"):
        add_player(store, name)
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("m", "enter", "a", "enter")
        assert names(store) == ["Me", "Ann", "Ben", "Cy"]
        await pilot.press("m", "down", "space", "down", "space", "enter")
        assert names(store) == ["Me", "Cy"] and "Removed 2 players" in on_screen(pilot.app)
        await pilot.press("u")
        assert names(store) == ["Me", "Ann", "Ben", "Cy"]


async def test_advice_after_a_merge_names_the_screens_choice_and_no_flag(store, player, tmp_path):
    with Store(tmp_path / "other.db") as other:
        write_player_backup(other, add_player(other, "Cal"), tmp_path / "cal.byheart")
    add(store, player, "John 3:16")
    async with running(store, player, PlayersScreen) as pilot:
        await pilot.press("b", "down", "down", "enter", "enter")
        await until(pilot, lambda: "has another name here" in on_screen(pilot.app))
        await pilot.press("enter")
        await until(pilot, lambda: "Added Cal" in on_screen(pilot.app))
        assert "with “has another name here”, giving Me." in on_screen(pilot.app)


async def test_a_capital_works_as_its_key_and_stays_a_capital_in_a_name(store, player):
    async with running(store, player) as pilot:
        await pilot.press("W", "A")
        await pilot.pause()
        await pilot.press(*"Anna")
        assert pilot.app.focused.text == "Anna"
