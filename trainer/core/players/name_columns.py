"""Which columns of a register hold the children's names, going by their headings or by what is in them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.core.players import names
from verses.books import fold
from verses.errors import ByHeartError
from verses.lists.columns import Cells, cell

_FIRST = {"first", "given", "forename", "forenames", "christian", "fname", "vorname", "prenom"}
_LAST = {"last", "surname", "surnames", "family", "second", "lname", "apellido", "apellidos", "nachname"}
_CHILD = "student pupil child children kid boy girl learner player participant member attendee clubber camper scholar"
_WHOSE = {*(f"{word}{s}" for word in _CHILD.split() for s in ("", "s")), "alumno", "alumnos", "estudiante"}
_NAME = {"name", "names", "nombre", "nombres", "nom", "naam", "who"}
_KNOWN_AS = {"preferred", "nickname", "display"}
_FILLERS = {"s", "of", "the", "and", "full", "legal", "your", "completo", "del", "y"}
_OTHER = re.compile(
    r"\b(?:age|grade|year|class|dob|birth\w*|gender|sex|phone|mobile|tel|e ?mail|address|parents?|guardian|mother"
    r"|father|notes?|id|number|room|date|allerg\w+|edad|grado|klasse|classe|alter)\b"
)

# The columns that make up one child's name, in the order that it is said. A sheet may have two lists side by side.
NameColumns = list[list[int]]


class Heading(NamedTuple):
    role: str
    words: frozenset[str]


def _heading(text: str) -> Heading:
    spaced = re.sub(r"(first|last|given|family|full|student|child)(name)", r"\1 \2", fold(text[:80]))
    words = frozenset(re.findall(r"[^\W_]+", re.sub(r"\((?!.*(?:first|last)).*\)", "", spaced))) - _FILLERS
    if not words or words - _FIRST - _LAST - _WHOSE - _NAME - _KNOWN_AS or words in ({"christian"}, {"second"}):
        return Heading("other" if _OTHER.search(spaced) else "", words)
    first, last = bool(words & _FIRST), bool(words & _LAST)
    role = "known as" if words & _KNOWN_AS else "whole" if first == last else "first" if first else "last"
    return Heading(role, words)


def headed_columns(cells: Cells) -> NameColumns:
    """Nothing, unless this is a row of headings and one of them is for a child's name."""
    headings = [_heading(value) if value else Heading("", frozenset()) for value in cells]
    first, last, whole, known = (
        [column for column, heading in enumerate(headings) if heading.role == role]
        for role in ("first", "last", "whole", "known as")
    )
    alone = {"last"} if last else {"child"}
    doubtful = any(heading.words == alone for heading in headings) or (
        cell(cells, 1).isdigit() and not any(heading.words & _NAME for heading in headings)
    )
    if doubtful and sum(bool(heading.role) for heading in headings) == 1 < sum(map(bool, cells)):
        return []  # a surname, or a count: "Child, Ann" and "Children, 14"
    if first and last:
        pairs = [list(pair) for pair in zip(first, last, strict=False)]
        return [pair for pair in pairs if headings[pair[0]] == headings[first[0]]]
    if last and (known or whole):
        return [[(whole or known)[0], last[0]]]
    whole.sort(key=lambda column: not headings[column].words & _WHOSE)
    alike = [c for c in whole if headings[c] == headings[whole[0]] or headings[c].words & {"boys", "girls"}]
    return [[column] for column in alike or (first or known or last)[:1]]


def is_other_heading(cells: Cells) -> bool:
    return any(_heading(value).role == "other" and len(value.split()) < 3 for value in cells if value) and not any(
        re.search(r"[\d@]", value) for value in cells
    )


def unheaded_columns(table: Sequence[Cells], surname_first: bool) -> NameColumns:
    """`surname_first` is the order of two columns of single names, where the names themselves do not show it."""
    width = max(map(len, table))
    values = [[names.unmarked(v) for cells in table if (v := cell(cells, column))] for column in range(width)]
    filled = [column for column in range(width) if len(values[column]) >= len(table) / 2]

    def is_name(value: str) -> bool:
        name = names.split_detail(value)[0]
        return names.could_be_name(name) and not (names.is_detail(name) or names.is_title(name))

    def whole(column: int) -> bool:
        return sum(" " in names.split_detail(value)[0] for value in values[column]) > len(values[column]) * 0.6

    named = [column for column in filled if sum(map(is_name, values[column])) > len(values[column]) / 2]
    if not named:
        raise ByHeartError("No column holds names.")
    # A class's or a family's name is the same down the column.
    varied = [column for column in named if len(set(values[column])) > len(values[column]) / 2] or named
    one = next(filter(whole, varied), varied[0]) if not names.given_names(values[varied[0]]) else varied[0]
    if whole(one) and not (one - 1 in varied and not whole(one - 1) and names.given_names(values[one])):
        if len(filled) == len(named) > 1 and all(map(whole, named)) and not share_surnames(table, *named[:2]):
            raise ByHeartError("Several columns hold names. Put the heading Name above the children’s.")
        return [[one]]
    other = next((c for c in (one + 1, one - 1) if c in named and (not whole(c) if c > one else c in varied)), None)
    if other is None:
        return [[one]]
    pair = sorted((one, other))
    lead = names.given_names(values[pair[0]]) - names.given_names(values[pair[1]])
    return [pair[::-1] if lead < 0 or (surname_first and lead < max(len(table) / 3, 2)) else pair]


def share_surnames(table: Sequence[Cells], one: int, other: int) -> bool:
    """As a child and a parent do."""
    ends = [(cell(cells, one).split()[-1:], cell(cells, other).split()[-1:]) for cells in table]
    return sum(bool(child) and child == parent for child, parent in ends) >= len(table) / 2
