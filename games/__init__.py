"""The games, as state machines with no screen, clock or database. Nothing here is public."""

__all__: list[str] = []
