"""A small history whose figures can be worked out by hand, and ways to drive the report's screens."""

from datetime import timedelta

from progress import verse_list
from progress.players import add_player
from progress.saved_games import GameResult, record_result
from progress.term.records import Heard
from tests.support import add, on_screen, recite, verse
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.term.giving import give, weekly
from trainer.core.term.marking import mark
from verses.grading import Verdict
from verses.prompts import Prompt


def small_history(store, player, clock):
    """Day 0 is 4 January 2027. It leaves the clock at day 32, 5 February, before any practice."""
    verse_list.set_tags(store, add(store, player, "John 3:16"), ["gospel"])
    for reference in ("John 11:35", "Psalm 117", "Genesis 1:1"):
        add(store, player, reference)
    for day in range(32):
        if day in (0, 1, 4, 12):
            recite(store, player, "John 3:16")
        if day == 12:  # a second attempt on one day is practice
            john = verse("John 3:16")
            for _ in range(4):
                recitation = Recitation(store, player, Question((john,)))
                recitation.submit(john.text.replace("believeth", "believes"))
                recitation.submit("believes")
        if day == 0:
            recite(store, player, "John 11:35")
        if day == 28:
            recite(store, player, "Psalm 117:1", prompt=Prompt.FIRST_LETTERS)
        if day in (29, 30, 31):
            recite(store, player, "Psalm 117:1", Verdict.FAIL, prompt=Prompt.FIRST_LETTERS)
        if day == 30:
            recite(store, player, "Genesis 1:1")
        if day == 31:
            recite(store, player, "Genesis 1:1", place="days-of-creation", detail="steal")
            tally = {"steals_won": 1, "steals_lost": 2}
            record_result(store, player, GameResult("days-of-creation", True, 40, 2, tally))
        clock.advance(days=1)


async def shown(pilot, *keys):
    """What is on screen after these keys, once the figures have loaded."""
    await pilot.press(*keys)
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return on_screen(pilot.app)


def sundays(store, clock, names, weeks=13, held=None, heard=lambda child, week: Heard.SAID, title="Spring term"):
    """A class with a verse of Proverbs 3 for each Sunday from 10 January, heard for `held` weeks and never drilled."""
    children = [add_player(store, name) for name in names]
    passages = [[verse(f"Proverbs {3 + week // 30}:{1 + week % 30}")] for week in range(weeks)]
    give(store, children, term := weekly(title, passages, store.today() + timedelta(days=6)))
    for week in range(1, (weeks if held is None else held) + 1):
        clock.advance(days=6 if week == 1 else 7)
        for place, child in enumerate(children):
            if given := heard(place, week):
                mark(store, child, week, given, term)
    return children
