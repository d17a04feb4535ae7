"""Anki decks made with LPCG, the add-on for poems, which have a note for each line of a passage."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verses.lists.rows import FoundList, LastReview, excerpt


class Note(NamedTuple):
    line: int
    fields: Sequence[str]
    tags: str
    review: LastReview | None = None


_FIRST = re.compile(r"\[(?:beginning|first line)\]", re.IGNORECASE)


def _sequence(note: Note) -> int | None:
    """The fields are Line, Context, Title, Author (in newer decks) and Sequence."""
    return next((int(field) for field in note.fields[3:5] if re.fullmatch("[0-9]{1,6}", field)), None)


def joined_lines(notes: Sequence[Note], found: FoundList) -> Iterator[Note]:
    """The notes, with each poem's made into one: its title and its text."""
    titled = defaultdict(list)
    for note in notes:
        if _sequence(note) is not None:
            titled[note.fields[2]].append(note)
    poems = {title: sorted(lines, key=lambda note: _sequence(note) or 0) for title, lines in titled.items()}
    poems = {title: lines for title, lines in poems.items() if _is_poem(lines)}
    for note in notes:
        if _sequence(note) is None or (title := note.fields[2]) not in poems:
            yield note
        elif note is (lines := poems[title])[0]:
            if list(map(_sequence, lines)) != list(range(1, len(lines) + 1)):
                found.refuse(note.line, f"A line of {excerpt(title)} is missing, or is there twice.")
                continue
            reviews = [each.review for each in lines if each.review]
            due_first = min(reviews, key=lambda review: review.last.toordinal() + review.interval, default=None)
            yield Note(note.line, [title, _text(lines)], note.tags, due_first if len(reviews) == len(lines) else None)


def _is_poem(lines: Sequence[Note]) -> bool:
    follows = len(lines) > 1 and bool(lines[0].fields[0]) and lines[0].fields[0].split("\n")[0] in lines[1].fields[1]
    return follows or any(_FIRST.search(note.fields[1]) for note in lines)


def _text(notes: Sequence[Note]) -> str:
    """A note may ask for several lines, and then opens with those that the note before it ends with."""
    asked = [[line.strip(" ⊗□") for line in note.fields[0].split("\n") if line.strip()] for note in notes]
    if len(asked) > 1 and len(asked[0]) > 1 and asked[0][1:] == asked[1][: len(asked[0]) - 1]:
        asked = [lines[:1] for lines in asked[:-1]] + asked[-1:]
    return "\n".join(line for lines in asked for line in lines)
