"""The bots. Each sees only its seat's view."""
