"""What has happened at a table: the banners for the events that deserve one, and the last lines of the log."""

from itertools import islice
from typing import NamedTuple

from games.engine import GameEvent
from trainer.core.table.state import TableState

BANNER_BEATS = 3  # of the bots' pace


class Announcement(NamedTuple):
    """It is `good` or bad for those who are told, or neither."""

    title: str
    words: str
    picture: str
    good: bool | None


def events_to_announce(table: TableState, told: int) -> list[GameEvent]:
    """After the log's first `told` events."""
    return [event for event in table.game.log[told:] if event.kind in table.card_game.headlines]


def announcement_of(table: TableState, event: GameEvent, as_it_happens: bool, seat: int | None = None) -> Announcement:
    """As `seat` takes it, or else the people together."""
    title, picture, good = table.card_game.headlines[event.kind]
    ours = event.seat in table.people if seat is None else event.seat == seat
    return Announcement(title, table.line(event, as_it_happens), picture, None if good is None else good == ours)


def recent_log_lines(table: TableState, lines: int) -> list[str]:
    """Oldest first, without what happens every turn."""
    events = (event for event in reversed(table.game.log) if event.kind not in table.card_game.routine)
    return [table.line(event) for event in islice(events, lines)][::-1]
