"""The headings that a category may have."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from games.challenge_board.phrases import flat
from verses.verse import Verse


class Theme(NamedTuple):
    """One without `stems` takes any verse."""

    title: str
    picture: str
    stems: str = ""

    def takes(self, verse: Verse) -> bool:
        text = flat(verse.text)
        return not self.stems or any(f" {stem.replace('.', ' ')}" in text for stem in self.stems.split())


@cache
def themes() -> tuple[Theme, ...]:
    data = tomllib.loads(files(__package__).joinpath("themes.toml").read_text(encoding="utf-8"))
    return tuple(Theme(**row) for row in data["themes"] + data["mixed"])
