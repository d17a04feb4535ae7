import io
import json
import sys
from datetime import date

import pytest

from progress.players import add_player
from progress.schedule.memories import memories
from progress.verse_list import entries
from tests.list_support import pairs, text_of, verses_of
from tests.support import add, recite, verse
from trainer.cli import doubts
from trainer.core import paths
from trainer.core.verse_list.draft import cleaned
from verses.references import parse_passage
from verses.splitting import split_wording


@pytest.fixture
def bring(byheart, tmp_path):
    def run(text, *flags):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        return byheart("import", tmp_path / "list", *flags)

    return run


def learning(store, player):
    return [memory.verse for _, memory in sorted(memories(store, player).items())]


def test_a_text_that_is_a_translations_is_split_as_it_is_and_named_for_it(bring, store, player):
    assert bring(f"Romans 8:19-21 {text_of('Romans 8:19-21', 'ASV')}").status == 0
    assert learning(store, player) == verses_of("Romans 8:19-21", "ASV")


def test_a_chapter_that_stops_early_is_the_verses_that_it_has(bring, store, player):
    first, second, third = verses_of("Romans 8:1-3")
    result = bring(f"Romans 8\nKing James Version\n8 {first.text} 2 {second.text}[a] 3 {third.text}")
    assert "leaves out Romans 8:4 and 35 more" in result.out
    assert [entry.reference for entry in entries(store, player)] == ["Romans 8:1-3"]
    assert learning(store, player) == [first, second, third]


def test_a_translation_that_is_named_and_missing_is_not_passed_off_as_present(bring, store, player):
    assert (
        "does not have the NIV" in bring("John 1:1 (NIV)\nJohn 1:2 (NIV) He was there with God in the beginning.").out
    )
    assert [each.translation for each in learning(store, player)] == ["KJV", "NIV"]


def test_a_stated_translation_keeps_its_name_where_another_has_the_same_words(bring, store, player):
    bring(f"Romans 8:19 (NIV) {text_of('Romans 8:19', 'ASV')}")
    assert [each.translation for each in learning(store, player)] == ["NIV"]


def test_a_note_is_printed_and_left_out_unless_it_is_kept(bring, store, player):
    text, note = text_of("Romans 6:23"), "Bring a photograph of your family for the display."
    assert note in bring(f"Romans 6:23\n{text}\n{note}").out
    assert learning(store, player) == verses_of("Romans 6:23")
    bring(f"Romans 6:23\n{text}\n{note}", "--keep-words", "--replace-wording")
    assert [each.text for each in learning(store, player)] == [f"{text} {note}"]


def test_another_verses_words_stop_the_import(bring, store, player):
    source = f"Romans 6:23 {text_of('Micah 6:8')}"
    refused = bring(source)
    assert refused.status == 2 and text_of("Micah 6:8") in refused.err and not learning(store, player)
    assert bring(source, "--keep-words").status == 0


@pytest.mark.parametrize("extra", ["We recite this on Thursday.", "[b]Bold[/b] words[a]; see John 3:16 as well."])
def test_add_keeps_the_words_that_it_is_given_and_warns_of_a_remark(byheart, store, player, extra):
    done = byheart("add", "Romans 6:23", "--text", text := f"{text_of('Romans 6:23')} {extra}")
    assert (done.status, [each.text for each in learning(store, player)]) == (0, [text])
    assert "Check that all those words" in done.out
    assert "Check" not in byheart("add", "Romans 6:23", "--text", text_of("Romans 6:23")).out


def test_the_editor_cleans_a_paste_as_import_does():
    one, two = verses_of("Psalm 121:1-2", "ASV")
    paste = f"The Keeper of Israel\n1 {one.text}[a] 2 {two.text}\n\nFootnotes\nPsalm 121:1 Or, something else"
    text, notes, _ = cleaned(passage := parse_passage("Psalm 121:1-2"), paste)
    assert [each.text for each in split_wording(passage, text)] == [one.text, two.text]
    assert "“The Keeper of Israel”" in notes[0]


def test_words_that_were_kept_on_purpose_outlast_an_edit():
    passage, kept = parse_passage("Romans 6:23"), f"{text_of('Romans 6:23')} We recite this on Thursday."
    edited = kept.replace(";", ",")
    assert cleaned(passage, edited, kept).text == edited != cleaned(passage, edited).text


def test_a_bad_row_stops_it_all_unless_it_is_skipped(bring, store, player):
    text = "John 3:16\nJohn 3:99\nPsalm 23 - Too few.\n"
    result = bring(text)
    assert result.status == 2 and "Line 2: John 3 has 36 verses" in result.err and "Line 3:" in result.err
    assert not entries(store, player)
    result = bring(text, "--skip-bad")
    assert result.status == 0 and "Line 2" in result.out
    assert learning(store, player) == [verse("John 3:16")]


def test_a_preview_changes_nothing(bring, store, player):
    shown = json.loads(bring("Title\nRomans 6:23", "--preview", "--json").out)
    assert [(row["reference"], row["text"]) for row in shown["verses"]] == pairs()[:1]
    assert shown["passed_over"] == [{"line": 1, "text": "Title"}] and not shown["imported"]
    assert pairs()[0][1] in bring("Romans 6:23", "--preview").out
    assert not entries(store, player)


