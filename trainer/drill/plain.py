"""A sitting as lines of plain text, for screen readers, plain terminals and pipes."""

import re
from collections.abc import Callable
from typing import TextIO

from progress.misdated import dated_ahead
from progress.planner import plan_today
from progress.players import Player
from progress.store import StorageError, Store
from trainer.drill import briefing, extras
from trainer.drill.sitting import Practice, Sitting
from trainer.drill.steps import Ask, Read, Step, Tiles
from trainer.marking import spoken_marks
from trainer.phrasing import count
from trainer.recitation import Question, Recitation
from verses.errors import ByHeartError
from verses.grading import Result
from verses.prompts import Way
from verses.verse import VerseId
from verses.words import words

COMMANDS = """\
/hint gives the next word, and is counted. Put it alone, or after the words you have so far.
/giveup shows the verse, and counts as a miss.
/skip leaves this verse for another time.
/know goes straight to the last step of a new verse.
/typed, /letters and /aloud change how you answer.
/blanks and /order practise this verse another way first.
/repeat asks the question again.
/quit stops. Everything is saved as you go."""
_MOST_SLIPS = 4
_COMMAND = re.compile(r"(?:^|\s)/([a-z]+)$|^\?$", re.IGNORECASE)
_SHORT = {"": "hint", "h": "hint", "g": "giveup", "s": "skip", "k": "know", "r": "repeat", "q": "quit"}
_BLANKS = re.compile(r"_+(?: _+)*")
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class _Moved(Exception):
    """A command has put another step in hand, or wants this one put again."""


def _speakable(cue: str) -> str:
    """A screen reader says nothing for underscores, or says each one."""
    return _BLANKS.sub(lambda run: f"({count(run[0].count(' ') + 1, 'blank').removeprefix('1 ')})", cue)


