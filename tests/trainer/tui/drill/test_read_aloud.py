from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from tests.support import add, running, verse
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
            assert voice.said(count) == [*phrases, GENESIS.text][:count]
            await pilot.press("enter")
        cues = []
        while pilot.app.screen.sitting.step:
            cues.append(voice.said(count + 1)[-1].removeprefix("Genesis 1, verse 1").strip(". "))
            await pilot.press("enter", "y")
            assert voice.said(count + 2)[-1] == "Word perfect!"
            await pilot.press("enter")
            count += 2
        assert not voice.speaking
    assert cues[:4] == [" ".join(GENESIS.text.split()[:heard]) for heard in (6, 3, 2, 0)]
    assert memory_of(store, player, GENESIS.id).schedule
