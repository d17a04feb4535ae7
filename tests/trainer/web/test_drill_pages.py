import html
import re
from datetime import timedelta

import pytest

from progress import verse_list
from progress.players import add_player
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from tests.support import add, recite, verse
from tests.trainer.web.forms_support import answer, attempts, initials, make_due, started, tap
from tests.web_support import words
from trainer.core.players.presets import PRESETS
from trainer.core.recall.voice import pronounceable
from trainer.web.sittings import Drills
from trainer.web.templating import templates
from verses.grading import Verdict
from verses.prompts import Way

GENESIS, JOHN = verse("Genesis 1:1"), verse("John 11:35")


def step_of(phones, player):
    return phones.site.part(Drills).of(player).step


async def test_a_newcomer_climbs_the_ladder_to_a_star(phones, store, player):
    phone = await phones.join(player)
    assert "What would you like to learn?" in words(await phone.get("/drill"))
    page = await phone.post("/drill/add", data={"reference": "gen 1 1"})
    assert GENESIS.text in words(page)
    page = await tap(phone, page, "go")
    while step := step_of(phones, player):
        if step.recitation.live:
            await answer(phone, page, "keys", at=0, keys=initials(GENESIS.text))
            page = await phone.get("/drill")
        else:
            asks_where = step.recitation.question.wants_fact
            assert not asks_where or ("A new star!" in words(page) and "Genesis" not in words(page))
            page = await answer(phone, page, typed="gen 1 1" if asks_where else GENESIS.text)
        page = await answer(phone, page, "go")
    assert "Well done! A star for Genesis 1:1!" in words(page)
    assert memory_of(store, player, GENESIS.id).schedule
    assert (await tap(phone, page, "done")).url.path == "/"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"reference": "John 22:1"}, "John has 21 chapters"),
        ({"reference": "Psalm 119"}, "176 verses. Add so many on the laptop."),
        ({"pack": "none such"}, "none such"),
        ({}, "Type a verse"),
    ],
)
async def test_what_cannot_be_added_is_named(phones, player, fields, said):
    phone = await phones.join(player)
    assert said in words(await phone.post("/drill/add", data=fields, headers={"Referer": "/drill"}))


