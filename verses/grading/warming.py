"""Loading ahead of need."""

from verses.grading.concordance import concordance
from verses.grading.lexicon import lexicon


def warm_up() -> None:
    """Loads all that grading and explaining may need, so that no answer waits for it. Safe from any thread."""
    lexicon()
    concordance()
