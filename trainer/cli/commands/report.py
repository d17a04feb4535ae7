import argparse
import os
import sys
from itertools import combinations

from progress.players import all_players
from progress.reports.fitting import fit
from progress.reports.report import report_for
from trainer.cli.flags import add_force_flag, add_player_flag
from trainer.cli.output import STANDARD_OUTPUT, check_output, write_output
from trainer.cli.profile import open_profile
from trainer.cli.showing import note_printed
from trainer.core.term.signs import charts_to_show
from trainer.reports.class_chart import chart_as_csv
from trainer.reports.data import as_csv, as_json
from trainer.reports.sentences import fit_result
from trainer.reports.text import as_text
from verses.errors import ByHeartError

HELP = "Say what has been done, how well it is known and what to do next."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help="every player")
    parser.add_argument("--detail", action="store_true", help="add the levels and estimates that a beginner is spared")
    parser.add_argument("--json", action="store_true", help="print the data as JSON")
    parser.add_argument("--html", metavar="FILE", help="write one web page, to read or print")
    parser.add_argument("--csv", metavar="FILE", help="write a row for each verse, for a spreadsheet")
    parser.add_argument("--chart", metavar="FILE", help="write each class's chart as CSV; with --player, only theirs")
    parser.add_argument("--fit", action="store_true", help="fit the schedule to the player, if that predicts better")
    add_force_flag(parser)
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    files = [(f"--{flag}", name) for flag in ("html", "csv", "chart") if (name := getattr(args, flag)) is not None]
    outputs = files + [("--json", STANDARD_OUTPUT)] * args.json
    for (flag, name), (other_flag, other_name) in combinations(outputs, 2):
        if os.path.realpath(name) == os.path.realpath(other_name):
            raise ByHeartError(f"{flag} and {other_flag} need different files.")
    for flag, name in files:  # all of them first, so that a refusal leaves nothing half done
        check_output(name, f"report {flag}", args.force)
    said: list[str] = []

    def write(flag: str, data: bytes) -> None:
        if path := write_output(dict(files)[flag], data, kind=f"report {flag}", force=True):
            said.append(f"Wrote {path}.")

    with open_profile(args.player) as (store, player):
        players = all_players(store) if args.all else [player]
        if args.chart is not None:
            charts = charts_to_show(store, player if args.player and not args.all else None)
            write("--chart", chart_as_csv(charts))
        if args.fit:
            fits = [fit(store, each) for each in players]
            players = [each.player for each in fits]
            said += [f"{each.player.name}: {fit_result(each)}" for each in fits]
        reports = [report_for(store, each) for each in players]
        if args.html is not None:
            from trainer.reports.page import as_html  # Jinja takes 30 ms

            write("--html", as_html(store, reports))
        if args.csv is not None:
            write("--csv", as_csv(reports).encode())
        if STANDARD_OUTPUT in (args.html, args.csv):
            note_printed(store, player, (verse.memory.verse for report in reports for verse in report.verses))
    if said:
        print(*said, sep="\n", file=sys.stderr if STANDARD_OUTPUT in dict(outputs).values() else sys.stdout)
    if args.json:
        print(as_json(reports))
    elif not (files or args.fit):
        print(as_text(reports, args.detail))
