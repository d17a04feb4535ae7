"""Which player of one database is which player of another."""

from typing import NamedTuple

from progress.players import DEFAULT_NAME, Player, all_players, named, removed_players
from progress.storage.store import Store


class Match(NamedTuple):
    """`by_name` says that nothing but the name joins them, so they may be two people. The user must be told."""

    player: Player
    by_name: bool = False


def owners(store: Store) -> dict[str, int]:
    """The player's id for each uid that is known here. An alias is what the user said last, so it comes first."""
    return dict(store.rows("SELECT uid, id FROM players")) | dict(store.rows("SELECT uid, player FROM aliases"))


def uids_of(store: Store, player: Player) -> list[str]:
    """Their own, and then those of the copies that they have been merged with. The first is the one to go by.

    Their own is left out once the user has said that it is someone else's, if they have another.
    """
    aliases = store.rows("SELECT uid FROM aliases WHERE player = ? AND uid != ? ORDER BY uid", (player.id, player.uid))
    given_away = aliases and owners(store)[player.uid] != player.id
    return [*[player.uid] * (not given_away), *(uid for (uid,) in aliases)]


def by_uid(source: Store, player: Player, target: Store, among: list[Player]) -> Player | None:
    known, by_id = owners(target), {each.id: each for each in among}
    return next((by_id[known[uid]] for uid in uids_of(source, player) if known.get(uid) in by_id), None)


def _by_history(source: Store, player: Player, target: Store, among: list[Player]) -> Player | None:
    """Whoever shares most events. Copies that were merged in format 1 have nothing else to know each other by."""
    events = "SELECT uid FROM log WHERE player = ?"
    theirs = set(source.rows(events, (player.id,))) if among else set()
    shared = {each: count for each in among if (count := len(theirs.intersection(target.rows(events, (each.id,)))))}
    return max(shared, key=shared.__getitem__, default=None)


def counterpart(source: Store, player: Player, target: Store) -> Match | None:
    """The same person in `target`: as the user last said, else by a uid, else by shared history, else by name."""
    present, removed = all_players(target), removed_players(target)
    for (said,) in target.rows("SELECT player FROM aliases WHERE uid = ?", uids_of(source, player)[:1]):
        return Match(next(each for each in present + removed if each.id == said))
    for among in (present, removed):
        if found := by_uid(source, player, target, among) or _by_history(source, player, target, among):
            return Match(found)
    namesake = named(present, player.name)
    if namesake is None or by_uid(target, namesake, source, all_players(source)):  # who is someone else there
        return None
    return Match(namesake, by_name=True)


def known_as(match: Match | None) -> Player | None:
    """The counterpart, if more than a name says so."""
    return match.player if match and not match.by_name else None


def would_join(match: Match | None, target: Store, name: str) -> tuple[Player, Player] | None:
    """If someone who is known as one player here is to go into another, of this name: the two of them."""
    known, chosen = known_as(match), named(all_players(target), name)
    return (known, chosen) if known and chosen and known.id != chosen.id else None


def left_out(source: Store, target: Store, kept: list[Player]) -> list[str]:
    """The players of `source` who would be lost if only these players of `target` were kept, as a message names them.

    A namesake may be someone else. Nothing is lost with one who has done nothing, nor with an unused default player.
    """
    lost, theirs = [], all_players(source)
    same = {each.uid for each in theirs} & {each.uid for each in kept}
    unclaimed = [each for each in kept if each.uid not in same]
    for player in (each for each in theirs if each.uid not in same):
        if (known := known_as(counterpart(source, player, target))) and known in unclaimed:
            unclaimed.remove(known)
            continue
        namesake = named(kept, player.name)
        begun = source.rows("SELECT 1 FROM log WHERE player = ? LIMIT 1", (player.id,))
        if begun or not (namesake or player.name == DEFAULT_NAME):
            lost.append(f"a different {player.name}" if namesake else player.name)
    return lost


def link(source: Store, player: Player, target: Store, into: int, *, insisting: bool = False) -> None:
    """Let `into` be known by the player's uids.

    `insisting` takes the player's own from anyone else in `target`. The rest stay where they are, since the player
    may have come by them in the very merge that the user is correcting.
    """
    known, uids = owners(target), uids_of(source, player)
    taken = [uid for uid in uids if uid not in known or (insisting and uid == uids[0] and known[uid] != into)]
    with target.changing("aliases") as table:
        table.insert_all(({"uid": uid, "player": into} for uid in taken), replace=True)
