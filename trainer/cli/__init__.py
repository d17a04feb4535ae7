"""The `byheart` command."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from trainer.cli.streams import ReaderGone, StreamFailed, guarded_streams
from verses import books
from verses.errors import ByHeartError


def _added_book_names() -> Mapping[str, set[books.BibleBook]]:
    from trainer.core.translations.bibles import added_book_names

    return added_book_names()


def _run(argv: Sequence[str]) -> int:
    books.added_names = _added_book_names
    player = None
    if argv:  # the home screen does not wait for a parser that it has no use for
        from trainer.cli.parser import build_parser

        args = build_parser(argv).parse_args(argv)
        if args.run:
            return args.run(args) or 0
        player = args.player
    from trainer.cli.launch import launch

    return launch(player)


def _flushed(argv: Sequence[str]) -> int:
    try:
        status = _run(argv)
    except BaseException as error:
        # A command's own failure outranks that of its output. Printing the help ends in `SystemExit`, and is none.
        with suppress(ReaderGone if isinstance(error, SystemExit) else StreamFailed):
            sys.stdout.flush()
        raise
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    with guarded_streams():
        try:
            return _flushed(sys.argv[1:] if argv is None else argv)
        except ReaderGone:
            return 0
        except (ByHeartError, StreamFailed) as error:
            print(f"byheart: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            if sys.stderr.isatty():
                print(file=sys.stderr)  # or the shell's prompt would follow the ^C
            return 130
