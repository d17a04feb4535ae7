"""Talking line by line: prompts, slash commands, and hearing a recitation."""

import re
import shutil
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar, TextIO

from trainer.cli.plain.listener import marked_words, script
from trainer.core.drill.steps import Read
from trainer.core.phrasing import count
from trainer.core.recall import hearing, live
from trainer.core.recall.answers import Answer, give, typed_hint
from trainer.core.recall.meaning import Surroundings
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.view import Form, RecallView, verdict_of, view_of
from trainer.core.recall.voice import Voice
from trainer.core.refusals import on_refusal
from verses.errors import ByHeartError
from verses.grading import Result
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
        self._translation = ""  # of the verse in hand, for the voice's language
        if hasattr(source, "reconfigure"):
            source.reconfigure(errors="replace")

    def say(self, *lines: object) -> None:
        """A terminal would break a long line in the middle of a word. A pipe gets it whole."""
        for line in filter(None, lines):
            if self._out.isatty():
                width = shutil.get_terminal_size().columns
                line = "\n".join(textwrap.fill(each, width, break_on_hyphens=False) for each in str(line).split("\n"))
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
                    self._voice.say(self._heard(), self._translation)
                    continue
                self.obey(command)
                raise Moved

    def obey(self, command: str) -> None:
        match command:
            case "quit":
                raise EOFError
            case "hint" | "giveup" | "hear" | "say" | "stop" | "around":
                raise ByHeartError(f"/{command} does not apply here. /help lists what does.")
            case "help":
                raise ByHeartError(self.COMMANDS)
            case _ if command != "repeat":
                raise ByHeartError(f"There is no command /{command}. /help lists them.")

    def _read_out(self, text: str) -> None:
        """For a child who cannot read. The lack of a voice is told once."""
        try:
            if text:
                self._voice.say(text, self._translation)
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
        self._translation = step.translation
        self.say(step.lead, step.text)
        self.say(*(gloss.sentence for gloss in step.meaning.hard_words))
        if forms := step.meaning.old_forms:
            self.say("Old forms: " + "; ".join(f"“{gloss.words}” is “{gloss.meaning}”" for gloss in forms) + ".")
        self.say(*(f"Note: {note}" for note in step.meaning.notes))
        while True:
            if step.echo:
                self.say(f"Say it back, then press Enter: {step.echo}")
                self._read_out(step.told("Enter"))
            else:
                self.say("Press Enter when you are ready, or type /know if you know it. /around shows more.")
            with self._hearing(step.hear):
                _, command = self.answer("around")
            if command:
                self._say_surroundings(step.look_around())
            elif not step.go_on():
                return

    def _say_surroundings(self, around: Surroundings) -> None:
        self.say(f"{around.title}:", *(f"Verse {each.label}: {each.text}" for each in around.neighbours))
        self.say(*(f"In the {each.label}: {each.text}" for each in around.other_bibles), *around.footnotes)

    def hear(self, recitation: Recitation, prompt: str = "") -> None:
        """Put the question, and take lines until it has its verdict."""

        def heard() -> str:
            self.say(hearing.note(recitation))
            return hearing.hear(recitation)

        self._translation = hearing.translation(recitation)
        view = view_of(recitation)
        self.say(view.purpose, view.lead, _speakable(recitation.question.shown_cue))
        self.say(*(f"{n}: {word}" for n, word in enumerate(view.bank, 1)))
        if view.form is not Form.LISTENER:
            self.say(bool(prompt) and f"{view.instruction}.")
            if view.many_lines:
                self.say("Use as many lines as you like. An empty line ends it early, and /skip leaves it for now.")
            self.say(Answer.SAY_IT in view.answers and "To say it to someone instead, type /say.")
        self._read_out(hearing.unasked(recitation))
        while not recitation.done:
            with on_refusal(self.say), self._hearing(heard):
                view = view_of(recitation)
                put = {Form.LISTENER: self._listen, Form.MARKS: self._mark}.get(view.form, self._take)
                put(recitation, view, prompt)

    def _take(self, recitation: Recitation, view: RecallView, prompt: str) -> None:
        """A whole line at a time, be it words or first letters."""
        self.say(view.note)
        question, so_far = recitation.question, ""
        hinted: list[str] = []
        while True:
            typed, command = self.answer("giveup", "hint", "say", prompt=prompt)
            if typed:
                so_far, hinted = _joined(question, so_far, hinted, typed), []
            if command == "hint":
                helps = len(recitation.helped)
                self.say(typed_hint(recitation, f"{so_far} "))
                hinted += (words(question.text)[place].text for place in recitation.helped[helps:])
            elif command:
                give(recitation, Answer.SAY_IT if command == "say" else Answer.GIVE_UP, so_far)
                return
            elif not so_far:
                self.say("Type your answer, or /giveup to see it.")
            elif recitation.enter(" ".join([so_far, *hinted]), finished=not typed):
                return

    def _listen(self, recitation: Recitation, view: RecallView, prompt: str) -> None:
        self.say(f"{view.instruction} Press Enter to see the answer.")
        typed, give_up = self.answer("giveup", prompt=prompt)
        if give_up:
            give(recitation, Answer.GIVE_UP)
        elif typed:
            recitation.enter(typed, finished=True)
        else:
            give(recitation, Answer.LISTEN)
            self.say(*script(view_of(recitation).to_mark))
            self._read_out(hearing.unasked(recitation))

    def _mark(self, recitation: Recitation, view: RecallView, prompt: str) -> None:
        if len(view.to_mark) > 1:
            how = "Type y, or each verse’s number and the words missed in it. If it stopped there, add /stop."
        elif Answer.STOPPED in view.answers:
            how = "Type y or n, or the words that were missed. If it stopped there, add /stop."
        else:
            how = "Type y or n."
        self.say(f"{view.instruction} {how}")
        typed, stopped = self.answer("stop", prompt=prompt)
        if (said := typed.strip(" .!").casefold()) in ("y", "yes", "n", "no") and not stopped:
            give(recitation, Answer.RIGHT if said.startswith("y") else Answer.NOT_YET)
        elif typed or stopped:
            marked = marked_words(view.to_mark, typed, stopped=bool(stopped))
            give(recitation, Answer.STOPPED if stopped else Answer.NOT_YET, marked=marked)

    def judge(self, recitation: Recitation) -> None:
        verdict = verdict_of(recitation)
        slips, marks = verdict.slips, verdict.marks
        if len(slips) > _MOST_SLIPS and sum(mark.result is Result.RIGHT for mark in marks) < len(marks) / 3:
            slips = []  # it is another text altogether, and the list would take minutes to hear
        self.say(verdict.words, verdict.cause, *slips)
        if recitation.question.fact and recitation.question.fact.reveals:
            self.say(f"{verdict.text} ({verdict.fact})")
        elif not verdict.passed or len(recitation.question.references) > 1:
            self.say(f"It is: {verdict.fact or verdict.text}")
        self.say(verdict.consequence)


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
