"""The verses of a drill that was asked for by reference."""

from progress.plan.recitals import LONGEST_RECITAL
from progress.players import Player
from progress.schedule.memories import memories
from progress.storage.store import Store
from trainer.core.verse_list.adding import add_passages
from verses.errors import ByHeartError
from verses.references import parse_passage, parse_with_parts, translation_named
from verses.verse import VerseId


def verses_asked(store: Store, player: Player, typed: str, whole: bool) -> list[VerseId]:
    """The verses named, added unless the player is learning them all. With `whole`, one passage to recite."""
    passages = [parse_passage(typed)] if whole else parse_with_parts(typed)
    ids = list(dict.fromkeys(id for passage in passages for id in passage.ids))
    if whole and len(ids) > LONGEST_RECITAL:
        raise ByHeartError(f"{passages[0]} has {len(ids):,} verses; the most to recite in one go is {LONGEST_RECITAL}.")
    learning = memories(store, player, ids)
    lacking = [passage for passage in passages if not all(id in learning for id in passage.ids)]
    if lacking:
        add_passages(store, player, lacking, translation_named(typed))
        learning = memories(store, player, ids)
    return [id for id in ids if id in learning]
