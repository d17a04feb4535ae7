"""Bringing one player's rows from one database into another. Doing it twice, or both ways, doubles nothing."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from progress import players, verse_list
from progress.backup import identity
from progress.backup.term_news import TermNews, disputed, term_news
from progress.players import LONGEST_NAME, Player
from progress.saved_games import ended_games, sealed
from progress.schedule import replay
from progress.schedule.memories import memories
from progress.storage import log
from progress.storage.log import Kind
from progress.storage.store import Row, Store
from progress.term.history import copy_edits
from progress.term.records import records
from progress.verse_list import EARLIER_TAGS, tag_key
from verses.verse import Verse, VerseId

_CHOICES = ("goal", "paused", "removed")


@dataclass
class Copied:
    """What was new to the receiving database. `verses` are those whose events or entries changed.

    `reworded` are those that are now in other words. `empty` says that the source had nothing to give.

    The receiver was `added`, or `brought_back` from being removed under that name, or matched only `by_name`.
    `parted_from` is another player, whom the source was taken for until now.
    """

    events: int = 0
    attempts: int = 0
    entries: int = 0
    games: int = 0
    settings: bool = False
    verses: set[str] = field(default_factory=set)
    reworded: list[VerseId] = field(default_factory=list)
    terms: list[TermNews] = field(default_factory=list)
    empty: bool = False
    added: bool = False
    brought_back: str | None = None
    by_name: bool = False
    parted_from: Player | None = None


def merge_player(source: Store, player: Player, target: Store, name: str | None = None) -> tuple[Player, Copied]:
    """Merge into the player's counterpart, or the one with this `name`, who is added if need be. All or nothing."""
    with target.writing():
        match = identity.counterpart(source, player, target)
        present, known = {each.id for each in players.all_players(target)}, identity.known_as(match)
        into = _receiver(source, player, target, match, name)
        before, had = memories(target, into), records(target, into)
        copied = copy_player(source, player, target, into.id)
        ids = [VerseId.from_osis(osis) for osis in sorted(copied.verses)]
        replay.rebuild(target, into.id, None if copied.settings else ids)
        # A verse that was removed at one end may still be in a passage from the other.
        verse_list.follow_entries(target, into, ids)
        after = memories(target, into, before)
        copied.reworded = sorted(id for id in after if after[id].verse.text != before[id].verse.text)
        copied.terms = term_news(had, source, player, target, into)
        copied.empty = not source.rows("SELECT 1 FROM log WHERE player = ? LIMIT 1", (player.id,))
        copied.by_name = name is None and match is not None and match.by_name
        if known and known.id == into.id:
            copied.brought_back = None if into.id in present else known.name
        else:
            copied.added, copied.parted_from = into.id not in present, known
        return next(each for each in players.all_players(target) if each.id == into.id), copied


def _receiver(source: Store, player: Player, target: Store, match: identity.Match | None, name: str | None) -> Player:
    if name is None and match:
        if match.player in players.removed_players(target):
            players.rename_player(target, match.player, _free_name(target, match.player.name))
        return match.player
    into = None if name is None else players.named(players.all_players(target), name)
    if into is None:
        into = players.add_player(target, _free_name(target, player.name) if name is None else name)
        if (uid := identity.uids_of(source, player)[0]) not in identity.owners(target):
            target.rows("UPDATE players SET uid = ? WHERE id = ?", (uid, into.id))
    identity.link(source, player, target, into.id, insisting=True)
    return into


def _free_name(target: Store, wanted: str) -> str:
    names = (wanted, *(f"{wanted[: LONGEST_NAME - 5]} {number}" for number in range(2, 1000)))
    return next(name for name in names if not players.is_taken(target, name))


def copy_player(source: Store, player: Player, target: Store, into: int) -> Copied:
    """The aliases, log, terms, entries, settings and saved games, but nothing that is rebuilt from them."""
    copied = Copied()
    identity.link(source, player, target, into)
    with target.changing("log") as table:
        table.insert_all(_new_events(source, player.id, target, into, copied))
        copy_edits(source, player.id, target)
    with target.changing("entries") as table:
        table.insert_all(_merged_entries(source, player, target, into, copied), replace=True)
    with target.changing("saved_games") as table:
        ended = ended_games(target)
        for game in list(target.select("saved_games")):
            if game["saved_at"] <= ended.get(game["id"], -inf):
                table.delete(game["id"])
        table.insert_all(_newer_games(source, player, target, into, ended, copied), replace=True)
    changed_at, history = players.settings_history(target, into)
    if changed_at and history[-1] != players.current_settings(target, into):
        copied.settings = True
        target.rows("UPDATE players SET settings = ? WHERE id = ?", (json.dumps(history[-1].to_json()), into))
    target.rows(
        "UPDATE players SET seq = max(seq, (SELECT coalesce(max(seq), 0) FROM log WHERE player = ?1)) WHERE id = ?1",
        (into,),
    )
    return copied


