"""Where the user's files are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    if chosen := os.environ.get("BYHEART_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("byheart", appauthor=False)


def database_file() -> Path:
    return data_folder() / "byheart.db"


def bibles_folder() -> Path:
    return data_folder() / "bibles"


def cache_folder() -> Path:
    """Files that are made again if they are missing."""
    return data_folder() / "cache"
