"""Chapter and Verse, as the catalogue offers it."""

from games.chapter_and_verse.bots.levels import BOTS
from games.chapter_and_verse.decks import ready_decks
from games.chapter_and_verse.game import ChapterAndVerse
from games.chapter_and_verse.options import OPTIONS, PRESETS, SEATS
from games.engine import Rules

DECKS = ready_decks()
RULES = Rules(
    name="chapter-and-verse",
    title="Chapter and Verse",
    seats=SEATS,
    options=OPTIONS,
    presets=PRESETS,
    new=ChapterAndVerse.new,
    load=ChapterAndVerse.load,
    bots=BOTS,
)
