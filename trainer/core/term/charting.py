"""What every drawing of a class's chart shares: which classes to draw, the key, and each box in words."""

from collections.abc import Iterable

from progress.players import Player
from progress.storage.store import Store
from progress.term.chart import Chart, Line, charts
from progress.term.records import Cell
from trainer.core.term.words import SIGNS, sign, standing
from verses.errors import ByHeartError

_MEANINGS = {symbol: heard.label for heard, symbol in SIGNS.items()} | {"·": "nothing yet"}


def key_to(lines: Iterable[Line]) -> dict[str, str]:
    """The signs that are in use, and what they mean."""
    used = {sign(cell) for _, record in lines for cell in record.cells}
    return {symbol: meaning for symbol, meaning in _MEANINGS.items() if symbol in used}


def in_words(cell: Cell) -> str:
    """Nothing, for a week that is still to come."""
    if cell.week.skipped:
        return "skipped"
    return standing(cell) or ("not heard" if cell.counts else "" if cell.owed else "not asked")


def charts_to_show(store: Store, player: Player | None = None) -> list[Chart]:
    """The chart of this player's class, or else of every class."""
    found = [chart for chart in charts(store) if not player or player.id in (each.id for each in chart.players)]
    if not found:
        lacking = f"{player.name} is in no class with a plan" if player else "Nobody has a plan"
        raise ByHeartError(f"{lacking}, so there is no chart. `byheart plan import FILE --all` gives everyone one.")
    return found
