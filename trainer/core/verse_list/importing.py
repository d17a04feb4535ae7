"""Bringing a verse list into a player's own, after working out what that would do."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache

from progress import verse_list
from progress.players import Player
from progress.schedule.memories import memories
from progress.schedule.recording import import_schedule
from progress.storage.store import Store
from trainer.core.phrasing import count
from trainer.core.recall.wordings import recut, whole_of
from trainer.core.translations.bibles import open_translation, translation_titles, verse_notes
from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.lists import likeness
from verses.lists.rows import FoundList, LastReview, Remark, Row
from verses.parts import covering, cut_to, marked, placed_in, without_ellipses
from verses.references import Passage
from verses.splitting import split_among, split_as_in
from verses.verse import OWN_WORDING, Verse, VerseId
from verses.words import plain_words, same_words, words

_MOST_VERSES = 100_000


@dataclass(frozen=True)
class Item:
    """A passage as it will be imported. `differs` are its verses that are being learnt in other words."""

    line: int
    passage: Passage
    verses: tuple[Verse, ...]
    tags: tuple[str, ...]
    review: LastReview | None
    new: bool
    differs: tuple[VerseId, ...]
    notes: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(verse.bare for verse in self.verses)

    @property
    def source(self) -> str:
        names = dict.fromkeys(verse.translation for verse in self.verses)
        return ", ".join("your wording" if name == OWN_WORDING else name for name in names)

    @property
    def due(self) -> date | None:
        return self.review and self.review.last + timedelta(days=self.review.interval)


@dataclass
class ImportPlan:
    """`problems` are the reader's, and those of rows whose words do not fit their verses."""

    found: FoundList
    items: list[Item] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)

    def at(self, line: int) -> str:
        return f"{self.found.unit.capitalize()} {line}"


@dataclass
class Imported:
    """`added` and `already` count passages, and the others verses."""

    added: int = 0
    already: int = 0
    scheduled: int = 0
    reworded: int = 0
    kept: int = 0

    def __str__(self) -> str:
        return " ".join(
            sentence
            for number, sentence in (
                (1, f"Added {count(self.added, 'passage')}." if self.added else "Nothing new to add."),
                (self.already, f"{self.already:,} {'was' if self.already == 1 else 'were'} already on the list."),
                (self.scheduled, f"Started {count(self.scheduled, 'verse')} from the other app’s review dates."),
                (self.reworded, f"Changed the wording of {count(self.reworded, 'verse')}."),
                (self.kept, f"Kept the wording you are learning for {count(self.kept, 'verse')}."),
            )
            if number
        )


def plan_import(store: Store, player: Player, found: FoundList) -> ImportPlan:
    """Changes nothing."""
    if sum(len(passage.ids) for row in _distinct(found.rows) for passage in row.passages[:50]) > _MOST_VERSES:
        raise ByHeartError(f"That list names more than {_MOST_VERSES:,} verses, three times the whole Bible.")
    plan = ImportPlan(found, problems=list(found.problems))
    learning = {id: memory.verse for id, memory in memories(store, player).items()}
    listed = {entry.passage for entry in verse_list.entries(store, player)}
    wordings = _Wordings(player.settings.translation)
    given: dict[VerseId, tuple[int, Verse]] = {}  # the first wording that the list gives for each verse
    named: defaultdict[VerseId, list[Verse]] = defaultdict(list)  # every wording that it names
    for row in _distinct(found.rows):
        try:
            verses, notes = wordings.of(row)
            if not row.text:
                verses |= {id: recut(store, player, learning[id], verses[id].part) for id in verses if id in learning}
        except ByHeartError as error:
            plan.problems.append(Remark(row.line, str(error)))
            continue
        for id, verse in verses.items():
            named[id].append(verse)
            line, first = given.setdefault(id, (row.line, verse)) if row.text else (0, verse)
            if not same_words(first.text, verse.text) and not (first.part or verse.part):
                notes.append(f"{id} has other words at {plan.at(line).lower()}; those are used.")
        for passage in row.passages:
            if own := tuple(verses[id] for id in passage.ids if id in verses):
                passage = _narrowed(passage, own) if row.text and not row.verses else passage
                new = passage not in listed
                plan.items.append(Item(row.line, passage, own, row.tags, row.review, new, (), tuple(notes)))
                listed.add(passage)
                notes = []
    # A bare reference takes the wording that a later row gives, whichever comes first.
    used = {id: verse for id, (_, verse) in given.items()}
    for id, verses_named in named.items():
        if len({verse.part for verse in verses_named}) > 1 or (id in used and used[id].part):
            first = used.get(id, verses_named[0])
            same_part = [first if verse.part == first.part else verse for verse in verses_named]
            used[id] = _all_of(whole_of(store, player, first), list(dict.fromkeys(same_part)))
    plan.items = [_settled(item, used, learning) for item in plan.items]
    plan.problems.sort(key=lambda problem: problem.line)
    return plan