async def test_a_form_posted_again_never_touches_the_next_verse(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1", "John 11:35")
    phone = await phones.join(player)
    asking = await started(phone)
    first = step_of(phones, player).recitation.question
    verdict = await answer(phone, asking, typed=first.text)
    await answer(phone, asking, typed="something else")
    await answer(phone, verdict, "go")
    for again in (answer(phone, verdict, "go"), answer(phone, asking, typed=first.text), tap(phone, asking, "skip")):
        assert "2 of 2" in words(await again)
    stored = attempts(store, player, "Genesis 1:1") + attempts(store, player, "John 11:35")
    assert [(each.verse, each.verdict) for each in stored] == [(first.verses[0], Verdict.PASS)]


async def test_after_a_restart_an_old_form_is_not_graded(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    phone = await phones.join(player)
    asking = await started(phone)
    phones.restart()
    assert (await answer(phone, asking, "keys", keys="i")).json() == {"stale": True}
    assert "out of date" in words(await answer(phone, asking, typed=GENESIS.text))
    await started(phone)
    await answer(phone, asking, typed="wrong")
    assert attempts(store, player, "Genesis 1:1") == []


async def test_a_phone_that_slept_still_gives_its_answer(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    phone = await phones.join(player)
    asking = await started(phone)
    clock.advance(hours=5)
    assert "Word perfect!" in words(await answer(phone, asking, typed=GENESIS.text))
    clock.advance(hours=5)
    later = words(await phone.get("/drill"))
    assert "Remembered: Genesis 1:1" in later and GENESIS.text not in later


async def test_a_review_done_in_the_terminal_meanwhile_counts_once(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    phone = await phones.join(player)
    asking = await started(phone)
    due = recite(store, player, "Genesis 1:1").due
    assert "Practice." in words(await answer(phone, asking, typed=GENESIS.text))
    assert memory_of(store, player, GENESIS.id).due == due


@pytest.mark.parametrize("removed_at", range(4))
@pytest.mark.parametrize("right", [True, False])
async def test_verses_removed_in_the_terminal_meanwhile(phones, store, player, clock, removed_at, right):
    add(store, player, "Psalm 23:1-2")
    make_due(store, player, clock, "Genesis 1:1", "Psalm 23:1", "Psalm 23:2")
    phone = await phones.join(player)
    page = await started(phone)
    for turn in range(100):
        if turn == removed_at:
            add(store, player, "John 11:35")
            verse_list.set_each(store, player, verse_list.entries(store, player)[:-1], "removed", True)
        if step := step_of(phones, player):
            page = await answer(phone, page, typed=step.recitation.question.text if right else "no idea")
            page = await answer(phone, page, "go")
    assert "Learn: John 11:35" in words(await phone.get("/drill"))


async def test_another_players_form_does_nothing(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    asking = await started(await phones.join(player))
    other = await phones.join(add_player(store, "Ann"))
    await answer(other, asking, typed=GENESIS.text)
    await tap(other, asking, "skip")
    assert attempts(store, player, "Genesis 1:1") == [] and step_of(phones, player)


async def test_the_way_changes_and_a_verse_is_skipped(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    phone = await phones.join(player)
    page = await tap(phone, await started(phone), "way", way="self")
    assert "I’ve said it" in words(page)
    assert (await tap(phone, page, "way", way="shouted")).status_code == 400
    assert "Today: 1 review" in words(await tap(phone, page, "skip"))


async def test_tiles_are_laid_and_taken_back(phones, store, player):
    add(store, player, "John 3:16")
    phone = await phones.join(player)
    page = await tap(phone, await started(phone), "order")
    step = step_of(phones, player)
    order = sorted(range(len(step.tiles)), key=lambda tile: verse("John 3:16").text.index(step.tiles[tile]))
    laid = await tap(phone, page, "place", tile=order[-1])
    await tap(phone, page, "place", tile=order[0])
    assert step.placed == order[-1:]
    page = await tap(phone, laid, "take-back")
    for tile in order:
        page = await tap(phone, page, "place", tile=tile)
    assert step.recitation.passed
    assert "I’m ready" in words(await tap(phone, page, "go"))


async def test_the_quiz_is_timed_by_the_server(phones, store, player, clock):
    add(store, player, "Genesis 1:1")
    recite(store, player, "Genesis 1:1")
    phone = await phones.join(player)
    page = await started(phone, "q", choice="Finish the verse, against the clock")
    allowed = step_of(phones, player).allowed
    clock.now += timedelta(seconds=2)
    assert f"{allowed - 2} s" in words(await phone.get("/drill"))
    assert f"with {allowed - 2} seconds to spare" in words(await answer(phone, page, typed=GENESIS.text))


async def test_only_the_ticked_verses_are_tested_cold(phones, store, player):
    add(store, player, "Genesis 1:1")
    add(store, player, "John 11:35")
    phone = await phones.join(player)
    page = await started(phone, "k", choice="John 11:35")
    assert "1 of 1" in words(page) and JOHN.text not in page.text
    page = await answer(phone, await answer(phone, page, typed=JOHN.text), "go")
    assert "Known already, 1 of 1: John 11:35" in words(page)


@pytest.mark.parametrize("ending", ["stop", "shut down"])
async def test_leaving_a_run_keeps_its_finished_verses(phones, store, player, clock, ending):
    add(store, player, "Psalm 23:1-2")
    make_due(store, player, clock, "Psalm 23:1", "Psalm 23:2")
    phone = await phones.join(change_settings(store, player, way=Way.LETTERS))
    page = await started(phone)
    await answer(phone, page, "keys", at=0, keys=initials(verse("Psalm 23:1").text))
    if ending == "stop":
        await tap(phone, page, "stop")
    else:
        phones.restart()
    assert [[each.verdict for each in attempts(store, player, f"Psalm 23:{n}")] for n in (1, 2)] == [[Verdict.PASS], []]


async def test_a_pre_reader_is_read_to_a_phrase_at_a_time(phones, store, player):
    player = change_settings(store, player, **PRESETS["pre-reader"].settings)
    add(store, player, "Genesis 1:1")
    phone = await phones.join(player)
    page = await started(phone)
    for echo in step_of(phones, player).echoes:
        assert re.search(f'data-say="[^"]*{re.escape(pronounceable(echo, "en"))}"', html.unescape(page.text))
        page = await tap(phone, page, "go")
    assert "grown-up to listen. Genesis 1, verse 1" in page.text and "earth" not in page.text


async def test_a_pack_is_added_only_when_it_is_asked_for(phones, store, player):
    phone = await phones.join(player)
    page = await phone.post("/drill/add", data={"reference": "love"})
    assert "Did you mean the pack" in words(page) and verse_list.entries(store, player) == []
    assert "Added to your list" in words(await phone.post("/drill/add", data={"pack": "love"}))


async def test_adding_says_so_and_undo_leaves_the_list_as_it_was(phones, store, player):
    phone = await phones.join(player)
    await phone.post("/drill/add", data={"reference": "Proverbs 3:5a; John 11:35"})
    page = await phone.post("/drill/add", data={"reference": "John 11:35; Proverbs 3:5; Genesis 1:1"})
    assert "Added to your list: John 11:35; Proverbs 3:5; Genesis 1:1. Undo" in words(page)
    assert "Undone" in words(await tap(phone, page, "undo-adding"))
    assert [entry.reference for entry in verse_list.entries(store, player)] == ["Proverbs 3:5a", "John 11:35"]
    again = words(await phone.post("/drill/add", data={"reference": "John 11:35"}))
    assert "on your list already" in again and "Undo" not in again


@pytest.mark.parametrize("finished", [True, False])
@pytest.mark.parametrize("first_page", ["/", "/drill"])
async def test_the_next_day_begins_with_that_days_plan(phones, store, player, clock, finished, first_page):
    make_due(store, player, clock, "Genesis 1:1")
    phone = await phones.join(player)
    page = await answer(phone, await started(phone), typed=GENESIS.text)
    if finished:
        assert "Well done!" in words(await tap(phone, page, "stop"))
    clock.advance(days=1)
    assert "Go on with the drill" not in words(await phone.get(first_page))
    assert "Remembered" not in words(await phone.get("/drill"))


async def test_today_does_not_say_that_nothing_waits_in_the_middle_of_a_drill(phones, store, player):
    add(store, player, "Genesis 1:1")
    recite(store, player, "Genesis 1:1")
    phone = await phones.join(player)
    await started(phone, "q", choice="Finish the verse, against the clock")
    today = words(await phone.get("/"))
    assert "Go on with the drill" in today and "Nothing is waiting" not in today


async def test_a_verse_is_read_in_the_language_of_its_own_translation(phones, store, player, monkeypatch):
    monkeypatch.setitem(templates.globals, "language_of", lambda name: f"x-{name.lower()}")
    templates.cache.clear()
    phone = await phones.join(player)
    reading = await phone.post("/drill/add", data={"reference": "Genesis 1:1 ASV"})
    for page in (reading, await tap(phone, reading, "go"), await phone.get("/album/card?verse=Gen.1.1")):
        assert 'data-lang="x-asv"' in page.text
    templates.cache.clear()


async def test_a_mix_up_is_named_shown_side_by_side_and_asked_where_it_differs(phones, store, player, clock):
    make_due(store, player, clock, "Psalm 53:1")
    phone = await phones.join(player)
    page = await answer(phone, await started(phone), typed=verse("Psalm 14:1").text)
    assert "That is Psalm 14:1." in words(page)
    page = await answer(phone, page, "go")
    assert "<mark>works</mark>" in page.text and "<mark>iniquity</mark>" in page.text
    page = await tap(phone, page, "go")
    assert "iniquity" not in page.text
    assert "Word perfect!" in words(await answer(phone, page, typed="corrupt are they and iniquity"))


async def test_a_once_only_word_is_found_and_its_verse_then_shown(phones, store, player):
    add(store, player, "John 11:35")
    recite(store, player, "John 11:35")
    phone = await phones.join(player)
    page = await started(phone, "q", choice="Find the words that come only once")
    assert "Where is this word?" in words(page) and "11:35" not in page.text
    assert JOHN.text in words(await answer(phone, page, typed="jn 11 35"))
