"""One player's report."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from progress import verse_list
from progress.players import Player
from progress.reports.activity import Activity, activity
from progress.reports.play import GameRecord, game_records
from progress.reports.recalls import GameRecall, latest_recalls, met_in_games
from progress.reports.standings import EntryStanding, VerseStanding, count_levels, entry_standings, verse_standings
from progress.reports.trust import Trust, trust
from progress.saved_games import GameResult, game_results
from progress.schedule.mastery import Mastery
from progress.storage.store import Store

LOAD_DAYS = 30


@dataclass(frozen=True)
class Report:
    """`verses` are in Bible order, each once; `entries` and the games' `results` are oldest first.

    `met` are the verses that have attempts in games and are not on the list. No other figure counts them as verses.
    """

    player: Player
    today: date
    verses: list[VerseStanding]
    entries: list[EntryStanding]
    activity: Activity
    games: list[GameRecord]
    results: list[tuple[date, GameResult]]
    recalls: list[GameRecall]
    met: list[VerseStanding]
    trust: Trust

    @cached_property
    def levels(self) -> dict[Mastery, int]:
        return count_levels(self.verses)

    @cached_property
    def could_recite(self) -> float:
        """How many verses the player would be expected to get right today."""
        return sum(verse.chance for verse in self.verses)

    @cached_property
    def with_prompts(self) -> float:
        """The part of `could_recite` that has only ever been recited with a prompt."""
        return sum(verse.chance for verse in self.verses if verse.with_prompts)

    @cached_property
    def unproven(self) -> float:
        """The further part of `could_recite` that no passed review stands behind."""
        return sum(verse.chance for verse in self.verses if verse.unproven and not verse.with_prompts)

    @cached_property
    def due(self) -> list[VerseStanding]:
        return [verse for verse in self.verses if verse.is_due]

    @cached_property
    def to_start(self) -> list[VerseStanding]:
        return [verse for verse in self.verses if not verse.started and not verse.memory.paused]

    @cached_property
    def slipping(self) -> list[VerseStanding]:
        """The least likely to be recalled first."""
        return sorted((verse for verse in self.verses if verse.slipping), key=lambda verse: verse.chance)

    @cached_property
    def stuck(self) -> list[VerseStanding]:
        """The most often missed first."""
        return sorted((verse for verse in self.verses if verse.stuck), key=lambda verse: -verse.missed_days)

    @cached_property
    def next_due(self) -> date | None:
        return min((due for verse in self.verses if (due := verse.memory.due)), default=None)

    @cached_property
    def load(self) -> list[int]:
        """How many verses next fall due on each day from today. Overdue ones count as today's."""
        days = Counter(max((due - self.today).days, 0) for verse in self.verses if (due := verse.memory.due))
        return [days[day] for day in range(LOAD_DAYS)]

    @cached_property
    def passages(self) -> list[EntryStanding]:
        """The weakest first, and of those the longest."""
        passages = (standing for standing in self.entries if len(standing.verses) > 1)
        return sorted(passages, key=lambda standing: (standing.level.rank, -len(standing.verses)))

    @cached_property
    def books(self) -> dict[int, list[VerseStanding]]:
        """The verses of each book that has any, by its number."""
        books: dict[int, list[VerseStanding]] = {}
        for verse in self.verses:
            books.setdefault(verse.id.book, []).append(verse)
        return books

    @property
    def reviews_cleared(self) -> int:
        return sum(record.reviews_cleared for record in self.games)


def report_for(store: Store, player: Player) -> Report:
    today = store.today()
    entries = verse_list.entries(store, player)
    verses = verse_standings(store, player, entries, today)
    results = game_results(store, player)
    games = game_records(store, player, results)
    return Report(
        player=player,
        today=today,
        verses=verses,
        entries=entry_standings(entries, verses),
        activity=activity(store, player, today),
        games=games,
        results=results,
        recalls=latest_recalls(store, player) if games else [],
        met=met_in_games(store, player),
        trust=trust(store, player),
    )