class PlainDrill:
    """No colour and no cursor movement. The end of the input ends the sitting, and loses nothing."""

    def __init__(self, source: TextIO, out: TextIO) -> None:
        self._source, self._out = source, out

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            print(_CONTROLS.sub(" ", line), file=self._out)

    def run(self, sitting: Sitting) -> None:
        """Ctrl+C is passed on once the summary is out."""
        self._sitting = sitting
        self.say("Type /hint for the next word, /quit to stop, or /help for more.")
        try:
            sitting.begin()
            while sitting.step:
                try:
                    self._put(sitting.step)
                except _Moved:
                    continue
                sitting.advance()
                self.say(sitting.notice)
        except EOFError:
            self._sum_up("Stopped. Everything so far is saved.")
        except KeyboardInterrupt:
            self._sum_up("\nStopped. Everything so far is saved.")
            raise
        else:
            self._sum_up("Finished.")

    def _sum_up(self, ending: str) -> None:
        store, player = self._sitting.desk.store, self._sitting.desk.player
        plan = plan_today(store, player)
        self.say(f"\n{ending}", *(f"{each.words}." for each in briefing.outcomes(self._sitting, plan.verses)))
        for entry in briefing.to_recite(self._sitting, plan.verses):
            self.say(f"To recite it: byheart drill {entry.reference} --practise whole --plain")
        self.say(briefing.headline(store, player, plan, again=True), *briefing.outlook(store, player, plan))

    def _put(self, step: Step) -> None:
        stage = f" Step {step.stage + 1} of {len(step.trail)}." if step.trail else ""
        heading = step.heading if isinstance(step, Read) else step.recitation.question.heading
        number = f"{self._sitting.finished + 1} of {self._sitting.total}"
        self.say(f"\n{number}: {heading}{'' if heading.endswith('?') else '.'}{stage}", step.coach)
        match step:
            case Read():
                self.say(step.lead, step.text, "Press Enter when you are ready, or type /know if you know it.")
                self._answer()
                return
            case Tiles():
                self._order(step)
            case Ask(recitation):
                self.say(recitation.question.lead, _speakable(recitation.question.shown_cue))
                (self._listen if recitation.question.way is Way.ALOUD else self._take)(recitation)
        self._judge(step.recitation)

    def _line(self) -> tuple[str, str | None]:
        """What was typed, and the command that ends it, if one does."""
        print("> ", end="", file=self._out, flush=True)
        line = self._source.readline()
        if not line or not self._source.isatty():
            print(file=self._out)
        if not line:
            raise EOFError
        line = line.strip()
        if not (found := _COMMAND.search(line)):
            return line, None
        command = (found[1] or "").lower()
        return line[: found.start()], _SHORT.get(command, command)

    def _answer(self, *own: str) -> tuple[str, str | None]:
        """The next line that is an answer, or ends in one of the caller's `own` commands. The rest are obeyed here."""
        while True:
            typed, command = self._line()
            if command is None or command in own:
                return typed, command
            if self._tried(self._obey, command):
                raise _Moved

    def _tried(self, act: Callable[[str], object], words: str) -> bool:
        try:
            act(words)
        except StorageError:
            raise
        except ByHeartError as error:
            self.say(str(error))
            return False
        return True

    def _obey(self, command: str) -> None:
        match command:
            case "quit":
                raise EOFError
            case "skip":
                self._sitting.skip()
            case "know":
                self._sitting.know_it()
            case "typed" | "letters" | "aloud":
                self._sitting.set_way(Way(command))
            case "blanks" | "order":
                self._sitting.detour(Practice(command))
            case "hint" | "giveup":
                raise ByHeartError(f"/{command} does not apply here. /skip moves on.")
            case "help":
                raise ByHeartError(COMMANDS)
            case _ if command != "repeat":
                raise ByHeartError(f"There is no command /{command}. /help lists them.")

    def _take(self, recitation: Recitation) -> None:
        question = recitation.question
        if question.piecemeal:
            self.say("Use as many lines as you like. An empty line ends it early, and /skip leaves it for now.")
        so_far = hinted = ""
        while not recitation.done:
            if unclear := recitation.grade and recitation.grade.unclear:
                self.say(f"I can’t make out “{unclear.typed}”. Type this word again.")
                so_far = hinted = ""
            hint = () if recitation.grade or question.wants_reference else ("hint",)
            typed, command = self._answer("giveup", *hint)
            try:
                if typed:
                    so_far, hinted = _joined(question, so_far, hinted, typed), ""
                if command == "hint":
                    if word := recitation.help(f"{so_far} "):
                        hinted += f" {word[0] if question.way is Way.LETTERS else word}"
                    self.say(f"Next word: {word}. That is {recitation.helps_so_far()}." if word else "No more.")
                elif command:
                    recitation.give_up(so_far)
                elif not so_far:
                    self.say("Type your answer, or /giveup to see it.")
                elif not typed or recitation.grade or not question.wants_more(so_far):
                    recitation.submit(so_far + hinted)
            except StorageError:
                raise
            except ByHeartError as error:
                so_far = hinted = ""
                self.say(str(error))

    def _listen(self, recitation: Recitation) -> None:
        question = recitation.question
        self.say("Listener: press Enter to see the answer, and follow along.")
        if self._answer("giveup")[1]:
            recitation.give_up()
            return
        recitation.show_listener()
        self.say(question.where if question.wants_reference else question.answer)
        answer = [word.text.casefold() for word in words(question.answer)]
        while not recitation.done:
            self.say("Listener: was it right? Type y or n, or the words that were missed.")
            said = {word.text.casefold() for word in words(self._answer()[0])}
            if len(said) == 1 and said <= {"y", "yes", "n", "no"}:
                recitation.witness(said <= {"y", "yes"})
            elif said and said <= set(answer):
                recitation.witness(False, [place for place, word in enumerate(answer) if word in said])

    def _order(self, step: Tiles) -> None:
        numbers = [str(number) for number in range(1, len(step.tiles) + 1)]
        self.say(*(f"{number}: {tile}" for number, tile in zip(numbers, step.tiles, strict=True)))
        while not step.recitation.done:
            self.say(f"Type the numbers 1 to {numbers[-1]}, each once, in the verse’s order.")
            typed, give_up = self._answer("giveup")
            if give_up:
                step.settle()
            elif sorted(given := re.findall("[0-9]", typed)) == numbers:
                for number in given:
                    step.place(int(number) - 1)

    def _judge(self, recitation: Recitation) -> None:
        question = recitation.question
        marks = () if question.wants_reference else recitation.marked[1]
        slips = spoken_marks(marks)
        if len(slips) > _MOST_SLIPS and sum(mark.result is Result.RIGHT for mark in marks) < len(marks) / 3:
            slips = []  # it is another text altogether, and the list would take minutes to hear
        self.say(recitation.verdict(), recitation.cause(), *slips)
        if not recitation.passed:
            self.say(f"It is: {question.where if question.wants_reference else recitation.marked[0]}")
        self.say(recitation.consequence())


def _joined(question: Question, so_far: str, hinted: str, typed: str) -> str:
    """After a hint, some go on with the word that was given, some go on after it, and some begin again."""
    if not (so_far or hinted):
        return typed
    return min(f"{so_far} {typed}", f"{so_far}{hinted} {typed}", typed, key=question.faults).strip()


def drill_plainly(
    store: Store, player: Player, only: list[VerseId] | None, practice: Practice | None, source: TextIO, out: TextIO
) -> None:
    """Today's plan; or these verses; or practice, of these verses or else the weakest."""
    lines, plan = PlainDrill(source, out), plan_today(store, player)
    if sitting := extras.asked_for(store, player, plan, only, practice):
        lines.run(sitting)
        return
    if practice:
        lines.say(briefing.NOTHING_TO_PRACTISE)
    lines.say(briefing.headline(store, player, plan), *briefing.contents(plan), *briefing.outlook(store, player, plan))
    if dated_ahead(store, plan.verses):
        lines.say(f"{briefing.if_date_is_right(store)}, count that work as today’s: byheart drill --plain --fix-dates")
    if not plan.empty:
        lines.run(Sitting.of(store, player, plan))
    elif ids := extras.one_more(plan):
        lines.say(f"To learn one more now: byheart drill {ids[0]} --plain")
    elif ids := [*plan.waiting, *plan.resting, *extras.weakest(plan)]:
        lines.say(f"To practise anyway: byheart drill {ids[0]} --plain")
    else:
        lines.say("To start a verse: byheart drill John 3:16 --plain")
