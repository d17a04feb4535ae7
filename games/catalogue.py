"""The games by name. A game's package is imported only when it is played."""

from importlib import import_module

from games.engine import CardGame

CARD_GAMES = {"days-of-creation": "Days of Creation", "chapter-and-verse": "Chapter and Verse"}
SHORT_GAMES = {"challenge-board": "Challenge board", "matching": "Matching", "word-search": "Word search"}
TITLES = CARD_GAMES | SHORT_GAMES


def card_game(name: str) -> CardGame:
    """The rules of one of `CARD_GAMES`."""
    rules: CardGame = import_module(f"games.{name.replace('-', '_')}.card_game").CARD_GAME
    return rules
