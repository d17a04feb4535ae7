from progress.schedule.memories import memory_of
from progress.verse_list import entries
from tests.list_support import text_of
from tests.support import add, enter, on_screen, recite, running, verse
from tests.sword_support import make_module
from trainer.core.translations import bibles
from trainer.core.verse_list.listing import Listing
from trainer.tui.adding import AddVersesDialog
from trainer.tui.importing.screen import ImportScreen
from trainer.tui.verses.wording import WordingScreen


async def settled(pilot):
    await pilot.app.workers.wait_for_complete()
    for _ in range(3):
        await pilot.pause()
    return on_screen(pilot.app)


async def test_a_paste_is_previewed_with_due_verses_veiled_and_then_exported(store, player, clock, tmp_path):
    add(store, player, "John 11:35")
    recite(store, player, "John 11:35")
    clock.advance(days=5)
    async with running(store, player, ImportScreen) as pilot:
        await pilot.press("p")
        pilot.app.focused.insert(
            "John 11:35\nJohn 3:99\nJohn 1:1 Some [/b] words of my own, in the beginning with God."
        )
        await pilot.press("ctrl+s")
        assert "✗ John 3 has 36 verses" in await settled(pilot)
        await pilot.press("down")
        assert text_of("John 11:35") not in on_screen(pilot.app)
        await pilot.press("v")
        assert text_of("John 11:35") in on_screen(pilot.app)
        assert memory_of(store, player, verse("John 11:35").id).shown_at == clock.now.timestamp()
        await pilot.press("i")
        assert len(entries(store, player)) == 1
        await pilot.press("y")
        assert "Added 1 passage" in await settled(pilot)
        await pilot.press("e", "enter")
        pilot.app.focused.clear()
        await enter(pilot, str(tmp_path / "out.csv"))
        assert "Some [/b] words" in (tmp_path / "out.csv").read_text(encoding="utf-8")


async def test_a_translation_that_is_not_here_opens_a_paste_box(store, player):
    text, note = text_of("Romans 6:23"), "We recite this together on Thursday."
    async with running(store, player, ImportScreen) as pilot:
        added = []
        await pilot.app.push_screen(AddVersesDialog(), added.extend)
        await enter(pilot, "Romans 6:23 (ESV)")
        assert "Copy Romans 6:23 in the ESV" in await settled(pilot)
        pilot.app.focused.insert(f"23 {text}[a]\n{note}\n\nFootnotes\nRomans 6:23 Or, something else")
        await pilot.press("ctrl+s")
        assert "passed over" in await settled(pilot)
        await pilot.press("k")
        await settled(pilot)
        assert "passed over" not in await settled(pilot)
        await pilot.press("k")
        await settled(pilot)
        await pilot.press("i")
        await settled(pilot)
        assert [entry.reference for entry in added] == ["Romans 6:23"]
    stored = memory_of(store, player, verse("Romans 6:23").id).verse
    assert (stored.text, stored.translation) == (text, "ESV")


async def test_the_wording_editor_leaves_out_what_the_importer_does(store, player):
    add(store, player, "Romans 6:23")
    [entry], text = entries(store, player), text_of("Romans 6:23", "ASV")
    async with running(store, player, ImportScreen) as pilot:
        await pilot.app.push_screen(editor := WordingScreen(Listing(store, player), entry, entry.passage))
        pilot.app.focused.load_text(f"Romans 6:23\nThe Gift of Life\n23 {text}[a]\n\nFootnotes\nRomans 6:23 Or, else")
        assert "“The Gift of Life”" in await settled(pilot)
        await pilot.press("ctrl+r")
        assert "Footnotes" in editor.draft[0].text
        await pilot.press("ctrl+r", "ctrl+s")
    assert memory_of(store, player, verse("Romans 6:23").id).verse.text == text


async def test_a_translation_is_added_from_a_folder_and_chosen(store, player, tmp_path, monkeypatch):
    monkeypatch.setattr(bibles, "sword_folders", list)
    async with running(store, player, ImportScreen) as pilot:
        await pilot.press("t", "f")
        pilot.app.focused.clear()
        await enter(pilot, str(make_module(tmp_path / "module")))
        assert "Added Test [/b] Bible as TST" in await settled(pilot)
        await pilot.press("enter")
        assert pilot.app.player.settings.translation == "TST"


async def test_a_question_is_answered_with_one_key_and_a_row_is_left_out(store, player):
    own = text_of("Romans 6:23").replace("wages", "pay")
    async with running(store, player, ImportScreen) as pilot:
        await pilot.press("p")
        pilot.app.focused.insert(f"Acts 1:8\nRomans 6:23 {own} (easy one!)")
        await pilot.press("ctrl+s")
        assert "Is “(easy one!)” a part of Romans 6:23?" in await settled(pilot)
        await pilot.press("2")
        assert "Import 2 passages" in await settled(pilot)
        await pilot.press("u", "1")
        await settled(pilot)
        await pilot.press("x")
        assert "Import 1 passage" in await settled(pilot)
        await pilot.press("enter")
        await settled(pilot)
    assert [entry.reference for entry in entries(store, player)] == ["Romans 6:23"]
    assert memory_of(store, player, verse("Romans 6:23").id).verse.text == own


async def test_a_column_is_given_its_meaning(store, player):
    async with running(store, player, ImportScreen) as pilot:
        await pilot.press("p")
        pilot.app.focused.insert("Story,Verse\nLuke 2:1,Luke 2:11")
        await pilot.press("ctrl+s")
        assert "“Story” ignored" in await settled(pilot)
        await pilot.press("c", "enter", "enter")
        assert "Import 2 passages" in await settled(pilot)
