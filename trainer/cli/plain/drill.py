"""A sitting as lines of plain text, for screen readers, plain terminals and pipes."""

import re
from typing import TextIO

from progress.plan.planner import plan_today
from progress.players import Player
from progress.storage.store import Store
from trainer.cli.plain.console import Console, Moved
from trainer.core.drill import extras, known, summary
from trainer.core.drill.day import DayView, day_view
from trainer.core.drill.offers import DETOURS
from trainer.core.drill.quiz import QuizQuestion
from trainer.core.drill.sitting import Practice, Sitting
from trainer.core.drill.steps import Ask, Compare, Read, Step, Tiles
from verses.prompts import Way
from verses.verse import VerseId

COMMANDS = """\
/hint gives the next word, and is counted. Put it alone, or after the words you have so far.
/giveup shows the verse, and counts as a miss.
/say has someone listen to a verse that is asked in full, so that you need not type it.
/skip leaves this verse for another time.
/know goes straight to the last step of a new verse.
/around shows the verses around one that you are reading, and a modern Bible’s words for it.
/typed, /letters, /aloud and /self (say it, then look) change how you answer, from now on.
/blanks, /pick and /order practise this verse another way first.
/hear reads aloud what is shown.
/repeat asks the question again.
/quit stops. Everything is saved as you go."""


class PlainDrill(Console):
    COMMANDS = COMMANDS

    def run(self, sitting: Sitting) -> None:
        """Ctrl+C is passed on once the summary is out."""
        self._sitting = sitting
        self.say("Type /hint for the next word, /quit to stop, or /help for more.")
        try:
            sitting.begin()
            while sitting.step:
                try:
                    self._put(sitting.step)
                except Moved:
                    continue
                sitting.advance()
                if cheer := sitting.cheer:
                    self.say(f"\n{cheer.star_words}", cheer.milestone_words)
                self.say(sitting.notice)
        except EOFError:
            self._sum_up("Stopped. Everything so far is saved.")
        except KeyboardInterrupt:
            self._sum_up("\nStopped. Everything so far is saved.")
            raise
        else:
            self._sum_up("Finished.")

    def _sum_up(self, ending: str) -> None:
        day = day_view(self._sitting.learner.store, self._sitting.learner.player, self._sitting)
        self.say(f"\n{ending}", *(f"{each.words}." for each in day.outcomes))
        for passage in summary.to_recite(self._sitting, day.plan.verses):
            self.say(f"To recite it: byheart drill {passage} --practise whole --plain")
        self.say(day.earned and day.card and f"You gained a card: {day.card.title}, {day.card.verse}.")
        self.say_day(day)

    def say_day(self, day: DayView) -> None:
        self.say(day.headline, *day.notes)
        if day.limit_needed:
            self.say("To raise your daily limit: byheart goal --raise-limit")

    def _put(self, step: Step) -> None:
        stage = f" Step {step.stage + 1} of {len(step.trail)}." if step.trail else ""
        heading = step.heading if isinstance(step, Read | Compare) else step.recitation.question.heading
        number = f"{self._sitting.finished + 1} of {self._sitting.total}"
        self.say(f"\n{number}: {heading}{'' if heading.endswith('?') else '.'}{stage}", step.coach)
        match step:
            case Read():
                self.read(step)
                return
            case Compare():
                self.say(*(f"{side.heading}: {''.join(text for text, _ in side.pieces)}" for side in step.sides))
                self.say(*step.differences, "Press Enter when you are ready.")
                self.answer()
                return
            case Tiles():
                self._order(step)
            case Ask(recitation):
                self.say(isinstance(step, QuizQuestion) and step.allowed > 0 and f"You have {step.allowed} seconds.")
                self.hear(recitation)
        self.judge(step.recitation)
        if isinstance(step, QuizQuestion) and self._sitting.round:
            self.say(f"{step.result} {self._sitting.round.standing}")
            if step.allowed and self._sitting.finished + 1 < self._sitting.total:
                self.say("Press Enter to start the clock for the next.")
                self.answer()

    def obey(self, command: str) -> None:
        match command:
            case "skip":
                self._sitting.skip()
            case "know":
                self._sitting.know_it()
            case "typed" | "letters" | "aloud" | "self":
                self._sitting.set_way(Way(command))
            case _ if command in DETOURS:
                self._sitting.detour(Practice(command))
            case _:
                super().obey(command)

    def _order(self, step: Tiles) -> None:
        numbers = [str(number) for number in range(1, len(step.tiles) + 1)]
        self.say(*(f"{number}: {tile}" for number, tile in zip(numbers, step.tiles, strict=True)))
        while not step.recitation.done:
            self.say(f"Type the numbers 1 to {numbers[-1]}, each once, in the verse’s order.")
            typed, give_up = self.answer("giveup")
            if give_up:
                step.settle()
            elif sorted(given := re.findall("[0-9]", typed)) == numbers:
                for number in given:
                    step.place(int(number) - 1)


def drill_plainly(
    store: Store, player: Player, only: list[VerseId] | None, practice: Practice | None, source: TextIO, out: TextIO
) -> None:
    """Today's plan; or these verses; or practice, of these verses or else the weakest."""
    lines, plan = PlainDrill(source, out), plan_today(store, player)
    if sitting := extras.asked_for(store, player, plan, only, practice):
        lines.run(sitting)
        return
    if practice:
        lines.say(summary.nothing_for(practice))
    day = day_view(store, player, plan=plan)
    lines.say_day(day)
    if len(known.to_test(plan.verses, None)) > len(plan.new):
        lines.say("If you know some already, test them cold: byheart drill --known --plain")
    if day.misdated:
        lines.say(f"{summary.if_date_is_right(store)}, count that work as today’s: byheart drill --plain --fix-dates")
    if not plan.empty:
        lines.run(Sitting.of(store, player, plan))
    elif ids := extras.one_more(plan):
        lines.say(f"To learn one more now: byheart drill {ids[0]} --plain")
    elif ids := [*plan.waiting, *plan.resting, *extras.weakest(plan)]:
        lines.say(f"To practise anyway: byheart drill {ids[0]} --plain")
    else:
        lines.say("To start a verse: byheart drill John 3:16 --plain")
