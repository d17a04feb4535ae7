"""The home screen: today's verses, the streak, the next card, and the keys that lead on."""

import pytest

from progress.players import add_player, remove_player
from progress.saved_games import saved_games
from progress.schedule.recording import change_settings
from tests.support import add, on_screen, recite, running, screen_text, until
from trainer.core.album import next_card
from trainer.core.home_summary import home_summary
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
from trainer.core.table.today import todays_game
from trainer.tui.home import HomeScreen
from trainer.tui.table.screen import TableScreen

SIZES = [(80, 24), (120, 40), (180, 50)]


def learn(store, player, *references):
    for reference in references:
        add(store, player, reference)
        recite(store, player, reference)


def table_screen(app):
    return next(screen for screen in app.screen_stack if isinstance(screen, TableScreen))


@pytest.mark.parametrize("size", SIZES)
async def test_a_newcomer_is_shown_how_a_card_is_won_and_enter_starts_a_verse(store, player, size):
    async with running(store, player, size=size) as pilot:
        text = on_screen(pilot.app)
        for words in ("Welcome!", "1 Meet it", "2 Say it", "3 Keep it", "Start a streak today!", "✓ 0 of"):
            assert words in text
        assert text.count(str(next_card(store, player).verse)) == 4
        await pilot.press("p", "escape", "enter")
        assert [type(screen).__name__ for screen in pilot.app.screen_stack[1:]] == ["DrillScreen", "AddVersesDialog"]


@pytest.mark.parametrize("size", SIZES)
async def test_the_waiting_verses_are_cards_without_their_words(store, player, clock, size):
    learn(store, player, "John 3:16")
    add(store, player, "Jude 1:2")
    clock.advance(days=1)
    async with running(store, player, size=size) as pilot:
        text = on_screen(pilot.app)
    for words in ("1 verse is due today.", "1 new verse to learn", "John 3:16", "Jude 1:2", "due new", "minutes today"):
        assert words in text
    assert "begotten" not in text


async def test_verses_that_do_not_fit_are_counted(store, player, clock):
    player = change_settings(store, player, daily_limit=5)
    learn(store, player, *(f"Job 3:{number}" for number in range(1, 21)))
    clock.advance(days=1)
    async with running(store, player) as pilot:
        text = on_screen(pilot.app)
    assert "20 verses are due today." in text and "up to 5 a day" in text
    assert f"+{20 - text.count('Job 3:')} more" in text


async def test_the_streak_and_the_cards_follow_what_was_done_on_another_screen(store, player, clock):
    card = next_card(store, player)
    learn(store, player, "Jude 1:2")
    clock.advance(days=1)
    async with running(store, player) as pilot:
        assert "1 day in a row. Make it 2! ○ ○ ○ ○ ○ ● ○" in on_screen(pilot.app)
        await pilot.press("p")
        recite(store, player, "Jude 1:2")
        learn(store, player, str(card.verse))
        await pilot.press("escape")
        text = on_screen(pilot.app)
    for words in ("2 days in a row! ○ ○ ○ ○ ○ ● ●", "Well done!", "tomorrow", "✓ 1 of"):
        assert words in text
    assert next_card(store, player).verse != card.verse


async def test_one_players_cards_are_never_shown_under_anothers_name(store, player, monkeypatch):
    add(store, player, "Jude 1:2")
    async with running(store, player) as pilot:
        assert "Jude 1:2" in on_screen(pilot.app)
        monkeypatch.setattr(HomeScreen, "_look", lambda _: None)
        await pilot.press("p")
        pilot.app.player = add_player(store, "[/b] Other")
        await pilot.press("escape")
        assert "[/b] Other" in on_screen(pilot.app) and "Jude 1:2" not in on_screen(pilot.app)


@pytest.mark.parametrize(
    ("key", "name"), [("d", "Drill"), ("A", "Album"), ("p", "Play"), ("v", "Verses"), ("r", "Report"), ("w", "Players")]
)
async def test_each_letter_opens_its_screen(store, player, key, name):
    add(store, player, "Jude 1:2")
    async with running(store, player) as pilot:
        await pilot.press(key)
        assert type(pilot.app.screen).__name__ == f"{name}Screen"


async def test_arrows_and_clicks_reach_the_buttons_and_the_next_card_opens_the_album(store, player):
    async with running(store, player) as pilot:
        reached = ""
        for key in ("left", "left", "down", "right", "right", "up"):
            await pilot.press(key)
            reached += pilot.app.focused.id
        assert reached == "ttpvcd"
        await pilot.click("#card")
        assert pilot.app.screen.card == next_card(store, player)
        await pilot.press("escape")
        await pilot.click("#q")
        assert pilot.app.return_code == 0


async def test_t_starts_a_game_with_the_due_verse_goes_on_with_it_and_plays_again(store, player, clock):
    learn(store, player, "Jude 1:2")
    clock.advance(days=1)
    async with running(store, player) as pilot:
        app = pilot.app

        async def leave(again):
            while app.screen is not table_screen(app):
                await app.pop_screen()
            app.screen.finish(again)
            await pilot.pause()

        await pilot.press("t")
        first = table_screen(app).table
        assert "Jude.1.2" in str(first.game.to_json())
        await leave(None)
        await pilot.press("t")
        assert table_screen(app).table.id == first.id
        await leave(True)
        await until(pilot, lambda: len(saved_games(store)) == 2)
        assert first.choices.guided and not table_screen(app).table.choices.guided


async def test_a_game_begun_with_someone_since_removed_does_not_block_todays(store, player):
    other = add_player(store, "Other")
    Table.start(store, Choices("days-of-creation", (Seat(player.uid), Seat(other.uid))), 1)
    remove_player(store, other)
    async with running(store, player) as pilot:
        await pilot.press("t")
        assert list(table_screen(pilot.app).table.people.values()) == [player]


async def test_the_help_names_every_key_for_help_and_for_quitting(store, player):
    async with running(store, player, size=(120, 40)) as pilot:
        await pilot.press("question_mark")
        box = pilot.app.screen.query_one("#dialog").content_region
        text = " ".join(" ".join(row[box.x : box.right] for row in screen_text(pilot.app).splitlines()).split())
    for keys in ("F1", "? or Ctrl+L", "Ctrl+Q", "Ctrl+C twice"):
        assert keys in text


def test_a_verse_whose_reference_the_drill_will_ask_is_not_shown(store, player, clock):
    learn(store, player, "Jude 1:2")
    clock.advance(days=1)
    recite(store, player, "Jude 1:2")
    clock.advance(days=1)
    add(store, player, "Job 3:2-3")
    assert [(str(card.verse), caption) for card, caption in home_summary(store, player).cards] == [
        ("Job 3:2", "new"),
        ("Job 3:3", "new"),
    ]


async def test_it_says_when_todays_game_has_been_begun(store, player):
    todays_game(store, player)
    async with running(store, player) as pilot:
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
        assert "Go on where you left off" in on_screen(pilot.app)
