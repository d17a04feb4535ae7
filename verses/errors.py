"""The one error that users see."""


class ByHeartError(Exception):
    """Bad input or a failed operation, with a message that names the cause.

    The command line prints the message and exits 2; the TUI shows it where the user is looking.
    """
