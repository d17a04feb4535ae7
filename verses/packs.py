"""Ready-made lists of references."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from verses.errors import ByHeartError
from verses.references import Passage, parse_passage


@dataclass(frozen=True)
class Pack:
    name: str
    title: str
    about: str
    references: tuple[str, ...]

    @property
    def passages(self) -> list[Passage]:
        return [parse_passage(reference) for reference in self.references]


@cache
def packs() -> tuple[Pack, ...]:
    data = tomllib.loads((files("verses") / "data" / "packs.toml").read_text(encoding="utf-8"))
    return tuple(Pack(name, row["title"], row["about"], tuple(row["references"])) for name, row in data.items())


def find_pack(name: str) -> Pack:
    """The pack with this name or title, in any letter case."""

    def key(text: str) -> str:
        return re.sub(r"[\W_]", "", text.casefold())

    for pack in packs():
        if key(name) in (key(pack.name), key(pack.title)):
            return pack
    raise ByHeartError(f"There is no pack called “{name}”. Packs: {', '.join(pack.name for pack in packs())}.")
