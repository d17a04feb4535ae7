import pytest

from games.challenge_board.clues import Clue, ClueKind, quote_it_whole
from progress.schedule.attempts import Task
from progress.settings import Settings
from tests.support import add, recite, verse
from trainer.core.puzzles.clues import ClueRecitation, question_for
from trainer.core.recall.marked_text import marked_text
from verses.prompts import Prompt

JOHN = verse("John 3:16")


@pytest.fixture
def due(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    clock.advance(days=1)


def effects(store, player, game):
    sql = "SELECT task, detail, effect FROM effects WHERE player = ? AND place = ? ORDER BY log"
    return store.rows(sql, (player.id, game))


@pytest.mark.parametrize(
    ("typed", "right"),
    [("loved", True), ("so loved the wrold", True), (JOHN.text, True), ("so the", False), ("loved or liked", False)],
)
def test_an_answer_may_take_in_the_words_around_its_blank_and_moves_no_schedule(store, player, due, typed, right):
    question = question_for(Clue(ClueKind.WORD, JOHN, "", asked=(3,)), Settings(), aloud=False)
    recitation = ClueRecitation(store, player, question)
    recitation.submit(typed)
    assert recitation.passed is right
    assert effects(store, player, "challenge-board") == [("blanks", "word", "practice")]


def test_giving_up_shows_which_word_was_missing(store):
    recitation = ClueRecitation(store, None, question_for(Clue(ClueKind.WORD, JOHN, "", asked=(3,)), Settings(), False))
    recitation.give_up()
    assert "so [loved] the" in marked_text(*recitation.marked)


def test_a_quotation_with_a_standing_prompt_is_practice():
    quote = quote_it_whole(JOHN)
    assert question_for(quote, Settings(prompt=Prompt.FIRST_LETTERS), aloud=False).task is Task.PUZZLE
