"""The recalls that a game asks of a person, at the table or on paper, as questions for the one recall path."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from games.engine import Asks, Reason, Recall, RecallResult
from progress.plan.ladder import GAME_TASKS, GameRung
from progress.players import Player
from progress.schedule.attempts import AT_STAKE, REFEREE, VEIL, Attempt, Task
from progress.schedule.memories import memory_of
from progress.schedule.recording import Recorded
from progress.schedule.scheduling import Effect
from progress.storage.store import Store
from trainer.core.recall import cues
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from trainer.core.recall.wordings import wording_for
from trainer.core.table.seats import Seat, in_person
from trainer.core.table.state import Met, TableState
from verses.grading import Grade
from verses.prompts import WAY_LABELS, Prompt, Way
from verses.verse import Verse, VerseId

_PARTS = {Asks.TEXT: (Asks.TEXT,), Asks.REFERENCE: (Asks.REFERENCE,), Asks.BOTH: (Asks.REFERENCE, Asks.TEXT)}
_FROM_MEMORY = "from-memory"  # among a table's `answers`: the text was asked at the top rung
_RUNG = "rung"  # among them too: the rung at which it was asked
_COUNTED = {Effect.STARTED: Met.LEARNT, Effect.GOOD: Met.REVIEWED, Effect.HARD: Met.REVIEWED, Effect.AGAIN: Met.LAPSED}
_STAKES = {
    Reason.STEAL: ("Steal!", "Give the face-down card’s reference and then its words, and it is yours."),
    Reason.QUOTE_IT: ("Quote it!", "{challenger} challenges you! Get it right, or your card is discarded."),
    Reason.RECITE: ("Recite!", "Get it right, and {prize}. A miss costs nothing."),
}


def next_part(table: TableState, recall: Recall) -> Asks | None:
    """What is still to be asked; None once the recall is settled. A wrong reference settles it."""
    left = (part for part in _PARTS[recall.asks] if part not in table.answers)
    return next(left, None) if answer_so_far(table).known else None


def answer_so_far(table: TableState) -> RecallResult:
    known = all(passed for part, passed in table.answers.items() if part not in (_FROM_MEMORY, _RUNG))
    return RecallResult(known, known and bool(table.answers.get(_FROM_MEMORY)), lower_rung=table.answers.get(_RUNG, 0))


def rung_for(table: TableState, recall: Recall) -> GameRung:
    """Words are picked only in a recital: a steal or a challenge is always typed."""
    if not table.game.teaching:
        return GameRung.MEMORY
    lowest = GameRung.PICK if recall.reason is Reason.RECITE else GameRung.GAPS
    return max(table.study_progress(recall.seat, recall.verse).rung, lowest)


def stakes(table: TableState, recall: Recall, rung: GameRung) -> tuple[str, str]:
    """A title, and what depends on the answer."""
    title, words = _STAKES[recall.reason]
    prize = table.card_game.labels.prize(table.game.view(recall.seat), rung)
    words = words.format(challenger=table.names[recall.challenger or 0], prize=prize)
    return title, in_person(words, table.names)


def handicap_note(question: Question) -> str:
    """Such as "Handicap: first letters." It is empty unless less than the full words will win."""
    return f"Handicap: {WAY_LABELS[question.way].lower()}." if question.way_is_set and not question.way.proves else ""


def recitation_for(table: TableState, recall: Recall, part: Asks, rung: GameRung) -> Recitation:
    """A recall that everyone watches. Its verdict is saved at once, so quitting does not take it back."""
    seat, cue = recall.seat, f"It is {recall.cue}." if (recall.asks, part) == (Asks.BOTH, Asks.REFERENCE) else ""
    question = _question(table, seat, table.wording(seat, recall.verse), recall.reason, part, cue)
    if part is Asks.TEXT:
        question = table.study_progress(seat, recall.verse).question(question, rung)
        question = _at_stake(question, table.choices.seats[seat], len(table.people) > 1)
    if question.way.spoken and table.people[seat].settings.reads_aloud:  # they say it all, and cannot pick words
        question = replace(question, asked=None, or_asked=(), bank=())
    if recall.verse not in table.unlisted[seat] and not memory_of(table.store, table.people[seat], recall.verse):
        table.unlisted[seat].append(recall.verse)
    return _watched(table, seat, question, part, table.met[seat].get(recall.verse))


def _watched(table: TableState, seat: int, question: Question, part: Asks, before: Met | None) -> Recitation:
    others = [player for each, player in table.people.items() if each != seat]
    keep = partial(_keep, table, seat, part, before)
    adds = table.game.teaching and question.task is Task.VERSE
    return Recitation(table.store, table.people[seat], question, keep, True, others, bool(others), adds)


def reopened(table: TableState, recall: Recall) -> Recitation | None:
    """The recitation whose verdict could still be overruled when the game was left, if that was today."""
    saved = table.verdict
    if saved is None or saved["day"] != table.store.today().isoformat():
        return None
    attempt, part = Attempt.from_json(table.wording(recall.seat, recall.verse), saved["attempt"]), Asks(saved["part"])
    question = _question(table, recall.seat, attempt.verse, recall.reason, part, saved["cue"])
    question = replace(question, task=attempt.task, prompt=attempt.prompt, way=attempt.way, way_is_set=True)
    recitation = _watched(table, recall.seat, question, part, saved["before"] and Met(saved["before"]))
    recitation.typed, recitation.overruled, recitation.helped = attempt.typed, attempt.overruled, list(attempt.helped)
    recitation.grade = Grade(attempt.verdict, attempt.marks, attempt.level, attempt.helps - len(attempt.helped))
    recitation.recorded = [Recorded(saved["uid"], attempt, Effect(saved["effect"]), False, None, None)]
    return recitation


def offered(table: TableState, seat: int, verse: Verse, title: str, for_a_reward: bool) -> Recitation:
    """The recall that comes before a veil is lifted. With `for_a_reward`, a pass beats a bot to its recital.

    A `title` stands in for the reference. It may fit several cards, so the verse's opening words go with it.
    """

    def keep(recitation: Recitation) -> None:
        if for_a_reward and recitation.passed and table.beaten_by is None:
            table.beaten_by = seat
        _keep(table, seat, None, before, recitation)

    before = table.met[seat].get(verse.id)
    question = replace(_question(table, seat, verse, None, Asks.TEXT, ""), title=title, can_help=not for_a_reward)
    if title:
        question = replace(question, lead=f"It begins: {cues.beginning(verse)}", lead_gives=cues.words_to_begin(verse))
    return Recitation(table.store, table.people[seat], question, keep)


def refereed(store: Store, player: Player, card: VerseId, reason: Reason, asks: Asks) -> Iterator[Recitation]:
    """The parts of a recall in a game on paper, for as long as they are passed."""
    for part in _PARTS[asks]:
        cue = "Which card was it?" if (asks, part) == (Asks.BOTH, Asks.REFERENCE) else ""
        question = _card_question(wording_for(store, player, card), REFEREE, reason, part, cue, Seat(), player)
        yield (recitation := Recitation(store, player, _at_stake(question, Seat(), True), contested=True))
        if not recitation.passed:
            return


def _question(table: TableState, seat: int, verse: Verse, reason: Reason | None, part: Asks, cue: str) -> Question:
    return _card_question(verse, table.choices.game, reason, part, cue, table.choices.seats[seat], table.people[seat])


def _card_question(
    verse: Verse, place: str, reason: Reason | None, part: Asks, cue: str, seat: Seat, player: Player
) -> Question:
    """A card's text, or its reference: from `cue` if there is one, else from the text.

    There is no next-word help when the game depends on the answer, which it does for any `reason`.
    """
    level, prompt, way = seat.handicap(player)
    reference = part is Asks.REFERENCE
    return Question(
        verses=(verse,),
        place=place,
        task=Task.REFERENCE if reference else Task.VERSE,
        detail=reason or VEIL,
        prompt=Prompt.NONE if reference else prompt,
        way=Way.TYPED if reference and way is Way.LETTERS else way,
        level=level,
        title="What is the card’s reference?" if cue else "",
        cue=cue,
        can_help=reason is None,
    )


def _at_stake(question: Question, seat: Seat, has_listener: bool) -> Question:
    """A steal or a challenge from memory is won with the words, unless the seat has another way as its handicap."""
    if question.task is not Task.VERSE or question.detail not in AT_STAKE:
        return question
    if seat.way or question.way.proves:
        return replace(question, way_is_set=True)
    return replace(question, way=Way.ALOUD if question.way.spoken and has_listener else Way.TYPED, way_is_set=True)


def _keep(table: TableState, seat: int, part: Asks | None, before: Met | None, recitation: Recitation) -> None:
    question = recitation.question
    # Once the text is up to be marked, at a check, or after one wrong key too many, leaving counts as a miss.
    if not (recitation.grade or question.way.spoken or recitation.too_helped):
        return
    verse = question.verses[0].id
    if part:
        table.answers[part] = recitation.passed
    if part is Asks.TEXT:
        table.answers[_FROM_MEMORY] = question.task is Task.VERSE
        table.answers[_RUNG] = next(int(rung) for rung, task in GAME_TASKS.items() if task is question.task)
        table.meet(table.people, verse)
    if not (question.wants_fact and recitation.passed):
        table.met[seat][verse] = _met(before, recitation)
    if recitation.can_overrule:
        [recorded] = recitation.recorded
        table.verdict = {
            "day": table.store.today().isoformat(),
            "part": part,
            "cue": question.cue if question.wants_fact else "",
            "before": before,
            "uid": recorded.uid,
            "effect": recorded.effect,
            "attempt": recorded.attempt.to_json(),
        }
    table.save()


def _met(before: Met | None, recitation: Recitation) -> Met:
    """What counted for the schedule stands, whatever practice follows it."""
    if counted := _COUNTED.get(recitation.recorded[0].effect):
        return counted
    if before and before in (*_COUNTED.values(), Met.CLIMBED):
        return before
    if not recitation.passed:
        return Met.MISSED
    return Met.RECALLED if recitation.question.task is Task.VERSE else Met.CLIMBED
