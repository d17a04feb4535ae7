"""A plan, and a finished sitting, in sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from math import ceil
from typing import NamedTuple

from progress.plan.estimate import minutes
from progress.plan.misdated import dated_ahead
from progress.plan.pace import queue
from progress.plan.planner import DayPlan
from progress.plan.recitals import Ids, so_far, stretches
from progress.plan.references import due_days
from progress.players import Player
from progress.schedule.attempts import COLD, RECITAL, Attempt, Task
from progress.schedule.mastery import Mastery
from progress.schedule.memories import PRIMED_FOR
from progress.schedule.recording import Recorded
from progress.schedule.scheduling import Effect
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList
from trainer.core.day_words import DAY_OF_REST, small_work
from trainer.core.drill.goals import Prospects, prospects
from trainer.core.drill.known import NOTHING_TO_TEST
from trainer.core.drill.sitting import Practice, Sitting
from trainer.core.phrasing import count, listed, listed_up_to, when
from trainer.core.recall.facts import FACTS
from verses.grading import Verdict
from verses.references import Passage
from verses.verse import VerseId

_MOST_NAMED = 4
_TALLIED = {Task.CONTRAST: "Tricky words right", Task.REFERENCE: "References named", Task.UNIQUE_WORD: "Words found"}


def nothing_for(practice: Practice) -> str:
    if practice is Practice.KNOWN:
        return NOTHING_TO_TEST
    return "There is no verse to practise: each is either due or not yet started."


def named(verses: VerseList, ids: Iterable[VerseId]) -> str:
    """As in "Psalm 23:1-3, John 3:16 and 12 more"."""
    runs: list[list[VerseId]] = []
    for id in ids:
        if runs and runs[-1][-1] == id._replace(verse=id.verse - 1):
            runs[-1].append(id)
        else:
            runs.append([id])
    names = [str(verses.passage(run)) for run in runs[:_MOST_NAMED]]
    more = sum(map(len, runs[_MOST_NAMED:]))
    return listed([*names, f"{more:,} more"] if more else names)


def headline(store: Store, player: Player, plan: DayPlan, *, again: bool = False) -> str:
    """`again` is for after a sitting."""
    if plan.empty:
        if not plan.verses.memories:
            return "You have no verses yet."
        if player.settings.rests_on(plan.verses.today):
            return DAY_OF_REST
        if plan.waiting:
            return f"You have reached today’s limit of {count(player.settings.daily_limit, 'verse')}."
        if plan.resting:
            return "Nothing can be reviewed just now."
        return "That is all for today." if plan.done or again else "Nothing is due today."
    recitals = [ids for ids in plan.recitals if len(ids) > 1]
    rehearsals = [ids for ids in plan.recitals if len(ids) == 1]
    kinds = ((plan.unrecited, "review"), (rehearsals, "rehearsal"), (recitals, "recital"), (plan.new, "new verse"))
    work = [count(len(each), noun) for each, noun in kinds if each]
    work += small_work(plan)
    label = "Left for today" if again or plan.done else "Today"
    return f"{label}: {listed(work)}, about {count(minutes(store, player, plan), 'minute')}."


def contents(plan: DayPlan) -> list[str]:
    """What the plan holds. The verses whose references will be asked are not named."""
    rehearsed = [ids[0] for ids in plan.recitals if len(ids) == 1]
    recited = [recital(plan.verses, ids) for ids in plan.recitals if len(ids) > 1]
    more = len(recited) - _MOST_NAMED
    lines = {
        "Review": named(plan.verses, plan.unrecited),
        "Rehearse": named(plan.verses, rehearsed),
        "Recite": listed([*recited[:_MOST_NAMED], *[f"{more:,} more"] * (more > 0)]),
        "Tricky spots in": named(plan.verses, plan.troubles),
        "Learn": named(plan.verses, plan.new),
    }
    return [f"{label}: {what}" for label, what in lines.items() if what]


def recital(verses: VerseList, ids: Ids) -> str:
    """As in "Psalm 23", or "Romans 8 so far (28 of 39)"."""
    if entry := verses.begun_by(ids):
        return f"{entry.reference} so far ({len(ids):,} of {len(entry.verses):,})"
    return str(verses.passage(ids))


def goals_ahead(plan: DayPlan, player: Player) -> Prospects:
    """The nearest few."""
    goals = sorted(plan.goals, key=lambda goal: goal.day < plan.verses.today)
    return prospects(plan, player, goals[:_MOST_NAMED])


def _under_way(verses: VerseList) -> list[Entry]:
    """Part-learnt passages, but for those that a goal tells of."""
    unpaced = (entry for entry in verses.passages if not (entry.paused or entry.goal))
    return [entry for entry in unpaced if 0 < len(verses.unstarted(entry)) < len(entry.verses)]


def outlook(store: Store, player: Player, plan: DayPlan) -> list[str]:
    """What the plan leaves out and why, how far passages have come, and, with nothing to do, what comes next."""
    verses, limit = plan.verses, player.settings.daily_limit
    lines, ahead = [], dated_ahead(store, verses)
    if ahead:
        which = named(verses, verses.in_order(ahead))
        lines.append(f"Last seen on a day still to come, so a clock is or was wrong: {which}.")
    if plan.waiting:
        days = count(ceil(len(plan.waiting) / limit), "more day")
        lines.append(
            f"{count(len(plan.waiting), 'more verse is', 'more verses are')} due. They are spread over at least "
            f"{days}, {limit} a day, most at risk first."
        )
    if resting := [id for id in plan.resting if id not in ahead]:
        ready = max(verses.memories[id].shown_at or 0 for id in resting) + PRIMED_FOR + 59
        lines.append(
            f"Due, but seen too lately for a pass to count: {named(verses, verses.in_order(resting))}. "
            f"Come back after {datetime.fromtimestamp(ready, store.now().tzinfo):%H:%M}."
        )
    for entry in _under_way(verses)[:_MOST_NAMED]:
        size = len(entry.verses)
        lines.append(f"{entry.reference}: {size - len(verses.unstarted(entry)):,} of {size:,} verses started.")
    if plan.empty and not plan.waiting:
        if dates := Counter(memory.due for memory in verses.ahead if memory.due):
            lines.append(f"Next review: {count(dates[min(dates)], 'verse')} {when(min(dates), verses.today)}.")
        lines += _references_to_come(due_days(store, player, verses), verses.today)
        if unstarted := len(queue(verses)):
            pace = f"up to {player.settings.new_limit} a day" if player.settings.new_limit else "none a day, as set"
            paced = any(goal.pace for goal in plan.goals)
            lines.append(f"Still to learn: {count(unstarted, 'verse')}{'' if paced else f', {pace}'}.")
        if verses.memories and all(memory.paused for memory in verses.memories.values()):
            lines.append("All your verses are paused.")
    return lines


def _references_to_come(days: list[date], today: date) -> list[str]:
    if waiting := sum(day <= today for day in days):
        return [f"{count(waiting, 'reference is', 'references are')} due, but must wait for another day."]
    return [f"Next reference: {when(min(days), today)}."] if days else []


def if_date_is_right(store: Store) -> str:
    """The opening of an offer to redate, which only the learner can know to be right."""
    now = store.now()
    return f"If today really is {now.day} {now:%B %Y}"


class SummaryLine(NamedTuple):
    """`good` is None for a line that is neither good news nor bad."""

    good: bool | None
    words: str


def outcomes(sitting: Sitting, now: VerseList) -> list[SummaryLine]:
    """What a sitting did, with `now` the list as it stands after it."""
    recorded = [each for each in sitting.recorded if each.attempt.verdict is not Verdict.CHECK]
    before, quiz = sitting.learner.verses, sitting.round
    recited = _verses(e for e in recorded if e.attempt.detail == RECITAL and e.attempt.verdict is Verdict.PASS)
    broken = any(each.attempt.detail == RECITAL and each.attempt.verse.id not in recited for each in sitting.recorded)

    def with_effect(*effects: Effect) -> list[VerseId]:
        return _verses(each for each in recorded if each.effect in effects)

    def line(good: bool | None, label: str, ids: Sequence[VerseId]) -> list[SummaryLine]:
        return [SummaryLine(good, f"{label}: {named(now, now.in_order(ids))}")] if ids else []

    counted = {*with_effect(Effect.STARTED, Effect.GOOD, Effect.HARD, Effect.AGAIN)}
    worded = _verses(each for each in recorded if each.attempt.task not in (*FACTS, Task.CONTRAST))
    rest = [id for id in worded if id not in counted and id in now.memories]
    tested = {*_verses(each for each in recorded if each.attempt.detail == COLD)}
    known = [id for id in with_effect(Effect.STARTED) if id in tested]
    lines = [
        *([SummaryLine(quiz.score > 0 or None, quiz.total)] if quiz and quiz.answered else []),
        *line(True, f"Known already, {len(known):,} of {len(tested):,}", known),
        *line(True, "Started", [id for id in with_effect(Effect.STARTED) if id not in tested]),
        *line(True, "Remembered", with_effect(Effect.GOOD)),
        *line(True, "Remembered with help", with_effect(Effect.HARD)),
        *line(True, "Right in the recital" if broken else "Recited in one go", recited if len(recited) > 1 else []),
        *line(False, "Missed, so back sooner", with_effect(Effect.AGAIN)),
        *line(
            None, "Left to learn" if tested else "Not started yet", [id for id in rest if not now.memories[id].schedule]
        ),
        *line(None, "Practised, with no change of date", [id for id in rest if now.memories[id].schedule]),
    ]
    for level in (Mastery.FAMILIAR, Mastery.KNOWN, Mastery.BY_HEART):
        risen = [
            id
            for id in sorted(counted & now.memories.keys())
            if now.memories[id].level is level and before.memories[id].level.rank < level.rank
        ]
        lines += line(True, f"Now {level.replace('-', ' ')}", risen)
    for task, label in _TALLIED.items():
        if first_tries := _first_tries(recorded, task):
            missed = [each for each in first_tries if each.verdict is not Verdict.PASS]
            score = f"{label}: {len(first_tries) - len(missed)} of {len(first_tries)}"
            names = dict.fromkeys(str(each.passage) for each in missed)
            lines.append(
                SummaryLine(
                    not missed or None, score + f"; missed {listed_up_to([*names], _MOST_NAMED)}" * bool(missed)
                )
            )
    for passage in to_recite(sitting, now):
        lines.append(SummaryLine(True, f"Every verse of {passage} is started, so it is ready to recite whole"))
    return lines


def _first_tries(recorded: Iterable[Recorded], task: Task) -> list[Attempt]:
    """One for each question: a verse, a passage, or a word that comes only once."""
    found: dict[object, Attempt] = {}
    for attempt in (each.attempt for each in recorded if each.attempt.task is task):
        found.setdefault((attempt.passage, task is Task.UNIQUE_WORD and attempt.detail), attempt)
    return list(found.values())


def title(sitting: Sitting | None, lines: Sequence[SummaryLine]) -> str:
    """Over a sitting's outcomes, or over the plan before one."""
    return "Well done!" if sitting and gains(sitting) else "How it went" if lines else "Your day"


def gains(sitting: Sitting) -> list[VerseId]:
    """The verses that it started, or that were remembered."""
    return _verses(each for each in sitting.recorded if each.effect in (Effect.STARTED, Effect.GOOD, Effect.HARD))


def to_recite(sitting: Sitting, now: VerseList) -> list[Passage]:
    """Passages that this sitting completed and did not recite, as when one is longer than the daily limit."""
    started = {*_verses(each for each in sitting.recorded if each.effect is Effect.STARTED)}
    started -= {*_verses(each for each in sitting.recorded if each.attempt.detail == RECITAL)}
    touched = (ids for entry in now.passages for ids in stretches(entry) if not started.isdisjoint(ids))
    whole = dict.fromkeys(ids for ids in touched if len(ids) > 1 and so_far(now, ids) == ids)
    return [now.passage(ids) for ids in whole][:_MOST_NAMED]


def _verses(recorded: Iterable[Recorded]) -> list[VerseId]:
    return list(dict.fromkeys(each.attempt.verse.id for each in recorded))
