from dataclasses import replace

import pytest
from textual import events

from progress.schedule.attempts import Task
from progress.schedule.history import attempts_at, word_records
from tests.support import add, enter, on_screen, recite, running, verse
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.tui.base import Page
from trainer.tui.widgets.recall import RecallBox
from verses.prompts import Way

JOHN = verse("John 3:16")


class Asking(Page):
    def __init__(self, question):
        super().__init__()
        self.question = question

    def body(self):
        yield RecallBox()

    def on_mount(self):
        self.query_one(RecallBox).ask(Recitation(self.store, self.player, self.question, contested=True))


@pytest.fixture
def asking(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    clock.advance(days=1)
    return lambda verse=JOHN, **fields: running(store, player, lambda: Asking(Question((verse,), **fields)))


@pytest.fixture
def today(store, player):
    return lambda: attempts_at(store, player, JOHN.id)[1:]


async def test_each_kind_of_slip_is_marked_with_a_symbol(asking, today):
    typed = JOHN.text.replace("world", "earth").replace("only ", "").replace("should", "should ever")
    async with asking() as pilot:
        assert "loved" not in on_screen(pilot.app)
        await enter(pilot, typed.replace("believeth", "beleiveth"))
        for mark in ("✗earth→world", "[only]", "+ever", "≈beleiveth→believeth", "✗ Not yet"):
            assert mark in on_screen(pilot.app)
        await pilot.press("o")
        assert "The table says: right" in on_screen(pilot.app)
    assert [(past.attempt.overruled, past.effect) for past in today()] == [(True, "practice")]


async def test_a_check_hides_the_answer_and_is_one_attempt(asking, today):
    async with asking() as pilot:
        await enter(pilot, JOHN.text.replace("everlasting", "evrlzqtn"))
        assert "Type this word again" in on_screen(pilot.app)
        assert "everlasting" not in on_screen(pilot.app)
        assert [past.effect for past in today()] == ["practice"]
        await enter(pilot, "everlasting")
    assert [(past.attempt.verdict, past.effect.updates) for past in today()] == [("pass", True)]


async def test_help_reveals_the_next_word_and_is_counted(asking, today):
    async with asking() as pilot:
        pilot.app.focused.insert("For God so loved the ")
        await pilot.press("ctrl+t")
        assert "Next word: world" in on_screen(pilot.app)
        await enter(pilot, JOHN.text[JOHN.text.index("world") :])
    [past] = today()
    assert (past.attempt.helps, past.effect) == (1, "hard")
    assert [record.word for record in word_records(JOHN, [past]) if record.missed] == ["world"]


async def test_pasting_and_an_empty_enter_do_nothing(asking, today):
    async with asking() as pilot:
        pilot.app.copy_to_clipboard(JOHN.text)
        pilot.app.post_message(events.Paste(JOHN.text))
        await pilot.press("ctrl+v", "enter")
        assert pilot.app.focused.text == ""
    assert today() == []


async def test_a_listener_marks_a_verse_said_aloud(asking, today):
    async with asking(way=Way.ALOUD) as pilot:
        assert "loved" not in on_screen(pilot.app)
        await pilot.press("enter", "right", "space", "n")
        assert "[God]" in on_screen(pilot.app)
    assert [(past.attempt.way, past.effect) for past in today()] == [("aloud", "again")]


async def test_markup_in_a_wording_stays_text(asking):
    async with asking(replace(JOHN, text="It [is] so [/b] indeed"), task=Task.REFERENCE) as pilot:
        await enter(pilot, "[/b] 3:16")
        assert "It [is] so [/b] indeed" in on_screen(pilot.app)


@pytest.mark.parametrize(
    ("typed", "word"),
    [("", "For"), ("For God so lo", "loved"), ("For God so luvd ", "the"), ("For so loved the", "world")],
)
def test_help_follows_what_is_typed(store, typed, word):
    assert Recitation(store, None, Question((JOHN,))).help(typed) == word


def test_leaving_after_a_help_primes_the_verse(store, player, asking):
    Recitation(store, player, Question((JOHN,))).help("")
    assert recite(store, player, "John 3:16").effect == "practice"


def test_each_verse_of_a_passage_gets_its_own_verdict(store, player):
    verses = tuple(map(verse, ("Psalm 23:1", "Psalm 23:2", "Psalm 23:3")))
    add(store, player, "Psalm 23:1-3")
    recitation = Recitation(store, player, Question(verses))
    recitation.submit(f"{verses[0].text} {verses[2].text}")
    assert [each.effect for each in recitation.recorded] == ["started", "practice", "started"]


async def test_backspace_in_a_burst_of_keys_removes_the_letter_before_it(asking):
    async with asking() as pilot:
        for key in ("a", "x", "backspace", "b", "c"):
            pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause()
        assert pilot.app.focused.text == "abc"
