"""Matching, step by step."""

from random import Random
from string import ascii_uppercase

from games.matching.pairs import Pair, PairKind, make_pairs
from games.matching.spread import CardLayout, PickResult, Spread
from trainer.core.phrasing import count
from trainer.core.puzzles.choices import Contestant
from trainer.core.puzzles.game import Lineup, ShortGame
from trainer.core.puzzles.views import Announcement, Do, MatchingView, Mood, TileState, TileView, checked_place
from trainer.core.recall.veil import Due


class MatchingGame(ShortGame):
    def __init__(self, lineup: Lineup, seed: int) -> None:
        rng, layout = Random(seed), CardLayout(lineup.choices["layout"])
        pairs = make_pairs(lineup.pool, PairKind(lineup.choices["match"]), rng)
        super().__init__(lineup, [pair.verse for pair in pairs])
        self.spread = Spread(pairs, layout, len(self.contestants), rng)
        self.in_columns = layout is CardLayout.COLUMNS
        if self.in_columns:
            self._keys = [*map(str, range(1, len(pairs) + 1)), *ascii_uppercase[: len(pairs)]]
            self._announcement = Announcement("Pick one from each column.", self.top_up)
        else:
            self._keys = list(ascii_uppercase[: 2 * len(pairs)])
            self._announcement = Announcement("Turn over two cards that belong together.", self.top_up)

    def _would_spoil(self) -> list[Due]:
        return self.veil.offers(*(pair.verse for pair in self.spread.pairs if pair.shows_verse))

    def _view(self) -> MatchingView:
        spread = self.spread
        face_up = (card.pair for place, card in enumerate(spread.cards) if spread.face_up(place))
        self.veil.seen(dict.fromkeys(pair.verse for pair in face_up if pair.shows_verse))
        return MatchingView(
            self._open_actions({Do.PICK: "Pick a card"}),
            self._scores(spread.scores, spread.turn),
            self._announcement,
            spread.over,
            tuple(map(self._card, range(len(spread.cards)))),
            self.in_columns,
        )

    def _card(self, place: int) -> TileView:
        spread, key = self.spread, self._keys[place]
        card = spread.cards[place]
        if card.pair in spread.won:
            colour = spread.won[card.pair] if len(self.contestants) > 1 else list(spread.won).index(card.pair)
            return TileView(card.face, TileState.DONE, key, colour=colour)
        if not spread.face_up(place):
            return TileView("", TileState.FACE_DOWN, key)
        if place == spread.held:
            return TileView(card.face, TileState.HELD, key)
        return TileView(card.face, TileState.MISSED if place in spread.missed else TileState.OPEN, key)

    def _act(self, do: Do, number: int) -> None:
        spread = self.spread
        place = checked_place(number, len(spread.cards))
        card, contestant = spread.cards[place], self.contestants[spread.turn]
        match spread.pick(place):
            case PickResult.FIRST:
                self._announcement = Announcement("What goes with this?", card.face)
            case PickResult.MISS:
                go = f"Over to {self.contestants[spread.turn].name}." if len(self.contestants) > 1 else "Pick again."
                self._announcement = Announcement(f"Not a pair. {go}", card.face, Mood.BAD)
            case PickResult.MATCH:
                self._matched(contestant, card.pair)

    def _matched(self, contestant: Contestant, pair: Pair) -> None:
        spread = self.spread
        self._practised(contestant, pair.verse, "match", right=True, shown=pair.shows_verse)
        cheer = f"{spread.streak} in a row" if spread.streak > 1 else "A match"
        whole = f"{pair.verse.reference}: {pair.verse.text}" if pair.shows_verse else ": ".join(pair.faces)
        self._announcement = Announcement(f"{cheer}! +{spread.points}", whole, Mood.GOOD)
        if spread.over:
            misses = count(spread.misses, "miss", "misses") if spread.misses else "not one miss"
            self._finish(spread.scores, spread.share, f"All {len(spread.pairs)} pairs, with {misses}.")
