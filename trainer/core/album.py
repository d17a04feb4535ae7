"""The album: every card of both games, and how far a player has come with each. It is worked out, never stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, cached_property
from typing import NamedTuple

from games.chapter_and_verse.cards import THEMES, pool
from games.chapter_and_verse.colours import THEME_COLOURS
from games.chapter_and_verse.pictures import picture_of, title_of
from games.days_of_creation.cards import deck, timeline
from games.days_of_creation.colours import DAY_COLOURS, WILD, colour_of
from progress.players import Player
from progress.schedule.mastery import LEVEL_DAYS, Mastery
from progress.schedule.memories import memories, memory_of
from progress.schedule.passes import ever_recited, first_recited
from progress.storage.store import Store
from progress.term.records import later_verses, present_records, weeks_to_learn
from trainer.core.phrasing import count, when
from verses.bible import kjv
from verses.verse import VerseId

_CREATION, _CHAPTER = "Days of Creation", "Chapter and Verse"
_MOST_OWN = 18  # cards, which the smallest window has room for


class Finish(IntEnum):
    UNMET = 0
    MET = 1  # tried, or on the list
    COLOUR = 2  # recited from memory, at any time
    GOLD = 3  # known, or by heart, today


@dataclass(frozen=True, slots=True)
class AlbumCard:
    verse: VerseId
    picture: str
    title: str
    colour: str
    finish: Finish = Finish.UNMET

    @property
    def gained(self) -> bool:
        return self.finish >= Finish.COLOUR


class Tally(NamedTuple):
    """Numbers of cards. The gold ones are among the gained, and a verse that both games have is two cards."""

    gained: int
    gold: int
    all: int

    @classmethod
    def of(cls, cards: Iterable[AlbumCard]) -> "Tally":
        cards = list(cards)
        return cls(sum(card.gained for card in cards), sum(card.finish is Finish.GOLD for card in cards), len(cards))


@dataclass(frozen=True, slots=True)
class AlbumPage:
    """`mark` stands for it in a cell or two."""

    game: str
    title: str
    mark: str
    colour: str
    cards: tuple[AlbumCard, ...]


def finishes(store: Store, player: Player, ids: Iterable[VerseId]) -> dict[VerseId, Finish]:
    """Of any verses, on a card or not."""
    found = dict.fromkeys(ids, Finish.UNMET)
    for id, recited in ever_recited(store, player, found).items():
        found[id] = Finish.COLOUR if recited else Finish.MET
    for id, memory in memories(store, player, found).items():
        known = memory.level.rank >= Mastery.KNOWN.rank
        found[id] = max(found[id], Finish.GOLD if known else Finish.MET)
    return found


def album(store: Store, player: Player) -> list[AlbumPage]:
    """A page for each day, one for the wilds and specials, and one for each theme."""
    finish = finishes(store, player, (card.verse for page in _empty_album() for card in page.cards))
    return [
        replace(page, cards=tuple(replace(card, finish=finish[card.verse]) for card in page.cards))
        for page in _empty_album()
    ]


def colours() -> list[str]:
    """Every colour that a card or a page may have."""
    return sorted({WILD, *(each for page in _empty_album() for each in (page.colour, *(c.colour for c in page.cards)))})


def cards_of(store: Store, player: Player, ids: Iterable[VerseId]) -> list[AlbumCard]:
    """A verse that neither game has gets a card all the same."""
    cards = {card.verse: card for page in reversed(_empty_album()) for card in page.cards}
    return [
        replace(cards.get(id) or AlbumCard(id, picture_of(id), "My verse", WILD), finish=finish)
        for id, finish in finishes(store, player, ids).items()
    ]


def prizes(store: Store, player: Player, ids: Iterable[VerseId]) -> list[AlbumCard]:
    """These verses' cards that are still to be gained, as they will look then."""
    return [replace(card, finish=Finish.COLOUR) for card in cards_of(store, player, ids) if not card.gained]


def tally(store: Store, player: Player) -> Tally:
    return Tally.of(card for page in album(store, player) for card in page.cards)


