from dataclasses import replace
from random import Random

import pytest

from progress import verse_list
from progress.plan.planner import plan_only, plan_today
from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at
from progress.schedule.memories import memories, memory_of
from progress.schedule.recording import change_settings
from progress.verse_list import VerseList
from tests.support import add, recite, verse
from trainer.core.drill import summary
from trainer.core.drill.sitting import Practice, Sitting
from trainer.core.drill.steps import Compare, Read, Tiles
from trainer.core.recall import cues
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.errors import ByHeartError
from verses.prompts import Prompt, Way, first_letters
from verses.references import Passage
from verses.words import words

JOHN = verse("John 3:16")
PSALM = [verse(f"Psalm 23:{number}") for number in (1, 2, 3)]


@pytest.fixture
def sit(store, player):
    def sit(*only, who=player, practice=None):
        verses, ids = VerseList(store, who), [each.id for each in only]
        if practice:
            sitting = Sitting.practising(store, who, verses, ids, practice, Random(1))
        else:
            sitting = Sitting.of(store, who, plan_only(verses, ids) if only else plan_today(store, who), Random(1))
        sitting.begin()
        return sitting

    return sit


@pytest.fixture
def due(store, player, clock):
    def due(*references):
        for reference in references:
            for id in add(store, player, reference).verses:
                recite(store, player, str(id))
        clock.advance(days=1)

    return due


def question(sitting):
    return sitting.step.recitation.question


def label(sitting):
    if isinstance(sitting.step, Read | Compare):
        return "read"
    return (
        question(sitting).task if question(sitting).wants_fact else question(sitting).detail or question(sitting).task
    )


def answer(sitting, typed=None):
    """Rightly, unless `typed` is given. Gives the step's label."""
    done = label(sitting)
    if done != "read":
        asked, recitation = question(sitting), sitting.step.recitation
        if asked.way.spoken:
            recitation.witness(typed is None)
        else:
            right = first_letters(asked.answer) if asked.way is Way.LETTERS else asked.answer
            recitation.submit(typed or (str(asked.passage) if asked.wants_fact else right))
    sitting.advance()
    return done


def finish(sitting):
    done = []
    while sitting.step:
        done.append(answer(sitting))
    return done


def effects(sitting):
    return [each.effect for each in sitting.recorded]


@pytest.mark.parametrize("way", list(Way))
def test_only_the_top_of_the_ladder_starts_a_verse_and_it_is_a_proof(store, player, sit, way):
    add(store, player, "John 3:16")
    sitting = sit(who=change_settings(store, player, way=way))
    assert finish(sitting) == ["read", "fading", "faint", "first letters", "first recall", "reference"]
    assert effects(sitting) == ["practice"] * 3 + ["started", "practice"]
    assert [(each.attempt.task, each.attempt.way) for each in sitting.recorded] == [
        *[(Task.LADDER, Way.LETTERS if way is Way.TYPED else way)] * 3,
        (Task.VERSE, Way.ALOUD if way is Way.ALOUD else Way.TYPED),
        (Task.REFERENCE, way if way.spoken else Way.TYPED),
    ]


