"""Writing a report where the user asks for it."""

from pathlib import Path

from verses.errors import ByHeartError


def save(name: str | Path, text: str, database: Path) -> Path:
    """Write `text` as UTF-8 with its own line ends, never over the player's `database`."""
    try:
        path = Path(name).expanduser()
        if path.is_dir():
            raise ByHeartError(f"Cannot write “{name}”: give the name of a file, not of a folder.")
        if path.exists() and path.samefile(database):
            raise ByHeartError(f"Cannot write {path}: that file holds your progress.")
        path.write_bytes(text.encode())
    except FileNotFoundError:
        raise ByHeartError(f"Cannot write {name}: there is no folder {Path(name).parent}.") from None
    except (OSError, RuntimeError, ValueError) as error:
        raise ByHeartError(f"Cannot write {name}: {getattr(error, 'strerror', None) or error}.") from error
    return path
