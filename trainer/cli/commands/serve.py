import argparse
import os
import sys

from trainer.cli.profile import open_profile
from trainer.web import addresses, qr

HELP = "Let phones and tablets on this network drill and play. Prints `Join: URL` and its QR code; Ctrl+C stops it."


def configure(parser: argparse.ArgumentParser) -> None:
    about = "the address to listen on (default: this computer's on a private network, but no VPN's)"
    parser.add_argument("--host", metavar="H", help=about)
    about = f"0 picks a free one (default: {addresses.PORT})"
    parser.add_argument("--port", metavar="N", type=int, default=addresses.PORT, help=about)


def _print_code(lines: list[str]) -> None:
    """White on black whatever the terminal's colours, or a camera may not read it."""
    coloured = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    sys.stdout.flush()
    for line in lines:
        if coloured:
            cells = (f"\x1b[{'30;107' if reverse else '97;40'}m{cell}" for cell, reverse in qr.as_cells(line))
            line = "".join(cells) + "\x1b[0m"
        sys.stdout.buffer.write(f"{line}\n".encode())


def run(args: argparse.Namespace) -> None:
    from trainer.web.server import Server

    with open_profile(None, sitting=True) as (store, _):
        server = Server(store, addresses.EVERYWHERE if args.host is None else args.host, args.port)
        site = server.site
        print(f"Join: {site.join_url}")
        _print_code(qr.as_lines(site.join_url))
        print(f"Scan this, or open {' or '.join(site.urls)} and type {site.access.spoken}.")
        print(f"Host's page: {server.host_url}")
        print(site.caution, "Ctrl+C stops it.", flush=True)
        server.serve_until_stopped()
