"""A reminder for each day but the day of rest, as an entry for the player's own calendar (RFC 5545)."""

from datetime import UTC, datetime, time, timedelta

from progress.players import Player
from verses.errors import ByHeartError

TITLE = "By Heart: say your verses"
_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def reminder_for(player: Player, typed: str, now: datetime) -> bytes:
    """Its time has no zone, so it follows the phone's clock. A later one has the same id, and so can replace it."""
    try:
        start = datetime.combine(now.date(), time.fromisoformat(typed))
    except ValueError:
        raise ByHeartError("Choose a time of day, such as 18:30.") from None
    if (rest := player.settings.rest_day) == start.weekday():
        start += timedelta(days=1)
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//By Heart//Reminder//EN",
        "BEGIN:VEVENT",
        f"UID:byheart-reminder-{player.uid}",
        f"SEQUENCE:{int(now.timestamp()) // 60}",
        f"DTSTAMP:{now.astimezone(UTC):%Y%m%dT%H%M%SZ}",
        f"DTSTART:{start:%Y%m%dT%H%M%S}",
        "DURATION:PT5M",
        "RRULE:FREQ=DAILY" if rest is None else f"RRULE:FREQ=WEEKLY;BYDAY={','.join(_DAYS[:rest] + _DAYS[rest + 1 :])}",
        f"SUMMARY:{TITLE}",
        "TRANSP:TRANSPARENT",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{TITLE}",
        "TRIGGER:PT0S",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ]
    return "".join(f"{line}\r\n" for line in lines).encode()
