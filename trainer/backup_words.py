"""What the command line and the Players screen say about backups."""

from datetime import datetime

from progress.restoring import Restored
from trainer.bibles import translation_titles
from trainer.phrasing import count, listed


def moment(when: datetime) -> str:
    return f"{when.day} {when:%B %Y at %H:%M}"


def said_of(done: Restored) -> str:
    if done.player is None or done.copied is None:
        lines = [f"Restored everything as it was on {moment(done.made)}."]
        if done.before:
            lines.append(f"What was here before is in {done.before}.")
    else:
        new, name = done.copied, done.player.name
        parts = [count(new.attempts, "new attempt")]
        parts += [count(new.entries, "change") + " to the list"] * bool(new.entries)
        parts += [count(new.games, "saved game")] * bool(new.games)
        anything = new.events or new.entries or new.games
        lines = [f"Merged into {name}: {listed(parts)}." if anything else f"{name} has everything in it already."]
        if anything and done.before:
            lines.append(f"To undo this, restore {done.before}.")
        if (translation := done.player.settings.translation) not in translation_titles():
            lines.append(f"Their verses keep their words, but to add more in the {translation}, install it here.")
    if done.base:
        lines.append(f"The file here was damaged, so everyone was first restored from {done.base}.")
    if done.damaged:
        lines.append(f"The damaged file is kept as {done.damaged}.")
    return "\n".join(lines)
