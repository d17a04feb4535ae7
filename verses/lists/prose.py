"""Lists that are not tables: a handout, notes, Quizlet's export, or a passage copied from a Bible app."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from verses.errors import ByHeartError
from verses.lists import diction, likeness
from verses.lists.citations import MARKER, without_citation
from verses.lists.cleaning import wording
from verses.lists.headings import sort_lines, without_inline_headings
from verses.lists.likeness import RESEMBLES, resemblance
from verses.lists.lines import Line, read_lines
from verses.lists.rows import FoundList, Row, TextLine, excerpt

_BULLET = re.compile(r"^[-+•·▪◦‣●○■□☐] +")


@dataclass
class _Item:
    """A line with a reference, good or bad. `below` are the lines from it to the next such line."""

    line: Line
    below: list[Line] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)
    follows_its_text: bool = False

    @property
    def has_text(self) -> bool:
        passages = self.line.cited.passages if self.line.cited else ()
        text = " ".join(line.text for line in self.body[:20] if not likeness.is_section(line.text))
        return bool(text) and not likeness.is_label(text, passages)

    def likeness_of(self, lines: Sequence[Line]) -> float:
        text = " ".join(line.text for line in lines[:200])
        cited = self.line.cited
        return resemblance(text, cited.passages) if cited and not likeness.is_label(text, cited.passages) else 0.0


def read_prose(text: str) -> FoundList:
    found = FoundList("")
    top: list[Line] = []
    items: list[_Item] = []
    lines = read_lines(text, found)
    tabbed = sum("\t" in line.text for line in lines if line.cited) > sum(bool(line.cited) for line in lines) / 2
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        if tabbed and items and "\t" in line.text and not (line.cited or line.error):
            line.error = ByHeartError(f"{excerpt(line.text)} has no reference.")
        if line.cited or line.error:
            items.append(_Item(_without_labels(line, above, below, found)))
        else:
            (items[-1].below if items else top).append(line)
    strays = _give_out_text(top, items)
    mostly_bare = sum(item.has_text for item in items) <= len(items) / 2
    for item in items:
        strays += _read_item(item, found, mostly_bare)
    _report_strays(sorted(strays, key=lambda line: line.number), items, found)
    with_text = any(row.text for row in found.rows)
    found.form = found.form or ("references with their text" if with_text else "a list of references")
    return found


def _without_labels(line: Line, above: Line | None, below: Line | None, found: FoundList) -> Line:
    """A few words beside a reference are a topic or a date, unless they are one line of a longer text."""
    if not (cited := line.cited):
        return line
    before, after = cited.before, cited.after
    if before and likeness.is_label(before, cited.passages) and not _runs_on(above, replace(line, text=before)):
        found.pass_over(line.number, before)
        before = ""
    if after and likeness.is_label(after, cited.passages):
        opening = replace(line, text=after, cited=None)
        quoted = not likeness.in_title_case(after) and resemblance(after, cited.passages) > 0.9
        if not (below and not below.cited and (_runs_on(opening, below) or (quoted and not below.gap))):
            found.pass_over(line.number, after)
            after = ""
    if before and after and likeness.is_aside(after, cited.passages):
        found.pass_over(line.number, after)
        after = ""
    if before and after:
        error = ByHeartError(f"{excerpt(line.text)} has text on both sides of its reference.")
        return replace(line, cited=None, error=error)
    return replace(line, cited=replace(cited, before=before, after=after))


def _runs_on(above: Line | None, below: Line) -> bool:
    if not above or above.cited or below.gap or likeness.is_section(above.text) or likeness.is_section(below.text):
        return False
    return below.text[0].islower() or above.text.endswith((",", ";")) or (below.indented and len(below.text) < 60)


def _give_out_text(top: list[Line], items: list[_Item]) -> list[Line]:
    """Give each reference the lines before or after it. Returns those that belong to none."""
    aboves = [top, *(item.below for item in items)]
    text_first = (
        bool(items)
        and not any(likeness.ends_a_clause(line.text) for line in items[-1].below)
        and sum(any(likeness.ends_a_clause(line.text) for line in lines) for lines in aboves) >= len(items)
    )
    strays: list[Line] = []
    owner: _Item | None = None  # the item above, if the lines below it are its own
    for item, above in zip(items, aboves, strict=False):
        cited = item.line.cited
        if cited and not item.line.bare:
            item.follows_its_text = bool(cited.before)
        else:
            back, ahead = item.likeness_of(_last_paragraph(above) if owner else above), item.likeness_of(item.below)
            clear = max(back, ahead) >= RESEMBLES and abs(back - ahead) > 0.15
            item.follows_its_text = back > ahead if clear and (not text_first or len(items) > 1) else text_first
        mine = [] if not item.follows_its_text else _last_paragraph(above) if owner else above
        if owner and mine and mine is not above and len(mine) == len(above) and not mine[0].gap and owner.body:
            mine = []  # they run on from the line above
        elif owner and len(mine) == len(above) and not owner.body and owner.likeness_of(above) >= RESEMBLES:
            mine = []
        (owner.body if owner else strays).extend(above[: len(above) - len(mine)])
        inline = [replace(item.line, text=cited.before or cited.after)] if cited and not item.line.bare else []
        item.body = [*mine, *inline]
        owner = None if item.follows_its_text else item
    (owner.body if owner else strays).extend(aboves[-1])
    return strays


def _last_paragraph(lines: list[Line]) -> list[Line]:
    return lines[max((at for at, line in enumerate(lines) if line.gap), default=0) :]


def _read_item(item: _Item, found: FoundList, mostly_bare: bool) -> list[Line]:
    """Adds its row or its problem. Returns the lines that turn out not to be its text."""
    line, cited = item.line, item.line.cited
    if not cited:
        found.refuse(line.number, line.error or "")
        return [] if not mostly_bare else item.body
    name = cited.translation or line.version
    if line.bare and (not item.has_text or (mostly_bare and item.likeness_of(item.body) < RESEMBLES)):
        found.rows.append(Row(line.number, cited.passages, translation=name))
        return item.body
    if found.rows and found.rows[-1].passages == cited.passages and not found.rows[-1].text:
        name = found.rows.pop().translation or name  # the reference is both above its text and after it
    try:
        found.rows.append(worded_row(Row(line.number, cited.passages, translation=name), item.body, found))
    except ByHeartError as error:
        found.refuse(line.number, error)
    return []


def worded_row(row: Row, lines: Sequence[Line], found: FoundList) -> Row:
    """The row with these lines as its text. Their headings are passed over."""
    own, headings = sort_lines(lines, row.passages)
    kept = tuple(TextLine(each.number, _BULLET.sub("", each.text), each.gap) for each in own)
    text, inline = without_inline_headings(wording(" ".join(each.text for each in kept)))
    for number, heading in [*((each.number, each.text) for each in headings), *((row.line, h) for h in inline)]:
        found.pass_over(number, heading)
    return replace(row, text=without_citation(text, row.passages), lines=kept)


def _report_strays(strays: Sequence[Line], items: Sequence[_Item], found: FoundList) -> None:
    """A title, a heading or a closing word is passed over. Anything else may be a row that lost its reference."""
    if not items:
        return
    markers = {_marker(item.line) for item in items} - {None}
    references_only = not any(row.text for row in found.rows)
    closing = False
    headed = 0  # the last line that was passed over: headings may be stacked
    for line in strays:
        closing = closing or (references_only and line.gap and line.number > items[-1].line.number)
        heading = likeness.in_title_case(line.text) or (
            (line.gap or line.number == headed + 1) and likeness.could_be_heading(line.text)
        )
        title = line.number < items[0].line.number and (references_only or len(line.text) < 100)
        aside = title or heading or closing or diction.speaks_of_a_lesson(line.text)
        if likeness.is_section(line.text) or (_marker(line) not in markers and aside):
            found.pass_over(line.number, line.text)
            headed = line.number
        else:
            found.refuse(line.number, f"{excerpt(line.text)} has no reference.")


def _marker(line: Line) -> str | None:
    """The kind of bullet or number that a line starts with."""
    marker = MARKER.match(line.text)
    return None if not marker else "number" if marker[1] else marker[0].strip()
