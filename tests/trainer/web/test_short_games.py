"""The short games on a phone."""

import html
import re

import pytest

from progress.players import add_player
from progress.saved_games import game_results
from progress.schedule.memories import memories, memory_of
from tests.support import verse
from tests.trainer.core.puzzles.test_game import pairs_of
from tests.trainer.web.forms_support import make_due
from tests.web_support import words
from trainer.web.pages.short_games import GamesInHand

JOHN = verse("John 3:16")


def hidden(page):
    found = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found}


class Hand:
    """A phone at one game. `game` is for the test to find the answers in."""

    def __init__(self, phones, player, name):
        self.phones, self.player, self.name, self.path = phones, player, name, f"/play/short/{name}"

    async def start(self, *choices):
        self.phone = await self.phones.join(self.player)
        self.page = await self.phone.get(self.path)
        await self.tap(*choices, "start")
        return self

    @property
    def game(self):
        device = self.phones.site.access.holders()[self.player.uid]
        return self.phones.site.part(GamesInHand)[device.id, self.player.uid, self.name].game

    async def tap(self, *buttons, **fields):
        for do in buttons:
            assert f'value="{do}"' in self.page.text
            self.page = await self.phone.post(
                self.path, data=hidden(self.page) | {"do": do, **fields}, headers={"Referer": str(self.page.url)}
            )

    async def recite(self, typed):
        for fields in ({"do": "enter", "typed": typed}, {"do": "go"}):
            self.page = await self.phone.post(f"{self.path}/recall", data=hidden(self.page) | fields)


async def test_a_short_board_to_its_end_sends_no_answer_before_it_is_given(phones, store, player):
    hand = await Hand(phones, player, "challenge-board").start("length short")
    game, squares = hand.game, [(step // 5, step % 5) for step in range(12)]
    for column, row in squares:
        clue = game.board.clue((column, row))
        assert "DOUBLE" not in hand.page.text and clue.verse.text not in words(hand.page)
        await hand.tap(f"pick {row * 5 + column}")
        if clue.choices:
            assert 'class="right"' not in hand.page.text
            await hand.tap(f"pick {clue.choices.index(min(clue.right))}", "go")
        else:
            answer = str(clue.verse.id) if clue.kind == "reference" else clue.verse.text
            assert answer not in html.unescape(hand.page.text) and answer not in words(hand.page)
            await hand.recite(answer)
    await hand.tap("go")
    await hand.tap("wager", points="99,999")
    assert "Type a number from 0 to" in words(hand.page)
    await hand.tap("wager", points="1,000")
    await hand.tap("go")
    await hand.recite(game.board.finals[0].verse.text)
    await hand.tap("go", "learn 0")
    assert "13 right out of 13" in words(hand.page) and len(memories(store, player)) == 1
    assert [result.score for _, result in game_results(store, player)] == [sum(map(game.contest.worth, squares)) + 1000]
    await hand.tap("again")
    assert hand.game is not game and "12 to go" in words(hand.page)


async def test_face_down_cards_stay_on_the_laptop_and_a_form_sent_twice_acts_once(phones, store, player):
    ann = add_player(store, "Ann")
    hand = await Hand(phones, player, "matching").start("match halves", "layout face-down", "seats 2")
    game = hand.game
    assert not any(card.face in words(hand.page) for card in game.spread.cards)
    (one, _), (other, _), *_ = pairs = pairs_of(game)
    drawn = hidden(hand.page)
    await hand.tap(f"pick {one}")
    await hand.phone.post(hand.path, data=drawn | {"do": f"pick {other}"})
    assert (game.spread.held, game.spread.misses) == (one, 0)
    await hand.tap(f"pick {other}", *(f"pick {place}" for pair in pairs for place in pair), "go")
    assert "The winner: Eagles!" in words(hand.page)
    assert (len(game_results(store, player)), game_results(store, ann)) == (1, [])


async def test_a_word_search_offers_its_due_verse_first_and_spells_no_hidden_word(phones, store, player, clock):
    make_due(store, player, clock, "John 3:16")
    hand = await Hand(phones, player, "word-search").start("verses mine")
    assert "John 3:16 is due today" in words(hand.page) and "whosoever" not in hand.page.text
    await hand.tap("recite")
    await hand.recite(JOHN.text)
    assert not memory_of(store, player, JOHN.id).is_due(store.today())
    for word in hand.game.puzzle.words:
        assert not re.search(rf"\b{word.text}\b", words(hand.page), re.IGNORECASE)
        await hand.tap(*(f"pick {row * 8 + column}" for row, column in (word.cells[0], word.cells[-1])))
    await hand.tap("go")
    assert "Wonderful! 600 points" in words(hand.page)


async def test_the_next_phone_to_take_a_name_starts_at_the_set_up(phones, player):
    hand = await Hand(phones, player, "matching").start()
    await hand.phone.post("/join/leave")
    assert 'value="start"' in (await (await phones.join(player)).get(hand.path)).text


async def test_a_form_from_before_a_restart_says_so(phones, player):
    hand = await Hand(phones, player, "matching").start()
    phones.restart()
    await hand.tap("pick 0")
    assert "That game is over" in words(hand.page) and hand.game is None


@pytest.mark.parametrize("do", ["", "pick", "pick -1", "pick 999", "pick ²", "wager 5", "learn 0", "again", "x" * 99])
async def test_a_bad_button_scores_nothing_and_gives_no_traceback(phones, player, do):
    hand = await Hand(phones, player, "matching").start()
    page = await hand.phone.post(hand.path, data=hidden(hand.page) | {"do": do})
    assert page.status_code < 500 and not hand.game.closed and hand.game.spread.scores == [0]


def test_a_word_search_by_touch_fits_a_phone(store, player, browsers):
    page = browsers.join(player.name)
    page.goto("/play/short/word-search")
    page.get_by_text("Difficulty").tap()
    page.get_by_role("button", name="Hard").tap()
    page.locator("#difficulty-hard").wait_for()
    page.get_by_role("button", name="Play", exact=True).tap()
    page.locator(".letters button").nth(14).tap()
    page.get_by_text("Now mark its last letter.").wait_for()
    page.get_by_role("button", name="Hint").tap()
    page.locator(".letters .hinted").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
