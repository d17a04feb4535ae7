"""The templates. Whatever they are given is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined


def picture(emoji: str) -> str:
    """Where a card's picture is served."""
    return f"/pictures/{ord(emoji[0]):x}.svg"


templates = Environment(
    loader=PackageLoader("trainer.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals["picture"] = picture
