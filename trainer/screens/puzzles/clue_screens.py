"""Asking one clue of the challenge board. Each screen closes with whether the answer was right, or None for a pass."""

from collections.abc import Callable
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from games.challenge_board.clues import Clue, Kind
from games.puzzles.pool import length
from progress.attempts import Task
from progress.settings import Settings
from trainer.phrasing import listed
from trainer.recitation import Question, Recitation
from trainer.screens.base import STYLES, Page
from trainer.screens.puzzles.choices import CHALLENGE_BOARD
from trainer.screens.puzzles.tiles import Tiles
from trainer.widgets.recall import RecallBox
from verses.grading.verdicts import Mark
from verses.prompts import Prompt, Way
from verses.references import Passage
from verses.words import words

_TASKS = {Kind.WORD: Task.BLANKS, Kind.PHRASE: Task.PHRASE, Kind.REFERENCE: Task.REFERENCE}


def question_for(clue: Clue, usual: Settings, aloud: bool) -> Question:
    """A whole verse is a review only if it is recalled unaided: not with a player's standing prompt.

    Where only some words are asked for, the whole verse is right too.
    """
    whole = clue.kind is Kind.QUOTE
    prompt = usual.prompt if whole else Prompt.NONE
    way = Way.ALOUD if aloud else usual.way
    if way is Way.LETTERS and clue.kind in (Kind.WORD, Kind.REFERENCE):
        way = Way.TYPED
    return Question(
        (clue.verse,),
        place=CHALLENGE_BOARD,
        task=_TASKS.get(clue.kind, Task.VERSE if prompt is Prompt.NONE else Task.PUZZLE),
        detail=clue.kind,
        prompt=prompt,
        way=way,
        level=usual.level,
        title=clue.question,
        cue=clue.cue,
        asked=clue.asked,
        or_asked=tuple(range(length(clue.verse))) if clue.asked else (),
        accepts=tuple(map(Passage.of, clue.accepts)),
        can_help=False,
    )


class ClueRecitation(Recitation):
    """An answer may start before its blanks or run on past them, if those words are the verse's too."""

    def submit(self, typed: str) -> None:
        question, given = self.question, len(words(typed))
        if self.grade is None and question.way is Way.TYPED and (asked := question.asked) and given > len(asked):
            starts = range(max(asked[-1] + 1 - given, 0), min(asked[0], len(words(question.text)) - given) + 1)
            wider = (replace(question, asked=tuple(range(start, start + given))) for start in starts)
            self.question = next((each for each in wider if not each.faults(typed)), question)
        super().submit(typed)

    @property
    def marked(self) -> tuple[str, tuple[Mark, ...]]:
        """After giving up on some blanks, they are marked, or the answer would be lost among the other words."""
        return (self.question.text, self.marks) if self.question.asked else super().marked


class _ClueScreen(Page[bool]):
    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [Binding("escape", "back", "Pass")]

    def __init__(self, title: str, stake: Content) -> None:
        super().__init__()
        self.title, self._stake = title, stake


class RecallClue(_ClueScreen):
    """With `can_overrule`, the others may reverse the verdict."""

    HELP = """\
Type the answer and press Enter. Capitals and punctuation never matter. There are no hints on the challenge board.

Ctrl+G gives up and shows the answer. Escape passes without an answer, which never counts against a verse."""

    def __init__(self, title: str, stake: Content, recitation: Recitation, can_overrule: bool) -> None:
        super().__init__(title, stake)
        self.recitation, self._can_overrule = recitation, can_overrule

    def body(self) -> ComposeResult:
        yield Static(self._stake, id="stake")
        yield RecallBox(can_overrule=self._can_overrule)

    def on_mount(self) -> None:
        self.set_heading(str(self.title), "")
        self.query_one(RecallBox).ask(self.recitation)

    @on(RecallBox.Finished)
    def action_back(self) -> None:
        self.finish(self.recitation.passed if self.recitation.done else None)


class PickClue(_ClueScreen):
    """`on_answer` is told whether the pick was right, before that is drawn."""

    HELP = "Press the answer’s number, click it, or move to it with the arrows and press Enter."

    def __init__(self, title: str, stake: Content, clue: Clue, on_answer: Callable[[bool], None]) -> None:
        super().__init__(title, stake)
        self.clue, self._on_answer = clue, on_answer
        self._right: bool | None = None
        # Unaimed, so that a double Enter on the board is not taken for an answer.
        self._tiles = Tiles(len(clue.choices), len(clue.choices), aimed=False)

    def body(self) -> ComposeResult:
        yield Static(self._stake, id="stake")
        yield Static(Content(self.clue.question), id="question")
        with VerticalScroll(id="cue", can_focus=False):
            yield Static(Content(self.clue.cue))
        yield self._tiles
        yield Static("Press its number, or click it.", id="word")
        with HorizontalGroup(classes="buttons"):
            yield Button("Enter: go on", "primary", compact=True)

    def on_mount(self) -> None:
        self.set_heading(str(self.title), "")
        self._tiles.focus()
        for number, (tile, choice) in enumerate(zip(self._tiles.tiles, self.clue.choices, strict=True), 1):
            key = "" if self.clue.kind is Kind.DAY else f"{number}\n"
            tile.show(Content.assemble((key, "$text-accent"), (choice, "bold")))

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, len(self.clue.choices) + 1)) and self._right is None:
            self._tiles.go(int(event.key) - 1)
            self._tiles.action_pick()

    @on(Tiles.Picked)
    def _picked(self, event: Tiles.Picked) -> None:
        if self._right is not None:
            return
        clue, picked = self.clue, self.clue.choices[event.place]
        self._right = picked in clue.right
        self._on_answer(self._right)
        for tile, choice in zip(self._tiles.tiles, clue.choices, strict=True):
            if choice in clue.right or choice == picked:
                mark, look = ("✓", "-right") if choice in clue.right else ("✗", "-missed")
                tile.show(Content.styled(f"{mark}\n{choice}", "bold"), look)
        answer = listed(sorted(clue.right))
        verdict = ("✓ Right!", "bold $text-success") if self._right else (f"✗ It was {answer}.", "bold $text-error")
        self.query_one("#word", Static).update(Content.assemble(verdict))
        self._tiles.can_focus = False
        self.add_class("-answered")
        self.set_focus(self.query_one(Button))

    @on(Button.Pressed)
    def action_back(self) -> None:
        self.finish(self._right)
