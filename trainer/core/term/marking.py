"""A listener's mark for one child's week. All but "away" are witnessed attempts."""

from progress.players import Player
from progress.schedule.attempts import CLASS
from progress.schedule.memories import memories
from progress.schedule.recording import withdraw
from progress.storage.store import Store
from progress.term.records import Heard, Marking, TermRecord, note_mark, note_undone, record_of
from progress.term.weeks import Term, Week
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.term.classes import class_of
from trainer.core.term.giving import put_on_list
from verses.errors import ByHeartError
from verses.prompts import Way
from verses.verse import VerseId


def _week(store: Store, player: Player, number: int, term: Term | None) -> tuple[TermRecord, Week]:
    """The week that has this number in `term`, which may have been corrected since it was shown."""
    term = term or class_of(store, player, or_only=False).term
    record, id = record_of(store, player, term), term.week(number).id
    if not record or not (week := next((each for each in record.term.weeks if each.id == id), None)):
        raise ByHeartError(f"{player.name} does not have week {number} of “{term.title}”.")
    return record, week


def mark(store: Store, player: Player, number: int, heard: Heard, term: Term | None = None) -> None:
    """It takes the place of a mark given to the same week today. One from an earlier day stays in the history."""
    with store.writing():
        record, week = _week(store, player, number, term)
        if week.skipped:
            raise ByHeartError(f"Week {number} is skipped. Put it back to hear it.")
        for earlier in record.markings_of(week)[-1:]:
            if earlier.day == record.today:
                if earlier.heard is heard:
                    return
                _undo(store, player, earlier)
        note_mark(
            store, player, record.term, week, heard, [] if heard is Heard.AWAY else _hear(store, player, week, heard)
        )


def _hear(store: Store, player: Player, week: Week, heard: Heard) -> list[list[str]]:
    """Only the listener sees the words, so the child is not primed."""
    attempts = []
    for passage in week.passages:
        ids = [verse.id for verse in passage]
        if heard.passes and len(memories(store, player, ids)) < len(ids):
            put_on_list(store, player, passage)
        learning = memories(store, player, ids)
        verses = tuple(learning[verse.id].verse if verse.id in learning else verse for verse in passage)
        question = Question(verses, CLASS, way=Way.ALOUD, level=player.settings.level)
        recitation = Recitation(store, player, question, shows_text=False)
        recitation.witness(heard.passes, prompted=heard is Heard.HELPED)
        attempts += [[each.attempt.verse.id.osis, each.uid] for each in recitation.recorded]
    return attempts


def unmark(store: Store, player: Player, number: int, term: Term | None = None) -> bool:
    """Take back the week's last mark, and its attempts, as if it had not been given. False if there is none."""
    with store.writing():
        record, week = _week(store, player, number, term)
        if markings := record.markings_of(week):
            _undo(store, player, markings[-1])
    return bool(markings)


def _undo(store: Store, player: Player, marking: Marking) -> None:
    note_undone(store, player, marking)
    for osis, uid in marking.attempts:
        withdraw(store, player, VerseId.from_osis(osis), uid)
