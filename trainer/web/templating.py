"""The templates. Whatever they are given is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from progress.players import Player
from trainer.core.drill.offers import WAYS_INTRO

_ANIMALS = "🦁🐑🐳🦋🐢🦉🐝🦒🐬🐘🦊🐧"


def picture(emoji: str) -> str:
    """Where a card's picture is served."""
    return f"/pictures/{ord(emoji[0]):x}.svg"


def avatar(player: Player) -> str:
    return picture(_ANIMALS[(player.id - 1) % len(_ANIMALS)])


def language_of(translation: str) -> str:
    """The BCP 47 tag that the browser's voice reads a translation in."""
    return "en"


templates = Environment(
    loader=PackageLoader("trainer.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(picture=picture, avatar=avatar, language_of=language_of, WAYS_INTRO=WAYS_INTRO)
