"""A plan, and a finished sitting, in sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple

from progress.plan.estimate import minutes
from progress.plan.misdated import dated_ahead
from progress.plan.pace import Goal, queue
from progress.plan.planner import RECITAL, Plan
from progress.players import Player
from progress.schedule.attempts import Task
from progress.schedule.mastery import Mastery
from progress.schedule.memories import PRIMED_FOR, Memory
from progress.schedule.recording import Recorded
from progress.schedule.scheduling import Effect
from progress.storage.store import Store
from progress.verse_list import Entry, VerseList
from trainer.core.drill.extras import whole_passages
from trainer.core.drill.sitting import Sitting
from trainer.core.phrasing import count, listed, when
from verses.grading import Verdict
from verses.references import Passage
from verses.verse import VerseId

NOTHING_TO_PRACTISE = "There is no verse to practise: each is either due or not yet started."
_MOST_NAMED = 4


def named(ids: Iterable[VerseId]) -> str:
    """As in "Psalm 23:1-3, John 3:16 and 12 more"."""
    runs: list[list[VerseId]] = []
    for id in ids:
        if runs and runs[-1][-1] == id._replace(verse=id.verse - 1):
            runs[-1].append(id)
        else:
            runs.append([id])
    names = [str(Passage(run[0], run[-1])) for run in runs[:_MOST_NAMED]]
    more = sum(map(len, runs[_MOST_NAMED:]))
    return listed([*names, f"{more:,} more"] if more else names)


def headline(store: Store, player: Player, plan: Plan, *, again: bool = False) -> str:
    """`again` is for after a sitting."""
    if plan.empty:
        if not plan.verses.memories:
            return "You have no verses yet."
        if plan.waiting:
            return f"You have reached today’s limit of {count(player.settings.daily_limit, 'verse')}."
        if plan.resting:
            return "Nothing can be reviewed just now."
        return "That is all for today." if plan.done or again else "Nothing is due today."
    work = [count(len(ids), noun) for ids, noun in ((plan.reviews, "review"), (plan.new, "new verse")) if ids]
    label = "Left for today" if again or plan.done else "Today"
    return f"{label}: {listed(work)}, about {count(minutes(store, player, plan), 'minute')}."


def contents(plan: Plan) -> list[str]:
    """What the plan holds. The verses whose references will be asked are not named."""
    lines = [f"{label}: {named(ids)}" for label, ids in (("Review", plan.reviews), ("Learn", plan.new)) if ids]
    if plan.recitals:
        lines.append(f"Recite whole: {listed([str(Passage(ids[0], ids[-1])) for ids in plan.recitals])}")
    return lines


def outlook(store: Store, player: Player, plan: Plan) -> list[str]:
    """What the plan leaves out and why, how the goals stand, and, with nothing to do, what comes next."""
    verses, limit = plan.verses, player.settings.daily_limit
    lines, ahead = [], dated_ahead(store, verses)
    if ahead:
        lines.append(f"Last seen on a day still to come, so a clock is or was wrong: {named(verses.in_order(ahead))}.")
    if plan.waiting:
        days = count(ceil(len(plan.waiting) / limit), "more day")
        lines.append(
            f"{count(len(plan.waiting), 'more verse is', 'more verses are')} due. They are spread over at least "
            f"{days}, {limit} a day, most at risk first."
        )
    if resting := [id for id in plan.resting if id not in ahead]:
        ready = max(verses.memories[id].shown_at or 0 for id in resting) + PRIMED_FOR + 59
        lines.append(
            f"Due, but seen too lately for a pass to count: {named(verses.in_order(resting))}. "
            f"Come back after {datetime.fromtimestamp(ready, store.now().tzinfo):%H:%M}."
        )
    lines += [_goal(goal, plan, limit) for goal in plan.goals[:_MOST_NAMED]]
    if plan.empty and not plan.waiting:
        if dates := Counter(memory.due for memory in verses.ahead if memory.due):
            lines.append(f"Next review: {count(dates[min(dates)], 'verse')} {when(min(dates), verses.today)}.")
        if unstarted := len(queue(verses)):
            pace = f"up to {player.settings.new_limit} a day" if player.settings.new_limit else "none a day, as set"
            lines.append(f"Still to learn: {count(unstarted, 'verse')}{'' if plan.goals else f', {pace}'}.")
        if verses.memories and all(memory.paused for memory in verses.memories.values()):
            lines.append("All your verses are paused.")
    return lines


def if_date_is_right(store: Store) -> str:
    """The opening of an offer to redate, which only the learner can know to be right."""
    now = store.now()
    return f"If today really is {now.day} {now:%B %Y}"


def _goal(goal: Goal, plan: Plan, limit: int) -> str:
    name = f"Goal: {goal.entry.reference} by {goal.day.day} {goal.day:%B}."
    if not goal.pace:
        return f"{name} That has passed, with {count(goal.left, 'verse')} to go at the usual pace."
    line = f"{name} {count(goal.left, 'verse')} to go, at {goal.pace} a day."
    if set(goal.wanted) <= set(plan.new):
        return line
    return f"{line} Your daily limit of {limit} leaves no room for that today."


class SummaryLine(NamedTuple):
    """`good` is None for a line that is neither good news nor bad."""

    good: bool | None
    words: str


def outcomes(sitting: Sitting, now: VerseList) -> list[SummaryLine]:
    """What a sitting did, with `now` the list as it stands after it."""
    recorded = [each for each in sitting.recorded if each.attempt.verdict is not Verdict.CHECK]
    before = sitting.desk.verses
    recited = _verses(e for e in recorded if e.attempt.detail == RECITAL and e.attempt.verdict is Verdict.PASS)

    def with_effect(*effects: Effect) -> list[VerseId]:
        return _verses(each for each in recorded if each.effect in effects)

    def line(good: bool | None, label: str, ids: Sequence[VerseId]) -> list[SummaryLine]:
        return [SummaryLine(good, f"{label}: {named(now.in_order(ids))}")] if ids else []

    counted = {*with_effect(Effect.STARTED, Effect.GOOD, Effect.HARD, Effect.AGAIN)}
    worded = _verses(each for each in recorded if each.attempt.task is not Task.REFERENCE)
    rest = [id for id in worded if id not in counted and id in now.memories]
    lines = [
        *line(True, "Started", with_effect(Effect.STARTED)),
        *line(True, "Remembered", with_effect(Effect.GOOD)),
        *line(True, "Remembered with help", with_effect(Effect.HARD)),
        *line(True, "Recited in one go", recited if len(recited) > 1 else []),
        *line(False, "Missed, so back sooner", with_effect(Effect.AGAIN)),
        *line(None, "Not started yet", [id for id in rest if not now.memories[id].schedule]),
        *line(None, "Practised, with no change of date", [id for id in rest if now.memories[id].schedule]),
    ]
    for level in (Mastery.FAMILIAR, Mastery.KNOWN, Mastery.BY_HEART):
        risen = [
            id
            for id in sorted(counted & now.memories.keys())
            if now.memories[id].level(now.today) is level and _last_told(before.memories[id]).rank < level.rank
        ]
        lines += line(True, f"Now {level.replace('-', ' ')}", risen)
    if asked := [each.attempt.verdict is Verdict.PASS for each in recorded if each.attempt.task is Task.REFERENCE]:
        lines.append(SummaryLine(all(asked) or None, f"References named: {sum(asked)} of {len(asked)}"))
    for entry in [entry for entry in now.passages if not counted.isdisjoint(entry.verses)][:_MOST_NAMED]:
        if left := len(now.unstarted(entry)):
            size = len(entry.verses)
            lines.append(SummaryLine(None, f"{entry.reference}: {size - left} of {size} verses started"))
    for entry in to_recite(sitting, now):
        lines.append(SummaryLine(True, f"Every verse of {entry.reference} is started, so it is ready to recite whole"))
    return lines


def _last_told(memory: Memory) -> Mastery:
    """Its level at its last review. Most levels are reached on the days between, when nobody is there to be told."""
    return memory.level(memory.schedule.reviewed) if memory.schedule else Mastery.NEW


def to_recite(sitting: Sitting, now: VerseList) -> list[Entry]:
    """Passages that this sitting completed and did not recite, as when one is longer than the daily limit."""
    started = {*_verses(each for each in sitting.recorded if each.effect is Effect.STARTED)}
    started -= {*_verses(each for each in sitting.recorded if each.attempt.detail == RECITAL)}
    return [entry for entry in whole_passages(now) if not started.isdisjoint(entry.verses)]


def _verses(recorded: Iterable[Recorded]) -> list[VerseId]:
    return list(dict.fromkeys(each.attempt.verse.id for each in recorded))
