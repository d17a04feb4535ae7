"""The people who use this copy."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from progress.settings import Settings
from progress.storage import key_value, log
from progress.storage.store import DamagedFile, Store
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


def stored_settings(store: Store, data: dict[str, Any]) -> Settings:
    """They were checked when they were chosen, so one that is now out of range is damage."""
    try:
        return Settings.from_json(data)
    except ByHeartError as error:
        raise DamagedFile(f"{store.path} is damaged.") from error


def _players(store: Store, where: str, *values: str) -> list[Player]:
    rows = store.rows(f"SELECT id, uid, name, settings FROM players WHERE {where} ORDER BY id", values)
    return [Player(id, uid, name, stored_settings(store, json.loads(settings))) for id, uid, name, settings in rows]


def all_players(store: Store) -> list[Player]:
    return _players(store, "key IS NOT NULL")


def player_with(store: Store, uid: str) -> Player | None:
    """None if they have been removed."""
    return next(iter(_players(store, "key IS NOT NULL AND uid = ?", uid)), None)


def removed_players(store: Store) -> list[Player]:
    """`rename_player` brings one back."""
    return _players(store, "key IS NULL")


def current_player(store: Store) -> Player:
    """The player last switched to. The default player is created if there is none."""
    if not (players := all_players(store)):
        with store.writing():
            players = all_players(store) or [add_player(store, DEFAULT_NAME)]
    chosen = key_value.get(store, "player")
    return next((player for player in players if player.uid == chosen), players[0])


def switch_to(store: Store, player: Player) -> None:
    key_value.put(store, "player", player.uid)


def named(players: Iterable[Player], name: str) -> Player | None:
    return next((player for player in players if name_key(player.name) == name_key(name)), None)


def find_player(store: Store, name: str | None) -> Player:
    """The player with this name, or the current one for None."""
    current, players = current_player(store), all_players(store)
    if found := current if name is None else named(players, name):
        return found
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
    with store.changing("players") as table:
        name = _free_name(store, name)
        table.insert({"uid": log.new_uid(), "name": name, "key": name_key(name), "settings": "{}"})
        return _players(store, f"id = {table.last_rowid}")[0]


def add_players(store: Store, names: Iterable[str]) -> list[Player]:
    """Add all those that are not players yet, or none of them if a name is refused."""
    with store.writing():
        return [add_player(store, name) for name in names if not is_taken(store, name)]


def is_taken(store: Store, name: str) -> bool:
    return bool(store.rows("SELECT 1 FROM players WHERE key = ?", (name_key(name),)))


def rename_player(store: Store, player: Player, name: str) -> Player:
    """Renaming a removed player, even to the same name, brings them back."""
    with store.changing("players") as table:
        name = _free_name(store, name, player.id)
        table.update(player.id, {"name": name, "key": name_key(name)})
    return replace(player, name=name)


def remove_player(store: Store, player: Player) -> None:
    """Hide a player and free the name. Their history stays in the file."""
    with store.changing("players") as table:
        if [other.id for other in all_players(store)] == [player.id]:
            raise ByHeartError(f"{player.name} is the only player. Add another first.")
        table.update(player.id, {"key": None})


def current_settings(store: Store, player: int) -> Settings:
    return stored_settings(store, json.loads(store.rows("SELECT settings FROM players WHERE id = ?", (player,))[0][0]))


def settings_history(store: Store, player: int) -> tuple[list[float], list[Settings]]:
    """The `seq` of each change, and the settings before the first and after each.

    A change touches only the settings that it names, so one from another computer undoes none of the others.
    """
    changes = log.standing([event for event in log.events(store, player, None) if event.kind is log.Kind.SETTINGS])
    history = [Settings()]
    for event in changes:
        chosen = stored_settings(store, event.data)
        history.append(history[-1].taking(event.data["changed"], chosen) if "changed" in event.data else chosen)
    return [event.seq for event in changes], history
