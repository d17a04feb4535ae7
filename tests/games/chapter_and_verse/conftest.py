from itertools import count
from random import Random

import pytest

from games.chapter_and_verse.actions import Play
from games.chapter_and_verse.card_game import CARD_GAME
from games.chapter_and_verse.cards import THEMES, Card, effects
from games.chapter_and_verse.deal import deal
from games.chapter_and_verse.game import ChapterAndVerse
from games.engine import GamePreset, RecallResult, Setup
from verses.verse import VerseId


class Table:
    """A game arranged by hand, at seat 0's free play. Every seat starts with an empty hand."""

    def __init__(self, seats=2, preset=GamePreset.PRINTED, checks=False, **options):
        self.state = deal(Setup(seats, 1, preset, options, recall_checks=checks, first=0))
        self.players = self.state.players
        self._ids = count(1000)
        self._game = None
        for player in self.players:
            player.deck += player.hand
            player.hand = []

    def card(self, seat, cost=1, effect=None, verse=None, **numbers):
        id = next(self._ids)
        row = tuple((numbers or {"history": 1}).get(theme.label, 0) for theme in THEMES)
        return Card(row, cost, effects().get(effect), verse or VerseId(19, 119, id - 999), id, seat)

    def hold(self, seat=0, **face):
        self.players[seat].hand.append(card := self.card(seat, **face))
        return card

    def spare(self, how_many, seat=0):
        return [self.hold(seat) for _ in range(how_many)]

    def lay(self, seat, space, **face):
        self.state.set_chapter(seat, space, self.players[seat].chapters[space].plus(card := self.card(seat, **face)))
        return card

    @property
    def game(self):
        """Arrange the cards before the first use."""
        self._game = self._game or ChapterAndVerse(self.state)
        return self._game

    def do(self, *actions):
        for action in actions:
            self.game.apply(Play(action.id, 0) if isinstance(action, Card) else action)
        return self.game.view(0)

    def legal(self, kind):
        return [action for action in self.game.legal_actions() if isinstance(action, kind)]


@pytest.fixture
def table():
    return Table


@pytest.fixture
def decisions():
    """Lets one kind of bot play a game out, and yields it before each decision."""

    def play(setup, bot="random"):
        game, rng = CARD_GAME.new(setup), Random(setup.seed)
        while (seat := game.to_act) is not None:
            yield game
            if game.recall:
                game.apply(RecallResult(rng.random() < 0.7))
            else:
                game.apply(CARD_GAME.bots[bot](game.view(seat), game.legal_actions(), rng))
        yield game

    return play
