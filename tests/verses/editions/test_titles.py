import pytest

from tests.bible_support import texts_of
from tests.support import verse
from verses.editions.converting import convert
from verses.editions.edition import Edition
from verses.words import plain_words


def cleaned(texts, reference, form):
    id = verse(reference).id
    return convert(Edition(verses=texts | {id: form.format(texts[id])})).texts


@pytest.mark.parametrize("psalm", [3, 12, 18, 22, 61, 102, 132])
@pytest.mark.parametrize(
    "form",
    [
        "A Psalm of David. {}",
        "To the Overseer. -- `On the Lilies.' By sons of Korah. An Instruction. {}",
        "For the choirmaster. A Psalm of David. When he was in the wilderness. {}",
        "<<A Song of degrees.>> {}",
        "[[A Psalm] of David.] {}",
        "(3:2) {}",
    ],
)
def test_a_title_with_no_markup_is_left_out(psalm, form):
    texts = texts_of(f"Psalm {psalm}", translation="ASV")
    assert cleaned(texts, f"Psalm {psalm}:1", form) == texts


def test_so_is_one_in_another_language():
    texts = {id: " ".join(plain_words(text))[::-1].capitalize() for id, text in texts_of("Psalm 23").items()}
    assert cleaned(texts, "Psalm 23:1", "Cantique de David. {}") == texts


@pytest.mark.parametrize("translation", ["KJV", "ASV"])
def test_no_scripture_is_taken_for_a_title(translation):
    texts = texts_of("Psalms", "Proverbs", "Song of Solomon", "Lamentations", translation=translation)
    assert convert(Edition(verses=texts)).texts == texts


@pytest.mark.parametrize(
    ("reference", "form"),
    [
        *(("Psalm 119:105", form) for form in ("Nun. {}", "[Nun.] {}", "נ NUN. {}", "`Nun.' {}")),
        ("Lamentations 1:1", "Aleph. {}"),
        *(("Song 1:2", form) for form in ("[Beloved] {}", "The Shulamite: {}", "<speaker>She</speaker>{}")),
    ],
)
def test_letters_and_speakers_are_left_out(reference, form):
    texts = texts_of(reference)
    assert cleaned(texts, reference, form) == texts
