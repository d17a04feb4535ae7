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
