import argparse
from datetime import date

from progress.plan.planner import plan_today
from progress.verse_list import find_entry
from trainer.cli import doubts
from trainer.cli.asking import someone_is_there
from trainer.cli.flags import add_player_flag
from trainer.cli.profile import open_profile
from trainer.core.dates import read_goal
from trainer.core.drill.goals import prospects, raise_limit, set_goals
from trainer.core.verse_list.adding import add_passages
from verses.errors import ByHeartError
from verses.lists.dates import AmbiguousDate
from verses.references import parse_with_parts, translation_named

HELP = "Set a day to know verses by, or see how your goals stand."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", metavar="REF", nargs="*", help="what to know; added if need be")
    parser.add_argument(
        "--by", metavar="DAY", help="such as 14 March, 25/12/2027, Sunday or 6 weeks; none removes the goal"
    )
    doubts.add_dates_flag(parser)
    parser.add_argument("--raise-limit", action="store_true", help="raise the daily limit as far as the goals need")
    add_player_flag(parser)


def run(args: argparse.Namespace) -> None:
    typed = " ".join(args.reference)
    if bool(typed) != (args.by is not None):
        raise ByHeartError("Give a reference and a day together: byheart goal Psalm 23 --by Sunday")
    with open_profile(args.player) as (store, player):
        if typed:
            day = None if args.by.strip().casefold() == "none" else _day(args, store.today())
            passages = parse_with_parts(typed)
            lacking = [passage for passage in passages if not find_entry(store, player, passage)]
            if lacking and day is None:
                raise ByHeartError(f"{lacking[0]} is not an entry on {player.name}’s list.")
            for added in add_passages(store, player, lacking, translation_named(typed)) if lacking else ():
                print(f"Added {added.entry.reference}.", *added.notes)
            chosen = [entry for passage in passages if (entry := find_entry(store, player, passage))]
            lines, limit = set_goals(store, player, chosen, day)
            lines = lines or [f"{entry.reference} has no goal now." for entry in chosen]
        else:
            plan = plan_today(store, player)
            lines, limit = prospects(plan, player, plan.goals)
        if limit and args.raise_limit:
            player = raise_limit(store, player, limit)
            plan = plan_today(store, player)
            lines = [f"The daily limit is now {limit}.", *prospects(plan, player, plan.goals).lines]
        elif limit:
            lines.append(f"To raise it: byheart goal --raise-limit{' with the same --player' * bool(args.player)}")
        print(*lines or ["There are no goals. To set one: byheart goal Psalm 23 --by Sunday"], sep="\n")


def _day(args: argparse.Namespace, today: date) -> date | None:
    try:
        return read_goal(args.by, today, args.dates)
    except AmbiguousDate as error:
        if someone_is_there() and (choice := doubts.choose(error.question, error.choices)):
            return read_goal(args.by, today, choice.name)
        raise ByHeartError(f"{error.question} Give --dates day-first or --dates month-first.") from None
