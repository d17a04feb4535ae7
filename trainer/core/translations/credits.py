"""What goes with a translation's words wherever they are read or shown: their language, and whose they are."""

import re

from trainer.core.translations.bibles import label_of, open_translation
from verses.bible import BUILT_IN

NOT_STATED = "copyright not stated"
_CREATIVE_COMMONS = re.compile(r"Creative Commons [\w -]{1,80}?licen[cs]e(?: \d\.\d)?", re.IGNORECASE)


def language_of(translation_name: str) -> str:
    """A BCP 47 tag, such as "es" or "pt-BR". Empty if it is not known, as for a player's own wording."""
    if translation_name.upper() in BUILT_IN:
        return "en"
    label = label_of(translation_name)
    return language_tag(label.language) if label and label.language else ""


def language_tag(code: str) -> str:
    """Voices know Spanish as "es", where a Bible's file may say "spa". Empty for what is no language's code."""
    import langcodes

    if not langcodes.tag_is_valid(code):
        return ""
    tag = langcodes.standardize_tag(code, macro=True)
    return "" if tag.startswith(("und", "x-")) else tag


def credit_for(translation_name: str) -> str:
    """The line that must go with its words. Empty if it is in the public domain, or nothing says whose it is."""
    label = label_of(translation_name)
    if label is None or label.copyright.casefold() == "public domain":
        return ""
    in_licence = next((line for line in label.licence.splitlines() if "©" in line), "")
    notice = in_licence if label.copyright in ("", NOT_STATED) else label.copyright
    if not notice:
        return ""
    parts = [f"{label.title} ({label.name}): {notice[:300].rstrip('.')}."]
    if terms := _CREATIVE_COMMONS.search(label.licence):
        parts.append(f"{terms[0]}.")
    if "ebible.org" in label.licence.casefold():
        parts.append("From eBible.org.")
    return " ".join(parts)


def licence_of(translation_name: str) -> str:
    """All that is known of the terms on which it may be used."""
    name = open_translation(translation_name).name
    label = label_of(name)
    return (label and (label.licence or label.copyright)) or f"No licence came with the {name}."
