from progress.players import add_player
from progress.schedule.attempts import Attempt
from progress.schedule.memories import memory_of
from progress.schedule.recording import record
from progress.verse_list import entries
from tests.support import enter, on_screen, running, verse
from trainer.core.table.choices import Choices
from trainer.core.table.ending import gains
from trainer.core.table.seats import Seat
from trainer.core.table.state import Met
from trainer.core.table.table import Table
from trainer.core.table.visible import VisibleTable
from trainer.core.verse_list.adding import add_passages
from trainer.core.verse_list.choosing import ChosenVerses, give
from trainer.core.verse_list.draft import still_a_part
from trainer.tui.drawing.cards import reference_lines
from trainer.tui.verses.screen import VersesScreen
from verses.grading import Verdict
from verses.parts import cut, part_of
from verses.references import parse_with_parts
from verses.verse import Verse

WHOLE = verse("Proverbs 3:5")
FIRST = cut(WHOLE, "a")


def start_the_part(store, player):
    add_passages(store, player, parse_with_parts("Proverbs 3:5a"))
    record(store, player, Attempt(FIRST, Verdict.PASS))


async def test_a_typed_part_is_shown_and_adjusted_before_it_is_added(store, player):
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("a")
        await enter(pilot, "Prov 3:5a")
        assert "Proverbs 3:5a 8 of 15 words" in on_screen(pilot.app) and not entries(store, player)
        await pilot.press("left", "left", "tab", "left", "right", "enter")
        assert memory_of(store, player, WHOLE.id).verse == part_of(WHOLE, range(1, 6))
        assert "Proverbs 3:5b (KJV)" in on_screen(pilot.app)


async def test_going_on_to_the_whole_verse_says_what_it_costs(store, player):
    start_the_part(store, player)
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("c")
        assert "starts again" not in on_screen(pilot.app)
        await pilot.press("w")
        assert "schedule starts again" in on_screen(pilot.app)
        await pilot.press("escape", "c", "enter")
        assert memory_of(store, player, WHOLE.id).schedule
        await pilot.press("c", "w", "enter")
    memory = memory_of(store, player, WHOLE.id)
    assert (memory.verse, memory.schedule, memory.attempts) == (WHOLE, None, 1)


async def test_a_due_part_is_not_shown_unasked(store, player, clock):
    start_the_part(store, player)
    clock.advance(days=5)
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("c")
        assert "These words are due" in on_screen(pilot.app) and FIRST.bare not in on_screen(pilot.app)
        await pilot.press("y")
        assert FIRST.bare in on_screen(pilot.app)
    assert memory_of(store, player, WHOLE.id).shown_at == clock.now.timestamp()


async def test_the_end_of_a_passage_is_cut_in_its_entry(store, player):
    add_passages(store, player, parse_with_parts("Proverbs 3:3-5"))
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("c", "down", "enter", "a", "enter")
    assert [entry.reference for entry in entries(store, player)] == ["Proverbs 3:3-5a"]


async def test_another_translation_gives_the_same_part(store, player):
    add_passages(store, player, parse_with_parts("Proverbs 3:5a"))
    async with running(store, player, VersesScreen) as pilot:
        await pilot.press("e", "ctrl+t", "down", "enter", "ctrl+s")
    now = memory_of(store, player, WHOLE.id).verse
    assert (now.reference, now.translation) == ("Proverbs 3:5a", "ASV")


def test_pasted_words_stay_a_part_unless_they_are_as_long_as_the_verse():
    assert [still_a_part(Verse(WHOLE.id, "word " * size), FIRST).part for size in (9, 14)] == ["a", ""]
    assert not still_a_part(Verse(WHOLE.id, FIRST.bare), FIRST).part


def test_a_game_names_the_part(store, player):
    add_passages(store, player, parse_with_parts("Proverbs 3:5a"))
    table = Table.start(store, Choices("chapter-and-verse", (Seat(player.uid), Seat(bot="easy"))), 1)
    table.met[0][WHOLE.id] = Met.LEARNT
    assert reference_lines(WHOLE.id, 20, VisibleTable(table, 0).part(WHOLE.id)) == ["Proverbs 3:5a"]
    assert gains(table, 0).lines() == ["Learnt: Proverbs 3:5a."]


def test_a_teacher_is_told_who_keeps_their_part(store, player):
    start_the_part(store, player)
    ann = add_player(store, "Ann")
    given = give(store, [player, ann], ChosenVerses.typed("Proverbs 3:5b"))
    assert given.players == [ann] and given.refused == ["Me: Only Proverbs 3:5a is being learnt, and stays as it is."]
    assert [entry.reference for entry in entries(store, ann)] == ["Proverbs 3:5b"]
