from pathlib import Path

import pytest
from pypdf import PdfReader

from progress import verse_list
from progress.players import add_player
from progress.storage.store import Store
from progress.term.records import Heard
from tests.support import add, recite, verse
from tests.trainer.reports.support import sundays
from trainer.core.term.giving import give, weekly
from trainer.printing import wall_chart
from verses.bible import kjv
from verses.parts import cut
from verses.references import Passage, parse_passage

NAMES = ["Ann", "Zoë Nguyễn-Åström", "[/b]<i>Даша", "W" * 40]


@pytest.fixture
def printed(byheart, clock, tmp_path, monkeypatch):
    """The text of each page, on the fake clock."""
    monkeypatch.setattr(Store.__init__, "__defaults__", (clock,))

    def run(*args):
        run.done = byheart("print", *args, "--out", tmp_path / "out.pdf")
        pages = PdfReader(tmp_path / "out.pdf").pages if run.done.status == 0 else []
        return [" ".join(page.extract_text().split()) for page in pages]

    return run


def heard(child, week):
    """The first says all; the second misses two; the third says one; the fourth none."""
    return Heard.SAID if week <= (13, 11, 1, 0)[child] else Heard.AWAY if week % 2 else Heard.NOT_YET


@pytest.mark.parametrize("flags", [(), ("--colour", "--paper", "a4")])
def test_each_child_gets_the_greatest_certificate_earned(store, clock, printed, flags):
    sundays(store, clock, NAMES, heard=heard)
    term, ten, first = printed("certificate", "--all", *flags)
    assert "Ann for saying 13 of 13 weekly verses in Spring term" in term and "4 April 2027" in term
    assert f"{NAMES[1]} for learning and saying 10 Bible verses" in ten and "14 March 2027" in ten
    assert f"{NAMES[2]} for learning and saying a first Bible verse" in first and verse("Proverbs 3:1").text in first
    assert f"None earned yet: {NAMES[3]}." in printed.done.out
    assert len(printed("certificate", "--all", "--milestone", "verses", *flags)) == 2


def test_a_passage_is_greater_than_a_first_verse_and_the_longest_verse_fits(store, player, printed):
    add(store, player, "Esther 8:9-11")
    for number in (9, 10, 11):
        recite(store, player, f"Esther 8:{number}")
    [page] = printed("certificate")
    assert "every verse of Esther 8:9-11" in page and verse("Esther 8:9").text in page


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["certificate"], "Me has not earned a certificate yet"),
        (["certificate", "--milestone", "term"], "every week of a plan"),
        (["progress"], "Me has no verses yet"),
        (["chart"], "Nobody has a plan"),
        (["verses", "--all"], "--all does not go with verses"),
    ],
)
def test_what_cannot_be_printed_is_refused(printed, tmp_path, args, cause):
    assert printed(*args) == [] and printed.done.status == 2 and cause in printed.done.err
    assert not (tmp_path / "out.pdf").exists()


def test_a_page_for_parents_leads_with_what_was_done(store, clock, printed):
    sundays(store, clock, NAMES, held=12, heard=heard)
    add_player(store, "Teacher")
    clock.advance(days=1)
    ann, zoe, _, last = printed("progress", "--all")
    order = ["12 of 12", "12 stars", "10 verses", "This week’s verse", verse("Proverbs 3:13").text, "To go over"]
    assert [ann.index(words) for words in order] == sorted(ann.index(words) for words in order)
    assert "11 of 12" in zoe and verse("Proverbs 3:12").text in zoe.split("To go over")[1]
    assert "Ready to begin" in last and "0 of" not in last and "0 stars" not in last
    assert "No verses yet: Teacher." in printed.done.out


def test_a_page_without_a_plan_has_no_empty_section(store, player, printed):
    part = cut(verse("Proverbs 3:5"), "a")
    verse_list.add(store, player, Passage.over([part]), [part])
    [page] = printed("progress")
    assert f"To learn next Proverbs 3:5a (KJV) {part.text}" in page
    assert "To go over" not in page and "This week" not in page


def test_the_fullest_page_is_still_one_sheet(store, clock, printed):
    [child] = sundays(store, clock, [NAMES[3]], weeks=26)
    long = [kjv().verses(parse_passage(name).ids) for name in ("Psalm 119", "Romans 8", "Esther 8", "Esther 8:9")]
    give(store, [child], weekly("A very long title " * 20, long, store.today()))
    clock.advance(days=16)
    [page] = printed("progress")
    assert verse("Esther 8:9").text in page and verse("Psalm 119:1").text in page


def test_the_wall_chart_has_a_star_for_each_week_said_and_nothing_else(store, clock, printed, monkeypatch):
    sundays(store, clock, NAMES, held=12, heard=heard)
    stars = []
    monkeypatch.setattr(wall_chart, "star", lambda paper, box: stars.append(box.y))
    [page] = printed("chart")
    rows = stars[2:]  # after the two in the heading
    assert [rows.count(y) for y in sorted(set(rows))] == [12, 11, 1]
    assert "24 weekly verses said together" in page and "Proverbs 3:13" in page and NAMES[2] in page
    assert "away" not in page and "not yet" not in page


def test_a_big_class_is_shared_evenly_among_sheets(store, clock, printed):
    sundays(store, clock, [f"Child {number}" for number in range(35)], weeks=40, held=0)
    pages = printed("chart", "--colour")
    assert [page.count("Child") for page in pages] == [17, 17, 17, 18, 18, 18]
    assert [page.count("Proverbs") for page in pages] == [13, 13, 14] * 2


def test_a_prize_giving_has_a_certificate_for_every_child_who_said_a_week(store, clock, printed):
    sundays(store, clock, NAMES, heard=heard)
    pages = printed("certificate", "--all", "--milestone", "weeks")
    for page, said in zip(pages, (13, 11, 1), strict=True):
        assert f"for saying {said} of 13 weekly verses in Spring term" in page and "4 April 2027" in page


@pytest.mark.skipif(not any(Path("/usr/share/fonts").rglob("wqy-microhei.ttc")), reason="needs fonts-wqy-microhei")
@pytest.mark.parametrize("what", [["chart"], ["progress", "--all"], ["certificate", "--all"]], ids=" ".join)
def test_east_asian_names_are_printed_in_one_of_the_computers_fonts(store, clock, printed, what):
    sundays(store, clock, names := ["Ann Lee", "李明", "Ji-ho 김지호", "さくら"])
    text = " ".join(printed(*what))
    assert [name for name in names if name not in text] == []
