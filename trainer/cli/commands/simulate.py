import argparse
import json
from typing import Any

HELP = "Let bots play a card game many times, and count who wins."

_GAMES = ("days-of-creation", "chapter-and-verse")
_DEFAULTS = {"seats": "normal,normal", "games": 100, "seed": 0, "preset": "practice", "decks": None, "json": False}


class _GameParser(argparse.ArgumentParser):
    """Gains a flag for each of its game's options when it is used, so that no other command imports an engine."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        from games.catalogue import rules_of

        if self.get_default("options") is None:
            options = rules_of(self.prog.split()[-1]).options
            self.set_defaults(options=[option.key for option in options])
            for option in options:
                self.add_argument(
                    f"--{option.key.replace('_', '-')}",
                    dest=f"option {option.key}",
                    choices=list(option.choices),
                    help=f"{option.help} (in Practice: {option.default})".replace("%", "%%"),
                )
        return super().parse_known_args(args, namespace)


def configure(parser: argparse.ArgumentParser) -> None:
    _add_flags(parser)
    parser.set_defaults(**_DEFAULTS)
    parser.epilog = "Each of a game's set-up options is a flag too, such as --rounds or --steal: see GAME --help."
    # Our base class brings the command line's own way of reporting a mistake.
    game_parser = type("GameParser", (_GameParser, type(parser)), {})
    games: Any = parser.add_subparsers(
        dest="game", metavar="GAME", required=True, help=" or ".join(_GAMES), parser_class=game_parser
    )
    for name in _GAMES:
        _add_flags(games.add_parser(name, description=HELP, allow_abbrev=False))


def _add_flags(parser: argparse.ArgumentParser) -> None:
    """These may stand before or after GAME, so neither parser may overwrite the other's with a default."""

    def flag(name: str, **details: Any) -> None:
        parser.add_argument(name, default=argparse.SUPPRESS, **details)

    flag(
        "--seats",
        metavar="BOTS",
        help="a bot for each seat (random, easy, normal or hard), each with an optional chance to recall, "
        "0.7 if left out: hard,normal:0.3 (default: normal,normal)",
    )
    flag("--games", metavar="N", type=int, help="how many games; the seats rotate (default: 100)")
    flag("--seed", metavar="S", type=int, help="the same seed plays the same games (default: 0)")
    flag("--preset", choices=["printed", "practice", "young"], help="the rules to start from (default: practice)")
    flag("--decks", metavar="NAMES", help="in Chapter and Verse, a ready deck for each seat, or one for all")
    flag("--json", action="store_true", help="print games, wins, first_seat_wins, mean_turns, mean_recalls, stalled")


def run(args: argparse.Namespace) -> None:
    from games.catalogue import rules_of
    from games.engine import Preset
    from games.simulate import Match, parse_seats, share_in_words, summary
    from verses.errors import ByHeartError

    if args.games < 1:
        raise ByHeartError(f"--games must be 1 or more, not {args.games}.")
    match = Match(
        rules_of(args.game),
        parse_seats(args.seats),
        Preset(args.preset),
        {key: value for key in args.options if (value := getattr(args, f"option {key}")) is not None},
        [] if args.decks is None else [name.strip() for name in args.decks.split(",")],
    )
    figures = summary(list(match.results(args.games, args.seed)))
    if args.json:
        print(json.dumps(figures, indent=2))
        return
    rows = []
    for index, (entrant, wins) in enumerate(zip(match.entrants, figures["wins"], strict=True)):
        deck = f" with {match.decks[index % len(match.decks)]}" if match.decks else ""
        rows.append((f"{entrant.bot}:{entrant.recall:g}{deck} wins", share_in_words(wins, args.games)))
    rows += [
        ("first seat wins", share_in_words(figures["first_seat_wins"], args.games)),
        ("stalled", share_in_words(figures["stalled"], args.games)),
        ("turns a seat a game", f"{figures['mean_turns'] / len(match.entrants):.1f}"),
        ("recalls a seat a game", f"{figures['mean_recalls'] / len(match.entrants):.1f}"),
    ]
    print(f"{match.rules.title}, {args.preset} preset, seed {args.seed}, games: {args.games} (95% intervals)")
    width = max(len(label) for label, _ in rows)
    for label, value in rows:
        print(f"{label:<{width}}  {value}")
