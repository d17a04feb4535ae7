"""The TUI, the command line, reports and print. The command line is public; the Python names are not."""

__all__: list[str] = []