def _new_events(source: Store, player: int, target: Store, into: int, copied: Copied) -> Iterator[Row]:
    known = {uid for (uid,) in target.rows("SELECT uid FROM log WHERE player = ?", (into,))}
    wordings: dict[int | None, int | None] = {None: None}
    # `+player` keeps SQLite on the rowid, so that it has nothing to sort.
    for event in source.select("log", "+player = ?", player, order_by="id"):
        if event["uid"] in known:
            continue
        if (wording := event["wording"]) not in wordings:
            [(text, translation)] = source.rows("SELECT text, translation FROM wordings WHERE id = ?", (wording,))
            verse = Verse(VerseId.from_osis(event["verse"]), text, translation)
            wordings[wording] = log.stored_wording(target, verse).id
        copied.events += 1
        # An attempt that settles an earlier one is the same attempt.
        copied.attempts += event["kind"] == Kind.ATTEMPT and '"replaces":' not in event["data"]
        copied.settings |= event["kind"] == Kind.SETTINGS
        if event["verse"]:
            copied.verses.add(event["verse"])
        yield event | {"id": None, "player": into, "wording": wordings[wording]}


def _merged_entries(source: Store, player: Player, target: Store, into: int, copied: Copied) -> Iterator[Row]:
    listed = {(entry["first"], entry["last"]): entry for entry in target.select("entries", "player = ?", into)}
    in_dispute = disputed(source, player, target, into) if listed else set()
    for theirs in source.select("entries", "player = ?", player.id, order_by="id"):
        ours = listed.get((theirs["first"], theirs["last"]))
        merged: Row = merged_entry(ours, theirs) if ours else theirs | {"id": None, "player": into}
        if ours and (ours["first"], ours["last"]) in in_dispute:
            merged["removed"] = ours["removed"]
        if ours is None or differ(ours, merged):
            copied.entries += 1
            copied.verses.update(merged["verses"].split())
        yield merged


def _version(game: Row) -> tuple[float, str]:
    """Of two saves of a game the greater wins: the later, and in a tie the same one at both ends."""
    return game["saved_at"], json.loads(game["state"]).get("revision", "")


def _newer_games(
    source: Store, player: Player, target: Store, into: int, ended: dict[str, float], copied: Copied
) -> Iterator[Row]:
    """Only games whose people are all in `target`: a saved game holds everyone's name and cards."""
    present = players.all_players(target)
    others = [each for each in present if each.id != into]
    here = {
        each.uid: found.uid
        for each in players.all_players(source)
        if (found := identity.by_uid(source, each, target, others))
    }
    here[player.uid] = next(each.uid for each in present if each.id == into)
    uids = re.compile("|".join(map(re.escape, here)))
    saved = {game["id"]: _version(game) for game in target.select("saved_games")}
    for game in source.select("saved_games"):
        people = set(json.loads(game["players"]))
        all_here = player.uid in people and len({here[uid] for uid in people & here.keys()}) == len(people)
        over = game["saved_at"] <= ended.get(game["id"], -inf)
        if all_here and not over and _version(game) > saved.get(game["id"], (-inf, "")):
            copied.games += 1
            yield sealed(game | {name: uids.sub(lambda uid: here[uid[0]], game[name]) for name in ("players", "state")})


def differ(one: Row, other: Row) -> bool:
    """In anything that the player chose."""
    return any(one[name] != other[name] for name in (*_CHOICES, "tags", "verses"))


def merged_entry(ours: Row, theirs: Row) -> Row:
    """Of each choice and each tag the later wins, and in a tie the same one at both ends."""
    copies = [(row, json.loads(row["chosen"])) for row in (ours, theirs)]
    chosen = {key: max(each.get(key, 0) for _, each in copies) for _, times in copies for key in times}
    merged = ours | {"added": min(ours["added"], theirs["added"]), "changed": max(ours["changed"], theirs["changed"])}
    for name in _CHOICES:
        merged[name] = max((times.get(name, 0), bool(row[name]), row[name]) for row, times in copies)[2]
    held = [({tag_key(tag): tag for tag in json.loads(row["tags"])}, times) for row, times in copies]
    tags = {}
    for key in chosen.keys() - {*_CHOICES, EARLIER_TAGS}:
        chosen[key], tags[key] = max((at.get(key, at.get(EARLIER_TAGS, 0)), has.get(key, "")) for has, at in held)
    if ours["tags"] != theirs["tags"]:
        merged["tags"] = json.dumps([tags[key] for key in sorted(tags, key=lambda k: (chosen[k], k)) if tags[key]])
    if ours["verses"] != theirs["verses"]:
        merged["verses"] = " ".join(sorted({*ours["verses"].split(), *theirs["verses"].split()}, key=VerseId.from_osis))
    return merged | {"chosen": json.dumps(chosen, sort_keys=True)}
