import subprocess
import sys

import pytest

from verses.errors import ByHeartError
from verses.grading import Level, Result, Verdict, grade, retype
from verses.references import parse_passage

PASS, CHECK, FAIL = Verdict


def flaws(graded):
    return [(mark.expected, mark.typed, mark.result) for mark in graded.marks if mark.result is not Result.RIGHT]


@pytest.mark.parametrize(
    ("reference", "old", "new"),
    [
        ("John 3:16", "whosoever", "who so ever"),
        ("John 3:16", "For God so", "ForGodso"),
        ("John 3:16", "the world", "th eworld"),
        ("Psalm 23:3", "name’s", "name`s"),
        ("Psalm 23:3", "name’s", "names"),
        ("2 Peter 3:9", "us-ward", "usward"),
        ("Luke 2:1", "Cæsar", "Caesar"),
        ("Psalm 23:1", "LORD", "Lord"),
        ("Psalm 3:2", " Selah.", ""),
        ("Psalm 23:1", "want.", "want. Selah"),
        ("Genesis 7:12", "forty", "40"),
        ("Genesis 1:31", "sixth", "6th"),
        ("Revelation 14:1", "an hundred forty and four thousand", "144,000"),
        ("Psalm 90:10", "threescore years", "60 years"),
        ("Genesis 11:24", "nine and twenty", "29"),
    ],
)
def test_the_same_spelling_otherwise_laid_out_is_right_at_every_level(changed, reference, old, new):
    graded = grade(*changed(reference, old, new), Level.EXACT)
    assert (graded.verdict, flaws(graded)) == (PASS, [])


def test_digits_in_a_text_may_be_typed_as_words():
    assert grade("We saw 144,000 of them.", "we saw one hundred forty-four thousand of them").verdict is PASS
    assert grade("We saw 144,000 of them.", "we saw 144000 of them").verdict is PASS
    assert grade("We saw 144,000 of them.", "we saw 145,000 of them").verdict is FAIL


@pytest.mark.parametrize(
    ("reference", "old", "new", "result"),
    [
        ("Psalm 19:1", "handywork", "handiwork", Result.RIGHT),
        ("Proverbs 16:26", "laboureth", "laboreth", Result.RIGHT),
        ("Psalm 119:18", "wondrous", "wondrpus", Result.MISSPELT),
        ("Psalm 23:1", "shepherd", "shepperd", Result.MISSPELT),
        ("Psalm 23:3", "righteousness", "richusness", Result.MISSPELT),
        ("Matthew 6:11", "bread", "bred", Result.MISSPELT),
        ("Psalm 19:2", "night", "knight", Result.MISSPELT),
        ("John 3:16", "only begotten", "onlybegoten", Result.MISSPELT),
        ("John 3:16", "everlasting", "ever lastting", Result.MISSPELT),
        ("Psalm 91:1", "Almighty", "all mighty", Result.MISSPELT),
        ("Psalm 121:2", "from", "frmo", Result.MISSPELT),
        ("Psalm 23:6", "house", "hose", Result.MISSPELT),  # a word, but short and seldom used
    ],
)
def test_spelling_is_forgiven_below_exact(changed, reference, old, new, result):
    text, typed = changed(reference, old, new)
    graded = grade(text, typed)
    assert graded.verdict is PASS
    assert [flaw[2] for flaw in flaws(graded)] == [result] * (result is not Result.RIGHT)
    assert grade(text, typed, Level.EXACT).verdict is FAIL


@pytest.mark.parametrize(
    ("reference", "old", "new"),
    [
        ("John 3:16", "should not", "should"),
        ("John 3:16", "should not", "shouldn't"),
        ("John 3:16", "have", "not have"),
        ("John 3:16", "so loved", "loved so"),
        ("John 3:16", "everlasting", "eternel"),
        ("Genesis 7:12", "forty", "14"),
        ("Genesis 1:31", "sixth", "6"),
        ("2 Peter 3:9", "us-ward", "us"),
        ("Matthew 6:24", "cannot", "can't"),
        ("Psalm 119:105", "a lamp", "lamp"),
        ("Psalm 119:105", "a lamp", "lammp"),
    ],
)
def test_a_misquote_fails(changed, reference, old, new):
    assert grade(*changed(reference, old, new)).verdict is FAIL


