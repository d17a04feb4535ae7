"""What a learner may be shown of a verse while reciting it, and the ways to answer. The values are stored."""

from collections.abc import Collection
from enum import StrEnum

from verses.words import words


class Prompt(StrEnum):
    NONE = "none"
    FIRST_LETTERS = "first-letters"
    HALF_WORDS = "half-words"


class Way(StrEnum):
    TYPED = "typed"
    LETTERS = "letters"
    ALOUD = "aloud"  # witnessed: another person sees the text and marks it
    SELF = "self"  # said aloud alone; then the learner looks, and marks it

    @property
    def spoken(self) -> bool:
        return self in (Way.ALOUD, Way.SELF)

    @property
    def proves(self) -> bool:
        """Whether the grader or a listener judges every word. First letters cannot tell "loved" from "lived"."""
        return self in (Way.TYPED, Way.ALOUD)

    @property
    def on_lower_rungs(self) -> "Way":
        """Typing every word is kept for the top of the ladder."""
        return Way.LETTERS if self is Way.TYPED else self


PROMPT_LABELS = {Prompt.NONE: "None", Prompt.FIRST_LETTERS: "First letters", Prompt.HALF_WORDS: "Half the words"}
WAY_LABELS = {
    Way.TYPED: "Typing",
    Way.LETTERS: "First letters",
    Way.ALOUD: "Saying it aloud",
    Way.SELF: "Say it, then look",
}


def hide_words(text: str, hidden: Collection[int]) -> str:
    """`text` with the words at these places blanked."""
    pieces, done = [], 0
    for index, word in enumerate(words(text)):
        if index in hidden:
            pieces += [text[done : word.start], "_" * len(word.text)]
            done = word.end
    return "".join(pieces) + text[done:]


def first_letters(text: str) -> str:
    """Each word's first letter, with the punctuation: "F G s l t w,"."""
    pieces, done = [], 0
    for word in words(text):
        pieces += [text[done : word.start], word.text[0]]
        done = word.end
    return "".join(pieces) + text[done:]


def prompt_for(text: str, prompt: Prompt) -> str:
    match prompt:
        case Prompt.NONE:
            return ""
        case Prompt.FIRST_LETTERS:
            return first_letters(text)
        case Prompt.HALF_WORDS:
            count = len(words(text))
            return hide_words(text, range(count > 1, count, 2))
