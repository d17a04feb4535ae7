"""Withdrawing what someone did under another player's name. The work is given as the uids of its events."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from progress import verse_list
from progress.players import Player
from progress.schedule.recording import withdraw
from progress.storage import log
from progress.storage.log import Adding, Kind
from progress.storage.store import Store
from progress.verse_list import Entry
from trainer.core.phrasing import count, listed
from verses.verse import VerseId


def end_of_log(store: Store) -> int:
    last: int = store.rows("SELECT coalesce(max(id), 0) FROM log")[0][0]
    return last


def work_since(store: Store, player: Player, end: int) -> list[str]:
    """The answers and added verses that have been stored for a player since the log ended at `end`."""
    # The plus keeps SQLite from going through the player's whole history by its index.
    wanted = "SELECT uid FROM log WHERE id > ? AND +player = ? AND kind IN (?, ?)"
    return [uid for (uid,) in store.rows(wanted, (end, player.id, Kind.ATTEMPT, Kind.ADDED))]


@dataclass(frozen=True)
class Withdrawable:
    """The answers that still count, each as its verse and uid, and the entries that were put on the list."""

    answers: list[tuple[VerseId, str]]
    entries: list[Entry]

    @property
    def words(self) -> str:
        """Such as "3 answers and 1 added verse"; empty if there is nothing to withdraw."""
        amounts = {"answer": len(self.answers), "added verse": len({id for each in self.entries for id in each.verses})}
        parts = [count(amount, what) for what, amount in amounts.items() if amount]
        return listed(parts) if parts else ""


def find_work(store: Store, player: Player, uids: Collection[str]) -> Withdrawable:
    """An answer that was overruled since is found in its latest form."""
    theirs = set(uids)
    about = "SELECT DISTINCT verse FROM log WHERE player = ? AND uid IN (SELECT value FROM json_each(?))"
    verses = [osis for (osis,) in store.rows(about, (player.id, json.dumps(list(uids))))]
    answers, added = [], set()
    for id in map(VerseId.from_osis, sorted(verses)):
        events = list(log.events(store, player.id, id))
        for event in events:
            if event.data.get("replaces") in theirs:
                theirs.add(event.uid)
        for event in log.standing(events):
            if event.uid in theirs and event.kind is Kind.ATTEMPT:
                answers.append((id, event.uid))
            elif event.uid in theirs and event.data.get("adding") in list(Adding):
                added.add(id)
    return Withdrawable(
        answers, [entry for entry in verse_list.entries(store, player) if added.issuperset(entry.verses)]
    )


def withdraw_work(store: Store, player: Player, uids: Collection[str]) -> Withdrawable:
    """Each schedule becomes what it would have been without these answers. Gives what was withdrawn."""
    with store.writing():
        work = find_work(store, player, uids)
        for id, uid in work.answers:
            withdraw(store, player, id, uid)
        verse_list.set_each(store, player, work.entries, "removed", True)
    return work
