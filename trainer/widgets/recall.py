"""The one recall widget: type freely, press Enter, and see each word marked."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widgets import Static, TextArea

from progress.store import StorageError
from trainer.marking import legend, marked_pieces
from trainer.recitation import Recitation, warm_up
from trainer.widgets.word_picker import WordPicker
from verses.errors import ByHeartError
from verses.grading.verdicts import Mark, Result
from verses.prompts import Way

RECALL_HELP = """\
Type the words and press Enter. Capitals and punctuation never matter, and spelling is forgiven unless your \
level is Exact. If a word is too garbled to tell, you are asked to type it again.

Ctrl+T gives you the next word. One or two such helps still pass; more do not. Ctrl+G gives up and shows the verse.

In the marked verse, ≈ follows a word with your spelling of it, ✗ is a wrong word with the right one after the \
arrow, [a word in brackets] was missing, and +a word was extra."""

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
    return Content.styled(f"{symbol} {recitation.verdict()}", "bold" if recitation.overruled else f"bold {colour}")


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
        self.notify("No pasting here: this one is by heart.", severity="warning")

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return not self.locked and super().check_consume_key(key, character)

    async def _on_key(self, event: events.Key) -> None:
        # Enter goes on to the box. A priority binding would overtake letters that are still queued.
        if self.locked or event.key == "enter":
            event.prevent_default()


class RecallBox(Vertical):
    """Asks one `Recitation` after another; see `ask`. With `can_overrule`, the table may reverse a verdict."""

    BINDINGS = [
        Binding("ctrl+t,f2", "hint", "Next word", show=False),
        Binding("ctrl+g", "give_up", "Give up", show=False),
        Binding("o", "overrule", "Overrule", show=False),
        Binding("y", "witness(True)", "Right", show=False),
        Binding("n", "witness(False)", "Not yet", show=False),
        Binding("pagedown", "page(1)", "Scroll the verse", priority=True, show=False),
        Binding("pageup", "page(-1)", "Scroll the verse", priority=True, show=False),
    ]

    class Finished(Message):
        """The learner has seen the verdict and wants to go on."""

        def __init__(self, recitation: Recitation) -> None:
            super().__init__()
            self.recitation = recitation

    def __init__(self, *, can_overrule: bool = False) -> None:
        super().__init__()
        self.can_overrule = can_overrule
        self.recitation: Recitation | None = None
        self._listening = False
        self._finished = False
        self._heading = Static(id="recall-heading")
        self._words = Static(id="recall-words")
        self._picker = WordPicker()
        self._scroller = VerticalScroll(self._words, self._picker, id="recall-page", can_focus=False)
        self._field = AnswerField()
        self._status = Static(id="recall-status")
        self._offers = Static(id="recall-offers")

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._scroller, self._field, self._status, self._offers)

    def on_mount(self) -> None:
        self.run_worker(warm_up, thread=True)

    def ask(self, recitation: Recitation) -> None:
        self.recitation, self._listening, self._finished = recitation, False, False
        question = recitation.question
        self._heading.update(Content(question.heading))
        self._words.update(led(question.lead, question.shown_cue))
        self._scroller.scroll_home(animate=False)
        self._picker.display, self._words.display = False, True
        self._field.load_text("")  # also empties its undo history, which held the last answer
        self._field.locked = self._aloud
        self._field.focus()
        if self._aloud:
            self._field.placeholder = "Nothing to type: this one is spoken."
            self._say("Say it aloud to someone. Listener: take the screen and press Enter to follow along.")
            self._offer(("Enter: I’m listening", "enter"), ("^G Give up", "give_up"))
            return
        self._field.placeholder = (
            "The book, chapter and verse"
            if question.wants_reference
            else "The first letter of each word"
            if question.way is Way.LETTERS
            else "Type the words"
            if question.asked is None
            else f"Type {'the word' if len(question.asked) == 1 else f'the {len(question.asked)} words'}"
        )
        self._say("")
        hint = [("^T Next word", "hint")] if self.check_action("hint", ()) else []
        self._offer(("Enter: check it", "enter"), *hint, ("^G Give up", "give_up"))

    @property
    def _aloud(self) -> bool:
        return self.recitation is not None and self.recitation.question.way is Way.ALOUD

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        recitation = self.recitation
        if recitation is None or self._finished:
            return False
        question = recitation.question
        match action:
            case "hint":
                return question.can_help and not (recitation.grade or question.wants_reference or self._aloud)
            case "give_up":
                return not recitation.done
            case "overrule":
                return self.can_overrule and recitation.done
            case "witness":
                return self._listening and not recitation.done
        return True

    async def on_click(self, event: events.Click) -> None:
        if "offer" in event.style.meta and event.chain == 1:
            await self.run_action(event.style.meta["offer"])

    def key_enter(self, event: events.Key) -> None:
        """Taken here, since a binding is looked for only after the key has gone all the way up to the app."""
        event.stop()
        if self.check_action("enter", ()):
            self.action_enter()

    def action_enter(self) -> None:
        assert self.recitation is not None
        if self.recitation.done:
            self._finished = True
            self.post_message(self.Finished(self.recitation))
        elif self._aloud:
            self._show_listener(self.recitation)
        elif not self._field.text.strip():
            # Not a fail: it is most often the Enter that closed the screen before.
            self._say("Type your answer first, or press Ctrl+G to give up.")
        elif self._ends_a_line(self.recitation):
            self._field.insert("\n")
            self._say("Go on with the next verse. To stop here, press Enter again.")
        else:
            self._settle(self.recitation.submit)

    def _ends_a_line(self, recitation: Recitation) -> bool:
        typed = self._field.text
        return not recitation.grade and not typed.endswith("\n") and recitation.question.wants_more(typed)

    def action_give_up(self) -> None:
        assert self.recitation is not None
        self._settle(self.recitation.give_up)

    def _settle(self, step: Callable[[str], None]) -> None:
        try:
            step(self._field.text)
        except StorageError:
            raise
        except ByHeartError as error:
            self._say(str(error))
        else:
            self._show_grade()

    def action_hint(self) -> None:
        assert self.recitation is not None
        word = self.recitation.help(self._field.text)
        helps = f"  ({self.recitation.helps_so_far()})"
        self._say(Content.assemble("Next word: ", (word, "bold $text-accent"), helps) if word else "That was the end.")

    def action_overrule(self) -> None:
        assert self.recitation is not None
        self.recitation.overrule()
        self._show_grade()

    def action_witness(self, right: bool) -> None:
        assert self.recitation is not None
        if right and self._picker.picked:
            self._say("Some words are marked as missed. Unmark them, or press N.")
            return
        self.recitation.witness(right, self._picker.picked)
        self._show_grade()

    def action_page(self, way: int) -> None:
        self._scroller.scroll_relative(y=way * max(self._scroller.size.height - 1, 1), animate=False)

    def _show_listener(self, recitation: Recitation) -> None:
        if self._listening:
            return
        recitation.show_listener()
        question = recitation.question
        self._listening = True
        self._picker.display, self._words.display = True, False
        self._picker.show(question.where if question.wants_reference else question.answer)
        self._picker.focus()
        self._say("Listener: all right? Click any word that was missed, or ← → and Space.")
        self._offer(("Y Right", "witness(True)"), ("N Not yet", "witness(False)"))

    def _show_grade(self) -> None:
        recitation = self.recitation
        assert recitation is not None and recitation.grade is not None
        if self._listening:
            self._picker.display, self._words.display = False, True
            self._field.focus()
        if not recitation.done:
            self._show_check(recitation.grade.marks, recitation.grade.unclear)
            return
        question = recitation.question
        self._field.locked = True
        if not self._field.text:
            self._field.placeholder = ""
        if question.wants_reference:
            self._show_words(Content.assemble(question.shown_cue, "\n\n", (question.where, "bold")))
        else:
            text, marks = recitation.marked
            key = legend(marks)
            self._show_words(marked_verse(text, marks) + Content.styled(key and f"\n\n{key}", "dim"))
        notes = " ".join(filter(None, (recitation.cause(), recitation.consequence())))
        self._say(Content.assemble(shown_verdict(recitation), " ", notes))
        overrule = [("O Undo the overrule" if recitation.overruled else "O Overrule", "overrule")]
        self._offer(("Enter: go on", "enter"), *(overrule if self.can_overrule else ()))

    def _show_check(self, marks: Sequence[Mark], unclear: Mark | None) -> None:
        """Only the learner's own words are shown, and none is marked but the one in question."""
        assert unclear is not None
        typed = [
            Content.styled(f"»{mark.typed}«", "bold reverse") if mark is unclear else Content(mark.typed)
            for mark in marks
            if mark.typed
        ]
        self._show_words(Content(" ").join(typed))
        self._field.load_text("")
        self._field.placeholder = "Just that word"
        self._say(Content.styled(f"? I can’t make out “{unclear.typed}”. Type this word again.", "bold $text-warning"))
        self._offer(("Enter: check it", "enter"), ("^G Give up", "give_up"))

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
            Content.styled(f"{label:^22}", "bold on $panel").stylize(Style.from_meta({"offer": action}))
            for label, action in offers
        )
        self._offers.update(Content("  ").join(buttons), layout=False)
