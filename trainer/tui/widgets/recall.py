"""The one recall widget: give the words, by typing, by first letters or aloud, and see each one marked."""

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
from trainer.core.recall.answers import Answer, give
from trainer.core.recall.recitation import Recitation, warm_up
from trainer.core.recall.view import Form, RecallView, VerdictView, view_of
from trainer.core.refusals import on_refusal
from trainer.tui.widgets.live_verse import LiveVerse
from trainer.tui.widgets.speaker import HEAR, Speaker
from trainer.tui.widgets.word_picker import WordPicker
from verses.grading.verdicts import Result

RECALL_HELP = """\
Type the words and press Enter. Capitals and punctuation never matter, and spelling is forgiven unless your \
level is Exact. If a word is nearly right, you are asked to type it again.

With first letters, each key puts its word on the screen, and the last one ends the answer. A wrong key shows the \
word in red and counts as a help, but a wrong key for a word such as “not” is a miss. Nothing can be taken back.

First letters keep a verse fresh, but only its words prove it. So you give it in full to start it, and again for each \
new level. To say it to someone instead of typing it, press Ctrl+A.

Ctrl+T gives you the next word. Two such helps still pass, or fewer if the words are few. Ctrl+G or \
Ctrl+R gives up and shows the verse. Ctrl+S reads aloud what is on the screen.

In the marked verse, ≈ is a misspelling and ✗ a wrong word, each with the right one after the \
arrow, [a word in brackets] was missing, and +a word was extra."""

_SHORT_WORD = 11  # three buttons with such words fit on a line of the narrowest box
_KEYS = {
    **dict.fromkeys((Answer.CHECK, Answer.LISTEN, Answer.GO_ON), "Enter:"),
    **dict.fromkeys((Answer.SAY_IT, Answer.TYPE_IT), "^A"),
    Answer.HINT: "^T",
    Answer.GIVE_UP: "^G or ^R",
    Answer.RIGHT: "Y",
    Answer.NOT_YET: "N",
    Answer.STOPPED: "S",
    Answer.OVERRULE: "O",
}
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


def marked_verse(verdict: VerdictView) -> Content:
    runs: list[tuple[str, str]] = []
    for piece, result, typed in verdict.pieces:
        style = _STYLES[result, typed] if result else ""
        # Right words and the punctuation among them make one run, which is much quicker to draw than many.
        if runs and runs[-1][1] == _RIGHT and (style == _RIGHT or not (result or any(map(str.isalnum, piece)))):
            runs[-1] = (runs[-1][0] + piece, _RIGHT)
        else:
            runs.append((piece, style))
    return Content.assemble(*runs)


