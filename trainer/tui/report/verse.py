"""One verse: its weak words, its forgetting curve and its attempts."""

from collections.abc import Sequence
from datetime import date

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from progress.players import Player
from progress.reports.curve import Curve, forgetting_curve
from progress.reports.standings import VerseStanding
from progress.schedule.history import PastAttempt, WordRecord, attempts_at, word_records
from progress.schedule.scheduling import Effect
from trainer.core.phrasing import count, when
from trainer.core.recall.veil import Veil
from trainer.reports import sentences, verse_history
from trainer.tui.base import STYLES, Page
from trainer.tui.report.charts import (
    GOOD,
    QUIET,
    STRONG,
    WARN,
    Lines,
    braille_curve,
    cell,
    level_label,
    line,
    spread,
)
from trainer.tui.report.widgets import Graph, KeyButton
from verses.verse import VerseId

_SHADES = ("", "underline #f5d98a", "bold underline #161a24 on #f2b84b", "bold underline #161a24 on #f0705f")
_MONO_SHADES = ("", "underline", "bold underline", "bold reverse")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_SLIPS = 4
_MOST_ATTEMPTS = 200


class VerseScreen(Page[VerseId]):
    """Starts at `verses[place]`, and keeps `place` as the reader moves. Closes with the verse to drill, if any."""

    TITLE = "Verse"
    HELP = """\
A word is shaded by how often it was missed, and the small number after it says how many times. A misspelling is \
not a miss; a word that Help gave is.

The curve is the chance of reciting the verse. It falls with time, and each review lifts it: ✓ passed, ~ passed \
with help or a prompt, ✗ missed. The dotted part is what would happen with no more reviews.

The words of a due verse are hidden, because a pass within two hours of reading them is only practice."""
    CSS_PATH = STYLES / "report.tcss"
    BINDINGS = [
        Binding("s,space", "unveil", "Show the words"),
        Binding("d", "drill", "Drill"),
        Binding("left", "move(-1)", "Previous", priority=True),
        Binding("right", "move(1)", "Next", priority=True),
    ]

    def __init__(self, learner: Player, verses: Sequence[VerseStanding], place: int) -> None:
        super().__init__()
        self._learner, self._verses, self.place = learner, verses, place
        self._veiled = True

    def body(self) -> ComposeResult:
        yield Static(id="standing")
        with VerticalScroll():
            yield Static(id="words")
            yield KeyButton("S Show the words", "screen.unveil", classes="-main")
            yield Static(id="slips")
            yield Graph("Chance of reciting it", id="curve")
            yield Static(id="attempts")

    def on_mount(self) -> None:
        self.action_move(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can_drill = self._learner.id == self.player.id and self._verses[self.place].added
        return {"unveil": self._veiled, "drill": can_drill}.get(action, True)

    def action_move(self, step: int) -> None:
        self.place = (self.place + step) % len(self._verses)
        verse, today = self._verses[self.place], self.store.today()
        self._past = attempts_at(self.store, self._learner, verse.id)
        self.set_heading(f"{verse.reference} ({verse.memory.verse.translation})", self._learner.name)
        self.fill("#standing", _standing(verse, today))
        curve, chart = forgetting_curve(verse.memory, self._past, today), self.query_one(Graph)
        chart.display = curve is not None
        if curve:
            past = self._past
            chart.show(lambda width, height: _curve(curve, past, today, width, height))
        attempts = self.query_one("#attempts", Static)
        attempts.border_title = Content(count(len(self._past), "attempt"))
        attempts.update(Content("\n").join(_attempt(each, today) for each in self._past[::-1][:_MOST_ATTEMPTS]))
        self.query_one(VerticalScroll).scroll_home(animate=False)
        # Whoever is reading may be learning it too.
        if spoilt := Veil(self.store, [self._learner, self.player]).spoils(verse.memory.verse):
            player, memory = spoilt[0]
            which = "This verse" if memory.verse.id == verse.id else f"{memory.verse.reference} reads the same and"
            whose = "" if self._learner.id == self.player.id else f" for {player.name}"
            self._show(Content(f"{which} is due{whose}, so its words are hidden. Recite it first."))
        else:
            self.action_unveil()

    def action_unveil(self) -> None:
        verse = self._verses[self.place].memory.verse
        Veil(self.store, [self.player]).seen([verse])
        records = word_records(verse, self._past)
        shades = _MONO_SHADES if self.app.no_color else _SHADES
        text = line(
            *(
                line((piece, shades[verse_history.shade(record)]), (str(record.missed).translate(_RAISED), WARN))
                if record and record.missed
                else piece
                for piece, record in verse_history.pieces(verse.text, records)
            )
        )
        self._show(text, records)

    def _show(self, text: Content, records: list[WordRecord] | None = None) -> None:
        """Without `records`, the verse is veiled."""
        self._veiled = records is None
        slips = verse_history.slips(records or [])[:_MOST_SLIPS]
        self.fill("#words", text)
        self.query_one(KeyButton).display = self._veiled
        self.fill("#slips", Content("\n").join(line(("✗ ", WARN), slip) for slip in slips))
        self.query_one("#slips").display = bool(slips)
        self.refresh_bindings()

    def action_drill(self) -> None:
        self.finish(self._verses[self.place].id)


def _standing(verse: VerseStanding, today: date) -> Content:
    if not verse.added:
        return Content("Met in a game. It has no level or due date until it is added to the list.")
    facts = [level_label(verse.level).stylize("bold")]
    if verse.chance:
        facts.append(line(f"{sentences.chance(verse)} chance today"))
    if verse.memory.due or verse.memory.paused:
        facts.append(
            line(("due " * bool(verse.memory.due) + sentences.due(verse, today), STRONG if verse.is_due else ""))
        )
    words = Content("  ·  ").join([*facts, *(line((note, WARN)) for note in sentences.notes(verse))])
    below = []
    if verse.naming:
        below.append(f"Its reference: {sentences.naming(verse)}, and due {when(verse.naming.due, today)}.")
    if verse.trouble and verse.trouble.rival:
        below.append(f"It gets mixed up with {verse.trouble.rival}.")
    return line(words, "\n", " ".join(below)) if below else words


def _mark(past: PastAttempt) -> tuple[str, str]:
    marks = {Effect.GOOD: ("✓", GOOD), Effect.HARD: ("~", STRONG), Effect.AGAIN: ("✗", WARN), Effect.STARTED: ("•", "")}
    return marks.get(past.effect, ("·", QUIET))


def _attempt(past: PastAttempt, today: date) -> Content:
    return line(
        _mark(past),
        " ",
        cell(sentences.short_date(past.day, today), 12, QUIET),
        cell(sentences.place_name(past.attempt.place), 18, QUIET),
        (verse_history.outcome(past), "" if past.effect.updates else QUIET),
    )


def _curve(curve: Curve, past: list[PastAttempt], today: date, width: int, height: int) -> Lines:
    room = max(width - 5, 2)

    def column(day: date) -> int:
        return min(max((day - curve.first).days * room // (curve.last - curve.first).days, 0), room - 1)

    marks = [(" ", "")] * room
    for each in sorted(past, key=lambda each: each.effect is Effect.AGAIN):  # a miss is never hidden by a pass
        if each.effect.updates:
            marks[column(each.day)] = _mark(each)
    ends = [(0, sentences.short_date(curve.first, today)), (room, sentences.short_date(curve.last, today))]
    now = column(today)
    label = (now, "↑today") if now + 6 <= room else (now - 5, "today↑")
    return braille_curve(curve.sample(2 * room), height, now, line(*marks), spread([label, *ends], room))