def test_review_dates_start_a_schedule_and_a_second_import_does_nothing(bring, store, player):
    text = "Reference,Review date,Level,Labels\nJohn 3:16,{},4,home\n"
    bring(text.format("2020-09-14"))
    assert memories(store, player)[verse("John 3:16").id].due == date(2020, 9, 22)
    log = store.rows("SELECT * FROM log")
    assert "Nothing new" in bring(text.format("2020-10-14")).out
    assert store.rows("SELECT * FROM log") == log
    assert "--dates" in bring(text.format("03/04/2020")).err


def test_a_wording_that_is_being_learnt_is_replaced_only_on_request(bring, store, player):
    add(store, player, "Romans 6:23")
    recite(store, player, "Romans 6:23")
    text = f"Romans 6:23 {text_of('Romans 6:23', 'ASV')}"
    assert "--replace-wording" in bring(text).out
    assert learning(store, player) == verses_of("Romans 6:23")
    assert "starts again" in bring(text, "--replace-wording").out
    assert learning(store, player) == verses_of("Romans 6:23", "ASV")


@pytest.mark.parametrize("name", ["out.csv", "out.txt"])
def test_an_export_imports_unchanged(name, byheart, bring, store, player, tmp_path):
    byheart("add", "Prov 3:5-6", "--text", '=One, "two" <b> 6 three [a] (B) four')
    byheart("add", "Acts 8:36-38", "--translation", "ASV")
    bring("Reference,Tags\nProverbs 3:4-5,Sunday school; -x\nJude,\n")
    other = add_player(store, "Ada")
    assert byheart("export", tmp_path / name).status == 0
    assert byheart("import", tmp_path / name, "--player", "Ada").status == 0
    assert learning(store, other) == learning(store, player)
    theirs, ours = ([(e.reference, e.verses, e.tags) for e in entries(store, who)] for who in (other, player))
    assert theirs == ours and len(ours) == 4


def test_files_that_cannot_be_used(byheart, tmp_path):
    for args in (("import", tmp_path), ("import", tmp_path / "no"), ("export", tmp_path), ("export", "x.apkg")):
        result = byheart(*args)
        assert result.status == 2 and result.err.count("\n") == 1


@pytest.mark.parametrize("part", ["Romans 8:5-7", "Romans 8:8-10", "Romans 8:3-39"])
def test_a_chapter_that_starts_late_keeps_its_verses_numbers(part, bring, store, player):
    bring("Romans 8\n" + " ".join(f"{each.id.verse} {each.text}" for each in verses_of(part)))
    assert [entry.reference for entry in entries(store, player)] == [part]
    assert learning(store, player) == verses_of(part)


def test_a_backup_is_neither_written_over_nor_imported(byheart, tmp_path):
    backup = tmp_path / "mine.byheart"
    byheart("backup", backup)
    before = backup.read_bytes()
    for target in (backup, f"{paths.database_file()}-wal"):
        assert "holds your progress" in byheart("export", target).err
    assert "byheart restore" in byheart("import", backup).err
    assert backup.read_bytes() == before


NOTED = f"Acts 1:8\nRomans 6:23 {text_of('Romans 6:23').replace('wages', 'pay')} We recite this on Thursday.\n"


def test_a_question_names_its_line_and_flags_and_stores_nothing(bring, store, player):
    refused = bring(NOTED)
    assert refused.status == 2 and not entries(store, player)
    assert "Line 2: Is “We recite this on Thursday.” a part of Romans 6:23?" in refused.err
    [question] = json.loads(bring(NOTED, "--json").out)["questions"]
    assert question["answers"][0]["flag"] == "--answer 2=without" and "--answer 2=without" in refused.err
    assert bring(NOTED, "--answer", "2=without").status == 0
    assert learning(store, player)[1].text == text_of("Romans 6:23").replace("wages", "pay")


@pytest.mark.parametrize(("typed", "stored"), [("x\n2\n", 2), ("\n", 0)])
def test_a_terminal_is_asked_the_question(bring, store, player, monkeypatch, typed, stored):
    monkeypatch.setattr(doubts, "someone_is_there", lambda: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    assert "2  All of it" in bring(NOTED).err
    assert [each.text.endswith("Thursday.") for each in learning(store, player)] == [False, True][:stored]


def test_columns_can_be_given_their_meaning(bring, store, player):
    table = "Story,Verse\nLuke 2:1,Luke 2:11\n"
    assert "cannot be “words”" in bring(table, "--columns", "words").err
    bring(table, "--columns", "reference,ignored")
    assert [entry.reference for entry in entries(store, player)] == ["Luke 2:1"]


def test_a_goals_date_is_read_as_a_files_is(byheart, store, player):
    assert byheart("goal", "John 3:16", "--by", "25/12/2030").status == 0
    assert entries(store, player)[0].goal == date(2030, 12, 25)
    refused = byheart("goal", "John 3:16", "--by", "03/04/2030")
    assert refused.status == 2 and "3 April 2030 or 4 March 2030? Give --dates" in refused.err
    byheart("goal", "John 3:16", "--by", "03/04/2030", "--dates", "month-first")
    assert entries(store, player)[0].goal == date(2030, 3, 4)
