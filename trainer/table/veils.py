"""The cards' texts. A verse that is due for someone at the table is veiled until they have been offered it."""

from progress.memories import memory_of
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
    """The text to put on screen, or None while it is veiled or secret. Anyone at the table may have seen it."""
    if table.is_secret(verse) or waiting_for(table, verse):
        return None
    return lift(table, seat, verse)


def lift(table: Table, seat: int | None, verse: VerseId) -> Verse:
    shown = wording(table, seat, verse)
    for each, player in table.people.items():
        note_shown(table.store, player, [shown])
        table.met[each].setdefault(verse, "seen")
        table.offered.add((each, verse))
    return shown
