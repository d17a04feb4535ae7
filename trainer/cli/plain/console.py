"""Talking line by line: prompts, slash commands, and hearing a recitation."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar, TextIO

from trainer.core.drill.steps import Read
from trainer.core.phrasing import count
from trainer.core.recall import feedback, hearing, live
from trainer.core.recall.marked_text import spoken_marks
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Awaiting, Recitation
from trainer.core.recall.voice import Voice
from trainer.core.refusals import on_refusal
from verses.errors import ByHeartError
from verses.grading import Result
from verses.prompts import Way
from verses.words import words

_MOST_SLIPS = 4
_COMMAND = re.compile(r"(?:^|\s)/([a-z]+)$|^\?$", re.IGNORECASE)
_SHORT = {"": "hint", "h": "hint", "g": "giveup", "s": "skip", "k": "know", "r": "repeat", "q": "quit"}
_BLANKS = re.compile(r"_+(?: _+)*")


class Moved(Exception):
    """A command has put another step in hand, or wants this one put again."""


class Console:
    """No colour and no cursor movement. The end of the input, like /quit, is an `EOFError`, and loses nothing."""

    COMMANDS: ClassVar[str]

    def __init__(self, source: TextIO, out: TextIO) -> None:
        self._source, self._out = source, out
        self._voice, self._warned = Voice(), False
        self._heard: Callable[[], str] | None = None  # what /hear reads
        if hasattr(source, "reconfigure"):
            source.reconfigure(errors="replace")

    def say(self, *lines: object) -> None:
        for line in filter(None, lines):
            print(line, file=self._out)

    def answer(self, *own: str, prompt: str = "") -> tuple[str, str | None]:
        """The next line that is an answer, or ends in one of the caller's `own` commands. The rest are obeyed here."""
        while True:
            print(f"{prompt}> ", end="", file=self._out, flush=True)
            line = self._source.readline()
            trouble = self._voice.trouble
            self._voice.stop()
            if not line or not self._source.isatty():
                print(file=self._out)
            if not line:
                raise EOFError
            self.say(trouble)
            if not (found := _COMMAND.search(line := line.strip())):
                return line, None
            command = (found[1] or "").lower()
            if (command := _SHORT.get(command, command)) in own:
                return line[: found.start()], command
            with on_refusal(self.say):
                if command == "hear" and self._heard:
                    self._voice.say(self._heard())
                    continue
                self.obey(command)
                raise Moved

    def obey(self, command: str) -> None:
        match command:
            case "quit":
                raise EOFError
            case "hint" | "giveup" | "hear":
                raise ByHeartError(f"/{command} does not apply here. /help lists what does.")
            case "help":
                raise ByHeartError(self.COMMANDS)
            case _ if command != "repeat":
                raise ByHeartError(f"There is no command /{command}. /help lists them.")

    def _read_out(self, text: str) -> None:
        """For a child who cannot read. The lack of a voice is told once."""
        try:
            if text:
                self._voice.say(text)
        except ByHeartError as error:
            self.say(not self._warned and error)
            self._warned = True

    @contextmanager
    def _hearing(self, heard: Callable[[], str]) -> Iterator[None]:
        self._heard = heard
        try:
            yield
        finally:
            self._heard = None

    def read(self, step: Read) -> None:
        self.say(step.lead, step.text)
        for echo, phrase in enumerate(step.echoes or [""]):
            if phrase:
                self.say(f"Say it back, then press Enter: {phrase}")
                self._read_out(step.hear(echo))
            else:
                self.say("Press Enter when you are ready, or type /know if you know it.")
            with self._hearing(partial(step.hear, echo)):
                self.answer()

    def hear(self, recitation: Recitation, prompt: str = "") -> None:
        """Put the question, and take lines until it has its verdict."""

        def heard() -> str:
            self.say(hearing.holds_back(recitation) and hearing.HELD_BACK)
            return hearing.hear(recitation)

        self.say(recitation.question.lead, _speakable(recitation.question.shown_cue))
        if bank := recitation.question.bank:
            self.say(*(f"{n}: {word}" for n, word in enumerate(bank, 1)))
        if recitation.question.cue and recitation.awaiting is Awaiting.ANSWER and prompt:
            self.say(f"{feedback.instruction(recitation)}.")
        if recitation.question.piecemeal and recitation.awaiting is Awaiting.ANSWER:
            self.say("Use as many lines as you like. An empty line ends it early, and /skip leaves it for now.")
        self._read_out(hearing.unasked(recitation))
        while not recitation.done:
            with on_refusal(self.say), self._hearing(heard):
                spoken = recitation.awaiting in (Awaiting.LISTENER, Awaiting.MARKS)
                (self._listen if spoken else self._take)(recitation, prompt)

    def _take(self, recitation: Recitation, prompt: str) -> None:
        if recitation.awaiting is Awaiting.RETYPE:
            self.say(feedback.retype_request(recitation))
        question, so_far = recitation.question, ""
        hinted: list[str] = []
        while True:
            typed, command = self.answer("giveup", "hint", prompt=prompt)
            if typed:
                so_far, hinted = _joined(question, so_far, hinted, typed), []
            if command == "giveup":
                return recitation.give_up(so_far)
            if command:
                if word := recitation.help(f"{so_far} "):
                    hinted.append(word)
                self.say(f"Next word: {word}. That is {feedback.helps_so_far(recitation)}." if word else "No more.")
            elif not so_far:
                self.say("Type your answer, or /giveup to see it.")
            elif recitation.enter(" ".join([so_far, *hinted]), finished=not typed):
                return None

    def _listen(self, recitation: Recitation, prompt: str) -> None:
        alone = recitation.question.way is Way.SELF
        if recitation.awaiting is Awaiting.LISTENER:
            self.say(
                "Say it aloud, then press Enter to look."
                if alone
                else "Listener: press Enter to see the answer, and follow along."
            )
            typed, give_up = self.answer("giveup", prompt=prompt)
            if give_up:
                recitation.give_up()
            elif typed:
                recitation.enter(typed, finished=True)
            else:
                self.say(recitation.show_listener())
                self._read_out(hearing.unasked(recitation))
            return
        asks = "Did you say just that?" if alone else "Listener: was it right?"
        self.say(f"{asks} Type y or n, or the words that were missed.")
        answer = [word.text.casefold() for word in words(recitation.question.answer)]
        said = {word.text.casefold() for word in words(self.answer(prompt=prompt)[0])}
        if len(said) == 1 and said <= {"y", "yes", "n", "no"}:
            recitation.witness(said <= {"y", "yes"})
        elif said and said <= set(answer):
            recitation.witness(False, [place for place, word in enumerate(answer) if word in said])

    def judge(self, recitation: Recitation) -> None:
        question = recitation.question
        marks = () if question.wants_reference else recitation.marked[1]
        slips = spoken_marks(marks)
        if len(slips) > _MOST_SLIPS and sum(mark.result is Result.RIGHT for mark in marks) < len(marks) / 3:
            slips = []  # it is another text altogether, and the list would take minutes to hear
        self.say(feedback.verdict(recitation), feedback.cause(recitation), *slips)
        if not recitation.passed:
            self.say(f"It is: {question.where if question.wants_reference else recitation.marked[0]}")
        self.say(feedback.consequence(recitation))


def _speakable(cue: str) -> str:
    """A screen reader says nothing for underscores, or says each one."""
    return _BLANKS.sub(lambda run: f"({count(run[0].count(' ') + 1, 'blank').removeprefix('1 ')})", cue)


def _joined(question: Question, so_far: str, hinted: list[str], typed: str) -> str:
    """After a hint, some go on with the word that was given, some go on after it, and some begin again."""
    if not (so_far or hinted):
        return typed
    between = ("", " ".join(hinted), "".join(word[0] for word in hinted))
    joined = (" ".join(filter(None, (so_far, words, typed))) for words in between)
    return min(*joined, typed, key=partial(live.faults, question))
