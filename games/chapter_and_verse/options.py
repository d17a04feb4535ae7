"""The choices at set-up, the presets, and what they come to in one game."""

from dataclasses import dataclass

from games.engine import Asks, Option, Preset, Setup
from verses.errors import ByHeartError

SEATS = range(2, 5)
OPTIONS = (
    Option(
        "quote",
        "“Quote it!” asks for",
        {"text": "The text", "reference": "The reference", "both": "Both"},
        "text",
        "What a challenged player must give: the text from the reference, the reference from the text, or both.",
    ),
    Option(
        "combined",
        "A combined book needs",
        {"13": "More than 12", "12": "12 or more"},
        "13",
        "As printed, chapters of several players must total more than 12. One chapter alone always needs 12.",
    ),
    Option(
        "blessings",
        "Blessings",
        {"7": "Seven", "4": "Four"},
        "7",
        "Each book earns a blessing, and the first to take them all wins. Four make a shorter game.",
    ),
    Option(
        "recite",
        "Recite for a discount",
        {"on": "On", "off": "Off"},
        "on",
        "Once a turn, recite a card in your hand for one sacrifice less. A miss costs nothing.",
    ),
    Option(
        "recalls",
        "Recalls a turn",
        {"any": "No limit", "two": "Two", "one": "One"},
        "any",
        "Two allows a recital and one challenge in a turn. One allows either, whichever comes first.",
    ),
    Option(
        "length",
        "Verses on the ready decks",
        {"any": "Any length", "short": "Short"},
        "any",
        "Short puts a verse of twelve words or fewer, of the same theme, in place of each longer one.",
    ),
)
PRESETS = {
    Preset.PRINTED: {"recite": "off"},
    Preset.PRACTICE: {},
    Preset.YOUNG: {"blessings": "4", "recalls": "two", "length": "short"},
}


@dataclass(frozen=True, slots=True)
class Settings:
    """The rules in force. `combined` is the total that a combined book needs; `challenges` is "Quote it!"."""

    quote: Asks
    combined: int
    blessings: int
    challenges: bool
    recite: bool
    one_recall: bool
    short: bool
    one_challenge: bool = False


def settings_for(setup: Setup) -> Settings:
    options = {option.key: option for option in OPTIONS}
    chosen = {option.key: option.default for option in OPTIONS} | PRESETS[setup.preset] | dict(setup.options)
    for key, value in chosen.items():
        if key not in options:
            raise ByHeartError(f"Chapter and Verse has no option “{key}”. Its options: {', '.join(options)}.")
        if value not in options[key].choices:
            raise ByHeartError(f"“{value}” is not a choice for {key}. Choose from: {', '.join(options[key].choices)}.")
    return Settings(
        quote=Asks(chosen["quote"]),
        combined=int(chosen["combined"]),
        blessings=int(chosen["blessings"]),
        challenges=setup.recall_checks,
        recite=setup.recall_checks and chosen["recite"] == "on",
        one_recall=chosen["recalls"] == "one",
        short=chosen["length"] == "short",
        one_challenge=chosen["recalls"] == "two",
    )
