"""Giving an edition's verses the KJV's numbers.

Bibles number some chapters differently (Psalm titles, Jonah 2, Malachi 4), and a file's own word for its
numbering cannot be trusted. But long verses are long in every language. So a chapter whose verses do not have the
KJV's numbers and lengths is aligned with it, in the manner of Gale and Church's sentence aligner, with the help of
a glossary that is learnt from the other chapters.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby
from math import inf, log
from statistics import median

from verses.bible import built_in, kjv
from verses.books import BY_OSIS
from verses.editions.glossary import Glossary
from verses.editions.rubrics import PSALMS, UNTITLED_PSALMS
from verses.verse import VerseId

_PADDING = 25  # characters; a word more or less matters little, however short the verse
_MOST_JOINED = 12
# Costs, as the negative logarithm of a chance.
_WORST_FIT = 7.0
_JOIN = 9.0
_GAP = 12.0
_EXPECTED_GAP = 1.0  # a Psalm title with a number of its own, or a verse that the edition leaves empty
_RENUMBERED = 0.3
_BEAM = 60.0
_POOR_FIT = 1.5  # a chapter's mean; right pairs cost less than nothing, and pairs by chance over 3
_ROMANS = BY_OSIS["Rom"].number

Ids = Sequence[VerseId]
Pair = tuple[Ids, Ids]  # the KJV's verses, and the edition's that say the same
Chapter = tuple[int, int]


@dataclass
class Numbered:
    """By the KJV's numbers. `moved` gives a verse's number in the edition. `unmatched` verses are withheld."""

    texts: dict[VerseId, str] = field(default_factory=dict)
    merged: dict[VerseId, VerseId] = field(default_factory=dict)
    moved: dict[VerseId, VerseId] = field(default_factory=dict)
    unmatched: list[VerseId] = field(default_factory=list)


def renumber(texts: Mapping[VerseId, str], linked: Mapping[VerseId, VerseId]) -> Numbered:
    """`texts` and `linked` are by the edition's numbers. A linked verse shares the text of an earlier one."""
    result = Numbered()
    texts = dict(texts)
    _move_doxology(texts, result)
    excerpted = _keep_excerpts(texts, linked, result)
    aligner = _Renumberer(texts, linked, excerpted)
    for chapter, pairs in groupby(aligner.pairs(), lambda pair: pair[0][0][:2]):
        found = _without_needless_joins(list(pairs))
        if chapter not in aligner.plain and aligner.fits_poorly(found):
            if not aligner.numbered_alike(chapter):
                result.unmatched += [id for ids, _ in found for id in ids]
                continue
            found = [([id], [id]) for id in aligner.their_chapters[chapter]]  # a paraphrase fits poorly too
        for (first, *rest), source in found:
            result.texts[first] = " ".join(texts[id] for id in source)
            result.merged |= dict.fromkeys(rest, first)
            if first != source[0]:
                result.moved[first] = source[0]
    return result


def _without_needless_joins(pairs: list[Pair]) -> list[Pair]:
    """Two verses that would leave the second's number unused keep their own: Acts 15:18 often has a clause of 17."""
    used = {id for ours, _ in pairs for id in ours}
    kept: list[Pair] = []
    for ours, theirs in pairs:
        spare = all(id[:2] == ours[0][:2] and id in kjv().texts and id not in used for id in theirs[1:])
        kept += [([id], [id]) for id in theirs] if spare and list(ours) == [theirs[0]] else [(ours, theirs)]
    return kept


def _keep_excerpts(texts: dict[VerseId, str], linked: Mapping[VerseId, VerseId], result: Numbered) -> set[int]:
    """Gives the books of which it has less than half.

    They are too little to align by, so a chapter of one keeps its numbers, unless the KJV lacks any of them.
    """
    ours, theirs = (Counter(id.book for id in each) for each in (kjv().texts, [*texts, *linked]))
    excerpted = {book for book in theirs if theirs[book] < ours[book] / 2}
    for (book, _), ids in _by_chapter(texts).items():
        if book in excerpted and all(id in kjv().texts for id in ids):
            result.texts |= {id: texts.pop(id) for id in ids}
    result.merged |= {id: into for id, into in linked.items() if into in result.texts and id in kjv().texts}
    return excerpted


