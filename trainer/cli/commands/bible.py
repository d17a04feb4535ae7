import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from trainer.cli.flags import add_actions
from trainer.cli.profile import open_profile
from trainer.cli.streams import show_in_place
from trainer.core.translations.bibles import added_bibles, modules_to_add, remove_bible, short_name
from trainer.core.translations.credits import licence_of
from verses.bible import BUILT_IN
from verses.errors import ByHeartError

if TYPE_CHECKING:
    from trainer.core.translations.adding import AddedBible

HELP = "List, download, add or remove translations."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(act=_list, json=False)
    action = add_actions(parser)
    listing = action("list", _list, "Name the translations you have, and the SWORD modules on this computer.")
    listing.add_argument("--json", action="store_true", help="print a list of {name, title, language, module, state}")
    searching = action("search", _search, "Search eBible.org's catalogue of free Bibles.")
    searching.add_argument("words", metavar="WORDS", nargs="*", help="of a title or a language (default: list all)")
    searching.add_argument("--json", action="store_true", help="print a list of {name, id, title, language, copyright}")
    getting = action("get", _get, "Download a Bible from that catalogue, and add it.")
    getting.add_argument("name", metavar="NAME", help="such as BSB or WEB, or another from `byheart bible search`")
    adding = action("add", _add, "Add a Bible: USFM, USX, USFX, OSIS, Zefania, CSV, JSON or a SWORD module.")
    adding.add_argument("source", metavar="PATH", help="a file, a folder, a zip, or a name from `byheart bible list`")
    adding.add_argument("--name", help="the short name to give it (default: its own, or its file's)")
    adding.add_argument("--key", help="the key that opens a locked module")
    adding.add_argument("--language", metavar="CODE", help="such as es, to choose its voice (default: its own, if any)")
    licence = action("licence", _licence, "Print the licence that came with a translation.")
    licence.add_argument("name", metavar="NAME", help="its short name")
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


def _search(args: argparse.Namespace) -> None:
    from trainer.core.translations import catalogue

    with _progress(quiet=True) as report:
        offers = catalogue.fetch_offers(partial(report, "Fetching the catalogue"))
    found = catalogue.matching(offers, words := " ".join(args.words))
    if args.json:
        keys = ("name", "id", "title", "language", "copyright")
        print(json.dumps([{key: getattr(offer, key) for key in keys} for offer in found], ensure_ascii=False, indent=2))
        return
    width = max((len(offer.name) for offer in found), default=0)
    for offer in found:
        about = "; ".join(filter(None, [offer.language, offer.extent, offer.copyright]))
        print(f"{offer.name:{width}}  {offer.title} ({about})")
    print(f"Get one with: byheart bible get {found[0].name}" if found else catalogue.none_found(words))


def _get(args: argparse.Namespace) -> None:
    from trainer.core.translations import adding, catalogue

    with _progress(quiet=True) as report:
        offer = catalogue.offer_named(catalogue.fetch_offers(partial(report, "Fetching the catalogue")), args.name)
    with _progress() as report:
        added = adding.get_bible(offer, report)
    _tell(added)


def _add(args: argparse.Namespace) -> None:
    from trainer.core.translations.adding import add_bibles

    failures = []
    with _progress() as report:
        for result in add_bibles(args.source, report, args.key or "", args.name or "", args.language or ""):
            if isinstance(result, ByHeartError):
                failures.append(str(result))
            else:
                _tell(result)
    if failures:
        raise ByHeartError("\n".join(failures))


def _tell(added: "AddedBible") -> None:
    print(added, *filter(None, [added.label.copyright]), *added.notes, sep="\n  ")
    print(f"  Try: byheart show {added.sample} --translation {added.label.name}")
    print(f"  To make it yours: byheart players set --translation {added.label.name}")


@contextmanager
def _progress(quiet: bool = False) -> Iterator[Callable[[str, float], None]]:
    """A bar on a terminal; elsewhere, unless `quiet`, a line for each quarter."""
    quarters = set()

    def show(doing: str, done: float) -> None:
        if sys.stderr.isatty():
            bar = f"{doing[:44]} {'█' * round(done * 24):·<24} {done:4.0%}"
            show_in_place(f"{bar if done < 1 else '':76}")
        elif not quiet and (doing, quarter := int(done * 4)) not in quarters:
            quarters.add((doing, quarter))
            print(f"{doing}: {quarter / 4:.0%}", flush=True)

    try:
        yield show
    finally:
        if sys.stderr.isatty():
            show("", 1)


def _licence(args: argparse.Namespace) -> None:
    print(licence_of(args.name))


def _remove(args: argparse.Namespace) -> None:
    with open_profile(None) as (store, _):
        print(f"Removed {remove_bible(store, args.name)}. Verses being learnt keep their wording.")
