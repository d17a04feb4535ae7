"""Where two verses that are alike differ."""

from typing import NamedTuple

from rapidfuzz.distance import Indel

from verses.grading.keys import key, word_texts

_ALIKE = 0.4  # of their words are shared, in order
_BRIDGED = 2  # shared words between two differences, which are then one phrase


class Difference(NamedTuple):
    """The places of the words that each has here. Neither is empty."""

    one: range
    other: range


def spelt(text: str) -> list[str]:
    """The text's words, in the form in which they are compared."""
    return list(map(key, word_texts(text)))


def alike(one: str, other: str) -> bool:
    """Whether they share enough to be mixed up, without being the same."""
    return _ALIKE <= Indel.normalized_similarity(spelt(one), spelt(other)) < 1


def differences(one: str, other: str) -> list[Difference]:
    """Where only one has some words, both take in the word beside them, so that the other has something to show."""
    ours, theirs = spelt(one), spelt(other)
    found: list[Difference] = []
    for tag, start, stop, other_start, other_stop in Indel.opcodes(ours, theirs).as_list():
        if tag == "equal":
            continue
        if found and start - found[-1].one.stop <= _BRIDGED:
            before = found.pop()
            start, other_start = before.one.start, before.other.start
        found.append(Difference(range(start, stop), range(other_start, other_stop)))
    return [each if each.one and each.other else _widened(each, each.one.stop < len(ours)) for each in found]


def _widened(difference: Difference, onward: bool) -> Difference:
    return Difference(*(range(side.start - (not onward), side.stop + onward) for side in difference))
