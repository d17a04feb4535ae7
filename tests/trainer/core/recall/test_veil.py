"""What the veil hides, and what a showing does to a review."""

import pytest

from progress.plan.planner import plan_only
from progress.players import add_player
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from trainer.core.drill.sitting import Sitting
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.veil import Veil
from verses.prompts import Way

EIGHT, NINE, FIFTEEN = (verse(f"Psalm 107:{number}") for number in (8, 9, 15))


@pytest.fixture
def veil(store, player, clock):
    """Verse 8 is due, and verse 15 has the same words."""
    add(store, player, "Psalm 107:8-15")
    recite(store, player, "Psalm 107:8")
    clock.advance(days=1)
    return Veil(store, [player])


def review(veil):
    return recite(veil.store, *veil.viewers, "Psalm 107:8").effect


def test_due_words_are_hidden_under_any_reference_and_asking_for_them_spoils_nothing(veil):
    assert [veil.words(each) for each in (EIGHT, FIFTEEN, verse("Psalm 107:21").id, NINE)] == [None] * 3 + [NINE.text]
    assert review(veil) == "good"


def test_words_seen_under_another_reference_spoil_the_review(veil):
    veil.lift(FIFTEEN)
    assert veil.words(FIFTEEN) == EIGHT.text
    assert review(veil) == "practice"


def test_only_the_viewers_count(veil, store):
    assert veil.among([add_player(store, "Other")]).words(EIGHT) == EIGHT.text
    assert review(veil) == "good"


def test_a_recall_is_offered_only_while_it_could_count(veil, clock):
    assert [due.memory.verse for due in veil.offers(FIFTEEN)] == [EIGHT]
    veil.seen([EIGHT])
    assert (veil.offers(EIGHT), veil.words(EIGHT)) == ([], None)
    clock.advance(hours=2)
    assert veil.offers(EIGHT)


@pytest.mark.parametrize(("typed", "effect"), [(FIFTEEN.text, "good"), ("no idea", "practice")], ids=["right", "miss"])
def test_a_verdict_on_the_same_words_spoils_the_review_unless_the_learner_gave_them(veil, store, player, typed, effect):
    Recitation(store, player, Question((FIFTEEN,))).submit(typed)
    assert review(veil) == effect


@pytest.mark.parametrize("way", Way)
def test_the_words_typed_out_are_an_answer_in_every_way(store, player, way):
    recitation = Recitation(store, player, Question((NINE,), way=way))
    recitation.submit(NINE.text)
    assert (recitation.passed, recitation.recorded[0].attempt.way) == (True, Way.TYPED)


def test_being_taught_the_same_words_in_the_drill_spoils_the_review(veil, store, player):
    Sitting.of(store, player, plan_only(VerseList(store, player), [FIFTEEN.id])).begin()
    assert review(veil) == "practice"
