"""Files that the user names: reading the name as typed, and writing there."""

import os
from pathlib import Path

from trainer.core import paths
from verses.errors import ByHeartError


def typed_path(text: str) -> Path:
    """As typed, or as a terminal writes it when a file is dropped on it: in quotes."""
    name = text.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if not name or "\0" in name:
        raise ByHeartError("Give the name of a file.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on "~nobody/x")


def write_file(name: str | Path, data: bytes) -> Path:
    """Write all of `data` or leave the old file as it was; and never over the player's progress or a backup."""
    from progress.backup.archive import is_backup, is_live  # `show` into a pipe loads nothing of `progress`

    try:
        path, database = Path(name).expanduser(), paths.database_file()
        if path.is_dir():
            raise ByHeartError(f"Cannot write “{name}”: give the name of a file, not of a folder.")
        if is_live(database, path) or is_backup(path):
            raise ByHeartError(f"Cannot write {path}: that file holds your progress.")
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            path.write_bytes(data)
            return path
        target = path.resolve()
        partial = target.with_name(f".{target.name}.part")
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except FileNotFoundError:
        raise ByHeartError(f"Cannot write {name}: there is no folder {Path(name).parent}.") from None
    except (OSError, RuntimeError, ValueError) as error:
        raise ByHeartError(f"Cannot write {name}: {getattr(error, 'strerror', None) or error}.") from error
    return path
