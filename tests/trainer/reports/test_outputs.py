import csv
import json
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser

import pytest
from fsrs import Card, Rating, Scheduler

from progress import verse_list
from progress.players import add_player, rename_player
from progress.storage.store import Store
from tests.support import add, recite, running, verse
from tests.trainer.reports.support import shown, small_history
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.tui.report.screen import ReportScreen
from verses.references import Passage
from verses.verse import Verse


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self._text = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(" ".join(self._text).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self._text.append(data)


@pytest.fixture
def outputs(byheart, clock, tmp_path, monkeypatch):
    """Runs the command on the fake clock, and reads back its JSON, CSV and page."""
    monkeypatch.setattr(Store.__init__, "__defaults__", (clock,))

    def run(*flags):
        done = byheart("report", "--json", "--csv", tmp_path / "r.csv", "--html", tmp_path / "r.html", *flags)
        assert done.status == 0
        with (tmp_path / "r.csv").open(encoding="utf-8-sig", newline="") as file:
            return json.loads(done.out), list(csv.DictReader(file)), Page(tmp_path / "r.html")

    return run


def chance_on_day_32(*reviews):
    """By the fsrs package alone."""
    scheduler, card = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False), Card(1)
    start = datetime(2027, 1, 4, tzinfo=UTC)
    for day, rating in reviews:
        card, _ = scheduler.review_card(card, rating, start + timedelta(days=day))
    return scheduler.get_card_retrievability(card, start + timedelta(days=32))


async def test_a_small_history_agrees_everywhere(store, player, clock, outputs, byheart):
    small_history(store, player, clock)
    genesis = chance_on_day_32((30, Rating.Good), (31, Rating.Good))
    psalm = 0  # its last review was missed
    loved = chance_on_day_32(*((day, Rating.Good) for day in (0, 1, 4, 12)))
    wept = chance_on_day_32((0, Rating.Good))
    assert [round(chance, 2) for chance in (genesis, psalm, loved, wept)] == [0.98, 0, 0.95, 0.66]
    # At 95% retention the intervals are 1, 3, 8 and 19 days. John 3:16 was last reviewed after 12: it is familiar.
    verses = [
        ("Genesis 1:1", "learning", "2027-02-07", 2, genesis),
        ("Psalm 117:1", "learning", "2027-02-05", 4, psalm),
        ("Psalm 117:2", "new", "", 0, 0.0),
        ("John 3:16", "familiar", "2027-02-04", 8, loved),
        ("John 11:35", "learning", "2027-01-05", 1, wept),
    ]
    data, rows, page = outputs()

    assert data["today"] == "2027-02-05"
    assert [(v["reference"], v["level"], v["due"], v["attempts"], v["slipping"]) for v in data["verses"]] == [
        ("John 3:16", "familiar", "2027-02-04", 8, False),
        ("John 11:35", "learning", "2027-01-05", 1, True),
        ("Psalm 117", "new", "2027-02-05", 4, True),
        ("Genesis 1:1", "learning", "2027-02-07", 2, False),
    ]
    assert data["verses"][2]["text"] == f"{verse('Psalm 117:1').text} {verse('Psalm 117:2').text}"
    assert data["players"] == [
        {
            "name": "Me",
            "levels": {"new": 1, "learning": 3, "familiar": 1, "known": 0, "by-heart": 0},
            "could_recite": round(genesis + psalm + loved + wept, 2),
            "could_recite_proven": round(genesis + loved, 2),
            "due": 3,
            "slipping": 2,
            "self_marked": 0,
            "stuck": ["Psalm 117:1"],
            "references": {"learning": 0, "known": 0, "missed": 0, "not-asked": 4},
            "streak": 4,
            "days_this_week": 4,
            "stars": 4,
            "milestones": [{"kind": "first-verse", "title": "First verse", "day": "2027-01-04"}],
            "plan": None,
            "load": [3, 0, 1, *[0] * 27],
            "games": [
                {"game": "days-of-creation", "played": 1, "won": 1, "lost": 0, "recalls": 1, "reviews_cleared": 1}
                | {"steals_won": 1, "steals_lost": 2, "challenges_won": 0, "challenges_lost": 0}
            ],
            "met_in_games": [],
            "trust": {"reviews": 4, "predicted": None, "actual": None},
        }
    ]
    assert [(r["reference"], r["level"], r["due"], int(r["attempts"]), float(r["chance"])) for r in rows] == [
        (*row, round(chance, 3)) for *row, chance in verses
    ]
    assert (rows[1]["passage"], rows[1]["with_prompts"], rows[3]["tags"]) == ("Psalm 117", "yes", "gospel")

    async with running(store, player, ReportScreen) as pilot:
        await shown(pilot)
        overview, listing, passages, books, games, everyone, trust = [await shown(pilot, key) for key in "m234567"]
    summary = " ".join(byheart("report", "--detail").out.split())
    for screen, sentence in (
        (overview, "recite about 3 of 5 verses today."),
        (overview, "That counts 1 not yet proven"),
        (overview, "Review 3 due verses (2 slipping)."),
        (overview, "Streak: 4 days"),
        *((overview, level) for level in ("By heart 0", "Known 0", "Familiar 1", "Learning 3", "New 1")),
        (games, "Playing has cleared 1 review, in 1 finished game and 1 answer."),
        (everyone, "Stuck on"),
        (trust, "Too few reviews without a prompt to check the predictions: 4 of the 50 needed."),
    ):
        assert sentence in screen and sentence in page.text and sentence in summary
    for screen, figures in (
        (overview, "Due in the next 30 days: 4"),
        (passages, "Psalm 117 1 of 2 started, 0 known or by heart, 1 due"),
        (books, "John (2)"),
        (games, "Days of Creation 1 1–0 1–2 · 1"),
    ):
        assert figures in screen and figures in page.text
    assert "Psalm 117:1 ▁ Learning – today –" in listing and "John 11:35 ▁ Learning 66% 31 days ago –" in listing
    assert "John 3:16 ▃ Familiar 95% yesterday – tricky word" in listing
    assert (
        "John 3:16 Familiar tricky word 95% 4 Feb – 8" in page.text
        and "John 11:35 Learning slipping 66% 5 Jan – 1" in page.text
    )
    assert "“believes” for “believeth”, 4 times" in page.text


