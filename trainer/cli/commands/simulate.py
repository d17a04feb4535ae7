import argparse
import json
from typing import Any

from games.catalogue import CARD_GAMES, card_game
from games.engine import GamePreset
from games.simulate import Series, parse_seats, share_in_words, summary
from verses.errors import ByHeartError

HELP = "Let bots play a card game many times, and count who wins."

_DEFAULTS = {"seats": "normal,normal", "games": 100, "seed": 0, "preset": "practice", "decks": None, "json": False}


def configure(parser: argparse.ArgumentParser) -> None:
    _add_flags(parser)
    parser.set_defaults(**_DEFAULTS)
    parser.epilog = "Each of a game's set-up options is a flag too, such as --rounds or --steal: see GAME --help."
    games = parser.add_subparsers(dest="game", metavar="GAME", required=True, help=" or ".join(CARD_GAMES))
    for name in CARD_GAMES:
        _add_flags(game := games.add_parser(name, description=HELP, allow_abbrev=False))
        for option in card_game(name).options:
            game.add_argument(
                f"--{option.key.replace('_', '-')}",
                dest=f"option {option.key}",
                choices=list(option.choices),
                help=f"{option.help} (in Practice: {option.default})".replace("%", "%%"),
            )


def _add_flags(parser: argparse.ArgumentParser) -> None:
    """These may stand before or after GAME, so neither parser may overwrite the other's with a default."""

    def flag(name: str, **details: Any) -> None:
        parser.add_argument(name, default=argparse.SUPPRESS, **details)

    flag(
        "--seats",
        metavar="BOTS",
        help="a bot for each seat (random, easy, gentle, normal or hard), each with an optional chance to recall, "
        "0.7 if left out: hard,normal:0.3 (default: normal,normal)",
    )
    flag("--games", metavar="N", type=int, help="how many games; the seats rotate (default: 100)")
    flag("--seed", metavar="S", type=int, help="the same seed plays the same games (default: 0)")
    flag("--preset", choices=["printed", "practice", "young"], help="the rules to start from (default: practice)")
    flag("--decks", metavar="NAMES", help="in Chapter and Verse, a ready deck for each seat, or one for all")
    flag("--json", action="store_true", help="print games, wins, first_seat_wins, mean_turns, mean_recalls, stalled")


def run(args: argparse.Namespace) -> None:
    if args.games < 1:
        raise ByHeartError(f"--games must be 1 or more, not {args.games}.")
    rules = card_game(args.game)
    match = Series(
        rules,
        parse_seats(args.seats),
        GamePreset(args.preset),
        {each.key: value for each in rules.options if (value := getattr(args, f"option {each.key}")) is not None},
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
