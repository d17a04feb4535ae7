from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from tests.support import add, on_screen, running, verse
from trainer.tui.drill.screen import DrillScreen
from verses.prompts import Way

GENESIS = verse("Genesis 1:1")


async def test_a_child_who_cannot_read_says_it_back_phrase_by_phrase(store, player, voice):
    voice.install()
    add(store, player, "Genesis 1:1")
    player = change_settings(store, player, reads_aloud=True, way=Way.ALOUD)
    async with running(store, player, lambda: DrillScreen([GENESIS.id])) as pilot:
        phrases = pilot.app.screen.sitting.step.phrases
        assert len(phrases) > 1
        for count in range(1, len(phrases) + 2):
            assert voice.said(count)[-1].endswith([*phrases, f"{GENESIS.text} Genesis 1, verse 1."][count - 1])
            await pilot.press("enter")
        assert voice.said(1)[0].startswith("A new verse! Listen, and say it back. Then press Enter.")
        assert voice.said(count)[count - 1].startswith("“heaven” means: sky.")
        cues = []
        while pilot.app.screen.sitting.step:
            told, _, cue = voice.said(count + 1)[-1].partition("Genesis 1, verse 1")
            assert "Ask a grown-up to listen" in told and "Win this card!" in on_screen(pilot.app)
            cues.append(cue.strip(". "))
            await pilot.press("enter")
            assert "for your grown-up" in voice.said(count + 2)[-1]
            await pilot.press("y")
            assert voice.said(count + 3)[-1] == "Word perfect!"
            await pilot.press("enter")
            count += 3
        assert "This card is yours now" in voice.said(count + 1)[-1] and "Yours!" in on_screen(pilot.app)
    assert not voice.speaking
    assert cues[:4] == [" ".join(GENESIS.text.split()[:heard]) for heard in (6, 3, 2, 0)]
    assert memory_of(store, player, GENESIS.id).schedule


async def test_with_no_voice_the_page_says_so_and_enter_or_a_click_passes_nothing(store, player, voice):
    add(store, player, "Genesis 1:1")
    player = change_settings(store, player, reads_aloud=True, way=Way.ALOUD)
    async with running(store, player, DrillScreen) as pilot:
        assert "No voice was found" in on_screen(pilot.app)
        await pilot.press(*["enter"] * 8)
        await pilot.click("#recall-offers", offset=(5, 0))
        shown = on_screen(pilot.app)
        assert "No voice was found" in shown and "press the Y key" in shown and not pilot.app.screen.query("Toast")
        assert not pilot.app.screen.sitting.step.recitation.done
