"""Decks: the ready ones, the stored form, what makes one legal, and one made from a player's verses."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, zip_longest

from games.chapter_and_verse.cards import (
    THEMES,
    Design,
    Values,
    design_from_json,
    designs_to_json,
    effects_from_json,
    faces,
    pool,
    read_data,
)
from games.engine import Json
from verses.bible import kjv
from verses.errors import ByHeartError
from verses.verse import VerseId

FORMAT = 1
DECK_SIZE = 40
MOST_COPIES = 3
HIGHEST_NUMBER = 9


@dataclass(frozen=True)
class Deck:
    """`cards` lists a card once for each copy."""

    name: str
    cards: tuple[Design, ...]
    about: str = ""

    @cached_property
    def faces(self) -> tuple[Values, ...]:
        return faces(self.cards)


@cache
def ready_decks() -> Mapping[str, Deck]:
    """By the name that `Setup.decks` takes. The first is the default."""
    by_verse = {design.verse.osis: design for design in pool()}
    return {
        key: Deck(row["name"], tuple(by_verse[osis] for osis in row["cards"]), row["about"])
        for key, row in read_data("decks").items()
    }


def default_deck() -> Deck:
    return next(iter(ready_decks().values()))


def find_deck(deck: str | Json) -> Deck:
    """A ready deck by its name, or a player's own from its JSON. It must be legal."""
    if isinstance(deck, str):
        for key, ready in ready_decks().items():
            if deck.strip().casefold() in (key, ready.name.casefold()):
                return ready
        raise ByHeartError(f"There is no deck called “{deck}”. Ready decks: {', '.join(ready_decks())}.")
    own = deck_from_json(deck)
    if found := problems(own):
        raise ByHeartError(f"The deck “{own.name}” cannot be played. {' '.join(found)}")
    return own


def problems(deck: Deck) -> list[str]:
    """Why the deck may not be played, a sentence each. Empty if it is legal."""
    found = []
    if len(deck.cards) < DECK_SIZE:
        found.append(f"A deck needs at least {DECK_SIZE} cards: add {DECK_SIZE - len(deck.cards)} more.")
    for verse, copies in Counter(card.verse for card in deck.cards).items():
        if verse not in kjv().texts:
            found.append(f"There is no verse {verse}.")
        if copies > MOST_COPIES:
            found.append(f"There are {copies} copies of {verse}: at most {MOST_COPIES} are allowed.")
    for card in dict.fromkeys(deck.cards):
        if min(card.numbers) < 0 or not 1 <= max(card.numbers) <= HIGHEST_NUMBER:
            found.append(f"{card.verse} needs numbers from 1 to {HIGHEST_NUMBER} in its themes.")
        counts = [card.cost, *(n for _, n in (card.effect.deeds if card.effect else ()))]
        if not all(1 <= n <= HIGHEST_NUMBER for n in counts):
            found.append(f"The cost of {card.verse}, and any number in its effect, must be from 1 to {HIGHEST_NUMBER}.")
    return found


def deck_to_json(deck: Deck) -> Json:
    """The stored form. It holds its own cards and effects, so that it outlives a change to the pool."""
    effects, cards = designs_to_json(deck.cards)
    return {"format": FORMAT, "name": deck.name, "about": deck.about, "effects": effects, "cards": cards}


def deck_from_json(data: Json) -> Deck:
    """Reads a stored deck, legal or not."""
    try:
        if data["format"] > FORMAT:
            raise ByHeartError("This deck was saved by a newer By Heart. Upgrade to open it.")
        effects = effects_from_json(data["effects"])
        cards = tuple(design_from_json(row, effects) for row in data["cards"])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ByHeartError(f"This is not a Chapter and Verse deck: {error!r}.") from error
    counts = [n for card in cards for n in (*card.numbers, card.cost)]
    counts += [n for effect in effects.values() for _, n in effect.deeds]
    if any(type(n) is not int for n in counts):
        raise ByHeartError("This is not a Chapter and Verse deck: its numbers must be whole numbers.")
    return Deck(str(data.get("name", "My deck")), cards, str(data.get("about", "")))


def deck_from_verses(verses: Sequence[VerseId], name: str = "My verses") -> Deck:
    """A legal deck with each of `verses` on a card, filled up to 40 with the default deck's own.

    It has the default deck's numbers, costs and effects, so it is as strong. A verse that is in the pool gets a
    card of its own theme while there is one; the others are spread evenly over the themes.
    """
    verses = list(dict.fromkeys(verses))
    model = default_deck().cards
    by_theme = [[card for card in model if card.theme is theme] for theme in THEMES]
    spread = [card for card in chain.from_iterable(zip_longest(*by_theme)) if card]
    free = [spread[n % len(spread)] for n in range(max(len(spread), len(verses)))]
    themes = {design.verse: design.theme for design in pool()}
    made = {}
    # A verse that the model deck already has keeps its card, so those choose first.
    own = {card.verse for card in model}
    for verse in sorted(verses, key=lambda verse: (verse not in own, verse not in themes)):
        card = max(free, key=lambda card: (card.verse == verse, card.theme is themes.get(verse)))
        free.remove(card)
        made[verse] = replace(card, verse=verse)
    return Deck(name, (*(made[verse] for verse in verses), *free), "Made from your verses.")
