"""Why a recitation failed, in one sentence."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from verses.grading.verdicts import Grade, Verdict
from verses.verse import Verse
from verses.words import same_words

if TYPE_CHECKING:
    from verses.bible import Translation


def explain(grade: Grade, verses: Sequence[Verse], typed: str, others: Iterable[Translation] = ()) -> str:
    if grade.verdict is Verdict.FAIL:
        for other in others:
            if typed and same_words(" ".join(other.texts.get(verse.id, "") for verse in verses), typed):
                return f"That is the {other.name}'s wording."
    return ""