def _move_doxology(texts: dict[VerseId, str], result: Numbered) -> None:
    """The Byzantine text has Romans 16:25-27 at the end of chapter 14."""
    theirs = [id for verse in (24, 25, 26) if (id := VerseId(_ROMANS, 14, verse)) in texts]
    ours = [VerseId(_ROMANS, 16, verse) for verse in (25, 26, 27)]
    if not any(id in texts for id in ours):
        for id, source in zip(ours, theirs, strict=False):
            texts[id], result.moved[id] = texts.pop(source), source


class _Renumberer:
    def __init__(self, texts: Mapping[VerseId, str], linked: Mapping[VerseId, VerseId], excerpted: set[int]) -> None:
        books, chapters = {id.book for id in texts} - excerpted, {id[:2] for id in texts}
        self.linked = linked
        self.theirs = texts
        self.ours = {id: kjv().texts[id] for id in kjv().texts if id.book in books or id[:2] in chapters}
        lengths = [(len(self.ours[id]), len(texts[id])) for id in texts if id in self.ours]
        # How long this language runs, and how closely this translation follows, are learnt from the edition itself.
        self.scale = median(ours / theirs for ours, theirs in lengths) if lengths else 1.0
        errors = [abs(self.error(*pair)) for pair in lengths]
        self.spread = min(max(1.7 * median(errors), 0.09), 0.25) if len(lengths) > 50 else 0.25
        self.our_chapters, self.their_chapters = _by_chapter(self.ours), _by_chapter(texts)
        self.plain = set(filter(self.is_plain, self.our_chapters))
        # Between two that do not match, one may by chance: Psalms 111 and 112 are twins, and the Vulgate shifts them.
        odd = self.our_chapters.keys() - self.plain
        self.plain -= {(book, chapter + 1) for book, chapter in odd if (book, chapter + 2) in odd}

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.ours, self.theirs, [id for id in self.ours if id[:2] in self.plain])

    def error(self, ours: int, theirs: int) -> float:
        return log((theirs * self.scale + _PADDING) / (ours + _PADDING))

    def misfit(self, ours: Ids, theirs: Ids) -> float:
        error = self.error(sum(len(self.ours[id]) for id in ours), sum(len(self.theirs[id]) for id in theirs))
        return min((error / self.spread) ** 2 / 2, _WORST_FIT)

    def is_plain(self, chapter: Chapter) -> bool:
        if self.our_chapters[chapter] != self.their_chapters.get(chapter):
            return False
        costs = [self.misfit([id], [id]) for id in self.our_chapters[chapter]]
        return sum(costs) < 1.2 * len(costs) and all(sum(costs[at : at + 5]) < 13 for at in range(len(costs)))

    def numbered_alike(self, chapter: Chapter) -> bool:
        """Whether it ends at the KJV's last verse, as nine in ten of its book's chapters do."""
        alike = {
            each: ids[-1:] == self.our_chapters.get(each, [])[-1:]
            for each, ids in self.their_chapters.items()
            if each[0] == chapter[0]
        }
        return alike.get(chapter, False) and sum(alike.values()) >= 0.9 * len(alike)

    def fits_poorly(self, pairs: Sequence[Pair]) -> bool:
        """A chapter that kept all its numbers gets the benefit of the doubt."""
        kept = all(ours[0] == theirs[0] for ours, theirs in pairs)
        cost = sum(self.misfit(*pair) - self.glossary.agreement(*pair) for pair in pairs)
        return cost > (2 * _POOR_FIT * len(pairs) + 2 * _WORST_FIT if kept else _POOR_FIT * len(pairs))

    def pairs(self) -> Iterator[Pair]:
        chapters = sorted({*self.our_chapters, *self.their_chapters})
        for (_, plain), group in groupby(chapters, lambda chapter: (chapter[0], chapter in self.plain)):
            run = list(group)
            ours = [id for chapter in run for id in self.our_chapters.get(chapter, ())]
            theirs = [id for chapter in run for id in self.their_chapters.get(chapter, ())]
            yield from (([id], [id]) for id in ours) if plain else filter(all, self.align(ours, theirs))

    def align(self, ours: Ids, theirs: Ids) -> list[Pair]:
        """The cheapest way through both lists, looking only near the best one so far."""
        best: list[dict[int, tuple[float, int, int]]] = [{0: (0.0, 0, 0)}, *({} for _ in ours)]
        for i, row in enumerate(best):
            bound = min(cost for cost, _, _ in row.values()) + _BEAM if i < len(ours) else inf
            for j in range(min(row), len(theirs) + 1):
                if j not in row or row[j][0] > bound:
                    if j > max(row):
                        break
                    continue
                for a, b in self.shapes(ours[i : i + _MOST_JOINED], theirs[j : j + 3]):
                    cost = row[j][0] + self.cost(ours[i : i + a], theirs[j : j + b])
                    if cost < best[i + a].get(j + b, (inf,))[0]:
                        best[i + a][j + b] = (cost, a, b)
        pairs: list[Pair] = []
        i, j = len(ours), len(theirs)
        while i or j:
            _, a, b = best[i][j]
            pairs.append((ours[i - a : i], theirs[j - b : j]))
            i, j = i - a, j - b
        return pairs[::-1]

    def shapes(self, ours: Ids, theirs: Ids) -> Iterator[tuple[int, int]]:
        """How many of the next verses on each side are worth trying as a pair."""
        yield from [(1, 0)] * bool(ours) + [(0, 1)] * bool(theirs)
        if not (ours and theirs):
            return
        yield 1, 1
        our_ends = list(accumulate(len(self.ours[id]) for id in ours))
        their_ends = list(accumulate(len(self.theirs[id]) * self.scale for id in theirs))
        span = self.span(theirs[0])
        yield from ((a, 1) for a in range(2, len(ours) + 1) if our_ends[a - 2] < 1.2 * their_ends[0] or a == span)
        yield from ((1, b) for b in range(2, len(theirs) + 1) if their_ends[b - 2] < our_ends[0])

    def span(self, id: VerseId) -> int:
        """How many verses the edition itself says that this one stands for."""
        count = 1
        while self.linked and self.linked.get(id._replace(verse=id.verse + count)) == id:
            count += 1
        return count

    def cost(self, ours: Ids, theirs: Ids) -> float:
        if not theirs:
            return _GAP if ours[0] in self.theirs or ours[0] in self.linked else _EXPECTED_GAP
        title = theirs[0].book == PSALMS and theirs[0].verse <= 2
        if not ours:
            return _EXPECTED_GAP * theirs[0].verse if title else _GAP
        cost = self.misfit(ours, theirs) - self.glossary.agreement(ours, theirs) + _RENUMBERED * (ours[0] != theirs[0])
        if len(ours) == len(theirs) == 1 and ours[0] == theirs[0]:
            return min(cost, _WORST_FIT)  # other manuscripts lack most of some verses, such as 1 John 5:7
        if len(theirs) > 1 and title and ours[0].verse == 1 and ours[0].chapter not in UNTITLED_PSALMS:
            cost += _GAP  # a title is left out, not joined to the verse
        span = self.span(theirs[0])
        if len(ours) > span and ours[0] == theirs[0] and not any(id in self.theirs for id in ours[1:]):
            # The next verses are empty. Their words are as likely to be here as to be left out, unless they are among
            # the few that the oldest manuscripts lack, as the ASV does.
            disputed = any(id not in built_in("ASV").texts for id in ours[1:])
            return cost + _EXPECTED_GAP * (len(ours) - 1) + _JOIN * disputed
        joins = abs(len(ours) - span) + len(theirs) - 1
        return cost + (_JOIN + joins - 1 if joins else 0)


def _by_chapter(texts: Mapping[VerseId, str]) -> dict[Chapter, list[VerseId]]:
    return {chapter: list(ids) for chapter, ids in groupby(sorted(texts), lambda id: (id.book, id.chapter))}
