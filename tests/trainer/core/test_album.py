import subprocess
import sys

import pytest

from games.days_of_creation.cards import deck
from progress import verse_list
from progress.plan.ladder import Stage
from progress.schedule.attempts import Task
from progress.schedule.scheduling import MOST_HELPS
from tests.support import add, recite, verse
from trainer.core.album import Finish, album, finishes, next_card, next_step, tally
from verses.grading import Verdict
from verses.prompts import Prompt, Way


@pytest.fixture
def finish(store, player):
    return lambda reference: finishes(store, player, [verse(reference).id])[verse(reference).id]


def climb(store, player, reference, stage):
    recite(store, player, reference, task=Task.LADDER, detail=str(stage))


def test_the_album_has_every_card_of_both_games(store, player):
    pages = album(store, player)
    assert [len(page.cards) for page in pages] == [12] * 7 + [14] + [26] * 5
    assert {card.finish for page in pages for card in page.cards} == {Finish.UNMET}
    assert tally(store, player) == (0, 0, 228)


def test_a_verse_is_met_on_the_list_or_by_any_attempt(store, player, finish):
    add(store, player, "Ruth 1:16")
    recite(store, player, "Gen 1:3", Verdict.FAIL, place="days-of-creation")
    assert [finish(each) for each in ("Ruth 1:16", "Gen 1:3", "Gen 1:4")] == [Finish.MET, Finish.MET, Finish.UNMET]


@pytest.mark.parametrize(
    ("how", "gained"),
    [
        ({"place": "chapter-and-verse"}, True),
        ({"prompt": Prompt.FIRST_LETTERS, "helps": MOST_HELPS}, True),
        ({"task": Task.LADDER}, False),
        ({"helps": MOST_HELPS + 1}, False),
        ({"overruled": True}, False),
        ({"prompt": Prompt.FIRST_LETTERS, "way": Way.LETTERS}, False),
    ],
)
def test_a_card_is_gained_by_a_pass_that_would_start_its_verse(store, player, finish, how, gained):
    recite(store, player, "Ps 23:1", **how)
    assert finish("Ps 23:1") is (Finish.COLOUR if gained else Finish.MET)
    add(store, player, "Ps 56:3")
    recite(store, player, "Ps 56:3", **how)
    assert (verse_list.VerseList(store, player).memories[verse("Ps 56:3").id].schedule is not None) == gained


def test_gold_lasts_while_the_verse_is_known_and_colour_for_good(store, player, clock, finish):
    entry = add(store, player, "Gen 1:3")
    for days in (0, 3, 14, 40):
        clock.advance(days=days)
        recite(store, player, "Gen 1:3")
    assert (finish("Gen 1:3"), tally(store, player)) == (Finish.GOLD, (2, 2, 228))  # both games have it
    clock.advance(days=200)
    recite(store, player, "Gen 1:3", Verdict.FAIL)
    assert finish("Gen 1:3") is Finish.COLOUR
    verse_list.set_each(store, player, [entry], "removed", True)
    assert finish("Gen 1:3") is Finish.COLOUR


def test_the_next_card_is_up_its_ladder_or_on_the_list_or_the_shortest(store, player):
    def nearest():
        return str(next_card(store, player).verse)

    assert nearest() == min((len(verse(str(card.verse)).text), str(card.verse)) for card in deck())[1]
    add(store, player, "Ruth 1:16")  # on no card
    add(store, player, "John 3:16")
    first = add(store, player, "Gen 1:1")
    assert nearest() == "Genesis 1:1"
    verse_list.set_each(store, player, [first], "paused", True)
    assert nearest() == "John 3:16"
    climb(store, player, "Ps 23:1", Stage.FADING)
    climb(store, player, "Ps 56:3", Stage.LETTERS)
    assert nearest() == "Psalm 56:3"
    assert next_step(store, player, next_card(store, player)) == "1 more step to gain this card!"
    recite(store, player, "Ps 56:3")
    assert nearest() == "Psalm 23:1"


def test_there_is_a_next_card_until_the_album_is_full(store, player):
    ids = list(dict.fromkeys(card.verse for page in album(store, player) for card in page.cards))
    for id in ids[:-1]:
        recite(store, player, str(id))
    assert next_card(store, player).verse == ids[-1]
    recite(store, player, str(ids[-1]))
    assert (next_card(store, player), tally(store, player)) == (None, (228, 0, 228))


def test_the_album_brings_no_slow_import_to_the_home_screen():
    code = "import sys, trainer.core.album; print({'PIL', 'reportlab', 'sqlite_utils', 'rapidfuzz'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
