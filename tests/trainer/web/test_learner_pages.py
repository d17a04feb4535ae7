import re

import pytest

from progress.players import add_player
from progress.schedule.memories import memory_of
from tests.support import add, recite, verse
from tests.term_support import term_of
from tests.trainer.web.forms_support import make_due
from tests.web_support import words
from trainer.core.album import album
from trainer.core.term.giving import give
from verses.grading import Verdict

GENESIS = verse("Genesis 1:1")
CARD = "/album/card?verse=Gen.1.1"


async def test_today_has_what_waits_the_streak_and_the_next_card(phones, store, player, clock):
    phone = await phones.join(player)
    assert "Learn your first verse" in words(await phone.get("/"))
    make_due(store, player, clock, "Genesis 1:1")
    today = words(await phone.get("/"))
    assert "1 verse is waiting" in today and "Start a streak today!" in today and "Your next card" in today


async def test_today_names_this_weeks_verse(phones, store, player):
    give(store, [player], term_of("John 3:16", "Psalm 23:1"))
    assert "This week: John 3:16, to say on Sunday." in words(await (await phones.join(player)).get("/"))


async def test_a_card_goes_from_grey_to_colour(phones, store, player):
    phone = await phones.join(player)
    assert "keepsake unmet" in (await phone.get(CARD)).text
    assert "A new verse!" in words(await phone.post("/album/card", data={"verse": "Gen.1.1"}))
    assert "keepsake met" in (await phone.get(CARD)).text
    recite(store, player, "Genesis 1:1")
    assert "keepsake colour" in (await phone.get(CARD)).text


async def test_every_card_has_its_picture_and_colour(phones, store, player):
    phone = await phones.join(player)
    pages = "".join([(await phone.get(f"/album?page={n}")).text for n in range(len(album(store, player)))])
    assert set(re.findall(r"hue-\w+", pages)) <= set(
        re.findall(r"hue-\w+", (await phone.get("/album/colours.css")).text)
    )
    assert {(await phone.get(url)).status_code for url in set(re.findall(r'src="(/pictures[^"]+)', pages))} == {200}


@pytest.mark.parametrize("url", ["/album?page=99", "/album?page=-1", "/album/card?verse=Gen.99.1", "/album/card"])
async def test_a_page_or_card_that_is_not_there(phones, player, url):
    assert (await (await phones.join(player)).get(url)).status_code == 404


async def test_words_that_are_due_are_on_no_page(phones, store, player, clock):
    make_due(store, player, clock, "Genesis 1:1")
    recite(store, player, "Genesis 1:1", Verdict.FAIL)
    clock.advance(days=3)
    phone, shown = await phones.join(player), memory_of(store, player, GENESIS.id).shown_at
    for url in ("/", "/drill", "/album?page=0", CARD, "/report"):
        page = await phone.get(url)
        assert "Genesis 1:1" in page.text and "created" not in page.text
    assert memory_of(store, player, GENESIS.id).shown_at == shown


async def test_reading_a_card_is_a_showing(phones, store, player):
    add(store, player, "Genesis 1:1")
    assert GENESIS.text in words(await (await phones.join(player)).get(CARD))
    assert memory_of(store, player, GENESIS.id).shown_at


async def test_the_report_is_ones_own_and_has_no_inline_style(phones, store, player, clock):
    ann = add_player(store, "Ann")
    give(store, [player, ann], term_of("John 3:16"))
    make_due(store, ann, clock, "Psalm 23:1")
    make_due(store, player, clock, "Genesis 1:1")
    page = (await (await phones.join(player)).get("/report")).text
    assert "Genesis 1:1" in page and "Week by week" in page
    assert not re.search(r"Ann\b|Psalm 23|style=|<style", page)
