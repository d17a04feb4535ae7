"""What is chosen at set-up, how it is remembered, and the game that it starts."""

from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, zip_longest

from games.catalogue import rules_of
from games.engine import Json, Preset, Setup, seeded
from progress import kept
from progress.memories import memories
from progress.memory import Memory
from progress.players import Player, all_players
from progress.saved_games import game_results
from progress.store import Store
from trainer.table.seats import Seat
from verses.verse import VerseId
from verses.words import words

WITH_DECKS = "chapter-and-verse"
PACES = {"slow": 1.8, "normal": 0.9, "fast": 0.35, "instant": 0.0}  # seconds after each move of a bot's
SHORT_VERSE = 18  # words; Young players get no longer verse of their own on a card
_ENOUGH_VERSES = 16  # weak verses top up the due ones to this many, so that each due one is on several cards
_MOST_VERSES = 40


@dataclass(frozen=True)
class Choices:
    """`options` holds only what differs from the preset. `my_verses` is "on", "off", or "due": on if any are due."""

    game: str
    seats: tuple[Seat, ...]
    preset: Preset = Preset.PRACTICE
    options: dict[str, str] = field(default_factory=dict)
    recall_checks: bool = True
    my_verses: str = "due"
    pace: str = "normal"
    guided: bool = False

    def with_preset(self, preset: Preset) -> "Choices":
        """Options that presets do not speak of keep their values."""
        spoken_of = {key for values in rules_of(self.game).presets.values() for key in values}
        options = {key: value for key, value in self.options.items() if key not in spoken_of}
        return replace(self, preset=preset, options=options, my_verses="off" if preset is Preset.PRINTED else "due")

    def to_json(self) -> Json:
        return vars(self) | {"seats": [seat.to_json() for seat in self.seats]}

    @classmethod
    def from_json(cls, data: Json) -> "Choices":
        typed: Json = {"seats": tuple(map(Seat.from_json, data["seats"])), "preset": Preset(data["preset"])}
        return cls(**data | typed)


def remembered(store: Store, player: Player, game: str) -> Choices:
    """What this player chose last time, or else a game against one bot. It is guided until they have finished one."""
    last = kept.get(store, f"setup:{game}:{player.uid}")
    choices = Choices.from_json(last) if last else Choices(game, (Seat(player.uid), Seat()), guided=True)
    known = {each.uid for each in all_players(store)}
    seats = tuple(seat if seat.player in known else replace(seat, player=None) for seat in choices.seats)
    if not any(seat.player for seat in seats):
        seats = (Seat(player.uid), *seats[1:])
    played = any(result.game == game for _, result in game_results(store, player))
    return replace(choices, seats=seats, guided=choices.guided and not played)


def remember(store: Store, player: Player, choices: Choices) -> None:
    kept.put(store, f"setup:{choices.game}:{player.uid}", choices.to_json())


def setup_for(store: Store, choices: Choices, seed: int) -> Setup:
    today = store.today()
    players = {player.uid: player for player in all_players(store)}
    people = {seat: players[each.player] for seat, each in enumerate(choices.seats) if each.player}
    wanted = {seat: _most_wanted(store, player, choices.preset) for seat, player in people.items()}
    seats = range(len(choices.seats))
    due = [frozenset(m.verse.id for m in wanted.get(seat, ()) if m.is_due(today)) for seat in seats]
    everyones = _shared_out(list(wanted.values()), today)
    mine = choices.my_verses == "on" or (choices.my_verses == "due" and any(due))
    decks: list[str | Json] = []
    if choices.game == WITH_DECKS:
        from trainer.table.decks import deck_for

        own = {seat: [memory.verse.id for memory in found[:_MOST_VERSES]] for seat, found in wanted.items()}
        decks = [deck_for(store, each.deck, own.get(seat, everyones)) for seat, each in enumerate(choices.seats)]
    return Setup(
        seats=len(seats),
        seed=seed,
        preset=choices.preset,
        options=choices.options,
        recall_checks=choices.recall_checks,
        verses=everyones if mine else (),
        due=due,
        first=None if decks else _nearest_birthday(people, today, seed),
        decks=decks,
    )


def _most_wanted(store: Store, player: Player, preset: Preset) -> list[Memory]:
    """Due verses, then other started ones, each most at risk first; then those not yet started."""
    today = store.today()
    usable = [
        memory
        for memory in memories(store, player).values()
        if not memory.paused and (preset is not Preset.YOUNG or len(words(memory.verse.text)) <= SHORT_VERSE)
    ]
    return sorted(usable, key=lambda m: (not m.is_due(today), m.schedule is None, m.chance(today), m.verse.id))


def _shared_out(wanted: list[list[Memory]], today: date) -> list[VerseId]:
    """The players' verses taken in turn, so that nobody's crowd out another's."""
    mixed = [memory for memory in chain.from_iterable(zip_longest(*wanted)) if memory]
    due = list(dict.fromkeys(memory.verse.id for memory in mixed if memory.is_due(today)))
    ordered = list(dict.fromkeys([*due, *(memory.verse.id for memory in mixed)]))
    return ordered[: min(max(len(due), _ENOUGH_VERSES), _MOST_VERSES)]


def _nearest_birthday(people: dict[int, Player], today: date, seed: int) -> int | None:
    """Rule 2 of Days of Creation. None, to draw lots, if nobody has given a birthday."""

    def days_away(birthday: tuple[int, int]) -> int:
        apart = abs((date(2000, *birthday) - today.replace(year=2000)).days)
        return min(apart, 366 - apart)

    away = {seat: days_away(player.settings.birthday) for seat, player in people.items() if player.settings.birthday}
    nearest = [seat for seat, days in away.items() if days == min(away.values())]
    return seeded(seed, "birthday").choice(nearest) if nearest else None
