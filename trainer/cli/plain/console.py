"""Talking line by line: prompts, slash commands, and hearing a recitation."""

import re
from functools import partial
from typing import ClassVar, TextIO

from trainer.core.phrasing import count
from trainer.core.recall import feedback, live
from trainer.core.recall.marked_text import spoken_marks
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Awaiting, Recitation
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
            if not line or not self._source.isatty():
                print(file=self._out)
            if not line:
                raise EOFError
            if not (found := _COMMAND.search(line := line.strip())):
                return line, None
            command = (found[1] or "").lower()
            if (command := _SHORT.get(command, command)) in own:
                return line[: found.start()], command
            with on_refusal(self.say):
                self.obey(command)
                raise Moved

    def obey(self, command: str) -> None:
        match command:
            case "quit":
                raise EOFError
            case "hint" | "giveup":
                raise ByHeartError(f"/{command} does not apply here. /help lists what does.")
            case "help":
                raise ByHeartError(self.COMMANDS)
            case _ if command != "repeat":
                raise ByHeartError(f"There is no command /{command}. /help lists them.")

    def hear(self, recitation: Recitation, prompt: str = "") -> None:
        """Put the question, and take lines until it has its verdict."""
        self.say(recitation.question.lead, _speakable(recitation.question.shown_cue))
        if bank := recitation.question.bank:
            self.say(*(f"{n}: {word}" for n, word in enumerate(bank, 1)))
        if recitation.question.cue and recitation.awaiting is Awaiting.ANSWER and prompt:
            self.say(f"{feedback.instruction(recitation)}.")
        if recitation.question.piecemeal and recitation.awaiting is Awaiting.ANSWER:
            self.say("Use as many lines as you like. An empty line ends it early, and /skip leaves it for now.")
        while not recitation.done:
            with on_refusal(self.say):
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
        if recitation.awaiting is Awaiting.LISTENER:
            self.say("Listener: press Enter to see the answer, and follow along.")
            typed, give_up = self.answer("giveup", prompt=prompt)
            if give_up:
                recitation.give_up()
            elif typed:
                recitation.enter(typed, finished=True)
            else:
                self.say(recitation.show_listener())
            return
        self.say("Listener: was it right? Type y or n, or the words that were missed.")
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