@pytest.mark.parametrize(
    ("reference", "old", "new"),
    [
        ("John 14:27", "Peace", "Peach"),  # a word, though not the Bible's
        ("Psalm 119:105", "word", "wrold"),  # nearer to another word
        ("Psalm 23:1", "shepherd", "shpaahd"),
        ("John 3:16", "believeth", "beleives"),
        ("Psalm 23:2", "to lie", "nto lie"),  # perhaps "not"
        ("Psalm 121:2", "from", "form"),
        ("Philippians 4:13", "can", "canot"),
        ("Psalm 23:6", "ever", "nver"),
        ("Psalm 23:6", "and", "andy"),  # a name, and no slip of a finger
        ("Psalm 23:2", "the", "thme"),
        ("Psalm 23:1", "is", "isn"),
        ("Matthew 5:9", "peacemakers", "placemakers"),
        ("Zechariah 11:17", "idol", "idle"),
    ],
)
def test_a_word_that_could_be_either_is_asked_for_again(changed, reference, old, new):
    graded = grade(*changed(reference, old, new))
    assert (graded.verdict, graded.unclear.typed) == (CHECK, new.split()[0])


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("form", ["un{}", "not{}", "{}not", "no{}", "{}nt"])
def test_a_negation_joined_to_a_word_never_passes(text_of, form, level):
    said = text_of("Genesis 1:1").rstrip(".").split()
    for place, word in enumerate(said):
        negated = [*said[:place], form.format(word), *said[place + 1 :]]
        assert grade(" ".join(said), " ".join(negated), level).verdict is not PASS


def test_a_failed_answer_asks_for_no_word(changed):
    graded = grade(*changed("John 3:16", "not perish", "polish"))
    assert Result.UNCLEAR in [mark.result for mark in graded.marks]
    assert (graded.verdict, graded.unclear) == (FAIL, None)


def test_a_hyphenated_word_may_be_run_together_and_misspelt():
    assert grade("Ask the daughter-in-law.", "ask the dauterinlaw").verdict is PASS
    assert grade("Ask the daughter-in-law.", "ask the dauterinlow").verdict is FAIL


@pytest.mark.parametrize(("old", "new"), [("want", "wont"), ("not", "note"), ("shall", "shell")])
def test_gentle_asks_when_a_childs_spelling_is_another_word(changed, old, new):
    assert grade(*changed("Psalm 23:1", old, new), Level.GENTLE).verdict is CHECK


def test_a_contraction_is_not_its_two_words():
    assert grade("So do not stop now.", "so dont stop now").verdict is FAIL
    assert grade("So don’t stop now.", "so do not stop now").verdict is FAIL
    assert grade("So don’t stop now.", "so dont stop now").verdict is PASS


def test_one_missing_word_leaves_the_rest_in_step(changed):
    graded = grade(*changed("John 3:16", "only begotten Son", "begoten Son and"))
    assert flaws(graded) == [
        ("only", None, Result.MISSING),
        ("begotten", "begoten", Result.MISSPELT),
        (None, "and", Result.EXTRA),
    ]


def test_garbling_every_word_earns_no_second_try(text_of):
    text = text_of("Psalm 23:1")
    assert grade(text, " ".join(word[0] + "qx" for word in text.split())).verdict is FAIL


@pytest.mark.parametrize(
    "layout",
    [
        "1 John 4:7-8 {} {}",
        "1 Jn 4.7–8 (KJV) 7 {} 8 {}",
        "{} {} - 1 John 4:7,8",
        "{} {} (I John 4:7-8 KJV)",
        "7{}\n8{}",
        "⁷{} ⁸{}",
        "[7] {} v8 {}",
        "4:7 {} verse 8: {}",
        "First John 4:7 {} {} 1 John 4:8",
    ],
)
@pytest.mark.parametrize("known", [True, False])
def test_the_reference_and_verse_numbers_may_be_typed_too(verses_of, text_of, layout, known):
    typed = layout.format(*(verse.text for verse in verses_of("1 John 4:7-8")))
    passage = parse_passage("1 John 4:7-8") if known else None
    assert flaws(grade(text_of("1 John 4:7-8"), typed, Level.EXACT, passage=passage)) == []


def test_only_the_right_reference_and_numbers_may(text_of, changed):
    text, passage = text_of("John 3:16"), parse_passage("John 3:16")
    assert grade(text, f"{text} John 3:17", passage=passage).verdict is FAIL
    assert grade(text, f"17 {text}", passage=passage).verdict is FAIL
    assert grade(text, f"{text} a John 3:16", passage=passage).verdict is FAIL
    assert grade(*changed("John 3:16", "only", "2 only")).verdict is FAIL


def test_a_reference_is_not_mistaken_for_the_verses_own_words(text_of):
    text = text_of("James 1:1")
    assert grade(text, f"James 1:1 {text}").verdict is PASS


SPANISH = "El niño pequeño no comió porque estaba cantando con su hermana."


