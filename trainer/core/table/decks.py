"""The Chapter and Verse decks that a seat may choose: ready ones, home-made ones, or one made from my verses."""

from collections.abc import Collection

from games.chapter_and_verse.decks import (
    DECK_SIZE,
    Deck,
    deck_from_json,
    deck_from_verses,
    deck_to_json,
    problems,
    ready_decks,
)
from games.engine import Json
from progress.players import Player
from progress.storage import kept
from progress.storage.store import Store
from progress.verse_list import VerseList
from verses.errors import ByHeartError

FROM_MY_VERSES = "my-verses"
_OWN = "own:"
_LONGEST_NAME = 24


def own_decks(store: Store) -> list[Deck]:
    """The decks made in the deck builder, which everyone on this copy shares. Some may be unfinished."""
    return [deck_from_json(data) for data in kept.get(store, "decks", [])]


def keep_deck(store: Store, deck: Deck) -> Deck:
    """Save a deck, in place of the one with its name if there is one."""
    with store.writing():
        decks = {data["name"]: data for data in kept.get(store, "decks", [])} | {deck.name: deck_to_json(deck)}
        kept.put(store, "decks", list(decks.values()))
    return deck


def remove_deck(store: Store, name: str) -> None:
    with store.writing():
        kept.put(store, "decks", [data for data in kept.get(store, "decks", []) if data["name"] != name])


def free_deck_name(store: Store, name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= _LONGEST_NAME:
        raise ByHeartError(f"Give it a name of 1 to {_LONGEST_NAME} characters.")
    if any(deck.name.casefold() == name.casefold() for deck in (*ready_decks().values(), *own_decks(store))):
        raise ByHeartError(f"There is already a deck called “{name}”.")
    return name


def deck_choices(store: Store) -> dict[str, tuple[str, str]]:
    """Each deck that may be played, by its key, with its name and a line about it. The first is the default."""
    return {
        **{key: (deck.name, deck.about) for key, deck in ready_decks().items()},
        FROM_MY_VERSES: ("From my verses", "The player’s own verses with balanced numbers, filled up to 40 cards."),
        **{
            _OWN + deck.name: (deck.name, "Made in the deck builder.")
            for deck in own_decks(store)
            if not problems(deck)
        },
    }


def deck_of_verses(store: Store, player: Player | None) -> Deck:
    """Made from the weakest of a person's verses. A bot has none."""
    verses = VerseList(store, player) if player else None
    weakest = verses.weakest_first(each for each in verses.memories.values() if not each.paused) if verses else []
    return deck_from_verses([memory.verse.id for memory in weakest[:DECK_SIZE]])


def playable_deck(key: str, decks: Collection[str]) -> str:
    """The key itself, or the default deck's if that deck is gone or unfinished."""
    return key if key in decks else next(iter(decks))


def deck_for(store: Store, key: str, player: Player | None) -> str | Json:
    """The deck in the form that `Setup.decks` takes."""
    key = playable_deck(key, deck_choices(store))
    if key == FROM_MY_VERSES:
        return deck_to_json(deck_of_verses(store, player))
    return next((deck_to_json(deck) for deck in own_decks(store) if _OWN + deck.name == key), key)
