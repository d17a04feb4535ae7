"""A graded verse as text. Every mark has a symbol, so it reads without colour and in a screen reader."""

from collections.abc import Iterator, Sequence

from verses.grading.verdicts import Mark, Result
from verses.words import words

LEGEND = {
    Result.MISSPELT: "≈ your spelling",
    Result.WRONG: "✗ wrong→right",
    Result.MISSING: "[missing]",
    Result.EXTRA: "+extra",
}


def marked_pieces(text: str, marks: Sequence[Mark]) -> Iterator[tuple[str, Result | None, bool]]:
    """The verse in pieces, each with its result (None between words) and whether it is what the learner typed."""
    spans, done = words(text), 0
    for mark in marks:
        if mark.index is None:
            while done < len(text) and not text[done].isspace() and not text[done].isalnum():
                yield text[done], None, False
                done += 1
            yield (f" +{mark.typed}" if done else f"+{mark.typed} "), Result.EXTRA, True
            continue
        word = spans[mark.index]
        yield text[done : word.start], None, False
        done = word.end
        if mark.result in (Result.WRONG, Result.UNCLEAR):
            yield f"✗{mark.typed or ''}", Result.WRONG, True
            yield f"→{word.text}", Result.WRONG, False
        elif mark.result is Result.MISSING:
            yield f"[{word.text}]", mark.result, False
        else:
            yield word.text, mark.result, False
            if mark.result is Result.MISSPELT and mark.typed:
                yield f"≈{mark.typed}", mark.result, True
    yield text[done:], None, False


def marked_text(text: str, marks: Sequence[Mark]) -> str:
    return "".join(piece for piece, _, _ in marked_pieces(text, marks))


def legend(marks: Sequence[Mark]) -> str:
    """Explains the symbols that these marks use."""
    used = {mark.result for mark in marks}
    return "   ".join(label for result, label in LEGEND.items() if result in used)
