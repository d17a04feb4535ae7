"""References, alike verses, the quiz team's tools and the day of rest, from the command line."""

import json
from datetime import datetime, timedelta
from io import BytesIO, StringIO

import pytest
from pypdf import PdfReader

from progress.storage.clock import day_of
from tests.support import verse
from verses.unique_words import unique_words

TODAY = day_of(datetime.now().astimezone())


@pytest.fixture
def drill(byheart, monkeypatch):
    def drill(*args, lines=()):
        monkeypatch.setattr("sys.stdin", StringIO("".join(f"{line}\n" for line in lines)))
        return byheart("drill", "--plain", *args).out

    return drill


def start(byheart, reference, *flags):
    assert byheart("grade", reference, verse(reference).text, "--record", *flags).status == 0


def test_grade_names_the_other_verse_in_text_and_json(byheart):
    done = byheart("grade", "Matthew 20:28", verse("Mark 10:45").text)
    assert done.status == 1 and "That is Mark 10:45." in done.out
    assert (
        json.loads(byheart("grade", "Psalm 53:1", verse("Psalm 14:1").text, "--json").out)["note"]
        == "That is Psalm 14:1."
    )


def test_grade_looks_through_the_list_though_it_records_nothing(byheart):
    byheart("add", "Psalm 14:1")
    assert "Psalm 14:1" in byheart("grade", "Psalm 53:1", verse("Psalm 53:1").text.replace("iniquity", "works")).out


def test_a_recorded_mix_up_is_said_in_sentences_by_the_next_plain_drill(byheart, drill):
    start(byheart, "Psalm 53:1")
    byheart("grade", "Psalm 53:1", verse("Psalm 14:1").text, "--record")
    out = drill(lines=["", "corrupt are they and iniquity"])
    assert "Today: 1 tricky spot" in out.replace("Left for today", "Today")
    assert "Psalm 14:1 has “works”, where Psalm 53:1 has “iniquity”." in out and "Tricky words right: 1 of 1" in out


def test_reference_due_is_null_until_the_reference_is_asked(byheart, drill):
    start(byheart, "John 11:35")
    drill("Genesis 1:1", lines=["/know", verse("Genesis 1:1").text, "gen 1:1"])
    report = json.loads(byheart("report", "--json").out)
    assert [each["reference_due"] for each in report["verses"]] == [None, (TODAY + timedelta(days=2)).isoformat()]
    assert "References: 0 of 2 known, 1 being learnt, 1 not yet asked." in byheart("report").out


def test_the_grid_has_players_by_chapters_in_text_and_html(byheart, tmp_path):
    byheart("players", "add", "Ann <b>", "Ben")
    for name, reference in (
        ("Ann <b>", "Psalm 117"),
        ("Ann <b>", "Psalm 23"),
        ("Ben", "Psalm 23:1-4"),
        ("Me", "Jude 1:2"),
    ):
        byheart("add", reference, "--player", name)
    start(byheart, "Psalm 23:2", "--player", "Ben")
    rows = [line.split() for line in byheart("report", "--all").out.splitlines()[3:7]]
    assert rows == [["Ps", "23", "Ps", "117"], ["Ann", "<b>", "0/6", "0/2"], ["Ben", "1/6", "–"], []]
    byheart("report", "--all", "--html", str(tmp_path / "team.html"))
    page = (tmp_path / "team.html").read_text(encoding="utf-8")
    assert '<th scope="row">Ann &lt;b&gt;</th><td class="held0">0/6</td>' in page and '"held1">1/6<' in page


def test_a_word_is_unique_whatever_its_capitals_and_apostrophes():
    verses = [verse("Psalm 23:1"), verse("Psalm 24:1"), verse("Psalm 23:1")]
    found = {each.word: each.verse for each in unique_words(verses)}
    assert found["shepherd"] == verses[0] and not {"The", "the", "is"} & found.keys()
    assert list(found) == sorted(found, key=str.lower)


def test_once_only_words_are_drilled_with_the_missed_ones_first(byheart, drill):
    start(byheart, "Psalm 23:1")
    start(byheart, "Genesis 1:1")

    def first_word(answer):
        out = drill("--practise", "unique-words", lines=[answer])
        assert "Where is this word?" in out
        return out.split("“")[1].split("”")[0]

    missed = first_word("Jude 1:1")
    assert missed not in ("the", "The") and first_word("Jude 1:1") == missed


def test_once_only_words_are_printed_with_their_verses(byheart, tmp_path):
    byheart("add", "Psalm 23")
    assert byheart("print", "unique-words", "--out", str(tmp_path / "words.pdf")).status == 0
    text = " ".join(PdfReader(BytesIO((tmp_path / "words.pdf").read_bytes())).pages[0].extract_text().split())
    assert "words in Psalm 23 (KJV)" in text and "shepherd Psalm 23:1" in text and "LORD" not in text


def test_an_untimed_quiz_has_no_seconds(byheart, drill):
    start(byheart, "Genesis 1:1")
    out = drill("--practise", "untimed-quiz", lines=[verse("Genesis 1:1").text])
    assert "+20 for Genesis 1:1!" in out and "second" not in out


def test_a_day_of_rest_is_set_listed_and_kept(byheart, drill):
    byheart("add", "John 3:16")
    weekday = f"{TODAY:%A}"
    assert f"day of rest: {weekday}" in byheart("players", "set", "--rest-day", weekday[:3]).out
    assert json.loads(byheart("players", "--json").out)[0]["settings"]["rest_day"] == weekday.lower()
    assert "Today is your day of rest." in drill()
    refused = byheart("players", "set", "--rest-day", "someday")
    assert refused.status == 2 and "not a day of the week" in refused.err
    byheart("players", "set", "--rest-day", "none")
    assert "1 new verse" in drill()
