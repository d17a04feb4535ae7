"""The choices at set-up, and what each preset makes of them."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine import Option, Preset, Setup
from verses.errors import ByHeartError

SEATS = range(2, 7)
_SWITCH = {"on": "On", "off": "Off"}

OPTIONS = (
    Option(
        "rounds",
        "Rounds",
        {str(n): str(n) for n in range(1, 7)} | {"7": "7 (marathon)"},
        "3",
        "The lowest total after this many rounds wins.",
    ),
    Option(
        "steal",
        "Steal",
        {"off": "Off", "1": "Option 1", "2": "Option 2"},
        "2",
        "Win a laid card by giving its reference and text a turn later. Under Option 2, a miss lets its holder "
        "take a card from your hand. Needs recall checks.",
    ),
    Option(
        "steal-pause",
        "Pause between steals",
        _SWITCH,
        "on",
        "You may not declare a steal on the turn you answered one, so that others get their chance.",
    ),
    Option(
        "recite",
        "Recite for a draw",
        _SWITCH,
        "on",
        "Once a turn, recite a card in your hand for one more draw. Needs recall checks.",
    ),
    Option(
        "recalls",
        "Recalls a turn",
        {"1": "One", "2": "Up to two"},
        "2",
        "With one, you do not recite on the turn you answered a steal.",
    ),
    Option(
        "catches",
        "“7th day resting” catches",
        _SWITCH,
        "off",
        "Say the words before you pass the turn, or another player may take a card from you or give you one.",
    ),
    Option("timeline", "Timeline", _SWITCH, "off", "Show what was made on each day, with the laid cards on it."),
)

PRESETS: Mapping[Preset, Mapping[str, str]] = {
    Preset.PRINTED: {"recite": "off"},
    Preset.PRACTICE: {},
    Preset.YOUNG: {"rounds": "1", "recalls": "1"},
}


class Settings(NamedTuple):
    """The options in force. `steal` is 0 for off. Without recall checks there is no stealing and no reciting."""

    rounds: int
    steal: int
    steal_pause: bool
    recite: bool
    recalls: int
    catches: bool
    timeline: bool


def settings_of(setup: Setup) -> Settings:
    known = {option.key: option for option in OPTIONS}
    for key, value in setup.options.items():
        if key not in known:
            raise ByHeartError(f"Days of Creation has no option {key!r}. It has: {', '.join(known)}.")
        if value not in known[key].choices:
            raise ByHeartError(f"The option {key} cannot be {value!r}. Choose from: {', '.join(known[key].choices)}.")
    chosen = {**{option.key: option.default for option in OPTIONS}, **PRESETS[setup.preset], **setup.options}
    return Settings(
        rounds=int(chosen["rounds"]),
        steal=int(chosen["steal"]) if setup.recall_checks and chosen["steal"] != "off" else 0,
        steal_pause=chosen["steal-pause"] == "on",
        recite=setup.recall_checks and chosen["recite"] == "on",
        recalls=int(chosen["recalls"]),
        catches=chosen["catches"] == "on",
        timeline=chosen["timeline"] == "on",
    )
