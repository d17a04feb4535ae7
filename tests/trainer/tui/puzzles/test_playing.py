"""Each short game, played to its end at 80×24."""

import pytest
from textual import events

from games.challenge_board.clues import ClueKind
from progress.players import add_player
from progress.saved_games import game_results
from progress.schedule.memories import memories, memory_of
from tests.support import add, enter, on_screen, recite, running, until, verse
from tests.trainer.core.puzzles.test_choices import choose
from trainer.core.puzzles.choices import ShortGameSetup
from trainer.tui.puzzles import page
from trainer.tui.puzzles.ending import EndingDialog
from trainer.tui.puzzles.start import ShortGameStart

JOHN = verse("John 3:16")


@pytest.fixture(autouse=True)
def no_last_look(monkeypatch):
    monkeypatch.setattr(page, "_LAST_LOOK", 0.01)


@pytest.fixture
def due(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    clock.advance(days=1)


def opened(store, player, game, **choices):
    choose(ShortGameSetup(store, player, game), **choices)
    return running(store, player, lambda: ShortGameStart(game, seed=1))


async def play(pilot, key="enter"):
    before = pilot.app.screen
    await at_once(pilot, key)

    def arrived():
        screen = pilot.app.screen
        return screen is not before and getattr(screen, "view", not isinstance(screen, ShortGameStart))

    return await until(pilot, arrived)


async def at_once(pilot, *keys):
    """Press keys with no pause between them."""
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()


def effects(store, player, game):
    sql = "SELECT task, detail, effect FROM effects WHERE player = ? AND place = ? ORDER BY log"
    return store.rows(sql, (player.id, game))


async def test_word_search_by_keyboard_mouse_and_hints(store, player, due):
    async with opened(store, player, "word-search", verses="mine") as pilot:
        await play(pilot)
        assert "John 3:16 is due" in on_screen(pilot.app) and "begotten" not in on_screen(pilot.app).lower()
        await play(pilot, "r")
        await enter(pilot, JOHN.text)
        screen = await play(pilot)
        assert effects(store, player, "word-search") == [("verse", "veil", "good")]
        typed, dragged, clicked, *hinted = screen.game.puzzle.words
        (row, column), (last_row, last_column) = typed.cells[0], typed.cells[-1]
        to_its_end = ["down"] * (last_row - row) + ["right"] * (last_column - column)
        await at_once(pilot, *["down"] * row, *["right"] * column, "enter", *to_its_end, "enter")

        def spot(cell):
            width, height = screen.grid.cell_size
            return 2 + cell[1] * width, 1 + cell[0] * height

        await pilot.mouse_down(screen.grid, spot(dragged.cells[0]))
        await pilot.mouse_up(screen.grid, spot(dragged.cells[-1]))
        for cell in (clicked.cells[-1], clicked.cells[0]):
            await pilot.click(screen.grid, spot(cell))
        await until(pilot, lambda: screen.game.search.found == [typed, dragged, clicked])
        await at_once(pilot, *"hhh" * len(hinted), "h")
        await until(pilot, lambda: isinstance(pilot.app.screen, EndingDialog))
        assert "300 points" in on_screen(pilot.app)
        await pilot.press("p")
        again = await until(pilot, lambda: getattr(pilot.app.screen, "game", screen.game) is not screen.game)
        assert again.game.puzzle != screen.game.puzzle and not again.game.search.found
    assert effects(store, player, "word-search")[1:] == [("puzzle", "word", "practice")] * 6
    assert [(result.score, result.won) for _, result in game_results(store, player)] == [(300, None)]


async def test_matching_takes_every_quick_pick_and_primes_a_skipped_verse(store, player, clock, due):
    ann = add_player(store, "Ann")
    async with opened(store, player, "matching", verses="mine", layout="face-down", seats="2") as pilot:
        await play(pilot)
        screen = await play(pilot, "s")
        assert "5 well-known ones join in" in on_screen(pilot.app)
        assert memory_of(store, player, JOHN.id).shown_at < clock.now.timestamp()
        cards = list(zip([card.key for card in screen.view.cards], screen.game.spread.cards, strict=True))
        pairs = [[key.lower() for key, card in cards if card.pair == pair] for pair in screen.game.spread.pairs]
        await at_once(pilot, *pairs[0], pairs[1][0], pairs[2][0], *(key for pair in pairs[1:] for key in pair))
        await until(pilot, lambda: isinstance(pilot.app.screen, EndingDialog))
        assert "The winner: Ann!" in on_screen(pilot.app)
        await pilot.press("l", "enter")
        assert len(memories(store, player)) == 2
    memory = memory_of(store, player, JOHN.id)
    assert memory.is_due(store.today()) and memory.shown_at == clock.now.timestamp()
    assert effects(store, player, "matching") == [("puzzle", "match", "practice")]
    assert len(effects(store, ann, "matching")) == 5
    assert [game_results(store, each)[0][1].won for each in (player, ann)] == [False, True]


async def test_a_team_matches_days_by_mouse_and_nothing_is_recorded(store, player):
    async with opened(store, player, "matching", seat_1="team") as pilot:
        screen = await play(pilot)
        for place in (0, _partner(screen.game.spread, 0)):
            await pilot.click(screen.tiles.tiles[screen.view.row_by_row.index(place)])
        await at_once(
            pilot,
            *(
                screen.view.cards[at].key.lower()
                for day in range(1, 7)
                for at in (day, _partner(screen.game.spread, day))
            ),
        )
        await until(pilot, lambda: isinstance(pilot.app.screen, EndingDialog))
        assert "not one miss" in on_screen(pilot.app)
    assert store.rows("SELECT count(*) FROM log") == [(0,)]


def _partner(spread, place):
    return max(at for at, card in enumerate(spread.cards) if card.pair == spread.cards[place].pair)


async def test_a_short_board_to_its_end_counts_only_the_whole_verse_as_a_review(store, player, due):
    async with opened(store, player, "challenge-board", verses="mine", length="short") as pilot:
        screen = await play(pilot)
        column = next(
            at for at, category in enumerate(screen.game.board.categories) if category.clues[-1].verse == JOHN
        )
        squares = [((column + step // 5) % 5, step % 5) for step in range(12)]
        for square in squares:
            clue = screen.game.board.clue(square)
            screen.tiles.go(square[1] * 5 + square[0])
            asking = await play(pilot)
            if clue.choices:
                await at_once(pilot, "enter", str(clue.choices.index(min(clue.right)) + 1))
            else:
                answer = (
                    str(clue.verse.id) if clue.kind is ClueKind.REFERENCE else asking.view.recitation.question.answer
                )
                assert answer not in on_screen(pilot.app)
                pilot.app.focused.insert(answer)
                await at_once(pilot, "enter")
            await play(pilot)
        won = sum(map(screen.game.contest.worth, squares))
        assert screen.game.contest.scores == [won]
        await play(pilot)
        await enter(pilot, "lots")
        assert f"from 0 to {won:,}." in on_screen(pilot.app)
        pilot.app.focused.value = "1,000"
        await play(pilot)
        await play(pilot)
        await enter(pilot, screen.game.board.finals[0].verse.text)
        await pilot.press("enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, EndingDialog))
        assert f"{won + 1000:,} points" in on_screen(pilot.app)
    recorded = effects(store, player, "challenge-board")
    tasks = ["puzzle", "blanks", "phrase", "reference", "verse"]
    assert [task for task, *_ in recorded] == [*tasks, *tasks, *tasks[:2], "verse"]
    assert [effect for *_, effect in recorded if effect != "not-added"] == ["good"]
    assert game_results(store, player)[0][1].score == won + 1000


async def test_a_watcher_is_offered_a_due_verse_before_another_quotes_it(store, player, clock, due):
    async with opened(store, player, "challenge-board", verses="mine", seats="2", seat_1="team") as pilot:
        screen = await play(pilot)
        screen.tiles.go(20 + [category.clues[-1].verse for category in screen.game.board.categories].index(JOHN))
        await play(pilot)
        assert "Me, John 3:16 is due today" in on_screen(pilot.app)
        await play(pilot, "escape")
        await enter(pilot, JOHN.text)
        assert memory_of(store, player, JOHN.id).shown_at == clock.now.timestamp()
        await play(pilot)
        await at_once(pilot, "f")
        await play(pilot, "y")
        assert "The final!" in on_screen(pilot.app)
    assert effects(store, player, "challenge-board") == []


@pytest.mark.parametrize("game", ["word-search", "matching", "challenge-board"])
async def test_due_verses_are_offered_first_and_primed_once_drawn(store, player, clock, game):
    for id in add(store, player, "Romans 8:1-24").verses:
        recite(store, player, str(id))
    clock.advance(days=1)

    def primed():
        return [each for each in memories(store, player).values() if each.shown_at == clock.now.timestamp()]

    async with opened(store, player, game, verses="mine") as pilot:
        await play(pilot)
        assert "is due today" in on_screen(pilot.app) and not primed()
        await play(pilot, "escape")
        if game == "challenge-board":
            await play(pilot)
        assert primed()
