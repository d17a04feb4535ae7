"""Reports as JSON and CSV. Scripts rely on these fields: add to them, and never rename or remove one."""

import csv
import io
import json
from collections.abc import Sequence
from typing import Any

from progress.reports.play import GameRecord
from progress.reports.report import Report
from progress.reports.standings import EntryStanding
from progress.schedule.references import Standing
from verses.spreadsheet import guard_cell

FORMAT = 1
TALLIES = ("steals_won", "steals_lost", "challenges_won", "challenges_lost")
CSV_COLUMNS = (
    *("player", "reference", "text", "level", "due", "attempts"),
    *("chance", "slipping", "with_prompts", "tags", "passage", "self_marked"),
)


def as_json(reports: Sequence[Report]) -> str:
    """The same shape for one player as for all."""
    data = {
        "format": FORMAT,
        "today": reports[0].today.isoformat(),
        "players": [_player(report) for report in reports],
        "verses": [_entry(report, standing) for report in reports for standing in report.entries],
    }
    return json.dumps(data, ensure_ascii=False)


def _player(report: Report) -> dict[str, Any]:
    overall, enough, record = report.trust.overall, report.trust.enough, report.record
    return {
        "name": report.player.name,
        "levels": report.levels,
        "could_recite": round(report.could_recite, 2),
        "could_recite_proven": round(abs(report.could_recite - report.with_prompts - report.unproven), 2),
        "due": len(report.due),
        "slipping": len(report.slipping),
        "self_marked": sum(verse.self_marked for verse in report.verses),
        "stuck": [verse.reference for verse in report.stuck],
        "references": {str(each or "not-asked"): report.references[each] for each in (*Standing, None)},
        "streak": report.activity.streak,
        "days_this_week": report.activity.days_this_week,
        "stars": len(report.rewards.stars),
        "milestones": [
            {"kind": each.feat, "title": each.title, "day": each.day.isoformat()} for each in report.rewards.milestones
        ],
        "plan": record and {"title": record.term.title, "said": record.said, "of": record.so_far},
        "load": report.load,
        "games": [_game(record) for record in report.games],
        "met_in_games": [{"reference": verse.reference, "attempts": verse.memory.attempts} for verse in report.met],
        "trust": {
            "reviews": overall.reviews,
            "predicted": round(overall.predicted, 3) if enough else None,
            "actual": round(overall.actual, 3) if enough else None,
        },
    }


def _game(record: GameRecord) -> dict[str, Any]:
    return {
        "game": record.game,
        "played": record.played,
        "won": record.won,
        "lost": record.lost,
        **{key: record.tally(key) for key in TALLIES},
        "recalls": record.recalls,
        "reviews_cleared": record.reviews_cleared,
    }


def _entry(report: Report, standing: EntryStanding) -> dict[str, Any]:
    verses = standing.verses
    return {
        "player": report.player.name,
        "reference": standing.entry.reference,
        "text": " ".join(verse.memory.verse.text for verse in verses),
        "level": standing.level,
        "verses": len(verses),
        "started": sum(verse.started for verse in verses),
        "due": standing.due and standing.due.isoformat(),
        "reference_due": standing.reference_due and standing.reference_due.isoformat(),
        "attempts": sum(verse.memory.attempts for verse in verses),
        "chance": round(min(verse.chance for verse in verses), 3),
        "slipping": any(verse.slipping for verse in verses),
        "with_prompts": any(verse.with_prompts for verse in verses),
        "self_marked": any(verse.self_marked for verse in verses),
        "tags": standing.entry.tags,
    }


def as_csv(reports: Sequence[Report]) -> str:
    """A row for each verse, since a long passage would overflow a cell."""
    out = io.StringIO()
    out.write("\ufeff")  # without a byte order mark, Excel reads UTF-8 as the local code page
    writer = csv.writer(out)
    writer.writerow(CSV_COLUMNS)
    for report in reports:
        for verse in report.verses:
            memory = verse.memory
            cells = (
                *(report.player.name, verse.reference, memory.verse.text, verse.level, memory.due or ""),
                *(memory.attempts, round(verse.chance, 3), _yes(verse.slipping), _yes(verse.with_prompts)),
                ", ".join(verse.tags),
                "; ".join(entry.reference for entry in verse.entries if len(entry.verses) > 1),
                _yes(verse.self_marked),
            )
            writer.writerow(guard_cell(str(cell)) for cell in cells)
    return out.getvalue()


def _yes(true: bool) -> str:
    return "yes" if true else "no"
