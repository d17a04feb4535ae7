"""`byheart grade --batch`: one JSON line in, one JSON line out."""

import json
from collections.abc import Iterable
from typing import TextIO

from verses.errors import ByHeartError
from verses.grading import Grade, Level, grade


def run_batch(lines: Iterable[str], out: TextIO, level: Level) -> None:
    """Answers each line as it comes. A bad line, blank or not, gets an error, so that answers stay in step."""
    for number, line in enumerate(lines, 1):
        try:
            answer = _answer(line, level)
        except ByHeartError as error:
            answer = {"error": f"Line {number}: {error}"}
        # ASCII, which any pipe can carry, and the only way to write a lone surrogate back.
        out.write(json.dumps(answer) + "\n")
        out.flush()


def _answer(line: str, level: Level) -> dict[str, object]:
    graded = grade(*_question(line), level)
    return {"verdict": graded.verdict, "words": words_as_json(graded)}


def words_as_json(graded: Grade) -> list[dict[str, str | None]]:
    return [{"expected": mark.expected, "typed": mark.typed, "result": mark.result} for mark in graded.marks]


def _question(line: str) -> tuple[str, str]:
    shape = 'Give an object with "text" and "typed".'
    line = line.lstrip("\ufeff")
    if not line.strip():
        raise ByHeartError(f"The line is blank. {shape}")
    try:
        question = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        raise ByHeartError(f"That is not JSON ({error.msg}, at character {error.pos + 1}). {shape}") from error
    except (ValueError, RecursionError) as error:
        raise ByHeartError(f"That JSON is nested too deeply or holds too long a number. {shape}") from error
    if not isinstance(question, dict):
        raise ByHeartError(shape)
    for name in ("text", "typed"):
        if not isinstance(question.get(name), str):
            raise ByHeartError(f'"{name}" must be a string.' if name in question else f'"{name}" is missing.')
    return question["text"], question["typed"]
