import json
from urllib.parse import urlencode

import pytest

from progress.schedule.attempts import Task
from tests.support import verse
from tests.trainer.web.forms_support import initials
from tests.web_support import words as text_of
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.web.forms import Fields
from trainer.web.recall import HELP_KEY, STALE, box_for
from trainer.web.templating import templates
from verses.prompts import Way, hide_words
from verses.verse import Verse
from verses.words import words

VERSE = verse("John 3:16")
WORDS = [word.text for word in words(VERSE.text)]
KEYS = initials(VERSE.text)


def asked(store, player, contested=False, **fields):
    return Recitation(store, player, Question((VERSE,), way_is_set=True, **fields), contested=contested)


def post(recitation, do, **fields):
    box = box_for(recitation)
    return box.act(Fields(urlencode({"box": box.id, "turn": box.version, "do": do, **fields}).encode()))


def drawn(recitation):
    return str(templates.get_template("recall.html").module.recall(box_for(recitation), "/here"))


def with_bank(store, player):
    bank = (WORDS[5], WORDS[1], WORDS[3])
    return asked(store, player, task=Task.BLANKS, cue=hide_words(VERSE.text, (1, 5)), asked=(1, 5), bank=bank)


@pytest.mark.parametrize("cue", ["", hide_words(VERSE.text, range(len(WORDS)))])
def test_nothing_sent_holds_a_word_that_is_still_wanted(store, player, cue):
    recitation = asked(store, player, way=Way.LETTERS, cue=cue)
    for at, key in enumerate(KEYS[:-1]):
        sent = json.dumps([post(recitation, "keys", at=at, keys=key).reply, post(recitation, "hear").reply])
        sent += drawn(recitation)
        assert WORDS[at] in sent
        assert not [word for word in WORDS[at + 1 :] if len(word) > 6 and word in sent]


def test_keys_that_are_sent_again_are_taken_once(store, player):
    recitation = asked(store, player, way=Way.LETTERS)
    for at, keys in [(0, KEYS[:2]), (0, KEYS[:2]), (0, KEYS[:4] + HELP_KEY), (4, HELP_KEY), (1, KEYS[1])]:
        reply = post(recitation, "keys", at=at, keys=keys).reply
    assert (reply["at"], reply["reached"], reply["draft"], recitation.helps) == (5, 5, "", 1)
    assert post(recitation, "keys", at=5, keys=KEYS[5:]).reply["done"]
    assert recitation.passed


@pytest.mark.parametrize(("at", "keys"), [(3, KEYS[3]), (0, "zz"), (-1, "z")])
def test_keys_out_of_order_or_from_another_tab_are_not_taken(store, player, at, keys):
    recitation = asked(store, player, way=Way.LETTERS)
    post(recitation, "keys", at=0, keys=KEYS[:2])
    assert post(recitation, "keys", at=at, keys=keys).reply == STALE
    assert recitation.live.keys == KEYS[:2]


def test_giving_up_waits_for_the_keys_before_it(store, player):
    recitation = asked(store, player, way=Way.LETTERS)
    post(recitation, "give-up", at=0, keys=KEYS)
    assert recitation.passed


def test_a_help_tapped_twice_is_one_help_and_does_not_outdate_the_answer(store, player):
    recitation = asked(store, player)
    turn = box_for(recitation).version
    notes = [post(recitation, "help", turn=turn, typed=f"{WORDS[0]} ").reply["note"] for _ in range(2)]
    assert notes == [f"Next word: “{WORDS[1]}” (1 help)"] * 2
    post(recitation, "enter", turn=turn, typed=VERSE.text)
    assert recitation.passed and recitation.helps == 1


def test_a_check_shows_only_the_learners_words_and_takes_the_word_again(store, player):
    beatitude = verse("Matthew 5:9")
    recitation = Recitation(store, player, Question((beatitude,)))
    post(recitation, "enter", typed=beatitude.text.replace("peacemakers", "placemakers"))
    assert "<mark>placemakers</mark>" in drawn(recitation) and "peacemakers" not in drawn(recitation)
    post(recitation, "enter", typed="peacemakers")
    assert recitation.passed


def test_words_are_tapped_from_a_bank(store, player):
    recitation = with_bank(store, player)
    assert drawn(recitation).count("data-pick=") == 3
    post(recitation, "enter", typed="2 1")
    assert recitation.passed


def test_a_listener_marks_words_and_the_table_overrules_once(store, player):
    recitation = asked(store, player, contested=True, way=Way.ALOUD)
    post(recitation, "right")
    assert not recitation.done and "everlasting" not in drawn(recitation)
    post(recitation, "listen")
    post(recitation, "not-yet", missed="1 3")
    assert [mark.expected for mark in recitation.marks if not mark.typed] == [WORDS[1], WORDS[3]]
    turn = box_for(recitation).version
    for _ in range(2):
        post(recitation, "overrule", turn=turn)
    assert "The table says: right." in text_of(drawn(recitation))


def test_a_reference_is_neither_shown_nor_heard_before_it_is_given(store, player):
    recitation = asked(store, player, task=Task.REFERENCE)
    assert "John" not in drawn(recitation) + post(recitation, "hear").reply["say"]
    assert not post(recitation, "go").go_on
    post(recitation, "enter", typed="jn 3 16")
    assert recitation.passed and post(recitation, "go").go_on


def test_an_empty_answer_is_no_miss(store, player):
    recitation = asked(store, player)
    post(recitation, "enter", typed=" ")
    assert not recitation.recorded and "Type your answer first" in drawn(recitation)


@pytest.mark.parametrize("way", list(Way))
def test_users_text_stays_text(store, player, way):
    own = Verse(VERSE.id, 'One <b>two</b> "three', "own")
    recitation = Recitation(store, player, Question((own,), way=way, title="<b>", lead="<b>"))
    pages = drawn(recitation)
    for do in ("listen", "give-up", "not-yet"):
        post(recitation, do, typed="<b>")
        pages += drawn(recitation)
    assert recitation.done and "<b>" not in pages
