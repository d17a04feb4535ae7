"""What a handout writes around a verse that is plainly not its words: "Week 2", "Memory verse:", "(NIV)"."""

import re

from verses.lists.citations import COUNTED, named_translation
from verses.lists.dates import MONTH

NUMBER_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_THEN = r"(?: ?: | [-–—] )"
_CAPITAL = r"(?=[“\"‘'¿¡]?[A-ZÁÉÍÓÚ])"
_COUNT = rf"(?:{COUNTED}|verse)\.? ?#?\d{{1,4}}(?:st|nd|rd|th|[-–]\d\d?)?|(?:week|lesson|unit|term) (?:{NUMBER_WORDS})"
_WHEN = rf"(?i:(?:{_COUNT})(?:,? (?:{_COUNT}|\d{{4}}))?|\d\d?/\d\d?(?:/\d{{2,4}})?)"
_SECTION = re.compile(rf"#+ .*|[(\[]?{_WHEN}[)\]:]?|(?i:(?:verses? for )?(?:{MONTH})(?: \d{{4}})?:?)")
_LEADING = re.compile(
    rf"{_WHEN}(?: \([^()]{{1,30}}\))?(?:{_THEN}|[.)]? {_CAPITAL})"
    rf"|(?i:(?:(?:memory|key|bible|this week[’']s) )?(?:verse|text|scripture|vers[ií]culo|texto)){_THEN}"
    rf"|(?:says|reads|tells us)[,:]? {_CAPITAL}|\([^()]{{1,30}}\){_THEN}"
    rf"|(?:[A-Z](?:[.)] |{_THEN})|(?P<letter>[A-Z])(?i:(?P=letter)) ){_CAPITAL}"  # "Aa All have sinned"
)
_NAME = re.compile(r"(?: [(\[][^()\[\]]{2,50}[)\]]|(?<=[.!?;,:”\"]) (?:[-–—] ?)?[A-Z]{3,5}\d{0,4})\.?$")


def is_section(text: str) -> bool:
    """A heading that counts or dates a part of a list: "Week 2", "March 3", "## Faith"."""
    return len(text) < 200 and _SECTION.fullmatch(text) is not None


def leading_label(text: str) -> str:
    label = _LEADING.match(text)
    return label[0] if label else ""


def without_translation(text: str) -> tuple[str, str | None]:
    """The text without the name of a translation at either end, and that name."""
    name, rest = named_translation(f" {text}")
    if name and name != "SELAH" and not re.match(r" [A-Z]{2}", rest):  # in capitals, "NET" may be a word
        return rest.lstrip(" :-–—"), name
    if ending := _NAME.search(text, max(len(text) - 60, 0)):
        name, rest = named_translation(re.sub("^ [-–—] ?", " ", ending[0]).rstrip("."))
        if name and not rest and name != "SELAH":
            return text[: ending.start()], name
    return text, None
