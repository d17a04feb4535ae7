"""What a game did for each person."""

from typing import NamedTuple

from games.faces import CardFace
from progress.plan.ladder import GameRung
from progress.schedule.memories import memories
from progress.verse_list import VerseList
from trainer.core.album import Finish, cards_of
from trainer.core.phrasing import listed
from trainer.core.table.state import Met, TableState
from verses.verse import VerseId

_MOST_NAMED = 10


class Gains(NamedTuple):
    """`climbing` has the rung that each verse has reached. Those `to_go_over` were missed, and not made good."""

    learnt: list[VerseId]
    reviewed: list[VerseId]
    climbing: dict[VerseId, GameRung]
    practised: list[VerseId]
    to_go_over: list[VerseId]
    still_due: list[VerseId]
    parts: dict[VerseId, str]

    def lines(self) -> list[str]:
        named = {
            "Learnt": self.learnt,
            "Reviewed": self.reviewed,
            "On the way": self.climbing,
            "Practised": self.practised,
            "To go over": self.to_go_over,
            "Still due": self.still_due,
        }
        return [f"{label}: {self._some(list(ids))}." for label, ids in named.items() if ids]

    def _some(self, ids: list[VerseId]) -> str:
        names = [f"{id}{self.parts.get(id, '')}" for id in ids[:_MOST_NAMED]]
        return listed([*names, *[f"{len(ids) - _MOST_NAMED:,} more"] * (len(ids) > _MOST_NAMED)])


def _met(table: TableState, seat: int, *how: Met) -> list[VerseId]:
    return [id for id, result in table.met[seat].items() if result in how]


def gains(table: TableState, seat: int) -> Gains:
    verses = VerseList(table.store, table.people[seat])
    return Gains(
        _met(table, seat, Met.LEARNT),
        _met(table, seat, Met.REVIEWED),
        {id: table.study_progress(seat, id).rung for id in _met(table, seat, Met.CLIMBED)},
        _met(table, seat, Met.RECALLED),
        _met(table, seat, Met.LAPSED, Met.MISSED),
        [memory.verse.id for memory in verses.due],
        {id: memory.verse.part for id, memory in verses.memories.items()},
    )


def not_on_the_list(table: TableState, seat: int) -> list[VerseId]:
    """Of the verses met; those that the person was asked come first."""
    ids = sorted(table.met[seat], key=lambda id: table.met[seat][id] is Met.SEEN)
    learning = memories(table.store, table.people[seat], ids)
    return [id for id in ids if id not in learning]


def asked_and_not_listed(table: TableState, seat: int) -> list[VerseId]:
    return [id for id in not_on_the_list(table, seat) if table.met[seat][id] is not Met.SEEN]


def cards_gained(table: TableState, seat: int) -> list[tuple[CardFace, bool]]:
    """The cards of the verses that were learnt, reviewed or are on the way, and whether each is in the album yet."""
    gained = gains(table, seat)
    tags = dict.fromkeys(gained.learnt, "NEW!") | dict.fromkeys([*gained.reviewed, *gained.climbing], "")
    return [
        (
            CardFace(
                card.colour,
                card.picture,
                name=card.title,
                reference=card.verse,
                rungs_passed=gained.climbing.get(card.verse),
                tag=tags[card.verse],
                gold=card.finish is Finish.GOLD,
            ),
            card.gained,
        )
        for card in cards_of(table.store, table.people[seat], tags)
    ]
