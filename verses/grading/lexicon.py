"""The word lists."""

from importlib import import_module


def warm_up() -> None:
    """Loads what grading will need."""
    import_module("rapidfuzz.distance")
