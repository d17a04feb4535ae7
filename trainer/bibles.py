"""The translations that this machine has."""

from verses.bible import BUILT_IN, Translation, built_in, kjv
from verses.errors import ByHeartError
from verses.verse import Verse, VerseId


def translation_titles() -> dict[str, str]:
    """Each translation's title by its short name, without opening any."""
    return dict(BUILT_IN)


def open_translation(name: str) -> Translation:
    if name.strip().upper() in BUILT_IN:
        return built_in(name.strip().upper())
    raise ByHeartError(f"There is no translation called “{name}”. You have: {', '.join(translation_titles())}.")


def verse_or_kjv(id: VerseId, translation: str) -> Verse:
    """The verse in this translation, or else in the KJV; `Verse.translation` says which."""
    try:
        return open_translation(translation).verse(id)
    except ByHeartError:
        return kjv().verse(id)