def shown_verdict(verdict: VerdictView) -> Content:
    symbol, colour = ("✓", "$text-success") if verdict.passed else ("✗", "$text-error")
    return Content.styled(f"{symbol} {verdict.words}", "bold" if verdict.overruled else f"bold {colour}")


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

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.action_paste()

    def action_paste(self) -> None:  # Ctrl+V pastes without a Paste event
        self.notify(feedback.NO_PASTING, severity="warning")

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return not self.locked and super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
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
        Binding("ctrl+t,f2", f"answer('{Answer.HINT}')", "Next word", show=False),
        Binding("ctrl+g,ctrl+r", f"answer('{Answer.GIVE_UP}')", "Give up", show=False),
        Binding("ctrl+a", f"answer('{Answer.SAY_IT}')", "Say it to someone", priority=True, show=False),
        Binding("ctrl+a", f"answer('{Answer.TYPE_IT}')", "Type it", priority=True, show=False),
        HEAR,
        Binding("o", f"answer('{Answer.OVERRULE}')", "Overrule", show=False),
        Binding("y", f"answer('{Answer.RIGHT}')", "Right", show=False),
        Binding("n", f"answer('{Answer.NOT_YET}')", "Not yet", show=False),
        Binding("s", f"answer('{Answer.STOPPED}')", "Stopped here", show=False),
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
        self._view: RecallView | None = None  # until a question is asked, and once its verdict has been seen
        self._heading = Static(id="recall-heading")
        self._words = Static(id="recall-words")
        self._picker = WordPicker()
        self._scroller = VerticalScroll(self._words, self._picker, id="recall-page", can_focus=False)
        self._field = AnswerField()
        self._live = LiveVerse(self._noted)
        self._speaker = Speaker()
        self._status = Static(id="recall-status")
        self._offers = Static(id="recall-offers")

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._scroller, self._field, self._live, self._status, self._offers)
        yield self._speaker

    def on_mount(self) -> None:
        self.run_worker(warm_up, thread=True)

    def on_hide(self) -> None:
        self._speaker.stop()

    def ask(self, recitation: Recitation) -> None:
        self.recitation = recitation
        self._draw()

    def _draw(self) -> None:
        recitation = self.recitation
        assert recitation is not None
        self._view = view = view_of(recitation)
        if view.verdict:
            self._show_verdict(view.verdict)
        elif view.form is Form.MARKS:
            self._show_listener(view)
        elif view.form is Form.RETYPE:
            self._show_check(view)
        else:
            self._show_question(recitation, view)
        self._offer(view)
        self._speaker.say(hearing.unasked(recitation), hearing.translation(recitation))

    def _show_question(self, recitation: Recitation, view: RecallView) -> None:
        if live := recitation.live:
            self._live.show(recitation, live)
        above = led(view.lead, view.cue)
        self._heading.update(Content(view.heading))
        self._words.update(above)
        self.set_class(view.form is Form.BANK, "-picking")
        self.set_class(view.form is Form.LIVE, "-live")
        self.set_class(view.form is Form.LISTENER, "-spoken")
        self._scroller.scroll_home(animate=False)
        self._scroller.display = bool(above.plain or not live)
        self._picker.display, self._words.display = False, True
        self._field.load_text("")  # also empties its undo history, which held the last answer
        self._field.locked = view.form in (Form.LIVE, Form.LISTENER)
        self._field.placeholder = "Nothing to type: this one is spoken." if self._field.locked else view.instruction
        self.screen.set_focus(self._live if live else self._field)
        self._say_how(view)
        self._show_bank()

    def _say_how(self, view: RecallView) -> None:
        """The typing box has its instruction in it."""
        missed = self.recitation is not None and feedback.last_key_missed(self.recitation)
        parts = [
            (view.note, "bold $text-error" if missed else "bold"),
            (view.purpose and f"★ {view.purpose}", "bold $text-accent"),
        ]
        if view.form is Form.LIVE:
            parts.append((f"{view.instruction}.", "dim"))
        elif view.form is Form.LISTENER:
            parts.append((view.instruction, ""))
        self._say(Content(" ").join(Content.assemble(part) for part in parts if part[0]))

    def _noted(self, refusal: str = "") -> None:
        assert self.recitation is not None
        if refusal:
            self._say(refusal)
        elif self.recitation.grade:
            self._draw()
        else:
            self._say_how(view_of(self.recitation))

    @on(TextArea.Changed)
    def _show_bank(self) -> None:
        """The words to pick from, under the verse with the picks so far in its blanks."""
        if not (self.recitation and (view := self._view) and view.form is Form.BANK):
            return
        filled = self.recitation.question.filled_in(self._field.text)
        pieces = ((piece, "bold underline $text-accent" if picked else "") for piece, picked in filled)
        longest = max(map(cell_len, view.bank))
        bank = [
            Content.assemble(
                (f" {n} ", "bold $background on $accent"), (f" {word:{longest}} ", "bold on $panel")
            ).stylize(Style.from_meta({"offer": f"pick({n})"}))
            for n, word in enumerate(view.bank, 1)
        ]
        across = 3 if longest <= _SHORT_WORD else 2
        rows = (Content("  ").join(bank[first : first + across]) for first in range(0, len(bank), across))
        self._words.update(Content.assemble(*pieces, "\n\n", Content("\n").join(rows)))

    def action_pick(self, number: int) -> None:
        if not self._field.locked:
            self._field.insert(str(number))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._view is not None and (action != "answer" or parameters[0] in self._view.answers)

    async def on_click(self, event: events.Click) -> None:
        if "offer" in event.style.meta and event.chain == 1:
            await self.run_action(event.style.meta["offer"])

    def key_enter(self, event: events.Key) -> None:
        """Taken here, since a binding is looked for only after the key has gone all the way up to the app."""
        event.stop()
        for answer in self._view.answers if self._view else ():
            if _KEYS[answer] == "Enter:":
                self.action_answer(answer)

    def action_answer(self, chosen: str) -> None:
        recitation = self.recitation
        assert recitation is not None
        answer, typed = Answer(chosen), self._field.text
        if answer is Answer.GO_ON:
            self._view = None
            self._speaker.stop()
            self.post_message(self.Finished(recitation))
            return
        with on_refusal(lambda error: self._say(Content.styled(str(error), "bold $text-warning"))):
            note = give(recitation, answer, typed, self._picker.picked, finished=typed.endswith("\n"))
            if note:
                self._field.insert("\n" if answer is Answer.CHECK else "")
                self._say(Content.styled(note, "bold"))
            elif answer is Answer.HINT:
                self._live.follow()
                self._noted()
            else:
                self._draw()

    def action_hear(self) -> None:
        assert self.recitation is not None
        with on_refusal(lambda error: self._say(str(error))):
            self._speaker.say(hearing.hear(self.recitation), hearing.translation(self.recitation))
            if note := hearing.note(self.recitation):
                self._say(note)

    def action_page(self, way: int) -> None:
        self._live.page(way)
        self._scroller.scroll_relative(y=way * max(self._scroller.size.height - 1, 1), animate=False)

    def _show_listener(self, view: RecallView) -> None:
        self._picker.display, self._words.display = True, False
        self._picker.show(view.to_mark)
        self._picker.focus()
        how = " Click any word that was missed, or use the arrows and Space." if self._picker.has_words else ""
        what = "Grown-up: listen, and press the Y key if it is all right." if view.needs_grown_up else view.instruction
        self._say(what + how)

    def _show_page(self) -> None:
        """In place of the listener's words or the live letters."""
        if self._picker.display or self.has_class("-live"):
            self.remove_class("-live")
            self._picker.display, self._words.display, self._scroller.display = False, True, True
            self.screen.set_focus(self._field)

    def _show_verdict(self, verdict: VerdictView) -> None:
        self._field.locked = True
        if not self._field.text:
            self._field.placeholder = ""
        if not (verdict.as_it_stands and self.has_class("-live")):
            self._show_page()
            self._show_marked(verdict)
        self._say(Content.assemble(shown_verdict(verdict), " ", verdict.notes))
        self.post_message(self.Judged())

    def _show_marked(self, verdict: VerdictView) -> None:
        below = (
            Content.styled(f"It is {verdict.fact}.", "bold") if verdict.fact else Content.styled(verdict.legend, "dim")
        )
        self._show_words(Content.assemble(marked_verse(verdict), "\n\n" if below.plain else "", below))
        if verdict.stopped:
            self._scroller.scroll_end(animate=False)
        elif not verdict.passed and any(mark.result in _FAULTS for mark in verdict.marks):
            pieces = takewhile(lambda piece: piece[1] not in _FAULTS, verdict.pieces)
            before, room = "".join(piece[0] for piece in pieces), self._scroller.size
            if 2 * cell_len(before) > room.width * room.height:
                line = len(Content(before).wrap(max(self._words.size.width, 1)))
                self._scroller.scroll_to(y=line - room.height // 2, animate=False)

    def _show_check(self, view: RecallView) -> None:
        self._show_page()
        own = (
            Content.styled(f"»{word}«", "bold reverse") if asked else Content(word) for word, asked in view.own_words
        )
        self._show_words(Content(" ").join(own))
        self._field.load_text("")
        self._field.locked, self._field.placeholder = False, view.instruction
        self._say(Content.styled(f"? {view.note}", "bold $text-warning"))

    def _show_words(self, words: Content) -> None:
        """Laying the screen out again takes longer than all the grading, so it is done only to scroll."""
        room = self._scroller.size
        most_lines = sum(1 + cell_len(line) * 5 // max(room.width * 4, 1) for line in words.plain.split("\n"))
        fits = most_lines <= room.height == self._words.size.height
        self._words.update(words, layout=not fits)

    def _say(self, words: str | Content) -> None:
        self._status.update(Content(words) if isinstance(words, str) else words, layout=False)

    def on_resize(self) -> None:
        if self._view:
            self._offer(self._view)

    def _offer(self, view: RecallView) -> None:
        """A button that does not fit on the line goes whole on the next."""
        buttons, used = Content(), 0
        for answer, label in view.answers.items():
            words = " ".join(filter(None, (view.pictures.get(answer), _KEYS[answer], label)))
            button = Content.styled(f" {words} ", "bold on $panel")
            if not (view.needs_grown_up and answer is Answer.RIGHT):  # it lies where the child has just clicked
                button = button.stylize(Style.from_meta({"offer": f"answer('{answer}')"}))
            if used and used + button.cell_length > (self._offers.size.width or self.app.size.width):
                buttons, used = buttons.append("\n"), 0
            buttons += button.append(" ")
            used += button.cell_length + 1
        self._offers.update(buttons, layout=False)
