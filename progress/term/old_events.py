"""The terms and marks of format 2, which had no ids, written again as format 3 has them.

Each `term` event held a whole term, and was known for a version of another by its verses and its dates.
"""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from progress.storage import log
from progress.storage.log import Event, Kind
from progress.storage.store import Store
from progress.term.history import claim, edit_between, note_edit
from progress.term.weeks import Term, Week, digest, with_ids


@dataclass
class OldRecord:
    """One player's term. `given` is its first event, and each of its `marks` names a week by its key."""

    player: int
    given: Event
    term: Term
    joined: date
    ended: date | None = None
    versions: list[Term] = field(default_factory=list)
    marks: list[Event] = field(default_factory=list)


def old_term(data: dict[str, Any]) -> Term:
    return Term(data["title"], tuple(Week.from_json(week) for week in data["weeks"]))


def _keyed(term: Term) -> dict[str, Week]:
    """Each week by what its marks were stored under: its verses, and a count of the weeks that have them."""
    seen, weeks = Counter[str](), {}
    for week in term.weeks:
        verses = " ".join(f"{passage[0].id.osis}-{passage[-1].id.osis}" for passage in week.passages)
        seen[verses] += 1
        weeks[f"{verses} {seen[verses]}"] = week
    return weeks


def old_records(store: Store, player: int) -> list[OldRecord]:
    found: list[OldRecord] = []
    for event in log.events(store, player, None):
        if event.kind is Kind.TERM:
            _change(found, player, event)
        elif event.kind is Kind.MARK and "replaces" not in event.data:
            key, day = event.data["week"], date.fromisoformat(event.data["day"])
            if weeks := [(each, week) for each in reversed(found) if (week := _keyed(each.term).get(key))]:
                min(weeks, key=lambda pair: abs(pair[1].day - day))[0].marks.append(event)
    return found


def _is_version(term: Term, began: date, of: Term) -> bool:
    days, shared = [*term.span, began], _keyed(term).keys() & _keyed(of).keys()
    during = of.span[0] <= max(days) and min(days) <= of.span[1]
    return during and 2 * len(shared) > min(len(term.weeks), len(of.weeks))


def _change(found: list[OldRecord], player: int, event: Event) -> None:
    term, change, day = old_term(event.data), event.data["change"], event.moment.day
    joined, began = date.fromisoformat(event.data["joined"]), date.fromisoformat(event.data["began"])
    record = next((each for each in reversed(found) if _is_version(term, began, each.term)), None)
    if record and change == "given" and any(version.held == term.held for version in record.versions):
        record.joined = min(record.joined, joined)
        if term.held == record.term.held and len(term.weeks) > len(record.term.weeks):  # a file has no skipped weeks
            record.term = term
            record.versions.append(term)
    elif change == "ended":
        if record:
            record.ended = record.ended or day
    else:
        record = record or OldRecord(player, event, term, joined)
        found[:] = [*(each for each in found if each is not record), record]
        for each in found:
            each.ended = each.ended or day
        record.term, record.joined, record.ended = term, min(record.joined, joined), None
        record.versions.append(term)


def give_ids(store: Store, records: list[OldRecord]) -> None:
    """A class was the players with equal terms. Its id is that of its first version, as on any other computer."""
    # A backup is upgraded as at the moment that it was made, so it is the same computer whenever it is opened.
    computer = digest(store.now().isoformat(), *(uid for (uid,) in store.rows("SELECT uid FROM players")))
    store.rows("UPDATE computer SET uid = ?", (computer,))
    classes: dict[Term, list[OldRecord]] = {}
    for record in records:
        classes.setdefault(record.term, []).append(record)
    terms: dict[Term, Term] = {}
    for old, members in sorted(classes.items(), key=lambda each: -len(each[1])):
        eldest = min(members, key=lambda each: each.given.moment.at)
        id = eldest.versions[0].fingerprint
        if any(term.id == id for term in terms.values()):  # two classes that began alike
            id = digest(id, eldest.given.uid)
        versions = _with_week_ids(eldest.versions, id)
        edits = [edit_between(*pair) for pair in zip([None, *versions], versions, strict=False)]
        for number, edit in enumerate([*edits, claim(True, len(members), eldest.given.moment.day)]):
            note_edit(store, id, edit, digest(computer, id, str(number)))
        terms[old] = versions[-1]
    for record in records:
        term, about = terms[record.term], {"term": terms[record.term].id, "computer": computer}
        _write_again(store, record.given, Kind.JOINED, about | {"day": record.joined.isoformat()})
        if record.ended:
            _write_again(store, record.given, Kind.LEFT, about | {"day": record.ended.isoformat()})
        weeks = _keyed(term)
        for mark in record.marks:
            if week := weeks.get(mark.data["week"]):
                _write_again(store, mark, Kind.HEARD, mark.data | {"term": term.id, "week": week.id, "was": mark.uid})


def _with_week_ids(versions: list[Term], id: str) -> list[Term]:
    ids: dict[str, str] = {}
    found = []
    for version in versions:
        weeks = (replace(week, id=ids.setdefault(key, week.id)) for key, week in _keyed(with_ids(version)).items())
        found.append(Term(version.title, tuple(weeks), id))
    return found


def _write_again(store: Store, old: Event, kind: Kind, data: dict[str, Any]) -> None:
    """The new event takes its uid and time from the old, so that every copy of the player makes the same one."""
    store.rows(
        "INSERT INTO log (uid, player, seq, at, zone, day, kind, data)"
        " SELECT uid || '+' || ?1, player, seq, at, zone, day, ?1, ?2 FROM log WHERE id = ?3",
        (kind, json.dumps(data), old.id),
    )
