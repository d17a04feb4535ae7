"""A class's chart: its children by the weeks of their term."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from progress.players import Player, all_players
from progress.storage.store import Store
from progress.term.records import Record, latest_record
from progress.term.weeks import Term, Week


class Line(NamedTuple):
    player: Player
    record: Record


@dataclass(frozen=True)
class Chart:
    """A class is the players who have the same term. They are in the order of the register."""

    term: Term
    lines: tuple[Line, ...]

    @property
    def players(self) -> list[Player]:
        return [line.player for line in self.lines]

    @property
    def ended(self) -> bool:
        return all(line.record.ended for line in self.lines)

    def said(self, week: Week) -> int:
        return sum(line.record.cell(week).said for line in self.lines)


def charts(store: Store, players: Iterable[Player] | None = None) -> list[Chart]:
    """One for each class among these players, or among all. One who has left a class that goes on is not in it."""
    classes: dict[Term, list[Line]] = {}
    for player in all_players(store) if players is None else players:
        if record := latest_record(store, player):
            classes.setdefault(record.term, []).append(Line(player, record))
    found = (
        Chart(term, tuple([line for line in lines if not line.record.ended] or lines))
        for term, lines in classes.items()
    )
    return sorted(found, key=lambda chart: chart.ended)
