from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from games.challenge_board import clues
from games.challenge_board.board import make_board
from games.challenge_board.clues import ClueKind
from games.challenge_board.contest import Contest
from games.challenge_board.rivals import Rivals, flat, phrases_of
from games.puzzles.pool import Pool
from tests.games.puzzles.pools import ONE_VERSE, every_source, pool
from tests.support import verse
from verses.bible import kjv
from verses.errors import ByHeartError
from verses.words import words


@pytest.fixture
def rivals():
    return Rivals([phrases_of(kjv())])


def board_of(source, contestants=1, seed=1):
    return make_board(pool(source), contestants, [kjv()], Random(seed))


def answer(clue):
    if clue.kind is ClueKind.REFERENCE:
        return str(clue.verse.id)
    if clue.choices:
        return min(clue.right)
    every = words(clue.verse.text)
    return " ".join(every[place].text for place in clue.asked or range(len(every)))


@every_source
def test_no_clue_gives_away_its_own_answer_or_another(source):
    for contestants in (1, 4) if source in ONE_VERSE else (1 + len(source) % 4,):
        board = board_of(source, contestants, seed=contestants)
        assert len({category.topic for category in board.categories}) == 5
        assert len(board.finals) == contestants
        for topic, column in board.categories:
            assert column[0].kind in (ClueKind.DAY, ClueKind.BOOK)
            assert [clue.kind for clue in column[1:]] == [
                ClueKind.WORD,
                ClueKind.PHRASE,
                ClueKind.REFERENCE,
                ClueKind.QUOTE,
            ]
            assert column[0].right and column[0].right < set(column[0].choices)
            for clue in column:
                assert topic.takes(clue.verse)
                assert flat(answer(clue)) not in flat(f"{topic.title} {clue.cue}")
        for clue, other in permutations(board.clues, 2):
            if clue.verse.id == other.verse.id:
                assert {clue.kind, other.kind} & {ClueKind.QUOTE} == set()
                assert flat(answer(clue)) not in flat(f"{other.question} {other.cue}")
            elif clue.kind is ClueKind.PHRASE and len(clue.asked) > 3:
                assert flat(answer(clue)) not in flat(other.verse.text)
            elif clue.kind is ClueKind.QUOTE:
                assert flat(clue.verse.text) not in flat(other.verse.text)
        if source in ONE_VERSE:
            assert verse(source) in [clue.verse for clue in board.clues if clue.kind is ClueKind.QUOTE]
        if source in ("week", "psalms"):
            assert not pool(source).borrowed(board.verses)


def test_a_due_verse_is_one_to_quote_however_long():
    due = verse("Genesis 1:26")
    board = make_board(replace(pool("week"), wanted=frozenset([due.id])), 1, [kjv()], Random(1))
    assert due in [category.clues[-1].verse for category in board.categories]


def test_the_seed_decides_the_board():
    assert board_of("love") == board_of("love") != board_of("love", seed=2)


def test_too_few_verses_are_explained():
    with pytest.raises(ByHeartError, match="needs 17 verses"):
        make_board(Pool((verse("John 3:16"),)), 2, [kjv()], Random(1))


def test_what_another_verse_would_fill_otherwise_is_not_asked(rivals):
    refrain = verse("Genesis 1:13")
    asked = {answer(clue) for clue in clues.missing_words(refrain, rivals, Random(1))}
    assert asked == {"evening", "morning", "day"}
    assert clues.finish_the_phrase(verse("Leviticus 4:1"), rivals) is None  # "And the LORD spake unto", to whom?


def test_every_reference_of_a_repeated_verse_is_right(rivals):
    clue = clues.name_the_reference(verse("Psalm 107:8"), rivals)
    assert [id.verse for id in clue.accepts] == [15, 21, 31]


def test_no_wrong_book_has_the_words(rivals):
    repeated = verse("Matthew 11:15")
    assert len({id.book for id in rivals.places(repeated.text)}) > 1
    for seed in range(10):
        assert not {"Mark", "Luke"} & set(clues.day_or_book(repeated, rivals, Random(seed)).choices)


def test_every_day_that_has_the_words_is_right(rivals):
    tenth = verse("Genesis 1:10")
    good = replace(tenth, text=tenth.text.rpartition(":")[2].strip())
    assert clues.day_or_book(good, rivals, Random(1)).right == {"Day 3", "Day 4", "Day 5", "Day 6"}
    assert clues.day_or_book(verse("Genesis 2:1"), rivals, Random(1)).right == {"Day 6", "Day 7"}


def test_a_verse_does_not_name_its_day(rivals):
    named = verse("Genesis 1:8")
    assert "second" not in clues.day_or_book(named, rivals, Random(1)).cue
    foreign = clues.day_or_book(replace(named, text="el día segundo"), rivals, Random(1))
    assert "segundo" not in foreign.cue and foreign.right == {"Day 2"}
    rested = verse("Genesis 2:2")  # the clue that asks for its ending shows "seventh"
    assert not clues.day_or_book(rested, rivals, Random(1), clues.finish_the_phrase(rested, rivals).asked).shows_verse


def test_a_refrain_that_the_board_shows_elsewhere_is_not_asked():
    seas = verse("Genesis 1:10")
    rivals = Rivals([phrases_of(kjv())], [seas, verse("Genesis 1:25")])
    assert answer(clues.finish_the_phrase(seas, rivals)).endswith("Seas")
    assert not {"saw", "good"} & {answer(clue) for clue in clues.missing_words(seas, rivals, Random(1))}


def test_a_heading_does_not_tell_an_ending():
    for seed in range(3):
        under = {(topic.title, column[2].verse) for topic, column in board_of("gospel", 2, seed).categories}
        assert not under & {("Trust", verse("Psalm 56:3")), ("Right and wrong", verse("Ephesians 6:1"))}


def test_turns_scores_and_the_final_wager():
    contest = Contest(replace(board_of("week", contestants=2), double=(0, 1)), contestants=2, length=4)
    for row, right in enumerate([True, True, True, False]):
        contest.answer((0, row), right)
    assert contest.scores == [100 + 300, 2 * 200] and contest.wagering
    with pytest.raises(ByHeartError, match="not open"):
        contest.answer((1, 0), True)
    with pytest.raises(ByHeartError, match="0 to 500"):
        contest.wager(501)
    contest.wager(500)
    contest.wager(150)
    contest.answer_final(False)
    contest.answer_final(True)
    assert contest.over and contest.scores == [0, 550]
