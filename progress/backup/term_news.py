"""What a merge did to a player's terms."""

from dataclasses import replace
from typing import NamedTuple

from progress.players import Player
from progress.storage.store import Store
from progress.term.history import histories
from progress.term.records import TermRecord, records


class TermNews(NamedTuple):
    """A term `before` the merge, if the player had it, and `after`. It `differs` if the backup has it otherwise."""

    before: TermRecord | None
    after: TermRecord
    marks: int
    differs: bool


def disputed(source: Store, player: Player, target: Store, into: int) -> set[tuple[str, str]]:
    """The first and last verse of each passage that the player's terms ask at one end and not at the other.

    A family that skips a week takes its verse off the list at home. That must not take it off in class.
    """

    def asked(store: Store, player: Player) -> set[tuple[str, str]]:
        return {(each[0].id.osis, each[-1].id.osis) for record in records(store, player) for each in record.asked}

    return asked(source, player) ^ asked(target, replace(player, id=into))


def term_news(had: list[TermRecord], source: Store, player: Player, target: Store, into: Player) -> list[TermNews]:
    """`had` are the receiver's terms before the merge."""
    known = histories(target)
    ours = {known[each.term.id].term.id: each for each in had}
    theirs = {known[each.term.id].term.id: each for each in records(source, player)}
    old_marks = {marking.uid for each in had for marking in each.all_markings}
    news = []
    for after in records(target, into, known):
        if there := theirs.get(after.term.id):
            marks = sum(marking.uid not in old_marks for marking in after.all_markings)
            differs = there.term.fingerprint != after.term.fingerprint or bool(there.ended) != bool(after.ended)
            news.append(TermNews(ours.get(after.term.id), after, marks, differs))
    return news
