"""A verse's weak words and past attempts, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from progress.reports.recalls import GameRecall
from progress.schedule.attempts import COLD, VEIL, Task
from progress.schedule.history import PastAttempt, WordRecord
from progress.schedule.scheduling import Effect
from trainer.core.phrasing import count
from verses.grading.verdicts import Verdict
from verses.prompts import Prompt, Way
from verses.words import words

_TASKS = {
    Task.LADDER: "learning step",
    Task.PHRASE: "one phrase",
    Task.BLANKS: "blanks",
    Task.ORDER: "word order",
    Task.REFERENCE: "reference",
    Task.PUZZLE: "puzzle",
    Task.CONTRAST: "tricky words",
    Task.UNIQUE_WORD: "once-only word",
}
_VERDICTS = {Verdict.PASS: "passed", Verdict.FAIL: "missed", Verdict.CHECK: "unfinished"}
# What a recall was for, by its attempt's `detail`.
_OCCASIONS = {"steal": "steal", "quote-it": "Quote it!", "recite": "for a reward", VEIL: "due verse", COLD: COLD}


def shade(record: WordRecord) -> int:
    """0 for a word never missed, up to 3 for one missed more than once and in a third of its attempts."""
    if record.missed < 2:
        return record.missed
    share = record.missed / record.asked
    return 3 if share >= 1 / 3 else 2 if share >= 0.1 else 1


def pieces(text: str, records: Sequence[WordRecord]) -> Iterator[tuple[str, WordRecord | None]]:
    """All of `text`: each word with its record, and what lies between them."""
    done = 0
    for word, record in zip(words(text), records, strict=True):
        yield text[done : word.start], None
        yield word.text, record
        done = word.end
    yield text[done:], None


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number:,} times")


def slips(records: Sequence[WordRecord]) -> list[str]:
    """What went wrong, the commonest first."""
    found: Counter[str] = Counter()
    for record in records:
        found.update({f"“{typed}” for “{record.word}”": times for typed, times in record.instead.items()})
        found[f"“{record.word}” missed"] += record.missed - record.instead.total()
    return [f"{slip}, {_times(times)}" for slip, times in found.most_common() if times]


def outcome(past: PastAttempt) -> str:
    """How it went, with everything that kept it from being an unaided review. It holds none of the verse's words."""
    attempt = past.attempt
    details = {
        _OCCASIONS.get(attempt.detail, ""): attempt.detail in _OCCASIONS,
        _TASKS.get(attempt.task, ""): attempt.task is not Task.VERSE,
        "with a prompt": attempt.prompt is not Prompt.NONE,
        count(attempt.helps, "help"): attempt.helps > 0,
        "aloud": attempt.way is Way.ALOUD,
        "self-marked": attempt.way is Way.SELF,
        "by first letters": attempt.way is Way.LETTERS,
        "just seen": past.primed and attempt.task is Task.VERSE,
        "overruled": attempt.overruled,
    }
    kind = "Started" if past.effect is Effect.STARTED else "Review" if past.effect.updates else "Practice"
    return ", ".join([f"{kind}: {_VERDICTS[attempt.verdict]}", *(said for said, applies in details.items() if applies)])


def recall_outcome(recall: GameRecall) -> str:
    details = (_OCCASIONS.get(recall.detail), _TASKS.get(recall.task), "overruled" * recall.overruled)
    return ", ".join([_VERDICTS[recall.verdict], *filter(None, details)])
