"""Errors that the user can mend, as against trouble with the file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from progress.storage.store import StorageError
from verses.errors import ByHeartError


@contextmanager
def on_refusal(tell: Callable[[ByHeartError], object]) -> Iterator[None]:
    """Hands `tell` an error that the user can mend. Trouble with the file goes on, and ends the app."""
    try:
        yield
    except StorageError:
        raise
    except ByHeartError as error:
        tell(error)
