"""A class's chart: its children by the weeks of their term."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from progress.players import Player, all_players
from progress.storage.store import Store
from progress.term.history import histories
from progress.term.records import TermRecord, present, records
from progress.term.weeks import Term, Week


class ChartLine(NamedTuple):
    player: Player
    record: TermRecord


@dataclass(frozen=True)
class Chart:
    """A class is the players who have the same term. They are in the order of the register."""

    term: Term
    lines: tuple[ChartLine, ...]

    @property
    def players(self) -> list[Player]:
        return [line.player for line in self.lines]

    @property
    def ended(self) -> bool:
        return all(line.record.ended for line in self.lines)

    @property
    def given_here(self) -> bool:
        return self.lines[0].record.history.given_here

    def said(self, week: Week) -> int:
        return sum(line.record.cell(week).said for line in self.lines)


def charts(store: Store, players: Iterable[Player] | None = None) -> list[Chart]:
    """One for each class among these players, or among all. One who has left a class that goes on is not in it."""
    classes: dict[str, list[ChartLine]] = {}
    known = histories(store)
    for player in all_players(store) if players is None else players:
        for record in present(records(store, player, known)):
            classes.setdefault(record.term.id, []).append(ChartLine(player, record))
    found = (
        Chart(known[id].term, tuple([line for line in lines if not line.record.ended] or lines))
        for id, lines in classes.items()
    )
    return sorted(found, key=lambda chart: (chart.ended, not chart.given_here))
