"""A quiz's clock and score."""

from math import ceil

from textual.content import Content
from textual.widgets import Static

from trainer.core.drill.quiz import QuizQuestion, Round
from trainer.core.drill.steps import Step

_BAR = 30  # cells
_TICK = 0.2  # seconds


class QuizClock(Static):
    """It only reads the step's clock, so a late tick changes no score."""

    _quiz: tuple[QuizQuestion, Round] | None = None

    def on_mount(self) -> None:
        self._ticks = self.set_interval(_TICK, self._draw, pause=True)

    def follow(self, step: Step | None, round: Round | None) -> None:
        """Hidden unless the step is a quiz's."""
        self._quiz = (step, round) if isinstance(step, QuizQuestion) and round else None
        self.display = self._quiz is not None
        (self._ticks.resume if self._quiz else self._ticks.pause)()
        self._draw()

    def _draw(self) -> None:
        if self._quiz is None:
            return
        step, round = self._quiz
        if step.recitation.done:
            clock = Content.styled(step.result, "bold $text-success" if step.points else "")
        elif not step.allowed:
            clock = Content()
        else:
            share = step.left / step.allowed
            filled = ceil(share * _BAR)
            colour = "$text-success" if share > 0.5 else "$text-warning" if share > 0.2 else "$text-error"
            time = f" {ceil(step.left)} s" if step.left else " Time’s up! Finish anyway."
            clock = Content.assemble(("█" * filled, colour), ("░" * (_BAR - filled), "dim"), (time, f"bold {colour}"))
        score = Content.styled(f" ★ {round.score:,} ", "bold reverse $text-accent")
        run = Content.styled(f" {round.in_a_row} in a row!" if round.in_a_row > 1 else "", "bold $text-accent")
        self.update(Content.assemble(score, run, "  ", clock), layout=False)
