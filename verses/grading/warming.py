"""Loading ahead of need."""

from importlib import import_module

from verses.grading.concordance import concordance
from verses.grading.lexicon import lexicon


def warm_up() -> None:
    """Loads all that grading and explaining may need, so that no answer waits for it. Safe from any thread."""
    for library in ("rapidfuzz", "jellyfish"):
        import_module(library)
    lexicon()
    concordance()