def next_card(store: Store, player: Player) -> AlbumCard | None:
    """The card nearest to being gained, leaving out those that the player has paused. None when there is no more.

    It is this week's, or the one with the fewest rungs left of a ladder that is begun, or the shortest on the list,
    or else the shortest of Days of Creation, and after those of Chapter and Verse.
    """
    pages = album(store, player)
    listed = memories(store, player, (card.verse for page in pages for card in page.cards))
    terms = present_records(store, player)
    later = later_verses(terms)
    wanted: dict[VerseId, AlbumCard] = {}
    for card in (card for page in pages for card in page.cards):
        if not card.gained and not (card.verse in listed and listed[card.verse].paused):
            wanted.setdefault(card.verse, card)
    if soon := [id for week in weeks_to_learn(terms) for id in week.ids if id in wanted]:
        return wanted[soon[0]]
    wanted = {id: card for id, card in wanted.items() if id not in later} or wanted
    tried = ever_recited(store, player, wanted)
    if begun := {id: left for id in wanted if id in tried and (left := _rungs_left(store, player, id))}:
        return wanted[min(begun, key=begun.__getitem__)]
    if waiting := [id for id in wanted if id in listed]:
        return wanted[min(waiting, key=lambda id: len(listed[id].verse.text))]
    creation = {card.verse for card in deck()}
    shortest = min(wanted, key=lambda id: (id not in creation, len(kjv().verse(id).text)), default=None)
    return wanted[shortest] if shortest else None


class OpenAlbum:
    """`total` counts the games' cards. A last page holds verses that are in neither game, once one is gained."""

    def __init__(self, store: Store, player: Player) -> None:
        self._store, self._player = store, player
        self.pages, self._gained = album(store, player), first_recited(store, player)
        cards = [card for page in self.pages for card in page.cards]
        self.total, in_games = Tally.of(cards), {card.verse for card in cards}
        if own := cards_of(store, player, [id for id in reversed(self._gained) if id not in in_games][:_MOST_OWN]):
            self.pages.append(AlbumPage("Beyond the games", "Your newest verses", "♥", WILD, tuple(own)))

    @cached_property
    def nearest(self) -> AlbumCard | None:
        return next_card(self._store, self._player)

    @property
    def first(self) -> AlbumCard | None:
        """It opens at the card last gained, on the day that it was gained, and else at the nearest."""
        latest = next(reversed(self._gained), None)
        if latest and self._gained[latest] == self._store.today():
            return next(card for page in self.pages for card in page.cards if card.verse == latest)
        return self.nearest


def next_step(store: Store, player: Player, card: AlbumCard) -> str:
    """How to gain the card, make it gold, or keep it so."""
    memory, today = memory_of(store, player, card.verse), store.today()
    if not card.gained:
        left = _rungs_left(store, player, card.verse)
        return (
            f"{count(left, 'more step')} to gain this card!"
            if left
            else "Say it in full from memory to gain this card."
        )
    if memory is None or memory.schedule is None:
        return "Yours! Learn it in the drill to start turning it gold."
    if memory.only_heard and not memory.paused:
        return "Yours! Go over it in the drill to start turning it gold."
    if memory.paused:
        return "Yours! It is paused on your list."
    due = "today" if memory.is_due(today) else when(memory.schedule.due, today)
    if card.finish is Finish.GOLD:
        return f"Gold! Say it again {due} to keep it so."
    if memory.schedule.with_prompts:
        return "Yours! For gold, learn to say it with no help."
    return f"Yours! Know it {LEVEL_DAYS[Mastery.KNOWN]} days for gold. Say it {due}."


def _rungs_left(store: Store, player: Player, id: VerseId) -> int:
    """0 if the player is not part-way up its ladder."""
    # These load the grader, which the home screen can do without until a card's ladder is begun.
    from progress.plan.ladder import Ladder
    from progress.schedule.history import attempts_at

    past = [each.attempt for each in attempts_at(store, player, id)]
    if not past:
        return 0
    memory = memory_of(store, player, id)
    ladder = Ladder(memory.verse if memory else past[-1].verse, player.settings.prompt)
    place = ladder.resume(past)
    return 1 + sum(not rung.net for rung in ladder.rungs[place + 1 :]) if place else 0


@cache
def _empty_album() -> tuple[AlbumPage, ...]:
    def creation(day: int | None) -> tuple[AlbumCard, ...]:
        return tuple(
            AlbumCard(card.verse, card.picture, card.subject[0].upper() + card.subject[1:], colour_of(card))
            for card in deck()
            if card.verse and (card.days[0] if len(card.days) == 1 else None) == day
        )

    pages = [
        AlbumPage(_CREATION, f"Day {day}: {made}", picture, DAY_COLOURS[day], creation(day))
        for day, made, picture in timeline()
    ]
    pages.append(AlbumPage(_CREATION, "Wilds and specials", "✦", WILD, creation(None)))
    for theme in THEMES:
        colour, verses = THEME_COLOURS[theme], [card.verse for card in pool() if card.theme is theme]
        cards = tuple(AlbumCard(verse, picture_of(verse), title_of(verse), colour) for verse in verses)
        pages.append(AlbumPage(_CHAPTER, theme.label.title(), theme.symbol, colour, cards))
    return tuple(pages)
