import argparse

from verses.packs import packs

HELP = "List the ready-made packs of verses."


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace) -> None:
    for pack in packs():
        print(f"{pack.name:10}{pack.title}. {pack.about}")
