"""What can be done to the chosen entries of a list: the questions that each change asks, and undo."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Literal

from progress import verse_list
from progress.storage.store import Store
from progress.verse_list import Entry
from trainer.core.dates import read_goal, written
from trainer.core.drill.goals import Prospects, raise_limit, set_goals
from trainer.core.verse_list.listing import retag, shared_tags
from trainer.tui.dialogs import AskText, Choose, Confirm
from trainer.tui.part import change_part
from trainer.tui.verses.pane import Pane
from trainer.tui.working import ask, confirm, write_verses
from verses.errors import ByHeartError
from verses.lists.dates import AmbiguousDate
from verses.references import Passage

_LONGEST_TO_EDIT = 176  # verses: Psalm 119


def _named(chosen: list[Entry]) -> str:
    return chosen[0].reference if len(chosen) == 1 else f"{len(chosen):,} verses and passages"


class Changes:
    def __init__(self, pane: Pane) -> None:
        self._pane, self._listing = pane, pane.listing
        self._removed: list[list[Entry]] = []

    @property
    def undoable(self) -> str:
        return f"Removed {_named(self._removed[-1])}." if self._removed else ""

    def _write(self, chosen: list[Entry], job: Callable[[Store], object], then: Callable[[], object]) -> None:
        def all_or_none(store: Store) -> bool:
            with store.writing():
                job(store)
            return True

        write_verses(self._pane.page, sum(len(entry.verses) for entry in chosen), all_or_none, lambda _: then())

    def _set(
        self, chosen: list[Entry], flag: Literal["paused", "removed"], value: bool, then: Callable[[], object]
    ) -> None:
        self._write(chosen, lambda store: verse_list.set_each(store, self._listing.player, chosen, flag, value), then)

    def pause(self, chosen: list[Entry]) -> None:
        self._set(chosen, "paused", not all(entry.paused for entry in chosen), self._pane.changed)

    def remove(self, chosen: list[Entry]) -> None:
        def removed() -> None:
            self._removed.append(chosen)
            self._pane.changed()

        self._set(chosen, "removed", True, removed)

    def undo(self) -> None:
        if self._removed:
            self._set(self._removed[-1], "removed", False, lambda: self._pane.changed(self._removed.pop()[0]))

    def tags(self, chosen: list[Entry]) -> None:
        def tag(typed: list[str]) -> None:
            self._write(chosen, lambda store: retag(store, chosen, typed), self._pane.changed)

        shared = shared_tags(chosen)
        question = "Tags, with commas between them (such as: Sunday school, hope)"
        ask(self._pane.page, AskText(_named(chosen), question, lambda text: text.split(","), ", ".join(shared)), tag)

    def goal(self, chosen: list[Entry]) -> None:
        def set_goal(typed: list[date | None]) -> None:
            job = partial(set_goals, player=self._listing.player, chosen=chosen, day=typed[0])
            write_verses(self._pane.page, len(self._listing.memories), job, self._forecast)

        question = (
            "By when do you want to know it? The drill will pace itself.\n"
            "Type a day (14 March, Sunday) or a time (6 weeks). Nothing means no goal."
        )
        today, before = self._listing.store.today(), written(chosen[0].goal) if chosen[0].goal else ""

        def read(text: str) -> list[date | None]:
            """Two days, if the date could be either."""
            try:
                return [read_goal(text, today)]
            except AmbiguousDate as error:
                days: list[date | None] = []
                for choice in error.choices:
                    with suppress(ByHeartError):
                        days.append(read_goal(text, today, choice.name))
                if not days:
                    raise ByHeartError("That day has passed.") from None
                return days

        def choose(days: list[date | None]) -> None:
            if len(days) == 1:
                set_goal(days)
            else:
                choices: list[tuple[str, list[date | None]]] = [(written(day), [day]) for day in days if day]
                ask(self._pane.page, Choose("Which day?", choices), set_goal)

        ask(self._pane.page, AskText(_named(chosen), question, read, before), choose)

    def part(self, chosen: list[Entry]) -> None:
        change_part(self._pane.page, chosen, self._pane.changed)

    def _forecast(self, prospects: Prospects) -> None:
        page, words = self._pane.page, "\n\n".join(prospects.lines)

        def agreed(limit: int) -> None:
            page.byheart.player = self._listing.player = raise_limit(page.store, page.player, limit)
            page.app.notify(f"Your daily limit is now {limit}.")

        self._pane.changed()
        if limit := prospects.limit:
            offer = Confirm("That is a lot to fit in", words, f"Raise the limit to {limit}", "Leave it")
            confirm(page, offer, partial(agreed, limit))
        elif words:
            page.app.notify(words, timeout=12)

    def wording(self, chosen: list[Entry]) -> None:
        from trainer.tui.verses.wording import WordingScreen

        entry, page = chosen[0], self._pane.page

        def edit(part: Passage) -> None:
            page.app.push_screen(WordingScreen(self._listing, entry, part), lambda _: self._pane.changed())

        if len(chosen) > 1:
            page.app.notify("Wordings are changed one verse or passage at a time. Esc clears the marks.")
        elif len(entry.verses) > _LONGEST_TO_EDIT:
            chapters: dict[tuple[int, int], Passage] = {}
            for id in entry.verses:
                chapters[id[:2]] = Passage(chapters.get(id[:2], Passage.of(id)).first, id)
            ask(page, Choose("Which chapter?", [(str(part), part) for part in chapters.values()]), edit)
        elif page.app.screen is page:
            edit(entry.passage)
