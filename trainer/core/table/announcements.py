"""What has happened at a table: the banners for the events that deserve one, and the last lines of the log."""

from itertools import islice
from typing import NamedTuple

from games.engine import GameEvent
from trainer.core.table.state import TableState

BANNER_BEATS = 3  # a banner lasts as long as this many of a bot's moves


class TableAnnouncement(NamedTuple):
    """The words of a banner. `good` says whether it is good or bad for its readers; None if it is neither."""

    title: str
    words: str
    picture: str
    good: bool | None


def events_to_announce(table: TableState, told: int) -> list[GameEvent]:
    """The events that deserve a banner, leaving out the log's first `told` events."""
    return [event for event in table.game.log[told:] if event.kind in table.card_game.headlines]


def announcement_of(
    table: TableState, event: GameEvent, as_it_happens: bool, seat: int | None = None
) -> TableAnnouncement:
    """The banner as `seat` should read it, or for None, as all the people together should."""
    title, picture, good = table.card_game.headlines[event.kind]
    ours = event.seat in table.people if seat is None else event.seat == seat
    return TableAnnouncement(title, table.line(event, as_it_happens), picture, None if good is None else good == ours)


def recent_log_lines(table: TableState, lines: int) -> list[str]:
    """The last lines of the log, oldest first, without the events that happen every turn."""
    events = (event for event in reversed(table.game.log) if event.kind not in table.card_game.routine)
    return [table.line(event) for event in islice(events, lines)][::-1]
