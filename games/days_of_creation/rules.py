"""Days of Creation as the catalogue offers it."""

from games.days_of_creation.bots.heuristics import at_random, easy, normal
from games.days_of_creation.bots.search import hard
from games.days_of_creation.game import DaysOfCreation
from games.days_of_creation.options import OPTIONS, PRESETS, SEATS
from games.days_of_creation.saving import GAME
from games.engine import Rules

RULES = Rules(
    name=GAME,
    title="Days of Creation",
    seats=SEATS,
    options=OPTIONS,
    presets=PRESETS,
    new=DaysOfCreation.new,
    load=DaysOfCreation.load,
    bots={"random": at_random, "easy": easy, "normal": normal, "hard": hard},
)
