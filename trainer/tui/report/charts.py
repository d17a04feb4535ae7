"""Charts in block and braille characters. Each is a list of lines, and reads by shape alone if `mono` is set."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate

from textual.content import Content

from progress.reports.growth import Growth
from progress.schedule.mastery import Mastery
from trainer.reports.sentences import LEVEL_NAMES, short_date

Lines = list[Content]
line = Content.assemble  # text and (text, style) pairs, none of it read as markup
QUIET, WARN, GOOD, STRONG = "#98a0b3", "bold $text-error", "$text-success", "bold $text-accent"
BLUE, STAR = "#5aa9f0", "#ffd24a"
LEVEL_COLOURS = dict(zip(Mastery, ("#8a92a6", "#f2a24b", "#d5d66a", "#5fc27e", BLUE), strict=True))
LEVEL_MARKS = dict(zip(Mastery, "·▁▃▅▇", strict=True))
_LEVEL_SHADES = dict(zip(Mastery, "·░▒▓█", strict=True))
_HEAT = ("#59627a", "#3f7d57", "#47a368", "#62d186", "#a9f5bf")
_RISING = " ▁▂▃▄▅▆▇█"
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # a braille cell's two columns, from the bottom


def cell(text: str | Content, width: int, style: str = "") -> Content:
    """Cut or padded to exactly this many columns."""
    content = Content(text) if isinstance(text, str) else text
    return content.truncate(max(width, 0), ellipsis=True, pad=True).stylize(style)


def bar(share: float, width: int) -> str:
    """Anything above nothing shows."""
    return "▇" * max(round(share * width), share > 0)


def level_label(level: Mastery) -> Content:
    return line((LEVEL_MARKS[level], LEVEL_COLOURS[level]), " ", LEVEL_NAMES[level])


def level_key() -> Content:
    return Content("  ").join(map(level_label, Mastery))


def level_bars(levels: dict[Mastery, int], width: int, height: int, mono: bool) -> Lines:
    most = max(*levels.values(), 1)
    digits = len(f"{most:,}")
    room = max(width - digits - 10, 1)
    lines = []
    for level, verses in reversed(levels.items()):
        drawn = (_LEVEL_SHADES[level] if mono else "▇") * -(-room * verses // most)
        label = f"{LEVEL_NAMES[level]:<9}{verses:>{digits},} "
        lines += [line(label, (drawn, "" if mono else LEVEL_COLOURS[level])), *[Content()] * (height >= 10)]
    return lines


def level_mix(levels: dict[Mastery, int], width: int) -> Content:
    """One bar, shared among the levels from the strongest down."""
    total = max(sum(levels.values()), 1)
    edges = [0, *(round(width * upto / total) for upto in accumulate(reversed(levels.values())))]
    shares = zip(reversed(list(levels)), edges, edges[1:], strict=False)
    return cell(
        line(*((LEVEL_MARKS[level] * (end - start), LEVEL_COLOURS[level]) for level, start, end in shares)), width
    )


def spread(labels: Sequence[tuple[int, str]], width: int) -> str:
    """Labels at their columns. One that would touch an earlier one is left out."""
    row = " " * width
    for column, label in labels:
        start = max(min(column, width - len(label)), 0)
        if len(label) <= width and not row[max(start - 1, 0) : start + len(label) + 1].strip():
            row = row[:start] + label + row[start + len(label) :]
    return row


def _framed(rows: Lines, top: str, bottom: str, below: str) -> Lines:
    """With a scale on the left, as wide as `top` and one column more, and labels below."""
    scale = [f"{top}┤", *["│"] * (len(rows) - 2), f"{bottom}┤"]
    framed = [line((mark.rjust(len(top) + 1), QUIET), row) for mark, row in zip(scale, rows, strict=False)]
    return [*framed, line((" " * (len(top) + 1) + below, QUIET))]


def _block(eighths: int, row: int) -> str:
    return _RISING[min(max(eighths - row * 8, 0), 8)]


def load_columns(load: Sequence[int], width: int, height: int) -> Lines:
    """A column for each day from today."""
    most, rows = max(*load, 1), max(height - 1, 2)
    top = f"{most:,}"
    each = max((width - len(top)) // len(load), 1)
    heights = [-(-verses * rows * 8 // most) for verses in load]
    drawn = [
        line(
            *(
                ((_block(eighths, row) * max(each - 1, 1)).ljust(each), BLUE if day else "$accent")
                if eighths or row
                else ("·".ljust(each), QUIET)
                for day, eighths in enumerate(heights)
            )
        )
        for row in reversed(range(rows))
    ]
    labels = [(day * each, f"+{day}" if day else "today") for day in range(0, len(load), 7)]
    return _framed(drawn, top, "0", spread(labels, len(load) * each + 1))


def growth_area(growth: Growth, width: int, height: int, mono: bool) -> Lines:
    """The levels stacked, the strongest at the bottom."""
    days = list(growth)
    most, rows = max(*(sum(levels.values()) for levels in growth.values()), 1), max(height - 1, 2)
    top = f"{most:,}"
    room = max(width - len(top) - 1, 2)
    columns = []
    for column in range(room):
        levels = growth[days[round(column * (len(days) - 1) / (room - 1))]]
        stack: list[Mastery] = []
        for level, upto in zip(reversed(list(levels)), accumulate(reversed(levels.values())), strict=True):
            stack += [level] * (-(-upto * rows * 8 // most) - len(stack))
        columns.append([_stacked(stack[row * 8 : row * 8 + 8], mono) for row in range(rows)])
    drawn = [line(*(column[row] for column in columns)) for row in reversed(range(rows))]
    labels = [(room, "today"), *[(0, short_date(days[0], days[-1]))] * (len(days) > 1)]
    return _framed(drawn, top, "0", spread(labels, room))


def _stacked(eighths: list[Mastery], mono: bool) -> tuple[str, str]:
    """One cell of a stack. It can hold two colours, or one shade."""
    if not eighths:
        return " ", ""
    commonest = max(eighths, key=eighths.count)
    if mono:
        return (_LEVEL_SHADES[commonest] if len(eighths) > 3 else "_"), ""
    lowest, highest = eighths[0], eighths[-1]
    if len(eighths) < 8 or lowest is highest:
        return _RISING[len(eighths)], LEVEL_COLOURS[commonest]
    return _RISING[eighths.count(lowest)], f"{LEVEL_COLOURS[lowest]} on {LEVEL_COLOURS[highest]}"


def heat_mark(heat: int, mono: bool) -> tuple[str, str]:
    return ("·▁▃▅▇"[heat], "") if mono else ("■" if heat else "·", _HEAT[heat])


def calendar(weeks: Sequence[Mapping[date, int]], mono: bool) -> Lines:
    """A column for each week, two characters wide, after four for the weekdays."""
    months = [(2 * place, f"{day:%b}") for place, week in enumerate(weeks) for day in week if day.day == 1]
    lines = [line(("    " + spread(months, 2 * len(weeks)), QUIET))]
    for weekday, name in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        heats = (list(week.values())[weekday] for week in weeks if weekday < len(week))
        lines.append(line((f"{name:<4}", QUIET), *(line(heat_mark(heat, mono), " ") for heat in heats)))
    return lines


def braille_curve(chances: Sequence[float], height: int, now: int, marks: Content, below: str) -> Lines:
    """Two chances to a column, after five columns of scale. From column `now` on, the line is dotted."""
    rows, floor = max(height - 2, 2), min(int(min(chances) * 10) / 10, 0.9)
    dots = [round((chance - floor) / (1 - floor) * (rows * 4 - 1)) for chance in chances]
    cells = [[0] * (len(chances) // 2) for _ in range(rows)]
    for point, dot in enumerate(dots):
        column, side = divmod(point, 2)
        if column <= now or side:
            before = dots[max(point - 1, 0)] if column <= now else dot
            for y in range(min(dot, before + 1), max(dot, before - 1) + 1):
                cells[y // 4][column] |= _DOTS[side][y % 4]
    drawn = []
    for row in reversed(cells):
        text = "".join(chr(0x2800 + bits) if bits else " " for bits in row)
        drawn.append(line((text[: now + 1], BLUE), (text[now + 1 :], QUIET)))
    *framed, labels = _framed(drawn, "100%", f"{floor:.0%}", below)
    return [*framed, line(" " * 5, marks), labels]
