"""Days of Creation as the catalogue offers it."""

from games.days_of_creation import guide, labels
from games.days_of_creation.bots.easy import easy
from games.days_of_creation.bots.gentle import gentle
from games.days_of_creation.bots.hard import hard
from games.days_of_creation.bots.normal import advise, normal
from games.days_of_creation.deal import verse_groups
from games.days_of_creation.game import DaysOfCreation
from games.days_of_creation.options import OPTIONS, PRESETS, SEATS
from games.days_of_creation.saving import GAME
from games.engine import CardGame, at_random

CARD_GAME = CardGame(
    name=GAME,
    title="Days of Creation",
    seats=SEATS,
    options=OPTIONS,
    presets=PRESETS,
    new=DaysOfCreation.new,
    load=DaysOfCreation.load,
    bots={"random": at_random, "easy": easy, "gentle": gentle, "normal": normal, "hard": hard},
    adviser=advise,
    verse_groups=verse_groups,
    labels=labels,
    how_to_play=guide.HOW_TO_PLAY,
    tips=guide.TIPS,
    goal=guide.GOAL,
    scoring=guide.SCORING,
    headlines=guide.HEADLINES,
    routine=guide.ROUTINE,
    named_aloud=("steal-declared",),
    by_birthday=True,
)