def _all_of(whole: Verse, named: list[Verse]) -> Verse:
    """One wording for a verse that a list names in several parts."""
    return next((verse for verse in named if not verse.part), None) or covering(whole, named) or named[0]


def _settled(item: Item, used: dict[VerseId, Verse], learning: dict[VerseId, Verse]) -> Item:
    verses = tuple(used.get(verse.id, verse) for verse in item.verses)
    notes = (
        f"The list has more than one part of {verse.id}, so it is learnt as {now.reference if now.part else 'a whole'}."
        for verse, now in zip(item.verses, verses, strict=True)
        if verse.part
        and not same_words(verse.text, now.text)
        and (verse.part != now.part or len(verse.text) < len(now.text))
    )
    differs = tuple(v.id for v in verses if v.id in learning and not same_words(learning[v.id].text, v.text))
    return replace(
        item, passage=item.passage.worded(verses), verses=verses, differs=differs, notes=(*item.notes, *notes)
    )


def _distinct(rows: list[Row]) -> Iterator[Row]:
    """Without the rows that only repeat an earlier one."""
    seen = set()
    for row in rows:
        if (key := (tuple(map(str, row.passages)), row.text, row.translation, row.tags, row.review)) not in seen:
            seen.add(key)
            yield row


def _narrowed(passage: Passage, verses: tuple[Verse, ...]) -> Passage:
    """Under "Romans 8", a text that stops at verse 11 is Romans 8:1-11."""
    shorter = verses[0].id != passage.first or len(verses) < len(passage.ids) - 1
    return Passage(verses[0].id, verses[-1].id) if shorter else passage


