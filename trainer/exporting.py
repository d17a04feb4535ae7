"""Writing a player's verse list to a file."""

from pathlib import Path

from progress import library
from progress.memories import memories
from progress.players import Player
from progress.store import Store
from trainer.files import write_file
from verses.errors import ByHeartError
from verses.lists.writing import Listed, write_anki, write_csv

WRITERS = {"csv": write_csv, "anki": write_anki}


def form_for(path: Path) -> str:
    """Which of `WRITERS` a file's name asks for."""
    return "anki" if path.suffix.lower() in (".txt", ".tsv") else "csv"


def exported(store: Store, player: Player, form: str) -> tuple[bytes, int]:
    """The player's list in one of `WRITERS`, and how many passages it has."""
    learning = memories(store, player)
    items = [
        Listed(entry.passage, [learning[id].verse for id in entry.verses], entry.tags)
        for entry in library.entries(store, player)
    ]
    return WRITERS[form](items), len(items)


def export_list(store: Store, player: Player, path: Path, form: str | None = None) -> int:
    """A file that is there already is replaced only by a whole one."""
    if path.suffix.lower() in (".apkg", ".xlsx", ".xls", ".ods", ".docx", ".pdf", ".json", ".db"):
        raise ByHeartError(f"By Heart does not export {path.suffix}. Use .csv for a spreadsheet, or .txt for Anki.")
    data, passages = exported(store, player, form or form_for(path))
    write_file(path, data)
    return passages
