"""Two copies of one entry, merged a choice at a time, so that a change to one choice never undoes another."""

import json

from progress.storage.store import Row
from progress.verse_list import EARLIER_TAGS, tag_key
from verses.verse import VerseId

_CHOICES = ("goal", "paused", "removed")


def differ(one: Row, other: Row) -> bool:
    """In anything that the player chose."""
    return any(one[name] != other[name] for name in (*_CHOICES, "tags", "verses"))


def merged_entry(ours: Row, theirs: Row) -> Row:
    """Of each choice and each tag the later wins, and in a tie the same one at both ends."""
    copies = [(row, json.loads(row["chosen"])) for row in (ours, theirs)]
    chosen = {key: max(each.get(key, 0) for _, each in copies) for _, times in copies for key in times}
    merged = ours | {"added": min(ours["added"], theirs["added"]), "changed": max(ours["changed"], theirs["changed"])}
    for name in _CHOICES:
        merged[name] = max((times.get(name, 0), bool(row[name]), row[name]) for row, times in copies)[2]
    held = [({tag_key(tag): tag for tag in json.loads(row["tags"])}, times) for row, times in copies]
    tags = {}
    for key in chosen.keys() - {*_CHOICES, EARLIER_TAGS}:
        chosen[key], tags[key] = max((at.get(key, at.get(EARLIER_TAGS, 0)), has.get(key, "")) for has, at in held)
    if ours["tags"] != theirs["tags"]:
        merged["tags"] = json.dumps([tags[key] for key in sorted(tags, key=lambda k: (chosen[k], k)) if tags[key]])
    if ours["verses"] != theirs["verses"]:
        merged["verses"] = " ".join(sorted({*ours["verses"].split(), *theirs["verses"].split()}, key=VerseId.from_osis))
    return merged | {"chosen": json.dumps(chosen, sort_keys=True)}
