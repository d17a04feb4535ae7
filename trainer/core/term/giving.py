"""Giving a term to players, changing it, and ending it."""

from collections.abc import Iterable, Sequence
from datetime import date

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.term.records import Change, Record, latest_record, note_term, record_of, records
from progress.term.weeks import WEEK, Term, Week
from trainer.core.recall.wordings import whole_of
from verses.parts import covering
from verses.references import Passage
from verses.verse import Verse


def weekly(title: str, passages: Iterable[Sequence[Verse]], start: date) -> Term:
    """A passage a week, the first to be said on `start`."""
    return Term(title, tuple(Week(n + 1, start + n * WEEK, (tuple(each),)) for n, each in enumerate(passages)))


def give(store: Store, players: Iterable[Player], term: Term) -> list[Player]:
    """Make it their term, in place of any other, and say for whom that is a change.

    Another version of the term that they have keeps its marks. Weeks before a player joins stay off their list.
    """
    with store.writing():
        return [player for player in players if _give(store, player, term)]


def _give(store: Store, player: Player, term: Term) -> bool:
    had = records(store, player)
    running = had[-1] if had and not had[-1].ended else None
    if running and running.term == term:
        return False
    begun = running.term.span[0] if running and running.this_week else None
    before = record_of(had, term, begun)
    note_term(store, player, term, Change.RESTORED if before and before.has_been(term) else Change.GIVEN, before)
    kept = _asked(running) if running else []
    wanted = _asked(records(store, player)[-1])
    if running:
        _take_off(store, player, running, but=wanted)
    for passage in wanted:
        if passage not in kept:
            put_on_list(store, player, passage)
    return True


def _asked(record: Record) -> list[tuple[Verse, ...]]:
    return [passage for cell in record.cells if cell.owed for passage in cell.week.passages]


def put_on_list(store: Store, player: Player, verses: Sequence[Verse]) -> None:
    """A verse that is started keeps its wording and schedule. Two parts of a verse are learnt as one."""
    had = memories(store, player, [verse.id for verse in verses])
    verse_list.add(store, player, Passage.over(verses), verses)
    for verse in verses:
        if (memory := had.get(verse.id)) and not memory.schedule:
            parts = verse.part and memory.verse.part and verse.part != memory.verse.part
            both = covering(whole_of(store, player, verse), [memory.verse, verse]) if parts else None
            verse_list.reword(store, player, both or verse)


def _take_off(store: Store, player: Player, record: Record, but: Sequence[Sequence[Verse]] = ()) -> None:
    """What the term put on the list, and the player never tried. Left there, it would all be taught at once."""
    passages = _asked(record)
    leaving = {Passage.over(each) for each in passages} - {Passage.over(each) for each in but}
    learning = memories(store, player, [verse.id for each in passages for verse in each])
    tried = {id for id, memory in learning.items() if memory.attempts or memory.schedule}
    entries = [each for each in verse_list.entries(store, player) if each.added >= record.joined and not each.goal]
    untried = [entry for entry in entries if entry.passage in leaving and tried.isdisjoint(entry.verses)]
    verse_list.set_each(store, player, untried, "removed", True)


def end(store: Store, players: Iterable[Player]) -> list[Player]:
    """End their terms, and say who had one. Marks and stars stay, and so does every verse that they tried."""
    ended = []
    with store.writing():
        for player in players:
            if (record := latest_record(store, player)) and not record.ended:
                note_term(store, player, record.term, Change.ENDED, record)
                _take_off(store, player, record)
                ended.append(player)
    return ended
