"""References, Bible text, words, grading, prompts, packs and file readers.

Only the names in `__all__` are public.
"""

from verses.errors import ByHeartError

__all__ = ["ByHeartError"]
