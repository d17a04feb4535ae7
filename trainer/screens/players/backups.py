"""Backing up and restoring from the Players screen, one question after another."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from progress import rotation
from progress.backups import Label, write_backup, write_player_backup
from progress.players import Player
from progress.restoring import Restored, contents, restore
from progress.store import Store
from trainer import paths
from trainer.backup_words import moment, said_of
from trainer.files import typed_path
from trainer.screens.dialogs import Ask, Choose, Confirm
from trainer.screens.working import Working, ask
from verses.errors import ByHeartError

if TYPE_CHECKING:
    from trainer.screens.players.screen import PlayersScreen

_REASONS = {rotation.BEFORE_RESTORE: "just before a restore", rotation.BEFORE_UPDATE: "just before an update"}
_Step = tuple[str, Callable[[], object]]


class BackupQuestions:
    def __init__(self, screen: "PlayersScreen") -> None:
        self._screen, self._store = screen, screen.store

    def begin(self) -> None:
        player = self._screen.highlighted
        self._offer(
            "Backups",
            "By Heart keeps its own backups on this computer. Save one somewhere else too, in case it is lost.",
            ("Save everything to a file", partial(self._ask_where, None)),
            (f"Save only {player.name}, to carry to another computer", partial(self._ask_where, player)),
            ("Restore from a file", self._ask_which),
            ("Go back to an automatic backup", self._offer_automatic),
        )

    def _offer(self, title: str, intro: str, *steps: _Step) -> None:
        ask(self._screen, Choose(title, steps, intro), lambda step: step())

    def _tell(self, title: str, words: str) -> None:
        self._offer(title, words, ("Close", lambda: None))

    def _ask_where(self, player: Player | None) -> None:
        whose = re.sub(r"\W+", "-", player.name).strip("-") if player else "everything"
        suggested = Path.cwd() / f"{whose}-{self._store.today()}.byheart"
        ask(self._screen, Ask("Save a backup", "Save it as", typed_path, str(suggested)), partial(self._save, player))

    def _save(self, player: Player | None, target: Path) -> None:
        database, clock = self._store.path, self._store.clock

        def save() -> str:
            if player is None:
                write_backup(database, target, clock(), paths.bibles_folder())
            else:
                with Store(database, clock) as own:
                    write_player_backup(own, player, target)
            return f"Saved {player.name if player else 'everything'} to {target.absolute()}."

        ask(self._screen, Working("Saving…", save), partial(self._tell, "Saved"))

    def _ask_which(self) -> None:
        def existing(text: str) -> Path:
            if not os.path.isfile(path := typed_path(text)):  # noqa: PTH113 (Path.is_file raises on a long name)
                raise ByHeartError(f"There is no file {path}.")
            return path

        nearby = sorted(Path().glob("*.byheart"))
        question = "The backup’s file. You can drag it onto this window."
        ask(self._screen, Ask("Restore", question, existing, str(nearby[-1]) if nearby else ""), self._look_in)

    def _offer_automatic(self) -> None:
        steps = [
            (f"{each.day}  {_REASONS.get(each.reason, '')}", partial(self._look_in, each.path))
            for each in rotation.automatic_backups(self._store.path)
        ]
        if steps:
            self._offer("Automatic backups", "The latest is first.", *steps)
        else:
            self._tell("Automatic backups", "There are none yet.")

    def _look_in(self, path: Path) -> None:
        looking = Working("Checking the backup…", lambda: contents(path, self._store.path))
        ask(self._screen, looking, lambda found: self._offer_contents(path, *found))

    def _offer_contents(self, path: Path, label: Label, players: dict[str, str | None]) -> None:
        steps: list[_Step] = [
            (f"Merge {name} into {here} here" if here else f"Add {name} here", partial(self._restore, path, name, None))
            for name, here in players.items()
        ]
        if label.player is None:
            steps.insert(0, ("Replace everything here with it", partial(self._confirm, path, label)))
        elif players:
            steps.append(("They have another name here…", partial(self._ask_name, path, label.player)))
        intro = f"A backup of {label.player or 'everything'}, from {moment(label.made)}. A merge loses no practice."
        self._offer("Restore", intro, *steps)

    def _ask_name(self, path: Path, player: str) -> None:
        question = f"Who is {player} on this computer? A new name makes a new player."
        ask(self._screen, Ask("Restore", question, str), partial(self._restore, path, player))

    def _confirm(self, path: Path, label: Label) -> None:
        question = f"Every player goes back to {moment(label.made)}. What is here now is first saved as a backup."
        confirm = Confirm("Replace everything?", question, "Replace", "Go back")
        ask(self._screen, confirm, lambda yes: self._restore(path, None, None) if yes else None)

    def _restore(self, path: Path, player: str | None, name: str | None) -> None:
        job = partial(restore, path, self._store.path, paths.bibles_folder(), player, name, self._store.clock)
        ask(self._screen, Working("Restoring…", job), self._restored)

    def _restored(self, done: Restored) -> None:
        self._store.reopen()
        self._screen.forget_removals()
        self._screen.show(done.player)
        self._tell("Restored", said_of(done))
