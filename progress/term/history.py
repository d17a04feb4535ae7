"""Each term on this computer, worked out from the edits in `term_log`.

An edit names only the weeks and the fields that it changes, and the computer that made it. A merge brings every edit,
but a computer heeds only its own and the owner's. They apply in the order in which they arrived, so no clock matters.
"""

import json
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from progress.storage.log import Kind, new_uid
from progress.storage.store import Store
from progress.term.weeks import Term, Week

Edit = dict[str, Any]


@dataclass(frozen=True)
class History:
    """`versions` are all that a term has been here, oldest first. `heeded` are this computer and the `owner`.

    `corrections` are the fingerprints of the files that corrected it.
    It was `given_here` if it did not only come in a backup. It is `owned` if it was also made here.
    """

    versions: tuple[Term, ...]
    corrections: frozenset[str]
    owner: str
    heeded: frozenset[str]
    children: int
    given_here: bool
    owned: bool

    @property
    def term(self) -> Term:
        return self.versions[-1]

    @cached_property
    def fingerprints(self) -> frozenset[str]:
        """Of every file that it has been read from, or could have been exported to."""
        return self.corrections | {version.fingerprint for version in self.versions}

    @cached_property
    def week_ids(self) -> dict[str, str]:
        """Each week's id, by every id that a file without ids could have given it."""
        weeks = {id(week): week for version in self.versions for week in version.weeks}.values()
        days = {week.id: set[date]() for week in weeks}
        for week in weeks:
            days[week.id].add(week.day)
        # A corrected handout has a week's new verses on its first day.
        ids = {week.fingerprint_on(day): week.id for week in weeks for day in days[week.id]}
        ids |= {week.fingerprint: week.id for week in weeks}
        return ids | {week.id: week.id for week in self.term.weeks}


class _Claim(NamedTuple):
    """One computer's part in a term: whether it `made` it, how many `children` it gave it to, and from what `day`."""

    made: bool
    children: int
    day: str

    def beats(self, other: "_Claim") -> bool:
        """A teacher and a parent may each make it from one handout. The class has it first, and for more children."""
        if self.made != other.made:
            return self.made and self.children >= other.children
        return self.children > other.children and self.day <= other.day


def this_computer(store: Store) -> str:
    return str(store.rows("SELECT uid FROM computer")[0][0])


def histories(store: Store) -> dict[str, History]:
    """By the term's id. One that was made from an export without ids is the term that was exported."""
    edits: dict[str, list[tuple[str, Edit]]] = {}
    for id, computer, data in store.rows("SELECT term, computer, data FROM term_log ORDER BY id"):
        edits.setdefault(id, []).append((computer, json.loads(data)))
    here = this_computer(store)
    found = {id: _history(id, each, here) for id, each in edits.items()}
    for id, history in list(found.items()):
        if found[id] is not history:
            continue
        later = history.fingerprints - {history.versions[0].fingerprint}
        for copied in sorted(later & found.keys()):
            copy = found[copied]
            if copy.owner != history.owner and copy.children <= history.children:
                found.update({key: history for key, each in found.items() if each is copy})
    return found


def _history(id: str, edits: list[tuple[str, Edit]], here: str) -> History:
    claims: dict[str, _Claim] = {}
    for computer, edit in edits:
        if "children" in edit:
            first = claims.get(computer, _Claim(edit["made"], 0, edit["day"]))
            claims[computer] = first._replace(children=edit["children"])
    owner = here if here in claims else edits[0][0]
    for computer, claim in claims.items():
        if owner not in claims or claim.beats(claims[owner]):
            owner = computer
    heeded = frozenset({here, owner})
    versions = _versions(id, [edit for computer, edit in edits if computer in heeded and "weeks" in edit])
    claim = claims.get(owner, _Claim(False, 0, ""))
    corrections = frozenset(edit["file"] for computer, edit in edits if computer in heeded and "file" in edit)
    return History(versions, corrections, owner, heeded, claim.children, here in claims, owner == here and claim.made)


def _versions(id: str, edits: list[Edit]) -> tuple[Term, ...]:
    """A computer's `first` edit only fills gaps, so a parent who imports last month's file undoes nothing."""
    title, fields, weeks, versions = "", dict[str, Edit](), dict[str, Week](), list[Term]()
    for edit in edits:
        if "title" in edit and not (title and edit.get("first")):
            title = edit["title"]
        for week, changed in edit["weeks"].items():
            if week in fields and edit.get("first"):
                continue
            fields[week] = fields.get(week, {}) | changed
            if fields[week].get("dropped"):
                weeks.pop(week, None)
            elif fields[week].keys() >= {"number", "day", "skipped", "passages"}:
                weeks[week] = Week.from_json(fields[week], week)
        if weeks:
            versions.append(Term(title, _numbered(list(weeks.values())), id, has_own_id=True))
    return tuple(versions)


def _numbered(weeks: list[Week]) -> tuple[Week, ...]:
    """Two computers may each have added a week under one number."""
    numbered: list[Week] = []
    for week in sorted(weeks, key=lambda week: (week.number, week.day)):
        taken = numbered and week.number <= numbered[-1].number
        numbered.append(replace(week, number=numbered[-1].number + 1) if taken else week)
    return tuple(numbered)


def edit_between(before: Term | None, after: Term) -> Edit:
    if before is None:
        return {"first": True, "title": after.title, "weeks": {week.id: week.to_json() for week in after.weeks}}
    old = {week.id: week.to_json() for week in before.weeks}
    weeks: dict[str, Edit] = {}
    for week in after.weeks:
        if (was := old.pop(week.id, None)) is None:
            weeks[week.id] = week.to_json() | {"dropped": False}
        elif changed := {name: value for name, value in week.to_json().items() if value != was[name]}:
            weeks[week.id] = changed
    edit: Edit = {"weeks": weeks | {id: {"dropped": True} for id in old}}
    if after.read_from:
        edit["file"] = after.read_from
    if after.title != before.title:
        edit["title"] = after.title
    return edit


def note_edit(store: Store, term: str, edit: Edit, uid: str | None = None) -> None:
    row = (uid or new_uid(), term, this_computer(store), json.dumps(edit, separators=(",", ":")))
    with store.writing():
        store.rows("INSERT INTO term_log (uid, term, computer, data) VALUES (?, ?, ?, ?)", row)


def claim(made: bool, children: int, day: date) -> Edit:
    """The edit that says how many children have the term on this computer."""
    return {"made": made, "children": children, "day": day.isoformat()}


def copy_edits(source: Store, player: int, target: Store) -> None:
    """Those of every term that this player of `source` has had."""
    found = histories(source)
    joined = source.rows(
        "SELECT json_extract(data, '$.term') FROM log WHERE player = ? AND verse IS NULL AND kind = ?",
        (player, Kind.JOINED),
    )
    had = {found[id].term.id for (id,) in joined if id in found}
    for row in source.rows("SELECT uid, term, computer, data FROM term_log ORDER BY id"):
        if found[row[1]].term.id in had:
            target.rows("INSERT OR IGNORE INTO term_log (uid, term, computer, data) VALUES (?, ?, ?, ?)", row)