def test_an_answer_in_first_letters_is_never_shown_its_first_letters(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    for _ in range(3):
        answer(sitting)
    assert (question(sitting).way, words(question(sitting).cue)) == (Way.LETTERS, [])
    sitting.set_way(Way.ALOUD)
    assert question(sitting).cue == first_letters(JOHN.text)


def test_the_ladder_ends_at_the_standing_prompt(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit(who=change_settings(store, player, prompt=Prompt.FIRST_LETTERS))
    with pytest.raises(ByHeartError, match="first-letters"):
        sitting.set_way(Way.LETTERS)
    assert finish(sitting) == ["read", "fading", "faint", "first recall", "reference"]
    assert memory_of(store, player, JOHN.id).schedule.with_prompts


def test_a_miss_drops_a_rung_and_the_missed_word_fades(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    done = [answer(sitting), answer(sitting), answer(sitting, JOHN.text.replace(" so ", " "))]
    assert " so " not in question(sitting).cue
    done += [answer(sitting) for _ in range(3)]
    done += [answer(sitting, JOHN.text.replace("only ", "")), *finish(sitting)]
    assert done[2:] == [
        *("faint", "fading", "faint", "first letters", "first recall"),
        *("repair", "first letters", "first recall", "reference"),
    ]


def test_a_fading_verse_may_be_answered_with_just_its_missing_words(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    answer(sitting)
    answer(sitting, " ".join(words(JOHN.text)[place].text for place in question(sitting).or_asked))
    assert label(sitting) == "faint"


def test_a_verse_that_will_not_come_is_left_for_another_day(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    assert [answer(sitting, "no") for _ in range(8)] == ["read", "fading"] * 4
    assert sitting.step is None and "hard one" in sitting.notice
    assert summary.outcomes(sitting, VerseList(store, player)) == [(None, "Not started yet: John 3:16")]


def test_a_long_verse_is_learnt_in_parts_and_resumed_where_it_was(store, player, clock, sit):
    add(store, player, "Psalm 23:4")
    sitting = sit()
    assert [answer(sitting) for _ in range(5)] == [
        *("read", "fading, words 1-17", "first letters, words 1-17"),
        *("read", "fading, words 18-30"),
    ]
    assert label(sit()) == "first letters, words 18-30"
    clock.advance(days=2)
    assert finish(sit()) == ["read", "first letters, words 18-30", "first letters", "first recall", "reference"]


def test_a_new_wording_starts_from_the_foot_of_the_ladder(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    sitting.know_it()
    assert finish(sitting) == ["first recall", "reference"]
    verse_list.reword(store, player, replace(JOHN, text=JOHN.text.replace("whosoever", "whoever")))
    assert label(sit()) == "read"


def test_a_missed_review_is_repaired_and_comes_back_after_the_others(due, sit):
    due("John 3:16", "Romans 3:23")
    sitting = sit()
    answer(sitting, JOHN.text.replace("only ", ""))
    assert question(sitting).cue == "that he gave his ____ begotten Son,"
    assert finish(sitting) == ["repair", "review", "again"]
    assert effects(sitting) == ["again", "practice", "good", "practice"]


def test_three_helps_are_repaired_and_a_verse_comes_back_at_most_twice(due, sit):
    due("John 3:16")
    sitting = sit(JOHN)
    for _ in range(3):
        sitting.step.recitation.help("")
    answer(sitting)
    assert question(sitting).cue.startswith("___ ___ __ loved")
    assert [answer(sitting, "no") for _ in range(8)] == ["repair", "repair", "again"] * 2 + ["repair"] * 2
    assert sitting.step is None


def test_the_verse_before_is_a_cue_only_once_it_is_no_longer_due(store, player, clock, due, sit):
    due("Psalm 23:1-3")
    sitting = sit(PSALM[1])
    assert question(sitting).lead == f"After verse 1, it begins: {' '.join(PSALM[1].text.split()[:2])} …"
    answer(sitting)
    assert "green pastures" in question(sit(PSALM[2])).lead
    assert sit(PSALM[0]).step and recite(store, player, "Psalm 23:1").effect == "good"
    clock.advance(hours=3)
    assert "shepherd" in question(sit(PSALM[1])).lead
    assert memory_of(store, player, PSALM[0].id).shown_at == clock.now.timestamp()


def test_a_cue_leaves_out_a_refrain_that_is_in_the_answer():
    first, second = verse("Psalm 136:1").text, verse("Psalm 136:3").text
    assert "good" in cues.ending(first, second)
    assert "mercy" not in cues.ending(first, second)
    assert cues.ending(first, first) == ""


def test_a_recital_records_each_verse_by_itself(due, sit):
    due("Psalm 23:1-3")
    sitting = sit(*PSALM, practice=Practice.WHOLE)
    answer(sitting, " ".join(each.text for each in PSALM).replace("green ", ""))
    assert effects(sitting) == ["good", "again", "good"]
    assert finish(sitting) == ["repair", "again"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("", ["again", "practice", "practice"]),
        (PSALM[0].text, ["good", "again", "practice"]),
        (f"{PSALM[0].text} {PSALM[1].text[:20]}", ["good", "again", "practice"]),
    ],
)
def test_stopping_a_recital_is_not_held_against_the_verses_not_reached(store, player, due, sit, typed, expected):
    due("Psalm 23:1-3")
    sitting = sit(*PSALM, practice=Practice.WHOLE)
    sitting.step.recitation.give_up(typed)
    assert effects(sitting) == expected
    assert PSALM[2].text not in sitting.step.recitation.marked[0]
    assert recite(store, player, "Psalm 23:3").effect == "good"


def test_a_passage_longer_than_the_limit_is_offered_whole_when_it_is_learnt(store, player, clock, sit):
    add(store, player, "Psalm 23:1-3")
    player = change_settings(store, player, daily_limit=2)
    for reference in ("Psalm 23:1", "Psalm 23:2"):
        recite(store, player, reference)
    sitting = sit(PSALM[2], who=player)
    finish(sitting)
    assert "ready to recite whole" in summary.outcomes(sitting, VerseList(store, player))[-1].words


@pytest.mark.parametrize(("typed", "passed"), [("ps 107:8", True), ("Psalm 107:31", True), ("Psalm 107:9", False)])
def test_identical_texts_accept_either_reference(store, player, sit, typed, passed):
    add(store, player, "Psalm 107:8")
    step = sit(verse("Psalm 107:8"), practice=Practice.REFERENCE).step
    assert "107" not in step.coach + step.recitation.question.heading
    step.recitation.submit(typed)
    assert step.recitation.passed == passed


def test_identical_tiles_are_interchangeable(store, player, sit):
    twice = replace(JOHN, text="Come and see, go and tell; come and see, sit and eat.")
    verse_list.add(store, player, Passage.of(JOHN.id), [twice])
    for first, second, passed in ((0, 1, True), (1, 0, True), (0, 1, False)):
        step = sit(twice, practice=Practice.ORDER).step
        same = [place for place, tile in enumerate(step.tiles) if tile.lower() == "come and see"]
        others = [step.tiles.index("go and tell"), step.tiles.index("sit and eat")][:: 1 if passed else -1]
        step.place(others[0])
        step.take_back()
        for tile in (same[first], same[first], others[0], same[second], others[1]):
            step.place(tile)
        assert step.recitation.done and step.recitation.passed == passed


def test_a_verse_that_has_no_wrong_order_gets_blanks_for_tiles(store, player, sit):
    verse_list.add(store, player, Passage.of(JOHN.id), [replace(JOHN, text="Amen, amen.")])
    assert label(sit(JOHN, practice=Practice.ORDER)) == "blanks"


@pytest.mark.parametrize("practice", [Practice.BLANKS, Practice.REFERENCE])
def test_practice_moves_no_date_and_waits_for_the_review(store, player, clock, due, sit, practice):
    due("John 3:16")
    sitting = sit(JOHN, practice=practice)
    with pytest.raises(ByHeartError, match="spoil the review"):
        sitting.detour(Practice.ORDER)
    assert finish(sitting) == ["review", practice]
    clock.advance(days=1)
    before = memory_of(store, player, JOHN.id).schedule
    assert finish(sit(JOHN, practice=practice)) == [practice]
    assert memory_of(store, player, JOHN.id).schedule == before


def test_a_detour_comes_back_to_the_rung(store, player, sit):
    add(store, player, "John 3:16")
    sitting = sit()
    answer(sitting)
    sitting.detour(Practice.BLANKS)
    sitting.detour(Practice.ORDER)
    assert isinstance(sitting.step, Tiles)
    sitting.step.settle()
    sitting.advance()
    assert label(sitting) == "fading"


def test_changing_the_way_does_not_forget_a_help(store, player, due, sit):
    due("John 3:16")
    sitting = sit()
    sitting.step.recitation.help("")
    sitting.set_way(Way.LETTERS)
    answer(sitting)
    assert attempts_at(store, player, JOHN.id)[-1].effect == "hard"


def test_nine_sittings_in_a_day_schedule_as_one_does(store, player, clock, due, sit):
    due("John 3:16")
    schedules = set()
    for _ in range(9):
        finish(sit(JOHN))
        schedules.add(memories(store, player)[JOHN.id].schedule)
        clock.advance(minutes=121)
    assert [(schedule.due - schedule.reviewed).days for schedule in schedules] == [3]


def test_each_promotion_is_announced_once_though_it_came_between_reviews(store, player, clock, due, sit):
    due("John 3:16")
    told = []
    for _ in range(8):
        sitting = sit(JOHN)
        answer(sitting)
        told += [line.words for line in summary.outcomes(sitting, VerseList(store, player)) if "Now" in line.words]
        clock.advance(days=(memory_of(store, player, JOHN.id).due - store.today()).days)
    assert told == [f"Now {level}: John 3:16" for level in ("familiar", "known", "by heart")]


@pytest.mark.parametrize("way", Way)
def test_missing_words_are_picked_by_their_numbers_in_any_way(store, player, sit, way):
    add(store, player, "John 3:16")
    sitting = sit()
    sitting.set_way(way)
    sitting.detour(Practice.PICK)
    recitation = sitting.step.recitation
    question = recitation.question
    missing = question.answer.split()
    assert len(missing) == 3 and len(question.bank) > len(set(missing))
    recitation.enter(" ".join(str(question.bank.index(word) + 1) for word in missing))
    assert recitation.passed and memory_of(store, player, JOHN.id).schedule is None
    sitting.advance()
    assert sitting.card.verse == JOHN.id


def test_two_picks_that_are_swapped_are_each_wrong_in_their_own_blank(store):
    question = Question((verse("Genesis 1:1"),), asked=(4, 6, 9), bank=("earth", "created", "heaven", "deep"))
    (recitation := Recitation(store, None, question)).submit("2 1 3")
    assert [(mark.index, mark.typed, mark.result) for mark in recitation.marks] == [
        (4, "created", "right"),
        (6, "earth", "wrong"),
        (9, "heaven", "wrong"),
    ]
