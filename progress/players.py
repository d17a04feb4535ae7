"""The people who use this copy."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from progress import kept, log
from progress.replay import current_settings, reschedule
from progress.settings import Settings
from progress.store import Store
from verses.errors import ByHeartError

DEFAULT_NAME = "Me"
LONGEST_NAME = 40


@dataclass(frozen=True)
class Player:
    """`id` holds in this file; `uid` also in backups and saved games."""

    id: int
    uid: str
    name: str
    settings: Settings


def name_key(name: str) -> str:
    """Names that differ only in case or spacing are one player."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _players(store: Store, where: str) -> list[Player]:
    rows = store.rows(f"SELECT id, uid, name, settings FROM players WHERE {where} ORDER BY id")
    return [Player(id, uid, name, Settings.from_json(json.loads(settings))) for id, uid, name, settings in rows]


def all_players(store: Store) -> list[Player]:
    return _players(store, "key IS NOT NULL")


def removed_players(store: Store) -> list[Player]:
    """`rename_player` brings one back."""
    return _players(store, "key IS NULL")


def current_player(store: Store) -> Player:
    """The player last switched to. The default player is created if there is none."""
    if not (players := all_players(store)):
        with store.writing():
            players = all_players(store) or [add_player(store, DEFAULT_NAME)]
    chosen = kept.get(store, "player")
    return next((player for player in players if player.uid == chosen), players[0])


def switch_to(store: Store, player: Player) -> None:
    kept.put(store, "player", player.uid)


def find_player(store: Store, name: str | None) -> Player:
    """The player with this name, or the current one for None."""
    current = current_player(store)
    if name is None:
        return current
    players = all_players(store)
    for player in players:
        if name_key(player.name) == name_key(name):
            return player
    raise ByHeartError(f"There is no player called “{name}”. Players: {', '.join(p.name for p in players)}.")


def _free_name(store: Store, name: str, own_id: int | None = None) -> str:
    name = " ".join(name.split())
    if not name:
        raise ByHeartError("A player needs a name.")
    if len(name) > LONGEST_NAME:
        raise ByHeartError(f"A name can have at most {LONGEST_NAME} characters; “{name[:20]}…” has {len(name)}.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise ByHeartError("A name cannot hold control characters.")
    if store.rows("SELECT 1 FROM players WHERE key = ? AND id IS NOT ?", (name_key(name), own_id)):
        raise ByHeartError(f"There is already a player called “{name}”.")
    return name


def add_player(store: Store, name: str) -> Player:
    with store.writing():
        name, uid = _free_name(store, name), log.new_uid()
        [(id,)] = store.rows(
            "INSERT INTO players (uid, name, key, settings) VALUES (?, ?, ?, '{}') RETURNING id",
            (uid, name, name_key(name)),
        )
    return Player(id, uid, name, Settings())


def add_players(store: Store, names: Iterable[str]) -> list[Player]:
    """Add all those that are not players yet, or none of them if a name is refused."""
    with store.writing():
        return [add_player(store, name) for name in names if not is_taken(store, name)]


def is_taken(store: Store, name: str) -> bool:
    return bool(store.rows("SELECT 1 FROM players WHERE key = ?", (name_key(name),)))


def rename_player(store: Store, player: Player, name: str) -> Player:
    """Renaming a removed player, even to the same name, brings them back."""
    with store.writing():
        name = _free_name(store, name, player.id)
        store.rows("UPDATE players SET name = ?, key = ? WHERE id = ?", (name, name_key(name), player.id))
    return replace(player, name=name)


def remove_player(store: Store, player: Player) -> None:
    """Hide a player and free the name. Their history stays in the file."""
    with store.writing():
        if [other.id for other in all_players(store)] == [player.id]:
            raise ByHeartError(f"{player.name} is the only player. Add another first.")
        store.rows("UPDATE players SET key = NULL WHERE id = ?", (player.id,))


def change_settings(store: Store, player: Player, **changes: Any) -> Player:
    with store.writing():
        before = current_settings(store, player.id)
        settings = replace(before, **changes)
        if settings != before:
            log.append(store, player.id, log.Kind.SETTINGS, None, settings.to_json())
            store.rows("UPDATE players SET settings = ? WHERE id = ?", (json.dumps(settings.to_json()), player.id))
        if (settings.retention, settings.decay) != (before.retention, before.decay):
            reschedule(store, player.id, settings)
    return replace(player, settings=settings)
