"""The one recall widget: give the words, by typing, by first letters or aloud, and see each one marked."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widgets import Static, TextArea

from trainer.core.recall import feedback, hearing
from trainer.core.recall.marked_text import legend, marked_pieces
from trainer.core.recall.recitation import Awaiting, Recitation, warm_up
from trainer.core.refusals import on_refusal
from trainer.tui.widgets.live_verse import LiveVerse
from trainer.tui.widgets.speaker import HEAR, Speaker
from trainer.tui.widgets.word_picker import WordPicker
from verses.grading.verdicts import Mark, Result
from verses.prompts import Way

RECALL_HELP = """\
Type the words and press Enter. Capitals and punctuation never matter, and spelling is forgiven unless your \
level is Exact. If a word is too garbled to tell, you are asked to type it again.

With first letters, each key puts its word on the screen, and the last one ends the answer. A wrong key shows the \
word in red and counts as a help. The key next to the right one is forgiven. Nothing can be taken back.

Ctrl+T gives you the next word. Two such helps still pass, or fewer if the words are few. Ctrl+G or \
Ctrl+R gives up and shows the verse. Ctrl+S reads aloud what is on the screen.

In the marked verse, ≈ is a misspelling and ✗ a wrong word, each with the right one after the \
arrow, [a word in brackets] was missing, and +a word was extra."""

_SHORT_WORD = 11  # three buttons with such words fit on a line of the narrowest box
_GIVE_UP = ("^G or ^R Give up", "give_up")
_FAULTS = (Result.WRONG, Result.MISSING, Result.EXTRA)
_RIGHT = "$text-success"
_STYLES = {
    (Result.RIGHT, False): _RIGHT,
    (Result.MISSPELT, False): "underline $text-warning",
    (Result.MISSPELT, True): "dim italic",
    (Result.WRONG, True): "strike $text-error",
    (Result.WRONG, False): "bold underline",
    (Result.MISSING, False): "bold underline $text-error",
    (Result.EXTRA, True): "strike $text-error",
}


def marked_verse(text: str, marks: Sequence[Mark]) -> Content:
    runs: list[tuple[str, str]] = []
    for piece, result, typed in marked_pieces(text, marks):
        style = _STYLES[result, typed] if result else ""
        # Right words and the punctuation among them make one run, which is much quicker to draw than many.
        if runs and runs[-1][1] == _RIGHT and (style == _RIGHT or not (result or any(map(str.isalnum, piece)))):
            runs[-1] = (runs[-1][0] + piece, _RIGHT)
        else:
            runs.append((piece, style))
    return Content.assemble(*runs)


def shown_verdict(recitation: Recitation) -> Content:
    symbol, colour = ("✓", "$text-success") if recitation.passed else ("✗", "$text-error")
    return Content.styled(
        f"{symbol} {feedback.verdict(recitation)}", "bold" if recitation.overruled else f"bold {colour}"
    )


def led(lead: str, words: str) -> Content:
    """`words` under what comes before them."""
    return Content.assemble((lead, "dim italic"), "\n" if lead and words else "", words)


class AnswerField(TextArea):
    """Wraps like a paragraph, and refuses pasting."""

    def __init__(self) -> None:
        super().__init__(highlight_cursor_line=False)
        self.cursor_blink = False
        self.locked = False  # setting `read_only` restyles the screen, which would hold up the verdict

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.locked

    async def _on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.action_paste()

    def action_paste(self) -> None:  # Ctrl+V pastes without a Paste event
        self.notify(feedback.NO_PASTING, severity="warning")

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return not self.locked and super().check_consume_key(key, character)

    async def _on_key(self, event: events.Key) -> None:
        # Enter goes on to the box. A priority binding would overtake letters that are still queued.
        if self.locked or event.key == "enter":
            event.prevent_default()
        elif event.key == "backspace":  # its binding would be overtaken by the letters that follow it
            event.prevent_default()
            event.stop()
            self.action_delete_left()


class RecallBox(Vertical):
    """Asks one `Recitation` after another; see `ask`."""

    BINDINGS = [
        Binding("ctrl+t,f2", "hint", "Next word", show=False),
        Binding("ctrl+g,ctrl+r", "give_up", "Give up", show=False),
        HEAR,
        Binding("o", "overrule", "Overrule", show=False),
        Binding("y", "witness(True)", "Right", show=False),
        Binding("n", "witness(False)", "Not yet", show=False),
        Binding("pagedown", "page(1)", "Scroll the verse", priority=True, show=False),
        Binding("pageup", "page(-1)", "Scroll the verse", priority=True, show=False),
    ]

    class Judged(Message):
        """There is a verdict, or it has been overruled."""

    class Finished(Message):
        """The learner has seen the verdict and wants to go on."""

        def __init__(self, recitation: Recitation) -> None:
            super().__init__()
            self.recitation = recitation

    def __init__(self) -> None:
        super().__init__()
        self.recitation: Recitation | None = None
        self._finished = False
        self._heading = Static(id="recall-heading")
        self._words = Static(id="recall-words")
        self._picker = WordPicker()
        self._scroller = VerticalScroll(self._words, self._picker, id="recall-page", can_focus=False)
        self._field = AnswerField()
        self._live = LiveVerse(self._noted)
        self._speaker = Speaker(self)
        self._status = Static(id="recall-status")
        self._offers = Static(id="recall-offers")

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._scroller, self._field, self._live, self._status, self._offers)

    def on_mount(self) -> None:
        self.run_worker(warm_up, thread=True)

    def on_hide(self) -> None:
        self._speaker.stop()

    def on_unmount(self) -> None:
        self._speaker.stop()

    def ask(self, recitation: Recitation) -> None:
        self.recitation, self._finished = recitation, False
        question, live = recitation.question, recitation.live
        if live:
            self._live.show(recitation, live)
        above = led(question.lead, "" if live and self._live.fills_cue else question.shown_cue)
        self._heading.update(Content(question.heading))
        self._words.update(above)
        self.set_class(bool(question.bank), "-picking")
        self.set_class(bool(live), "-live")
        self.set_class(question.way.spoken, "-spoken")
        self._scroller.scroll_home(animate=False)
        self._scroller.display = bool(above.plain or not live)
        self._picker.display, self._words.display = False, True
        self._field.load_text("")  # also empties its undo history, which held the last answer
        self._field.locked = bool(live) or recitation.awaiting is Awaiting.LISTENER
        self._field.placeholder = feedback.instruction(recitation)
        self.screen.set_focus(self._live if live else self._field)
        hint = [("^T Next word", "hint")] * recitation.can_help
        if live:
            self._say_how(recitation)
            self._offer(*hint, _GIVE_UP)
        elif question.way is Way.SELF:
            self._say("Say it out loud, all the way through. Then press Enter to look.")
            self._offer(("Enter: I’ve said it", "enter"), _GIVE_UP)
        elif question.way is Way.ALOUD:
            self._say("Say it aloud to someone. Listener: take the screen and press Enter to follow along.")
            self._offer(("Enter: I’m listening", "enter"), _GIVE_UP)
        else:
            self._say("")
            self._offer(("Enter: check it", "enter"), *hint, _GIVE_UP)
            self._show_bank()
        self._speaker.say(hearing.unasked(recitation), asked=False)

    def _say_how(self, recitation: Recitation) -> None:
        live = recitation.live
        assert live is not None
        how = "Press Space for the next word." if live.astray else f"{feedback.instruction(recitation)}."
        slips = feedback.keys_so_far(recitation)
        self._say(Content.assemble((slips and f"✗ {slips} ", "bold $text-error"), (how, "dim")))

    def _noted(self, refusal: str = "") -> None:
        assert self.recitation is not None
        if refusal:
            self._say(refusal)
        elif self.recitation.done:
            self._show_grade(self.recitation)
        elif self.recitation.live:
            self._say_how(self.recitation)

    @on(TextArea.Changed)
    def _show_bank(self) -> None:
        """The words to pick from, under the verse with the picks so far in its blanks."""
        if not (self.recitation and self.recitation.question.bank and self.recitation.awaiting is Awaiting.ANSWER):
            return
        question = self.recitation.question
        pieces = (
            (piece, "bold underline $text-accent" * picked) for piece, picked in question.filled_in(self._field.text)
        )
        longest = max(map(cell_len, question.bank))
        bank = [
            Content.assemble(
                (f" {n} ", "bold $background on $accent"), (f" {word:{longest}} ", "bold on $panel")
            ).stylize(Style.from_meta({"offer": f"pick({n})"}))
            for n, word in enumerate(question.bank, 1)
        ]
        across = 3 if longest <= _SHORT_WORD else 2
        rows = (Content("  ").join(bank[first : first + across]) for first in range(0, len(bank), across))
        self._words.update(Content.assemble(*pieces, "\n\n", Content("\n").join(rows)))

    def action_pick(self, number: int) -> None:
        if not self._field.locked:
            self._field.insert(str(number))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (recitation := self.recitation) is None or self._finished:
            return False
        return {
            "hint": recitation.can_help,
            "give_up": not recitation.done,
            "overrule": recitation.can_overrule,
            "witness": recitation.awaiting is Awaiting.MARKS,
        }.get(action, True)

    async def on_click(self, event: events.Click) -> None:
        if "offer" in event.style.meta and event.chain == 1:
            await self.run_action(event.style.meta["offer"])

    def key_enter(self, event: events.Key) -> None:
        """Taken here, since a binding is looked for only after the key has gone all the way up to the app."""
        event.stop()
        if self.check_action("enter", ()):
            self.action_enter()

    def action_enter(self) -> None:
        recitation, typed = self.recitation, self._field.text
        assert recitation is not None
        match recitation.awaiting:
            case Awaiting.NOTHING:
                self._finished = True
                self._speaker.stop()
                self.post_message(self.Finished(recitation))
            case Awaiting.LISTENER:
                self._show_listener(recitation)
            case Awaiting.ANSWER | Awaiting.RETYPE:
                self._settle(lambda recitation: recitation.enter(typed, finished=typed.endswith("\n")))

    def action_give_up(self) -> None:
        self._settle(lambda recitation: recitation.give_up(self._field.text))

    def action_overrule(self) -> None:
        self._settle(Recitation.overrule)

    def action_witness(self, right: bool) -> None:
        self._settle(lambda recitation: recitation.witness(right, self._picker.picked))

    def _settle(self, step: Callable[[Recitation], object]) -> None:
        assert self.recitation is not None
        with on_refusal(lambda error: self._say(str(error))):
            step(self.recitation)
            if self.recitation.grade:
                self._show_grade(self.recitation)
            else:
                self._field.insert("\n")
                self._say("Go on with the next verse. To stop here, press Enter again.")

    def action_hint(self) -> None:
        assert self.recitation is not None
        if self.recitation.live:
            with on_refusal(lambda error: self._say(str(error))):
                self.recitation.reveal()
                self._live.follow()
                self._noted()
            return
        word = self.recitation.help(self._field.text)
        helps = f"  ({feedback.helps_so_far(self.recitation)})"
        self._say(Content.assemble("Next word: ", (word, "bold $text-accent"), helps) if word else "That was the end.")

    def action_hear(self) -> None:
        assert self.recitation is not None
        with on_refusal(lambda error: self._say(str(error))):
            self._speaker.say(hearing.hear(self.recitation))
            if hearing.holds_back(self.recitation) and self.recitation.grade is None:
                self._say(hearing.HELD_BACK)

    def action_page(self, way: int) -> None:
        self._live.page(way)
        self._scroller.scroll_relative(y=way * max(self._scroller.size.height - 1, 1), animate=False)

    def _show_listener(self, recitation: Recitation) -> None:
        self._picker.display, self._words.display = True, False
        self._picker.show(recitation.show_listener())
        self._picker.focus()
        asks = "Did you say just that?" if recitation.question.way is Way.SELF else "Listener: all right?"
        self._say(f"{asks} Click any word that was missed, or ← → and Space.")
        self._offer(("Y Right", "witness(True)"), ("N Not yet", "witness(False)"))
        self._speaker.say(hearing.unasked(recitation), asked=False)

    def _show_grade(self, recitation: Recitation) -> None:
        if self._picker.display:
            self._picker.display, self._words.display = False, True
            self._field.focus()
        if recitation.awaiting is Awaiting.RETYPE:
            self._show_check(recitation)
            return
        question = recitation.question
        self._field.locked = True
        if not self._field.text:
            self._field.placeholder = ""
        if self.has_class("-live") and recitation.live and not recitation.live.done:  # given up
            self.remove_class("-live")
            self._scroller.display = True
            self.screen.set_focus(self._field)
        if question.wants_reference:
            self._show_words(Content.assemble(question.shown_cue, "\n\n", (question.where, "bold")))
        elif not self.has_class("-live"):
            text, marks = recitation.marked
            key = legend(marks)
            self._show_words(marked_verse(text, marks) + Content.styled(key and f"\n\n{key}", "dim"))
            if recitation.verses_reached < len(question.verses):  # the verse where they stuck comes last
                self._scroller.scroll_end(animate=False)
            elif not recitation.passed:
                self._scroll_to_fault(text, marks)
        notes = " ".join(filter(None, (feedback.cause(recitation), feedback.consequence(recitation))))
        self._say(Content.assemble(shown_verdict(recitation), " ", notes))
        overrule = [("O Undo the overrule" if recitation.overruled else "O Overrule", "overrule")]
        self._offer(("Enter: go on", "enter"), *(overrule if recitation.can_overrule else ()))
        self.post_message(self.Judged())
        self._speaker.say(hearing.unasked(recitation), asked=False)

    def _scroll_to_fault(self, text: str, marks: Sequence[Mark]) -> None:
        if not any(mark.result in _FAULTS for mark in marks):
            return
        pieces = takewhile(lambda piece: piece[1] not in _FAULTS, marked_pieces(text, marks))
        before, room = "".join(piece[0] for piece in pieces), self._scroller.size
        if 2 * cell_len(before) > room.width * room.height:
            line = len(Content(before).wrap(max(self._words.size.width, 1)))
            self._scroller.scroll_to(y=line - room.height // 2, animate=False)

    def _show_check(self, recitation: Recitation) -> None:
        """Only the learner's own words are shown, and none is marked but the one in question."""
        grade = recitation.grade
        assert grade is not None
        typed = [
            Content.styled(f"»{mark.typed}«", "bold reverse") if mark is grade.unclear else Content(mark.typed)
            for mark in grade.marks
            if mark.typed
        ]
        self._show_words(Content(" ").join(typed))
        self._field.load_text("")
        self._field.placeholder = feedback.instruction(recitation)
        self._say(Content.styled(f"? {feedback.retype_request(recitation)}", "bold $text-warning"))
        self._offer(("Enter: check it", "enter"), _GIVE_UP)

    def _show_words(self, words: Content) -> None:
        """Laying the screen out again takes longer than all the grading, so it is done only to scroll."""
        room = self._scroller.size
        most_lines = sum(1 + cell_len(line) * 5 // max(room.width * 4, 1) for line in words.plain.split("\n"))
        fits = most_lines < room.height == self._words.size.height
        self._words.update(words, layout=not fits)

    def _say(self, words: str | Content) -> None:
        self._status.update(Content(words) if isinstance(words, str) else words, layout=False)

    def _offer(self, *offers: tuple[str, str]) -> None:
        buttons = (
            Content.styled(f"  {label}  ", "bold on $panel").stylize(Style.from_meta({"offer": action}))
            for label, action in offers
        )
        self._offers.update(Content("  ").join(buttons), layout=False)
