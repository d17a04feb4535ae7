import argparse

from trainer.cli.profile import open_profile

HELP = "Let phones and tablets on this network join."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", metavar="H", default="0.0.0.0", help="the address to listen on (default: all)")
    parser.add_argument("--port", metavar="N", type=int, default=8316, help="0 picks a free one")


def run(args: argparse.Namespace) -> None:
    from trainer.web.server import Server

    with open_profile(None, sitting=True) as (store, _):
        server = Server(store, args.host, args.port)
        print(f"Join: {server.site.join_url}", flush=True)
        server.run([server.socket])
