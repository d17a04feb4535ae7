"""What stands in each box of a class's chart. Each sign has a shape of its own, so none needs colour."""

from collections.abc import Iterable
from enum import Enum

from progress.players import Player
from progress.storage.store import Store
from progress.term.chart import Chart, ChartLine, charts
from progress.term.records import Cell, Heard
from verses.errors import ByHeartError


class Sign(Enum):
    SAID = ("★", Heard.SAID.label)
    HELPED = ("☆", Heard.HELPED.label)
    NOT_YET = ("○", Heard.NOT_YET.label)
    AWAY = ("a", Heard.AWAY.label)
    OPEN = ("·", "not heard")
    NOT_ASKED = ("–", "not asked")

    def __init__(self, symbol: str, label: str) -> None:
        self.symbol, self.label = symbol, label


def sign_of(cell: Cell) -> Sign:
    if not cell.owed and not cell.counts:
        return Sign.NOT_ASKED
    return Sign[cell.heard.name] if cell.heard else Sign.OPEN


def signs_in(lines: Iterable[ChartLine]) -> list[Sign]:
    """Those that a chart's key must explain."""
    used = {sign_of(cell) for _, record in lines for cell in record.cells}
    return [sign for sign in Sign if sign in used]


def in_words(cell: Cell) -> str:
    """Nothing, for a week that is still to come."""
    if cell.week.skipped:
        return "skipped"
    if cell.owed and not cell.counts:
        return ""
    return sign_of(cell).label + ", made up" * (cell.said and cell.made_up)


def charts_to_show(store: Store, player: Player | None = None) -> list[Chart]:
    """The chart of this player's class, or else of every class."""
    found = [chart for chart in charts(store) if not player or player.id in (each.id for each in chart.players)]
    if not found:
        lacking = f"{player.name} is in no class with a plan" if player else "Nobody has a plan"
        raise ByHeartError(f"{lacking}, so there is no chart. `byheart plan import FILE --all` gives everyone one.")
    return found
