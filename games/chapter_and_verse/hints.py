"""Moves and decisions in plain words."""

from collections.abc import Sequence

from games.chapter_and_verse.actions import (
    Allow,
    Challenge,
    CompleteBook,
    Discard,
    EndTurn,
    PickOpponent,
    Play,
    PutUnder,
    Recite,
    Sacrifice,
    Take,
)
from games.chapter_and_verse.books import Book
from games.chapter_and_verse.view import Step, View
from games.engine import Action, Answer


def describe(action: Action, view: View, names: Sequence[str]) -> str:
    """One of the legal actions of `view.seat`, as an instruction without a full stop. `names` are the seats'."""
    match action:
        case Play(id, chapter):
            card = view.card(id)
            cost = view.cost(card)
            price = "free" if not cost else "for one sacrifice" if cost == 1 else f"for {cost} sacrifices"
            return f"Play {card.verse} into chapter {chapter + 1}, {price}"
        case Recite(id):
            return f"Recite {view.card(id).verse}, for one sacrifice less"
        case CompleteBook(book):
            return f"Complete {describe_book(book, names)}"
        case Sacrifice(id):
            return f"Sacrifice {view.card(id).verse}"
        case Discard(id):
            return f"Discard {view.card(id).verse}"
        case Take(id):
            return f"Take {view.card(id).verse}"
        case PutUnder(id):
            return f"Put {view.card(id).verse} under your blessings"
        case PickOpponent(seat):
            return f"Make {names[seat]} discard"
        case Challenge():
            return f"Call “Quote it!”, {'free' if view.me.free_challenges else 'for one sacrifice'}"
        case Allow():
            return "Let it be played"
        case EndTurn():
            return "End your turn"
        case Answer(known):
            return "Give the verse" if known else "Give up on the verse"
    raise ValueError(f"{action!r} is not a move in Chapter and Verse")


def describe_book(book: Book, names: Sequence[str]) -> str:
    """As in "a book of faith (14) from your chapter 1 and Ruth’s chapter 3"."""
    (_, own), *borrowed = book.chapters
    chapters = [f"your chapter {own + 1}", *(f"{names[seat]}’s chapter {space + 1}" for seat, space in borrowed)]
    return f"a book of {book.theme.label} ({book.total}) from {' and '.join(chapters)}"


def prompt(view: View, names: Sequence[str]) -> str:
    """What the seat that decides now is being asked to do. It names no verse."""
    cards = "a card" if view.owed == 1 else f"{view.owed} cards"
    return {
        Step.HAND_LIMIT: f"Your hand is too full: put {cards} under your blessings.",
        Step.FREE_PLAY: "Free Play: play one verse into a chapter, free.",
        Step.PLAY: "Play more verses by sacrificing others, or end your turn.",
        Step.SACRIFICE: f"Sacrifice {cards} to {'pay for your play' if view.to_act == view.turn else 'challenge'}.",
        Step.CHALLENGE: f"{names[view.turn]} is playing a verse. Call “Quote it!”?",
        Step.QUOTE: "“Quote it!” Get it right, or the card is discarded.",
        Step.RECITE: "Recite the verse. A miss costs nothing.",
        Step.PICK_OPPONENT: "Pick the opponent who must discard.",
        Step.DISCARD: f"Discard {cards}.",
        Step.SEEK: "Take one of these cards from the top of your deck.",
        Step.REMEMBER: "Take back one of these discards.",
        Step.OVER: "The game is over.",
    }[view.step]
