import io
import sys
import time

import pytest

from progress.schedule.attempts import Task
from progress.schedule.memories import is_primed, memory_of
from tests.support import PATIENCE, add, recite, verse
from trainer.core.recall import hearing
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.voice import Voice
from verses.errors import ByHeartError
from verses.prompts import Way, hide_words

JOHN = verse("John 3:16")


@pytest.mark.parametrize(
    ("platform", "program"), [("darwin", "say"), ("linux", "espeak-ng"), ("linux", "espeak"), ("linux", "spd-say")]
)
def test_the_words_reach_the_program_as_text_and_stop_when_told(voice, monkeypatch, platform, program):
    voice.install(program)
    monkeypatch.setattr(sys, "platform", platform)
    speaker = Voice()
    speaker.say("-v $(é) `x`; [[rate]] the LORD. 1 John 4:7-8")
    assert voice.said(1) == ["-v $(é) `x`; rate the Lord. First John 4, verses 7 to 8"]
    assert voice.speaking
    speaker.stop()
    assert not voice.speaking


@pytest.fixture
def bible_in(byheart, tmp_path):
    def add_one(language):
        (file := tmp_path / "bible.txt").write_text(f"John 3:16 {JOHN.text}", encoding="utf-8")
        assert byheart("bible", "add", file, "--name", "OTHER", "--language", language).status == 0
        return "OTHER"

    return add_one


@pytest.mark.parametrize(
    ("platform", "program", "chosen"),
    [
        ("darwin", "say", "-v Paulina"),
        ("linux", "espeak-ng", "-v es"),
        ("linux", "spd-say", "--language es"),
        ("win32", "powershell", "$language = 'es';"),
    ],
)
def test_a_bible_is_read_in_its_own_language(voice, bible_in, monkeypatch, platform, program, chosen):
    name = bible_in("spa")
    voice.install(program)
    monkeypatch.setattr("shutil.which", lambda wanted: str(voice.folder / wanted) if wanted == program else None)
    monkeypatch.setattr(sys, "platform", platform)
    (speaker := Voice()).say("1 John 4:7", name)
    assert voice.said(1) == ["1 John 4, 7"] and chosen in " ".join(voice.arguments[-1])
    speaker.stop()


def test_a_mac_with_no_voice_for_the_language_says_so(voice, bible_in, monkeypatch):
    name = bible_in("swh")
    voice.install("say")
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(ByHeartError, match=r"no voice for this Bible’s language \(sw\)"):
        Voice().say("Habari", name)


def test_the_drill_tells_the_voice_the_verses_language(voice, bible_in, byheart, monkeypatch):
    byheart("add", "John 3:16", "--translation", bible_in("deu"))
    voice.install("espeak-ng")
    monkeypatch.setattr(sys, "platform", "linux")
    lines = iter(["/hear\n", "\n", "/hear\n", ""])

    class Typist(io.StringIO):
        """Waits to hear each thing that it asked for."""

        asked = 0

        def readline(self):
            voice.said(self.asked)
            line = next(lines)
            self.asked += line == "/hear\n"
            return line

    monkeypatch.setattr("sys.stdin", Typist())
    byheart("drill", "--plain")
    assert [each[-2:] for each in voice.arguments] == [["-v", "de"]] * 2


def test_stopping_speech_dispatcher_leaves_its_other_clients_speaking(voice, monkeypatch):
    voice.install("spd-say")
    monkeypatch.setattr(sys, "platform", "linux")
    (speaker := Voice()).say("Hello")
    voice.said(1)
    speaker.stop()
    assert voice.arguments[-1] == ["--priority", "text", " "]


def test_with_no_voice_it_says_how_to_get_one(voice, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(ByHeartError, match="apt install espeak-ng"):
        Voice().say("Hello")


def test_a_voice_that_fails_gives_its_reason(voice):
    voice.install(program="#!/bin/sh\necho no sound device >&2; exit 1")
    (speaker := Voice()).say("Hello")
    deadline = time.monotonic() + PATIENCE
    while not speaker.trouble and time.monotonic() < deadline:
        time.sleep(0.005)
    assert speaker.trouble == "The voice could not speak: no sound device"


@pytest.mark.parametrize("way", list(Way))
def test_an_answer_that_is_being_asked_is_not_read(store, player, way):
    assert hearing.hear(Recitation(store, player, Question((JOHN,), way=way))) == "John 3:16"
    cued = Question((JOHN,), way=way, cue=hide_words(JOHN.text, {1, *range(4, 25)}))
    assert hearing.hear(Recitation(store, player, cued)) == "John 3:16. For blank so loved"


def test_nor_is_a_reference(store, player):
    assert "3:16" not in hearing.hear(Recitation(store, player, Question((JOHN,), task=Task.REFERENCE)))


def test_hearing_primes(store, player, clock):
    add(store, player, "John 3:16")
    recite(store, player, "John 3:16")
    (recitation := Recitation(store, player, Question((JOHN,)))).submit(JOHN.text)
    clock.advance(days=1)
    assert hearing.hear(recitation) == JOHN.text
    assert is_primed(memory_of(store, player, JOHN.id).shown_at, clock().timestamp())
