import argparse
import json
import sys
from collections.abc import Callable
from typing import Any

from trainer.cli.flags import add_actions
from trainer.cli.profile import open_profile
from trainer.cli.streams import show_in_place
from trainer.core.translations.bibles import (
    add_bible,
    added_bibles,
    find_modules,
    modules_to_add,
    remove_bible,
    short_name,
)
from verses.bible import BUILT_IN
from verses.errors import ByHeartError

HELP = "List, add or remove translations. Any SWORD Bible module can be added."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(act=_list, json=False)
    action = add_actions(parser)
    listing = action("list", _list, "Name the translations you have, and the SWORD modules on this computer.")
    listing.add_argument("--json", action="store_true", help="print a list of {name, title, language, module, state}")
    adding = action("add", _add, "Add the Bibles in a SWORD module.")
    adding.add_argument("source", metavar="MODULE", help="a zip, a folder, or a name from `byheart bible list`")
    adding.add_argument("--key", help="the key that opens a locked module")
    removing = action("remove", _remove, "Remove a translation. Verses being learnt keep their wording.")
    removing.add_argument("name", metavar="NAME", help="its short name")


def run(args: argparse.Namespace) -> None:
    args.act(args)


def _list(args: argparse.Namespace) -> None:
    rows: list[tuple[Any, ...]] = [(name, title, "en", None, "built-in") for name, title in BUILT_IN.items()]
    rows += [(bible.name, bible.title, bible.language, bible.module, "added") for bible in added_bibles().values()]
    rows += [(short_name(m), m.title, m.language, m.id, "locked" if m.locked else "found") for m in modules_to_add()]
    if args.json:
        keys = ("name", "title", "language", "module", "state")
        print(json.dumps([dict(zip(keys, row, strict=True)) for row in rows], ensure_ascii=False, indent=2))
        return
    width = max(len(row[0]) for row in rows)
    for heading, states in (
        ("Ready to use:", ("built-in", "added")),
        ("On this computer; add one with `byheart bible add NAME`:", ("found", "locked")),
    ):
        lines = [
            f"  {name:{width}}  {title} ({', '.join(filter(None, [language, module, 'locked' * (state == 'locked')]))})"
            for name, title, language, module, state in rows
            if state in states
        ]
        if lines:
            print(heading, *lines, sep="\n")


def _add(args: argparse.Namespace) -> None:
    failures = []
    with find_modules(args.source) as modules:
        for module in modules:
            try:
                added = add_bible(module.unlocked(args.key) if args.key else module, _progress(module.title))
            except ByHeartError as error:
                failures.append(str(error))
            else:
                print(added, *added.notes, sep="\n  ")
                print(f"  Try: byheart show John 3:16 --translation {added.label.name}")
    if failures:
        raise ByHeartError("\n".join(failures))


def _progress(title: str) -> Callable[[float], None]:
    """A bar on a terminal; elsewhere, a line for each quarter."""
    quarters = set()

    def show(done: float) -> None:
        if sys.stderr.isatty():
            bar = f"Reading {title[:36]} {'█' * round(done * 24):·<24} {done:4.0%}"
            show_in_place(bar if done < 1 else " " * len(bar))
        elif (quarter := int(done * 4)) not in quarters:
            quarters.add(quarter)
            print(f"Reading {title}: {quarter / 4:.0%}", flush=True)

    return show


def _remove(args: argparse.Namespace) -> None:
    with open_profile(None) as (store, _):
        print(f"Removed {remove_bible(store, args.name)}. Verses being learnt keep their wording.")
