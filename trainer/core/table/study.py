"""The few verses that a game carries for one person."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from progress.plan.pace import queue
from progress.plan.planner import TAKEN_UP
from progress.plan.recitals import rehearsing
from progress.plan.this_week import PacedList
from progress.players import Player
from progress.storage.store import Store
from trainer.core.recall.wordings import wording_for
from trainer.core.table.rungs import study_progress
from verses.verse import Verse, VerseId
from verses.words import words

SHORT_VERSE = 18  # words; Young players get no longer verse of their own on a card
MOST_DUE = 20
_BUSY = 10  # with this many due, a game has no time to teach
_FEWEST_NEW = 3
_ALIKE = 80  # in 100; Genesis 1:19 and 1:23 differ by a word, and would only be muddled


def study_verses(
    store: Store, player: Player, groups: Sequence[Sequence[VerseId]], *, own: bool, short: bool
) -> tuple[list[VerseId], list[VerseId]]:
    """Their due verses, most at risk first; and those to learn. There are about as many in all as `groups`.

    Those to learn are the next on their `own` list, topped up with the shortest unstarted verse of each group of the
    deck's that is not like another of them. Either way one that is part-way up its ladder comes first, so it stays
    until it is started. Before them all comes a term's verse of the week, until it is started and as its day nears.
    """
    verses = PacedList(store, player)

    def fits(verse: Verse) -> bool:
        return own and not (short and len(words(verse.text)) > SHORT_VERSE)

    def is_unstarted(id: VerseId) -> bool:
        memory = verses.memories.get(id)
        return memory is None or not (memory.schedule or memory.paused or id in verses.held_back)

    def nearness(id: VerseId) -> tuple[int, int]:
        verse = wording_for(store, player, id)
        return -study_progress(store, player, verse, player.settings.prompt).rung, len(words(verse.text))

    def is_like(id: VerseId, others: Sequence[VerseId]) -> bool:
        texts = (wording_for(store, player, other).text for other in others)
        return any(fuzz.ratio(wording_for(store, player, id).text, text) >= _ALIKE for text in texts)

    due = [memory.verse.id for memory in verses.due if fits(memory.verse)][:MOST_DUE]
    room = max(len(groups) - len(due), min(_FEWEST_NEW, _BUSY - len(due)), 0)
    soon = [verses.memories[id] for id in verses.first if id in verses.memories and id not in due]
    rehearsed = any(rehearsing(entry, verses.today) for entry in verses.entries if verses.is_this_weeks(entry))
    first = [each.verse.id for each in soon if own and not each.paused and (rehearsed or not each.schedule)]
    first = first[: max(player.settings.new_limit, 1)]
    listed = [id for id in queue(verses) if fits(verses.memories[id].verse)]
    begun = [id for id in listed if verses.memories[id].attempts]
    next_up = [*first, *begun, *listed[: player.settings.new_limit]]
    shortest: list[VerseId] = []
    unstarted = (sorted(filter(is_unstarted, group), key=nearness) for group in groups)
    for left in sorted(filter(None, unstarted), key=lambda left: nearness(left[0])):
        shortest.append(next((id for id in left if nearness(id)[0] or not is_like(id, shortest)), left[0]))
    # When the deck has nothing left to teach, the weakest of what is known is gone over.
    known = [*verses.only_heard[:TAKEN_UP], *verses.weakest_first(verses.ahead)]
    weakest = [memory.verse.id for memory in known if fits(memory.verse)]
    return due, list(dict.fromkeys([*next_up, *sorted(shortest, key=nearness), *weakest]))[: max(room, len(first[:1]))]
