"""One player's report."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from progress import verse_list
from progress.players import Player
from progress.reports import standings
from progress.reports.activity import Activity, activity
from progress.reports.play import GameRecord, game_records
from progress.reports.recalls import GameRecall, latest_recalls, met_in_games
from progress.reports.standings import EntryStanding, Namings, VerseStanding, count_levels
from progress.reports.trust import Trust, trust
from progress.saved_games import GameResult, game_results
from progress.schedule.mastery import LEVEL_DAYS, Mastery
from progress.schedule.references import Standing
from progress.storage.store import Store
from progress.term.records import TermRecord, present_records, weeks_to_learn
from progress.term.rewards import Rewards, rewards
from progress.term.weeks import Week
from verses.verse import Verse

LOAD_DAYS = 30
_RECENT = 90  # days after its last week for which a report leads with a term
_TO_GO_OVER = 3


@dataclass(frozen=True)
class Report:
    """`verses` are in Bible order, each once; `entries` and the games' `results` are oldest first.

    `met` are the verses that have attempts in games and are not on the list. No other figure counts them as verses.
    """

    player: Player
    today: date
    verses: list[VerseStanding]
    entries: list[EntryStanding]
    namings: Namings
    activity: Activity
    games: list[GameRecord]
    results: list[tuple[date, GameResult]]
    recalls: list[GameRecall]
    met: list[VerseStanding]
    trust: Trust
    records: list[TermRecord]
    rewards: Rewards

    @property
    def record(self) -> TermRecord | None:
        """The term that the report leads with: of a class's and a family's, the one given on this computer."""
        return next(iter(self.records), None)

    @property
    def beginner(self) -> bool:
        """The predictions cannot be checked yet, or no verse has had time to become known."""
        begun = min(self.activity.attempts, default=self.today)
        return not self.trust.enough or (self.today - begun).days < LEVEL_DAYS[Mastery.KNOWN]

    @property
    def recent_record(self) -> TermRecord | None:
        if not (record := self.record):
            return None
        last = min(record.term.span[1], record.ended or date.max)
        return record if (self.today - last).days <= _RECENT else None

    @property
    def this_week(self) -> Week | None:
        """The soonest, of the terms given on this computer if any has a week to come."""
        here = [record for record in self.records if record.history.given_here]
        return next(iter(weeks_to_learn(here) or weeks_to_learn(self.records)), None)

    @property
    def other_weeks(self) -> list[Week]:
        """This week in the player's other terms."""
        return [week for week in weeks_to_learn(self.records) if week != self.this_week]

    def _as_learnt(self, weeks: list[Week]) -> list[tuple[Verse, ...]]:
        """Their passages, in the player's own wording."""
        learning = {verse.id: verse.memory.verse for verse in self.verses}
        passages = (passage for week in weeks for passage in week.passages)
        return [tuple(learning.get(verse.id, verse) for verse in passage) for passage in passages]

    @cached_property
    def to_learn(self) -> list[tuple[Verse, ...]]:
        """This week's passages. Without any, one verse that is not started: one already tried, or the first added."""
        if self.this_week:
            return self._as_learnt([self.this_week])
        missed = {id for week in self._to_make_up for id in week.ids}
        waiting = [verse for verse in self.to_start if verse.added and verse.id not in missed]
        first = min(waiting, key=lambda verse: (not verse.memory.attempts, verse.entries[0].id), default=None)
        return [(first.memory.verse,)] if first else []

    @property
    def _to_make_up(self) -> list[Week]:
        return record.to_make_up if (record := self.recent_record) and not record.ended else []

    @cached_property
    def to_go_over(self) -> list[tuple[Verse, ...]]:
        """A few passages: weeks to make up, the latest first; stuck and tricky verses; then the weakest of the rest."""
        fading = (verse for verse in self.verses if verse.started and verse.chance < 1 and not verse.memory.paused)
        weakest = sorted(fading, key=lambda verse: verse.chance)
        weak = [(verse.memory.verse,) for verse in [*self.stuck, *self.tricky, *weakest]]
        taken = {verse.id for passage in self.to_learn for verse in passage}
        found: list[tuple[Verse, ...]] = []
        for passage in [*self._as_learnt(self._to_make_up[::-1]), *weak]:
            if len(found) < _TO_GO_OVER and not taken.issuperset(ids := [verse.id for verse in passage]):
                found.append(passage)
                taken.update(ids)
        return found

    @cached_property
    def levels(self) -> dict[Mastery, int]:
        return count_levels(self.verses)

    @cached_property
    def references(self) -> Counter[Standing | None]:
        """How many stand each way, of those whose first verse is started. None counts those not yet asked."""
        started = {verse.id for verse in self.verses if verse.started}
        return Counter(
            asked.standing if asked else None for each, asked in self.namings.items() if each.verses[0] in started
        )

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
    def tricky(self) -> list[VerseStanding]:
        return [verse for verse in self.verses if verse.trouble and verse.started]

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
    named = standings.namings(store, player, entries)
    verses = standings.verse_standings(store, player, entries, named)
    results = game_results(store, player)
    games = game_records(store, player, results)
    return Report(
        player=player,
        today=today,
        verses=verses,
        entries=standings.entry_standings(player, entries, verses, named),
        namings=named,
        activity=activity(store, player, today),
        games=games,
        results=results,
        recalls=latest_recalls(store, player) if games else [],
        met=met_in_games(store, player),
        trust=trust(store, player),
        records=present_records(store, player),
        rewards=rewards(store, player, entries),
    )