async def test_names_verses_and_tags_stay_text(store, player, clock, outputs):
    name, tag, text = "=<script>[/b]", "@[/b]<script>", '=1+1 <script>alert("é")</script> [/b] [is], end'
    player = rename_player(store, player, name)
    add_player(store, "{{ 7 * 7 }}")
    own = Verse(verse("John 1:1").id, text)
    verse_list.add(store, player, Passage.of(own.id), [own], [tag])
    Recitation(store, player, Question((own,))).submit(text.replace("end", "<img>"))

    data, [row], page = outputs("--all")
    assert [(v["player"], v["text"], v["tags"]) for v in data["verses"]] == [(name, text, [tag])]
    assert (row["player"], row["text"], row["tags"]) == (f"'{name}", f"'{text}", f"'{tag}")
    assert name in page.text and text in page.text and "{{ 7 * 7 }}" in page.text
    assert not page.tags & {"script", "img", "link"} and all(link.startswith("#") for link in page.links)
    async with running(store, player, ReportScreen) as pilot:
        assert f"› {name}" in await shown(pilot, "6")
        await shown(pilot, "2")
        await pilot.click("#tag")
        assert f"Tag: {tag}" in await shown(pilot, "down", "enter")
        assert text in await shown(pilot, "enter")


def test_all_has_the_same_shape_as_one(store, player, outputs):
    add(store, player, "John 3:16")
    add(store, add_player(store, "Sam"), "John 11:35")
    everyone, rows, page = outputs("--all")
    sam, _, _ = outputs("--player", "sam")
    assert everyone.keys() == sam.keys() and everyone["verses"][1:] == sam["verses"]
    assert [(row["player"], row["reference"]) for row in rows] == [("Me", "John 3:16"), ("Sam", "John 11:35")]
    assert "0 of 2 players practised" in page.text and "Has not practised yet." in page.text


def test_a_verse_that_was_only_met_in_a_game_is_shown_apart(store, player, outputs, byheart):
    for reference in ("John 3:16", "John 11:35"):
        entry = add(store, player, reference)
        recite(store, player, reference)
        verse_list.set_each(store, player, [entry], "removed", True)
    for reference in ("John 11:35", "Genesis 1:3"):
        recite(store, player, reference, place="days-of-creation", detail="steal")
    data, rows, page = outputs()
    assert data["verses"] == rows == []
    met = [{"reference": "Genesis 1:3", "attempts": 1}, {"reference": "John 11:35", "attempts": 2}]
    assert data["players"][0]["met_in_games"] == met
    assert "Days of Creation Genesis 1:3 passed, steal" in page.text
    assert "Genesis 1:3 1 try John 11:35 2 tries" in page.text
    assert "not on the list: Genesis 1:3 and John 11:35." in byheart("report").out


def test_an_empty_profile_says_how_to_begin(outputs, byheart, tmp_path):
    data, rows, page = outputs()
    assert data["verses"] == rows == []
    assert "byheart add John 3:16" in page.text and "byheart add John 3:16" in byheart("report").out
    written = (tmp_path / "r.csv").read_bytes()
    assert written.startswith(b"\xef\xbb\xbfplayer,") and written.endswith(b"passage,self_marked\r\n")
    assert "Too few reviews to fit: 0 of the 300" in byheart("report", "--fit").out


@pytest.mark.parametrize("flag", ["--html", "--csv"])
def test_a_path_that_cannot_be_written_is_explained(store, player, byheart, tmp_path, flag):
    for path, cause in ((tmp_path / "no" / "r", "no folder"), (tmp_path, "folder"), (store.path, "your progress")):
        done = byheart("report", flag, path)
        assert (done.status, done.out) == (2, "") and cause in done.err
    assert byheart("report").status == 0
