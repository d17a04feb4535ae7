"""What the end of a game shows one person."""

from typing import NamedTuple

from games.faces import CardFace
from trainer.core.album import Tally, tally
from trainer.core.table.ending import Gains, asked_and_not_listed, cards_gained, gains
from trainer.core.table.table import Table
from verses.verse import VerseId


class Ending(NamedTuple):
    gains: Gains
    cards: list[tuple[CardFace, bool]]
    album: Tally
    to_add: list[VerseId]


def ending_for(table: Table, seat: int) -> Ending:
    album = tally(table.store, table.people[seat])
    return Ending(gains(table, seat), cards_gained(table, seat), album, asked_and_not_listed(table, seat))