@pytest.mark.parametrize(
    ("text", "old", "new", "verdict"),
    [
        (SPANISH, "niño pequeño no comió", "nino pequeno no comio", PASS),
        (SPANISH, "ñ", "n\u0303", PASS),
        (SPANISH, "cantando", "cantnado", PASS),
        (SPANISH, "hermana", "hermano", CHECK),
        (SPANISH, "su", "sue", CHECK),  # alike only to an English ear
        (SPANISH, " no ", " ", FAIL),
        (SPANISH, "estaba", "quería", FAIL),
        ("Ἡ μικρὴ γάτα πίνει τὸ γάλα της", "Ἡ μικρὴ γάτα", "η ΜΙΚΡΗ γατα", PASS),
        ("Ἡ γάτα ἐν τῇ οἰκίᾳ", "τῇ οἰκίᾳ", "τη οικια", PASS),
        ("Маленькая кошка не пьёт молоко", "пьёт", "пьет", PASS),
        ("Маленькая кошка не пьёт молоко", "кошка", "собака", FAIL),
        ("שָׁלוֹם לָכֶם", "שָׁלוֹם", "שלום", PASS),
        ("小猫不喝牛奶。", "不喝", " 不 喝 ", PASS),
        ("小猫不喝牛奶。", "不", "", FAIL),
        ("小猫不喝牛奶。", "猫", "狗", FAIL),
    ],
)
def test_other_languages(text, old, new, verdict):
    assert grade(text, text.replace(old, new)).verdict is verdict


def test_an_accent_is_spelling():
    assert grade(SPANISH, SPANISH.replace("ó", "o"), Level.EXACT).verdict is FAIL


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("For God", "God", CHECK),
        ("that whosoever", "and whosoever", CHECK),
        ("For God so loved the", "God loved the the the", FAIL),
        ("not ", "", FAIL),
        ("not ", "so ", FAIL),
        ("but have", "not have", FAIL),
        ("only ", "", FAIL),
        ("loved", "lived", CHECK),
    ],
)
def test_gentle_asks_about_a_small_word_or_two(changed, old, new, verdict):
    assert grade(*changed("John 3:16", old, new), Level.GENTLE).verdict is verdict


@pytest.mark.parametrize(
    ("old", "first", "again", "verdict", "helps"),
    [
        ("whosoever", "whsvoa", "whosoever", PASS, 0),
        ("whosoever", "whsvoa", " Whosoevr, ", PASS, 0),
        ("whosoever", "whsvoa", "whsvoa", FAIL, 0),
        ("whosoever", "whsvoa", "whatsoever", FAIL, 0),
        ("whosoever", "whsvoa", "whosoever whatsoever", FAIL, 0),
        ("whosoever", "whsvoa", "", FAIL, 0),
        ("perish", "polish", "perish", PASS, 1),
        ("believeth", "beleives", "believeth", PASS, 1),
    ],
)
def test_a_retype_answers_a_check(changed, old, first, again, verdict, helps):
    asked = grade(*changed("John 3:16", old, first))
    assert asked.verdict is CHECK
    graded = retype(asked, again)
    assert (graded.verdict, graded.helps, graded.unclear) == (verdict, helps, None)


def test_each_unclear_word_is_asked_for_once(changed):
    text, typed = changed("John 3:16", "perish", "polish")
    graded = retype(grade(text, typed.replace("believeth", "beleives")), "believeth")
    assert (graded.verdict, graded.unclear.expected) == (CHECK, "perish")
    graded = retype(graded, "perish")
    assert (graded.verdict, graded.helps) == (PASS, 2)
    assert retype(graded, "anything") == graded


def test_another_ending_in_another_language_is_a_help():
    asked = grade("Mi hermana no canta.", "mi hermano no canta")
    assert retype(asked, "hermana").helps == 1
    assert retype(asked, "hermano").verdict is FAIL


def test_a_stray_accent_or_apostrophe_is_no_word():
    assert grade("Stand still.", "stand ʼ still \u05b0").verdict is PASS
    assert grade("Stand still.", "stand \u0301").verdict is FAIL


def test_nothing_typed_fails():
    assert flaws(grade("Stand still.", " ")) == [("Stand", None, Result.MISSING), ("still", None, Result.MISSING)]


@pytest.mark.parametrize("texts", [("a" * 200_001, "a"), ("a", "a " * 100_001)], ids=["text", "typed"])
def test_too_long_an_input_is_refused(texts):
    with pytest.raises(ByHeartError, match="200,000"):
        grade(*texts)


def test_a_clean_answer_loads_no_word_list_or_bible():
    program = (
        "from verses.grading import grade, lexicon; grade('Stand still.', 'stand  still');"
        "from verses import bible;"
        "print(*(loads.cache_info().currsize for loads in (lexicon.lexicon, bible.built_in)))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "0 0\n"
