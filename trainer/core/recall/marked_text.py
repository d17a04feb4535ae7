"""A graded verse as text. Every mark has a symbol, so it reads without colour and in a screen reader."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from verses.grading.verdicts import Mark, Result
from verses.words import words

LEGEND = {
    Result.MISSPELT: "≈ spelling→right",
    Result.WRONG: "✗ wrong→right",
    Result.MISSING: "[missing]",
    Result.EXTRA: "+extra",
}


def first_try(mark: Mark) -> Result:
    """A word that came right only when it was asked for again was wrong or missing, and no mere misspelling."""
    if mark.helped or mark.result is Result.UNCLEAR:
        return Result.WRONG if mark.typed else Result.MISSING
    return mark.result


def marked_pieces(text: str, marks: Sequence[Mark]) -> Iterator[tuple[str, Result | None, bool]]:
    """The verse in pieces, each with its result (None between words) and whether it is what the learner typed."""
    spans = words(text)
    # An extra word before the first that was asked belongs beside that word, wherever in the verse it is.
    first = next((spans[mark.index].start for mark in marks if mark.index is not None), 0)
    yield text[:first], None, False
    done = first
    for mark in marks:
        if mark.index is None:
            while done < len(text) and not text[done].isspace() and not text[done].isalnum():
                yield text[done], None, False
                done += 1
            yield (f" +{mark.typed}" if done > first else f"+{mark.typed} "), Result.EXTRA, True
            continue
        word = spans[mark.index]
        yield text[done : word.start], None, False
        done = word.end
        if first_try(mark) is Result.WRONG:
            yield f"✗{mark.typed or ''}", Result.WRONG, True
            yield f"→{word.text}", Result.WRONG, False
        elif first_try(mark) is Result.MISSING:
            yield f"[{word.text}]", Result.MISSING, False
        elif mark.result is Result.MISSPELT and mark.typed:
            yield f"≈{mark.typed}", mark.result, True
            yield f"→{word.text}", mark.result, False
        else:
            yield word.text, mark.result, False
    yield text[done:], None, False


def marked_text(text: str, marks: Sequence[Mark]) -> str:
    return "".join(piece for piece, _, _ in marked_pieces(text, marks))


def spoken_marks(text: str, marks: Sequence[Mark], passed: bool = False) -> list[str]:
    """A sentence for each run of slips of one kind, with no symbol that a screen reader would skip."""
    sentences, every = [], [word.text for word in words(text)]
    reached = next((mark.index for mark in marks if mark.index is not None), 0)
    wrong = "A slip" if passed else "Wrong"
    for result, group in groupby(marks, first_try):
        run = list(group)
        wanted = " ".join(mark.expected for mark in run if mark.expected)
        given = " ".join(mark.typed for mark in run if mark.typed)
        reached = reached if run[0].index is None else run[0].index
        before = " ".join(every[max(reached - 2, 0) : reached])
        where = f"after “{before}”" if before else "at the start"
        again = " at first" if all(mark.helped and mark.result is Result.MISSPELT for mark in run) else ""
        match result:
            case Result.MISSPELT:
                sentences.append(f"Spelling: you typed “{given}” for “{wanted}”.")
            case Result.WRONG:
                sentences.append(f"{wrong}{again}, {where}: you gave “{given}”, and it is “{wanted}”.")
            case Result.MISSING:
                sentences.append(f"Missing{again}, {where}: “{wanted}”.")
            case Result.EXTRA:
                sentences.append(f"Extra, {where}: “{given}”.")
        reached = reached if run[-1].index is None else run[-1].index + 1
    return sentences


def legend(marks: Sequence[Mark]) -> str:
    """Explains the symbols that these marks use."""
    used = set(map(first_try, marks))
    return "   ".join(label for result, label in LEGEND.items() if result in used)
