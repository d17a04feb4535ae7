"""The pieces that several screens of the short games draw."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.content import Content

from trainer.core.puzzles.views import Announcement, ContestantScore, Do, Mood, VersePiece, VerseWithBlanks
from trainer.tui.widgets.menu import MenuItem

# Bright enough to carry black letters. Contestants, found words and matched pairs take them in turn.
_COLOURS = ("#f2b84b", "#6fd3e8", "#8fdc8a", "#f59ac0", "#b9a5f5", "#f79a6b", "#e3e87a")
_MOODS = {Mood.PLAIN: ("", "$text-accent"), Mood.GOOD: ("✓ ", "$text-success"), Mood.BAD: ("✗ ", "$text-error")}
_KEYS = {Do.RECITE: "r", Do.SKIP: "s", Do.SKIP_ALL: "a", Do.AGAIN: "p", Do.LEARN: "l", Do.LEAVE: "b"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def colour(number: int) -> str:
    return _COLOURS[number % len(_COLOURS)]


def announced(announcement: Announcement) -> Content:
    mark, style = _MOODS[announcement.mood]
    gap = "  " if announcement.lead and announcement.rest else ""
    return Content.assemble((mark + announcement.lead, f"bold {style}"), gap, announcement.rest)


def menu_items(actions: dict[Do, str], notes: dict[Do, str], chosen: Callable[[Do], object]) -> list[MenuItem]:
    return [MenuItem(_KEYS[do], label, notes.get(do, ""), partial(chosen, do)) for do, label in actions.items()]


def scoreboard(scores: Sequence[ContestantScore], width: int) -> Content:
    room = (width - 4) // len(scores) - 13
    chips = []
    for at, score in enumerate(scores):
        name = Content(score.name).truncate(max(room, 4), ellipsis=True)
        mark, style = ("▶ ", "bold reverse") if score.has_turn else ("  ", "bold")
        chips.append(Content.assemble(mark, name, f" {score.points:,} ").stylize(f"{style} {colour(at)}"))
    return Content("  ").join(chips)


def verses_with_blanks(verses: Sequence[VerseWithBlanks]) -> Content:
    return Content("\n\n").join(
        Content.assemble((f"{verse.reference}\n", "bold $text-primary"), *map(_piece, verse.pieces)) for verse in verses
    )


def _piece(piece: VersePiece) -> Content:
    if piece.colour is not None:
        return Content.styled(piece.text, f"bold {colour(piece.colour)}")
    if piece.number is None:
        return Content(piece.text)
    number = str(piece.number).translate(_RAISED)
    return Content.assemble((number, "$text-accent"), (piece.text, "bold underline on $panel"))
