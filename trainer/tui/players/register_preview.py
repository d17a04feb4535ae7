"""Who is in a register, before they are added."""

from collections.abc import Iterator

from textual.binding import Binding

from progress.players import is_taken
from trainer.core.phrasing import count
from trainer.core.players.register import Register
from trainer.tui.importing.preview import HELP, Preview, Shown


class RegisterPreview(Preview[Register, list[str]]):
    """Closes with the names."""

    TITLE = "Preview of the register"
    HELP = f"{HELP} S swaps first and last names.\n\n+ is new, and = is a player already."
    BINDINGS = [Binding("s", "swap", "Swap first and last")]

    @property
    def found(self) -> Register:
        return self.result

    def rows(self) -> Iterator[Shown]:
        for line, name in self.found.rows:
            here = is_taken(self.store, name)
            yield Shown("=" if here else "+", line, name, about=[f"{name} is a player already."] * here)

    def _new(self) -> int:
        return sum(not is_taken(self.store, name) for name in self.found.names)

    def summary(self) -> str:
        return f"Read as {self.found.form}: {count(self._new(), 'new player')}."

    def accept_label(self) -> str:
        return f"Add {count(self._new(), 'player')}" if self._new() else ""

    def accept(self) -> None:
        self.finish(self.found.names)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.found.swapped()) if action == "swap" else super().check_action(action, parameters)

    def action_swap(self) -> None:
        if answers := self.found.swapped():
            self.read_again(answers)