class _Wordings:
    """Finds a row's verses: in its own text, or else in a translation."""

    def __init__(self, usual: str) -> None:
        self._usual = usual
        self._names = list(dict.fromkeys([usual, *translation_titles()]))
        self._open = cache(self._try_open)

    @staticmethod
    def _try_open(name: str) -> Translation | None:
        with suppress(ByHeartError):
            return open_translation(name)
        return None

    def of(self, row: Row) -> tuple[dict[VerseId, Verse], list[str]]:
        notes: list[str] = []
        verses = row.verses or (self._from_text(row, notes) if row.text else self._from_translation(row, notes))
        for verse in verses:
            if len(verse.text) > verse_list.LONGEST_WORDING or not words(verse.text):
                raise ByHeartError(f"The text of {verse.id} {'is too long' if words(verse.text) else 'has no words'}.")
            if "\ufffd" in verse.text and not row.verses:
                raise ByHeartError(f"The text of {verse.id} has a damaged character (\ufffd). Save the file as UTF-8.")
        return {verse.id: verse for verse in verses}, notes

    def _from_translation(self, row: Row, notes: list[str]) -> list[Verse]:
        wanted = row.translation or self._usual
        bible = self._open(wanted) or self._open(self._usual) or kjv()
        if bible is not self._open(wanted):
            notes.append(f"By Heart does not have the {wanted}, so this is in the {bible.name}.")
        verses = cut_to(row.passages, bible.verses(ids := row.ids))
        notes += verse_notes(bible, ids)
        return verses

    def _from_text(self, row: Row, notes: list[str]) -> list[Verse]:
        ids, size = row.ids, len(plain_words(row.text[: 20 * likeness.MOST_WORDS]))
        if size > likeness.MOST_WORDS or len(row.text) > verse_list.LONGEST_WORDING * len(ids):
            raise ByHeartError(f"Its text is too long to be that of {row.passages[0]}.")
        bibles = [bible for name in filter(None, [row.translation, *self._names]) if (bible := self._open(name))]
        first, last = row.passages[0], row.passages[-1]
        ends, text = without_ellipses(Passage(first.first, last.last, first.start, last.end), row.text)
        verses = next(filter(None, (split_as_in(bible, ids, text) for bible in bibles)), None)
        if verses is None:
            named = row.translation if row.translation and not self._open(row.translation) else OWN_WORDING
            verses = marked(ends, split_among(ids, text, named))
            if ends.start or ends.end:
                verses = next(filter(None, (_as_part_of(bible, verses) for bible in bibles)), verses)
            if len(verses) < len(ids):  # the verses that it does have may still be a translation's
                had, text = [verse.id for verse in verses], " ".join(verse.text for verse in verses)
                verses = next(filter(None, (split_as_in(bible, had, text) for bible in bibles)), verses)
            notes += _doubts(row, verses, size)
        if left := sorted(set(ids) - {verse.id for verse in verses}):
            more = f" and {count(len(left) - 1, 'more verse')}" if len(left) > 1 else ""
            notes.append(f"Its text leaves out {left[0]}{more}.")
        return verses


def _as_part_of(bible: Translation, verses: list[Verse]) -> list[Verse] | None:
    placed = [placed_in(bible.verse(verse.id), verse) if verse.id in bible.texts else None for verse in verses]
    return None if None in placed else list(filter(None, placed))


def _doubts(row: Row, verses: list[Verse], size: int) -> Iterator[str]:
    known = sum(len(kjv().texts[verse.id].split()) for verse in verses)
    if len(verses) > 2 and size < known / 4:
        raise ByHeartError(f"Its text has {count(size, 'word')}, too few for the {len(verses)} verses it names.")
    if (size < 0.45 * known and not any(verse.part for verse in verses)) or (size > 2 * known + 10 and " " in row.text):
        yield f"Check its text: it has {count(size, 'word')}, where the KJV has {known:,}."
    elif likeness.is_english(row.text) and likeness.resemblance(row.text, row.passages) < 0.15:
        yield "Check its reference: the text has almost nothing in common with the KJV’s."
    elif any(verse.part for verse in verses) and not likeness.resemblance(row.text, row.passages):
        yield "Check that this is a part of the verse: it has no word in common with the KJV’s."


def carry_out(store: Store, player: Player, plan: ImportPlan, replace_wording: bool = False) -> Imported:
    """Import the plan's items, all or none. A wording that is being learnt stays, unless `replace_wording`."""
    outcome = Imported()
    kept: set[VerseId] = set()
    with store.writing():
        for item in plan.items:
            _, new = verse_list.add(store, player, item.passage, item.verses, item.tags)
            outcome.added += new
            outcome.already += not new
            for verse in item.verses:
                if verse.id in item.differs and not replace_wording:
                    kept.add(verse.id)
                    continue
                if verse.id in item.differs:
                    verse_list.reword(store, player, verse)
                if item.review and item.due:
                    outcome.scheduled += import_schedule(store, player, verse, item.due, item.review.interval)
    outcome.kept = len(kept)
    outcome.reworded = len({id for item in plan.items for id in item.differs} - kept)
    return outcome
