"""Who is playing a short game."""

from dataclasses import dataclass

from progress.players import Player

MOST_SEATS = 4
TEAMS = ("Lions", "Eagles", "Whales", "Bears")


@dataclass(frozen=True)
class Seat:
    """A team or a guest has no `player`, and nothing of theirs is recorded."""

    name: str
    player: Player | None = None
