"""References, Bible text, words, grading, prompts, packs and file readers.

Only the names in `__all__` are public; docs/architecture.md says how much of each.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from verses.errors import ByHeartError

if TYPE_CHECKING:
    from verses.grading import grade
    from verses.references import parse_references

__all__ = ["ByHeartError", "grade", "parse_references"]

# Imported on first use, because every start of the app imports this package.
_HOMES = {"grade": "verses.grading", "parse_references": "verses.references"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
