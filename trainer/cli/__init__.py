"""The `byheart` command."""

import io
import os
import sys
from collections.abc import Sequence

from verses.errors import ByHeartError


def _run(argv: Sequence[str]) -> int:
    player = None
    if argv:  # the home screen does not wait for a parser that it has no use for
        from trainer.cli.parser import build_parser

        args = build_parser().parse_args(argv)
        if args.run:
            return args.run(args) or 0
        player = args.player
    from trainer.launch import launch

    return launch(player)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8", errors="replace")  # a pipe on Windows would lose ’ and æ
    try:
        status = _run(argv)
        sys.stdout.flush()
    except ByHeartError as error:
        print(f"byheart: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `byheart show Psalms | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
