"""Players, their verses, the log of attempts and the schedules that follow from it. Nothing here is public."""

__all__: list[str] = []
