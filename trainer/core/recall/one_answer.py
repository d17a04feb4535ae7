"""A recitation that is given whole, with nothing asked first: `byheart grade`."""

from progress import verse_list
from progress.players import Player
from progress.schedule.attempts import COMMAND_LINE
from progress.schedule.memories import memories
from progress.storage.store import Store
from trainer.core.recall.mix_ups import MixUpFinder
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.veil import Veil
from trainer.core.recall.wordings import passage_for, recut
from trainer.core.translations.bibles import open_translation
from verses.grading import Level
from verses.references import parse_passage, translation_named


def grade_answer(
    store: Store, player: Player, reference: str, typed: str, level: Level, *, record: bool, shows_text: bool
) -> Recitation:
    """With `record` it is an unaided attempt, and adds the verses. `shows_text` says that the verdict has the words."""
    passage = parse_passage(reference)
    verses = passage_for(store, player, passage)
    if (named := translation_named(reference)) and any(verse.translation.upper() != named for verse in verses):
        verses = open_translation(named).verses(passage.ids)
    verses = [recut(store, player, verse, passage.part_at(verse.id) or verse.part) for verse in verses]
    question = Question(tuple(verses), COMMAND_LINE, level=level)
    recitation = Recitation(store, player if record else None, question, shows_text=shows_text)
    recitation.finder = MixUpFinder(store, player)
    if record:
        with store.writing():
            if len(memories(store, player, passage.ids)) < len(verses):
                verse_list.add(store, player, passage, verses)
            recitation.submit(typed)
    else:
        recitation.submit(typed)
        if recitation.done and shows_text:
            Veil(store, [player]).seen(verses)
    return recitation
