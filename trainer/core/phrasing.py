"""Counts and dates as a person would say them."""

from datetime import date


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def when(day: date, today: date) -> str:
    days = (day - today).days
    named = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return named.get(days) or (f"in {days} days" if days > 0 else f"{-days} days ago")


def listed(names: list[str]) -> str:
    """As in "red, white and blue"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def listed_up_to(names: list[str], most: int) -> str:
    """As in "red, white and 3 more"."""
    return listed([*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names)
