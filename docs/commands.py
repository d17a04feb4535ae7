"""Writes docs/commands.md from the command line's own help: `python -m docs.commands`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from trainer.cli.parser import build_parser

PAGE = Path(__file__).with_suffix(".md")
_OPENING = """\
# Commands

<!-- Made by `python -m docs.commands`. Change a command's help, not this page. -->

`byheart` alone opens the home screen. Every command works without a terminal unless it opens the TUI, and creates the
default player if there is none. Bad input, an unknown player included, exits 2 with one message on standard error.
`BYHEART_HOME` chooses the [data folder](storage.md).

A file to write, other than a backup, may be `-`, which is standard output. Words that are sent there, or that `show`,
`add --text` or `import --preview` print, count as seen at a terminal: reciting them in the next two hours is practice,
not a review. With `--json` or into a pipe, nothing is recorded. `grade` records that it showed the words, pipe or not,
unless it is given `--json` or `--batch`. `show` creates no data folder; if it cannot record, it says so on
standard error and still exits 0.
"""


def _sections(parser: argparse.ArgumentParser, name: str) -> Iterator[str]:
    rows, below = [], {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            below = action.choices
        elif not isinstance(action, argparse._HelpAction):
            value = action.metavar or "\\|".join(action.choices or [action.dest.upper()])
            form = " ".join([*action.option_strings[:1], *([] if action.nargs == 0 else [value])])
            rows.append(f"| `{form}` | {(action.help or '').replace('%%', '%')} |")
    if name != "byheart":
        yield f"{'#' * len(name.split())} {name}\n\n{' '.join(filter(None, (parser.description, parser.epilog)))}\n"
        if rows:
            yield "\n".join(["| argument | meaning |", "|---|---|", *rows, ""])
    if name == "byheart simulate":
        return  # its games' options are in their own pages
    for command, subparser in below.items():
        yield from _sections(subparser, f"{name} {command}")


def page() -> str:
    return "\n".join([_OPENING, *_sections(build_parser(), "byheart")])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
