"""Questions, which are for a terminal alone, and the warnings that a script gets instead. Both use standard error."""

import sys


def someone_is_there() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def warn(words: str) -> None:
    for line in words.splitlines():
        print(f"byheart: {line}", file=sys.stderr)


def ask(about: str, question: str) -> str:
    """The line that is typed. The end of the input is an empty one."""
    print(*filter(None, (about, f"{question} ")), sep="\n", end="", file=sys.stderr, flush=True)
    if not (line := sys.stdin.readline()):
        print(file=sys.stderr)
    return line.strip()


def agrees(about: str, question: str) -> bool:
    return ask(about, f"{question} [y/n]").lower() in ("y", "yes")
