"""Every verse, to sort and filter. It shows no verse's words, so looking at it primes nothing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from progress.reports.selection import ORDERS, RISKS, Selection
from progress.reports.standings import VerseStanding
from progress.schedule.mastery import Mastery
from progress.schedule.references import Standing
from trainer.core.phrasing import count
from trainer.reports import sentences
from trainer.tui.dialogs import Choose
from trainer.tui.report.charts import BLUE, QUIET, STRONG, WARN, cell, level_label, line
from trainer.tui.report.widgets import Graph, KeyButton, ReportTab, RowList
from verses.books import BOOKS
from verses.verse import VerseId

_CONTROLS = {"order": "Sort", "level": "Level", "tag": "Tag", "book": "Book", "risk": "Risk"}
_ROOMY = 100


def _columns(width: int, *texts: str | Content) -> Content:
    """A narrow window has no room for the tries, which come last before the notes."""
    *others, notes = texts
    widths = (26, 13, 17, 14, 10, 7) if width >= _ROOMY else (21, 11, 7, 12, 10)
    fixed = zip(others, widths, strict=False)
    return line(*(line(cell(text, each - 1), " ") for text, each in fixed), cell(notes, width - sum(widths)))


def verse_heads(width: int) -> Content:
    return _columns(width, "Verse", "Level", "Chance", "Due", "Reference", "Tries", "").stylize(QUIET)


def verse_row(verse: VerseStanding, today: date, width: int) -> Content:
    filled = round(verse.chance * 10)
    meter = line(("━" * filled, WARN if verse.slipping else BLUE), ("─" * (10 - filled), QUIET))
    notes = [line((note, WARN if note in sentences.WARNINGS else "")) for note in sentences.notes(verse)]
    name = verse.reference
    if len(name) > 20 and width < _ROOMY:
        name = name.replace(verse.id.book_name, BOOKS[verse.id.book - 1].osis)
    return _columns(
        width,
        name,
        level_label(verse.level) if verse.added else line(("Not added", QUIET)),
        line((f"{sentences.chance(verse):>4} ", WARN if verse.slipping else ""), *[meter] * (width >= _ROOMY))
        if verse.started
        else "   –",
        line((sentences.due(verse, today), STRONG if verse.is_due else "")),
        line((sentences.naming(verse), WARN if verse.naming and verse.naming.standing is Standing.MISSED else "")),
        f"{verse.memory.attempts:>5,}",
        Content(" ").join([*notes, *(line((f"#{tag}", QUIET)) for tag in verse.tags)]),
    )


class VersesTab(ReportTab):
    BINDINGS = [
        *(Binding(label[0].lower(), f"choose('{name}')", label, show=False) for name, label in _CONTROLS.items()),
        Binding("c", "clear", "Clear filters"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.selection = Selection()
        self._report: Report | None = None
        self.rows: RowList[VerseStanding] = RowList(self._row)

    def compose(self) -> ComposeResult:
        with HorizontalGroup(classes="controls"):
            for name in _CONTROLS:
                yield KeyButton("", id=name)
        yield Graph(id="columns")
        yield self.rows
        yield Static(id="listed")

    def _row(self, verse: VerseStanding, width: int) -> list[Content]:
        assert self._report is not None
        return [verse_row(verse, self._report.today, width)]

    def select(self, selection: Selection | None) -> None:
        if selection and self._report:
            self.selection, self.rows.cursor = selection, 0
            self.show(self._report)

    def show(self, report: Report) -> None:
        self._report, chosen = report, self.selection
        verses, met = chosen.of(report.verses), [] if chosen.filtered else chosen.of(report.met)
        self.rows.offer(verses + met)
        book = chosen.passage.reference if chosen.passage else chosen.book and BOOKS[chosen.book - 1].name
        values = (chosen.order, chosen.level and sentences.LEVEL_NAMES[chosen.level], chosen.tag, book, chosen.risk)
        for (name, label), value in zip(_CONTROLS.items(), values, strict=True):
            button = self.query_one(f"#{name}", KeyButton)
            button.label = line((label[0], "bold underline"), f"{label[1:]}: {value or 'all'}")
            button.set_class(bool(value) and name != "order", "-main")
            button.refresh(layout=True)
        self.query_one(Graph).show(lambda width, _: [line("  ", verse_heads(width - 4))])
        self.query_one("#listed", Static).update(Content(self._summary(len(verses), len(report.verses), len(met))))

    def _summary(self, listed: int, total: int, met: int) -> str:
        if met:
            said = f"{count(total, 'verse')}, then {met:,} met in games. Enter opens one"
            return said + ("; D drills those added." if total and self.page.is_own else ".")
        if not listed:
            return "No verse fits these filters. Press C to clear them." if total else "No verses yet."
        said = count(total, "verse") if listed == total else f"{listed:,} of {count(total, 'verse')}"
        return f"{said}. Enter opens one" + ("; D drills all that are listed." if self.page.is_own else ".")

    def listed(self) -> list[VerseId]:
        return [verse.id for verse in self.rows.items if verse.added]

    def _choices(self, name: str, report: Report) -> Sequence[tuple[str, Any]]:
        match name:
            case "level":
                return [(sentences.LEVEL_NAMES[level], level) for level in Mastery]
            case "tag":
                tags = {tag.casefold(): tag for standing in report.entries for tag in standing.entry.tags}
                return [(tag, tag) for _, tag in sorted(tags.items())]
            case "book":
                return [(BOOKS[book - 1].name, book) for book in report.books]
        return [(key.capitalize(), key) for key in (ORDERS if name == "order" else RISKS)]

    def action_choose(self, name: str) -> None:
        if not (report := self._report) or not self.screen.is_active:
            return
        start = replace(self.selection, passage=None) if name == "book" else self.selection
        choices = []
        for label, value in [*[("All", None)] * (name != "order"), *self._choices(name, report)]:
            change: dict[str, Any] = {name: value}
            selection = replace(start, **change)
            found = "" if name == "order" else f"  {sum(map(selection.admits, report.verses)):,}"
            choices.append((line(label, (found, QUIET)), selection))
        self.app.push_screen(Choose(_CONTROLS[name], choices), self.select)

    def on_button_pressed(self, event: KeyButton.Pressed) -> None:
        self.action_choose(str(event.button.id))

    def action_clear(self) -> None:
        self.select(Selection(self.selection.order))

    def on_row_list_chosen(self) -> None:
        self.page.open_verse(self.rows.items, self.rows.cursor, self.rows.move_to)
