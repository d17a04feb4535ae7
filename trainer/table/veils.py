"""The cards' texts. A verse that is due for someone at the table is veiled until they have been offered it."""

from collections.abc import Iterable

from progress.memories import memory_of
from progress.memory import is_primed
from progress.players import Player
from progress.recording import note_shown
from trainer.adding import wording_for
from trainer.table.table import Table
from verses.verse import OWN_WORDING, Verse, VerseId


def waiting_for(table: Table, verse: VerseId) -> list[int]:
    """The people who must be offered a recall of this verse before its text is shown."""
    if not table.choices.recall_checks:
        return []
    return [
        seat
        for seat, player in table.people.items()
        if (seat, verse) not in table.offered
        and (memory := memory_of(table.store, player, verse))
        and memory.is_due(table.store.today())
    ]


def would_count(table: Table, seat: int, verse: VerseId) -> bool:
    """Whether a pass would be a review: it is not, soon after the words were seen."""
    memory = memory_of(table.store, table.people[seat], verse)
    return memory is not None and not is_primed(memory.shown_at, table.store.now().timestamp())


def _reader(table: Table, seat: int | None) -> Player:
    """A bot, or the table at large, borrows the first person's words."""
    return table.people[seat if seat in table.people else min(table.people)]


def wording(table: Table, seat: int | None, verse: VerseId) -> Verse:
    return wording_for(table.store, _reader(table, seat), verse)


def source_note(table: Table, seat: int | None, verse: Verse) -> str:
    """Says so when a card had to fall back on the KJV."""
    player = _reader(table, seat)
    wanted = player.settings.translation
    if verse.translation in (wanted, OWN_WORDING) or memory_of(table.store, player, verse.id):
        return ""
    return f"({verse.translation}: not in the {wanted})"


def show(table: Table, seat: int | None, verse: VerseId) -> Verse | None:
    """The text to put on screen, or None while it is veiled or secret.

    With `seat`'s hand up, nobody else is looking, so nobody else's review is spoilt. With None, everyone is.
    """
    if table.is_secret(verse) or waiting_for(table, verse):
        return None
    return lift(table, seat, verse, None if seat is None else [seat])


def lift(table: Table, seat: int | None, verse: VerseId, seen_by: Iterable[int] | None = None) -> Verse:
    """The text in `seat`'s words, noted as seen by these people, or by all."""
    shown = wording(table, seat, verse)
    for each in table.people if seen_by is None else seen_by:
        note_shown(table.store, table.people[each], [shown])
        table.met[each].setdefault(verse, "seen")
        table.offered.add((each, verse))
    return shown
