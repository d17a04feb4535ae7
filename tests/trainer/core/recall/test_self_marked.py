import json

import pytest

from progress.backup.soundness import refuse_if_damaged
from progress.players import current_player
from progress.reports.growth import growth
from progress.reports.report import report_for
from progress.schedule import replay
from progress.schedule.history import attempts_at
from progress.schedule.mastery import Mastery
from progress.schedule.memories import memory_of
from progress.schedule.recording import change_settings
from progress.storage.store import Store
from tests.support import add, recite, verse
from trainer.core import paths
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.reports import sentences
from trainer.reports.data import as_json
from trainer.reports.verse_history import outcome
from verses.prompts import Way

JOHN = verse("John 3:16")


@pytest.fixture
def say(store, player, clock):
    """Of a verse that an earlier release started on the learner's own word."""
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16", way=Way.SELF, rules=1)

    def say(way=Way.SELF, missed=()):
        if due := memory_of(store, player, JOHN.id).due:
            clock.advance(days=(due - store.today()).days)
        recitation = Recitation(store, player, Question((JOHN,), way=way))
        if recitation.proof:
            recitation.answer_by(way)
        recitation.show_listener()
        recitation.witness(not missed, missed)
        return recitation.recorded[0].effect

    return say


def test_it_schedules_and_is_reported_as_self_marked(store, player, say):
    assert [say(), say(missed=[3]), say()] == ["good", "again", "good"]
    report = report_for(store, player)
    data = json.loads(as_json([report]))
    assert (data["verses"][0]["self_marked"], data["players"][0]["self_marked"]) == (True, 1)
    assert sentences.estimate(report).endswith("today, self-marked.")
    assert "self-marked" in sentences.notes(report.verses[0])
    assert outcome(attempts_at(store, player, JOHN.id)[-2]) == "Review: missed, self-marked"


def test_a_level_needs_a_pass_that_another_judged(store, player, say):
    def level():
        before = memory_of(store, player, JOHN.id)
        replay.rebuild(store, player.id)
        assert memory_of(store, player, JOHN.id) == before
        return before.level

    for _ in range(8):
        say()
    assert level() is Mastery.LEARNING
    assert not any(levels[Mastery.BY_HEART] for levels in growth(store, report_for(store, player)).values())
    say(Way.ALOUD)
    assert level() is Mastery.BY_HEART
    say()
    assert level() is Mastery.BY_HEART


def test_looking_and_leaving_buys_no_review(store, player, clock, say):
    clock.advance(days=1)
    Recitation(store, player, Question((JOHN,), way=Way.SELF, way_is_set=True)).show_listener()
    assert recite(store, player, "John 3:16").effect == "practice"


def test_a_rival_listens_instead(store, player):
    assert Recitation(store, player, Question((JOHN,), way=Way.SELF), contested=True).question.way is Way.ALOUD


def test_it_survives_a_backup_and_a_merge(store, player, say, byheart, tmp_path, monkeypatch):
    say()
    change_settings(store, player, way=Way.SELF, reads_aloud=True)
    refuse_if_damaged(paths.database_file())
    assert byheart("backup", file := tmp_path / "all.byheart").status == 0
    monkeypatch.setenv("BYHEART_HOME", str(tmp_path / "other"))
    for _ in ("restore", "merge"):
        assert byheart("restore", file).status == 0
        with Store(paths.database_file()) as other:
            copy = current_player(other)
            assert (copy.settings.way, copy.settings.reads_aloud) == (Way.SELF, True)
            assert memory_of(other, copy, JOHN.id).schedule.self_marked
