"""The steps of a sitting that are not a recall: a verse to read, two to compare, and tiles to put in order."""

from itertools import zip_longest

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, OptionList, Static
from textual.widgets.option_list import Option

from trainer.core.drill.steps import Compare, Read, Step, Tiles
from trainer.core.recall.view import verdict_of
from trainer.tui.meaning import AroundDialog, shown_meaning
from trainer.tui.widgets.recall import led, shown_verdict
from trainer.tui.widgets.speaker import HEAR, Speaker

_MOST_LINES = 7  # a verse with more phrases is shown as a paragraph
_ROWS_AROUND = 16  # that are neither the verse's nor its meanings'


def _buttons(*offers: tuple[str, str]) -> HorizontalGroup:
    """Each is named for the action that it runs."""
    buttons = [Button(label, name=action, compact=True) for label, action in offers]
    for button in buttons:
        button.can_focus = False
        button.active_effect_duration = 0
    return HorizontalGroup(*buttons, classes="buttons")


class StepPanel(Vertical):
    class Finished(Message):
        """The learner wants to go on from this step; with `known`, to the top of the ladder."""

        def __init__(self, step: Step, known: bool = False) -> None:
            super().__init__()
            self.step, self.known = step, known

    @on(Button.Pressed)
    async def _pressed(self, event: Button.Pressed) -> None:
        event.stop()
        await self.run_action(event.button.name or "")

    def write(self, part: str, words: Content) -> None:
        self.query_one(f".{part}", Static).update(words)


class ReadPanel(StepPanel):
    BINDINGS = [
        Binding("enter", "ready(False)", "Ready", show=False),
        Binding("k", "ready(True)", "I know it", show=False),
        Binding("m", "around", "More around it"),
        HEAR,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._speaker = Speaker()

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(classes="verse")
            yield Static(classes="meaning")
        yield _buttons(("", "ready(False)"), ("", "ready(True)"), ("", "hear"))
        yield self._speaker

    def on_hide(self) -> None:
        self._speaker.stop()

    def show(self, step: Read) -> None:
        self._step = step
        self.query_one(".verse").border_title = Content(step.heading)
        # A verse of many lines leaves few for its meanings.
        self.write("meaning", shown_meaning(step.meaning, self.app.size.height - _ROWS_AROUND - len(step.phrases)))
        labels = [f"Enter: {step.ready_label}", "K I know it already", "^S Hear it"]
        if step.echoed:
            labels = [f"👍 {labels[0]}", "🚀 K I know it", "🔊 ^S Again"]
        for button, label in zip(self.query(Button), labels, strict=True):
            button.label = label
        self._draw()
        page = self.query_one(VerticalScroll)
        page.scroll_home(animate=False)
        page.focus()

    def _draw(self) -> None:
        """The phrase that is being read out stands out from the rest."""
        step, lines = self._step, self._step.phrases
        in_hand = step.phrase_in_hand
        others = "bold" if in_hand is None else "dim"
        styles = ("bold reverse $text-accent" if n == in_hand else others for n in range(len(lines)))
        styled = map(Content.styled, lines, styles)
        text = Content("\n" if len(lines) <= _MOST_LINES else " ").join(styled)
        self.write("verse", led(step.lead, "") + Content("\n\n" if step.lead else "") + text)
        self._speaker.say(step.told("Enter"), step.translation)

    def action_around(self) -> None:
        if self.app.screen is self.screen:
            self.app.push_screen(AroundDialog(self._step.look_around()))

    def action_hear(self) -> None:
        self._speaker.say(self._step.hear(), self._step.translation)

    def action_ready(self, known: bool) -> None:
        if not known and self._step.go_on():
            self._draw()
        else:
            self._speaker.stop()
            self.post_message(self.Finished(self._step, known))


class ComparePanel(StepPanel):
    BINDINGS = [Binding("enter", "ready", "Ready", show=False)]

    def compose(self) -> ComposeResult:
        with VerticalScroll(), HorizontalGroup():
            yield from (Static(classes="verse"), Static(classes="verse"))
        yield _buttons((f"Enter: {Compare.ready_label}", "ready"))

    def show(self, step: Compare) -> None:
        self._step = step
        for box, side in zip_longest(self.query(".verse").results(Static), step.sides):
            box.display = side is not None
            if side:
                marking = "bold strike reverse $text-error" if side.wrong else "bold underline reverse $text-accent"
                box.border_title = Content(side.heading)
                box.update(Content.assemble(*((text, marking if marked else "") for text, marked in side.pieces)))
        page = self.query_one(VerticalScroll)
        page.scroll_home(animate=False)
        page.focus()

    def action_ready(self) -> None:
        self.post_message(self.Finished(self._step))


class TilePanel(StepPanel):
    """The focus is on the tiles while there are any to place, and then on the verse."""

    BINDINGS = [
        Binding("enter", "go_on", "Go on", show=False),
        Binding("backspace", "take_back", "Take back", show=False),
        Binding("ctrl+g,ctrl+r", "give_up", "Give up", show=False),
    ]

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(classes="verse")
        yield OptionList(compact=True)
        yield Static(classes="status")
        yield _buttons(("Enter: go on", "go_on"), ("⌫ Take one back", "take_back"), ("^G or ^R Give up", "give_up"))

    def show(self, step: Tiles) -> None:
        self._step = step
        self.query_one(".verse").border_title = Content(step.recitation.question.heading)
        self._draw()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in "123456789":
            event.stop()
            self._step.place(int(event.character) - 1)
            self._draw()

    @on(OptionList.OptionSelected)
    def _picked(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self._step.place(event.option_index)
        self._draw()

    def action_take_back(self) -> None:
        self._step.take_back()
        self._draw()

    def action_give_up(self) -> None:
        if not self._step.recitation.done:
            self._step.settle()
            self._draw()

    def action_go_on(self) -> None:
        if self._step.recitation.done:
            self.post_message(self.Finished(self._step))

    def _draw(self) -> None:
        step, tiles, page = self._step, self.query_one(OptionList), self.query_one(VerticalScroll)
        done = step.recitation.done
        tiles.display = not done
        for button in self.query(Button):
            button.display = done == (button.name == "go_on")
        if done:
            self.write("verse", self._judged())
            self.write("status", shown_verdict(verdict_of(step.recitation)))
            page.scroll_home(animate=False)
            page.focus()
            return
        self.write("verse", Content.assemble((step.laid, "bold"), " " * bool(step.placed), ("…", "$text-accent")))
        self.write("status", Content(f"{step.prompt} Press its number, or click it."))
        tiles.set_options(
            Option(Content.styled(f" {number + 1}  ·", "dim"), disabled=True)
            if number in step.placed
            else Option(Content.assemble((f" {number + 1} ", "bold reverse"), (f" {tile} ", "on $panel")))
            for number, tile in enumerate(step.tiles)
        )
        tiles.action_first()
        tiles.focus()
        page.scroll_end(animate=False)

    def _judged(self) -> Content:
        step = self._step
        text = step.recitation.question.text
        if step.recitation.passed:
            return Content.styled(text, "bold $text-success")
        if step.fault:
            return Content.assemble((text, "bold"), (f"\n\n✗ {step.fault}", "$text-error"))
        return Content.styled(text, "bold")
