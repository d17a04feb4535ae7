"""The templates. Whatever they are given is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from progress.players import Player
from trainer.core.drill.offers import WAYS_INTRO
from trainer.core.translations.credits import credit_for, language_of

_ANIMALS = "🦁🐑🐳🦋🐢🦉🐝🦒🐬🐘🦊🐧"


def picture(emoji: str) -> str:
    """Where a card's picture is served."""
    return f"/pictures/{ord(emoji[0]):x}.svg"


def avatar(player: Player) -> str:
    return picture(_ANIMALS[(player.id - 1) % len(_ANIMALS)])


templates = Environment(
    loader=PackageLoader("trainer.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(picture=picture, avatar=avatar, WAYS_INTRO=WAYS_INTRO)
templates.globals.update(language_of=language_of, credit_for=credit_for)
