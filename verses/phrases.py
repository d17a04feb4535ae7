"""Cutting a verse into phrases where a speaker would pause. A phrase is a range of places in `words(text)`."""

from collections.abc import Sequence

from verses.words import Word, words

_STOPS, _COMMAS = frozenset(".?!;:。；：？！"), frozenset(",()—–，、")
# Without punctuation to go by, how good a place to pause it is before an English word. After one it is a bad place.
_LEADING_WORDS = {
    word: pause
    for pause, listed in (
        (1.2, "and but or nor for that which who whom when where because if then so as lest until"),
        (0.8, "unto to in into with from at by on upon through before after shall will"),
        (0.4, "of is are was were hath have"),
        (0.2, "the a an my thy his our your their o i"),
    )
    for word in listed.split()
}
_AT_COMMA = 3
_OPENING = "“‘«¿¡(["


def phrases(text: str, longest: int = 9, *, fewest: int = 1, most: int | None = None) -> list[range]:
    """Phrases of at most `longest` words, in order. `fewest` and `most` bound their number, and come first."""
    every = words(text)
    found = [range(len(every))]
    while most is None or len(found) < most:
        widest = max(found, key=len)
        if len(widest) < 2 or (len(widest) <= longest and len(found) >= fewest):
            break
        cut = _best_cut(text, every, widest)
        place = found.index(widest)
        found[place : place + 1] = [range(widest.start, cut), range(cut, widest.stop)]
    return found


def clause_starts(text: str) -> list[int]:
    """The places of the words that follow punctuation."""
    every = words(text)
    return [at for at in range(1, len(every)) if _pause(text, every[at - 1], every[at]) >= _AT_COMMA]


def main_pause(text: str, phrase: range) -> int:
    """Where its second half starts: at punctuation if it has any, the stronger and more central the better."""
    return _best_cut(text, words(text), phrase, [at for at in clause_starts(text) if at in phrase[1:]])


def _best_cut(text: str, every: list[Word], phrase: range, among: Sequence[int] = ()) -> int:
    def worth(cut: int) -> float:
        shorter = min(cut - phrase.start, phrase.stop - cut)
        return _pause(text, every[cut - 1], every[cut]) + 4 * shorter / len(phrase) - {1: 4, 2: 1.5}.get(shorter, 0)

    return max(among or phrase[1:], key=worth)


def _pause(text: str, before: Word, after: Word) -> float:
    between = text[before.end : after.start]
    if not _STOPS.isdisjoint(between):
        return 4
    if not _COMMAS.isdisjoint(between):
        return _AT_COMMA
    return -1 if before.text.lower() in _LEADING_WORDS else _LEADING_WORDS.get(after.text.lower(), 0)


def excerpt(text: str, phrase: range) -> str:
    """The phrase as it is written, with its punctuation."""
    every = words(text)

    def edge(place: int) -> int:
        return len(text[: every[place].start].rstrip(_OPENING)) if place < len(every) else len(text)

    return text[edge(phrase.start) if phrase.start else 0 : edge(phrase.stop)].strip()


def bare_excerpt(text: str, phrase: range) -> str:
    """As `excerpt`, without the punctuation before its first word and after its last."""
    written = excerpt(text, phrase)
    inside = words(written)
    return written[inside[0].start : inside[-1].end]
