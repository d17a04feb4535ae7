import argparse
import json
import sys
from functools import partial

from progress import players
from progress.players import Player, all_players, find_player
from progress.schedule.memories import counts
from progress.storage.store import Store
from trainer.cli import doubts
from trainer.cli.flags import add_actions, add_player_flag
from trainer.cli.profile import open_profile
from trainer.core.phrasing import count
from trainer.core.players.beginning import add_learners
from trainer.core.players.fields import FIELDS, change_for_each
from trainer.core.players.presets import PRESETS
from trainer.core.players.register import read_register, register_file
from trainer.core.players.removing import remove_players
from verses.archives import read_file
from verses.controls import without_controls
from verses.errors import ByHeartError
from verses.lists.dates import WEEKDAY_NAMES
from verses.lists.rows import LARGEST_LIST

HELP = "List, add, rename, remove and switch players, and change their settings."

_SETTINGS = {
    "translation": ("T", "for verses added from now on"),
    "level": ("L", "grading: gentle, standard or exact"),
    "way": ("W", "how answers are given: typed, letters, aloud (to a listener) or self (say it, then look)"),
    "reads_aloud": ("YES|NO", "read each new verse out, for a child who cannot read"),
    "prompt": ("P", "a standing prompt: none, first-letters or half-words"),
    "daily_limit": ("N", "the most verses in a day's drill"),
    "new_limit": ("N", "the most new verses in a day"),
    "retention": ("PERCENT", "from 70 to 99; higher means more reviews"),
    "rest_day": ("WEEKDAY", "a day on which nothing is due, such as Sunday, or none"),
    "birthday": ("DAY", "such as '14 March' or 03-14, or none"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="list the players with their settings as JSON")
    parser.set_defaults(act=_list)
    action = add_actions(parser)
    listing = action("list", _list, "the players and their settings (the default)")
    listing.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="as JSON")
    adding = action("add", _add, "add players; those who are here already are left as they are")
    adding.add_argument(
        "names", metavar="NAME", nargs="+", help="one name each; or a register’s file, or - for standard input"
    )
    adding.add_argument("--preview", action="store_true", help="show who would be added, and change nothing")
    doubts.add_flags(adding, verses=False)
    adding.add_argument(
        "--who", type=str.lower, choices=PRESETS, help="begin with the grading, way to answer and limits that suit them"
    )
    renaming = action("rename", _rename, "give a player another name")
    renaming.add_argument("name", metavar="NAME")
    renaming.add_argument("new_name", metavar="NEW_NAME")
    action("remove", _remove, "hide players; their history is kept").add_argument("names", metavar="NAME", nargs="+")
    action("bring-back", _bring_back, "undo a removal").add_argument("names", metavar="NAME", nargs="+")
    action("switch", _switch, "make this the current player").add_argument("name", metavar="NAME")
    setting = action("set", _set, "change settings")
    setting.add_argument("names", metavar="NAME", nargs="*", help="whose (default: the current player's)")
    setting.add_argument("--all", action="store_true", help="every player's")
    add_player_flag(setting, "the same as NAME")
    for name, (metavar, help) in _SETTINGS.items():
        setting.add_argument(f"--{name.replace('_', '-')}", metavar=metavar, help=help)


def run(args: argparse.Namespace) -> None:
    with open_profile(args.player) as (store, current):
        args.act(args, store, current)


def _described(player: Player) -> str:
    return "; ".join(f"{field.label.lower()}: {field.shown(player.settings)}" for field in FIELDS)


def _list(args: argparse.Namespace, store: Store, current: Player) -> None:
    listed = []
    for player in all_players(store):
        now = counts(store, player)
        if args.json:
            settings = {name: getattr(player.settings, name) for name in _SETTINGS}
            settings["rest_day"] = None if (day := settings["rest_day"]) is None else WEEKDAY_NAMES[day][0].lower()
            listed.append({"name": player.name, "current": player == current, **now._asdict(), "settings": settings})
        else:
            print(f"{'*' if player == current else ' '} {player.name}: {count(now.verses, 'verse')}, {now.due:,} due")
            print(f"    {_described(player)}")
    if args.json:
        print(json.dumps(listed, ensure_ascii=False, indent=2))


def _add(args: argparse.Namespace, store: Store, _: Player) -> None:
    names, remarks = _names_to_add(args)
    here = [name for name in names if players.is_taken(store, name)]
    if args.preview:
        lines = [f"Would add {without_controls(name)}." for name in names if name not in here]
    else:
        lines = [f"Added {player.name}." for player in add_learners(store, names, PRESETS.get(args.who))]
    print(*lines, *(f"{name} is a player already." for name in here), *remarks, sep="\n")
    if args.preview:
        print("This was a preview: nobody was added.")


def _names_to_add(args: argparse.Namespace) -> tuple[list[str], list[str]]:
    """The names, and a word on whatever else the registers among them hold."""
    names, remarks = [], []
    for given in args.names:
        if (path := register_file(given)) is None and given != "-":
            names.append(given)
            continue
        data = read_file(path, LARGEST_LIST) if path else sys.stdin.buffer.read(LARGEST_LIST + 1)
        register = doubts.settled(args, partial(read_register, data), lambda register: register)
        if refusal := doubts.refusal(args, register, bool(register.names), "Nobody was added"):
            raise refusal
        if not register.names:
            raise ByHeartError(f"There are no names {f'in {path}' if path else 'on standard input'}.")
        names += register.names
        remarks += doubts.remarks(register, skipping=True)
    return names, remarks


def _rename(args: argparse.Namespace, store: Store, _: Player) -> None:
    player = find_player(store, args.name)
    print(f"{player.name} is now {players.rename_player(store, player, args.new_name).name}.")


def _remove(args: argparse.Namespace, store: Store, _: Player) -> None:
    removed = remove_players(store, [find_player(store, name) for name in args.names])
    whom = ", ".join(player.name for player in removed)
    print(f"Removed {whom}. Their history is kept, and `byheart players bring-back` undoes this.")


def _bring_back(args: argparse.Namespace, store: Store, _: Player) -> None:
    back = []
    with store.writing():
        for name in args.names:
            if not (player := players.named(reversed(players.removed_players(store)), name)):
                raise ByHeartError(f"No removed player is called “{name}”.")
            back.append(players.rename_player(store, player, player.name))
    print(*(f"{player.name} is back." for player in back), sep="\n")


def _switch(args: argparse.Namespace, store: Store, _: Player) -> None:
    players.switch_to(store, player := find_player(store, args.name))
    print(f"{player.name} is the current player.")


def _set(args: argparse.Namespace, store: Store, current: Player) -> None:
    changes = {field.name: field.read(typed) for field in FIELDS if (typed := getattr(args, field.name)) is not None}
    if not changes:
        raise ByHeartError("Name a setting to change; `byheart players set --help` lists them.")
    if args.all + bool(args.names) + (args.player is not None) > 1:
        raise ByHeartError("Give names, --player or --all, only one of them.")
    chosen = all_players(store) if args.all else [find_player(store, name) for name in args.names] or [current]
    for player in change_for_each(store, chosen, changes):
        print(f"{player.name}: {_described(player)}")
