"""Telling a damaged file from a bug, once something has gone wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from verses.errors import ByHeartError


@contextmanager
def suspecting_damage(database: Path) -> Iterator[None]:
    """A damaged row can give any error at all. If the file is damaged, that is the error; if not, the first stands."""
    try:
        yield
    except (ByHeartError, OSError):
        raise
    except Exception:
        from progress.backup.soundness import refuse_if_damaged  # too slow for the way to the home screen

        refuse_if_damaged(database)
        raise
