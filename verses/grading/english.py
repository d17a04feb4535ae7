"""What the grader knows of English grammar and spelling. Words here are keys: lower case, without apostrophes."""

import re

_NEGATED = (
    "ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shan't shouldn't wasn't "
    "weren't won't wouldn't"
)
_SHORTENED = (
    "he'd he'll he's i'd i'm i've it'll let's she's that's there's they'd they'll they're they've we've what's who's "
    "you'd you'll you're you've"
)
CONTRACTIONS = {word.replace("'", ""): word for word in f"{_NEGATED} {_SHORTENED}".split()}
_NEGATIONS = "no not nor nay never neither none nothing nobody nowhere nought naught cannot without lest unless except"
NEGATIONS = frozenset(f"{_NEGATIONS} {_NEGATED}".replace("'", "").split())
_SMALL_WORDS = """
    a an the this that these those all and but or for so as then also even yet now o oh yea lo
    of to unto in into on upon at by with from up out which who whom there
    i me my mine we us our ye you your thou thee thy thine he him his she her it its they them their
    am is are art was were be been has hath hast have had do doth does did shall shalt will wilt
"""
SMALL_WORDS = frozenset(_SMALL_WORDS.split())

# Spellings of one word: British and American, and those of the KJV beside today's. Each pattern keeps clear of pairs
# that are two words, such as four and for, or filled and filed.
_RESPELLINGS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=[aeiou])([^aeiou]{1,4}i?)our", r"\1or"),
        (r"(?<=...)([iy])s(?=e[ds]?$|ing$|e[ts][ht]$|ation)", r"\1z"),
        (r"(?<=..[bght])re(s?)$", r"er\1"),
        (r"(?<=[aeiou])([^aeiou]{1,2}[ei])(l|p)\2(?=e[dr]|ing|or|ous|e[ts][ht])", r"\1\2"),
        (r"(?<=..ful)l(?=ness)|(?<=ful)l(?=fil)|(?<=fulfil)l|(?<=^skil)l(?=ful)|(?<=^wil)l(?=ful)", ""),
        (r"(?<=dg)e(?=ment)|(?<=...)e(?=abl[ey]$)|(?<=...ic)k(?=$|ly)|(?<=^jud)a(?=ea)", ""),
        (r"(?<=...en)c(?=es?$)", "s"),
    )
)
_OLDER_STEMS = """
    shew:show stedfast:steadfast ancle:ankle asswag:assuag bason:basin carcase:carcass caterpiller:caterpillar
    ciel:ceil cloke:cloak chuse:choose despatch:dispatch handywork:handiwork jubile$:jubilee lentile:lentil
    lothe:loathe morter:mortar plaister:plaster plough:plow pourtray:portray sope:soap spue:spew spunge:sponge
    subtilt:subtlet subtil$:subtle vail:veil grey$:gray mould:mold forbad$:forbade oh$:o alleluia$:hallelujah
    emmanuel:immanuel enquir:inquir intreat:entreat inclos:enclos axe$:ax
"""
_OLDER = dict(pair.replace("$", " ").split(":") for pair in _OLDER_STEMS.split())
NEWER_SPELLINGS = frozenset(newer for older, newer in _OLDER.items() if older.endswith(" "))
_OLDER_STEM = re.compile("|".join(_OLDER))
_ENDINGS = ("", "s", "es", "d", "ed", "th", "eth", "st", "est", "edst", "ing", "n", "en")


def same_word(one: str, other: str) -> bool:
    """Whether two spellings are both accepted for one word."""
    if not (one[:3] == other[:3] or _OLDER_STEM.match(one + " ") or _OLDER_STEM.match(other + " ")):
        return False
    return _usual_spelling(one) == _usual_spelling(other)


def _usual_spelling(word: str) -> str:
    """One form for all the spellings of a word. It need not be one of them."""
    if older := _OLDER_STEM.match(word + " "):
        word = _OLDER[older[0]] + word[older.end() :]
    for pattern, replacement in _RESPELLINGS:
        if pattern.search(word):
            word = pattern.sub(replacement, word)
    return word


def differ_in_ending(one: str, other: str) -> bool:
    """Whether two words look like forms of one: son and sons, loveth and loves, city and cities."""
    return one[:2] == other[:2] and not _stems(one).isdisjoint(_stems(other))


def keeps_its_y(word: str, typed: str) -> bool:
    """Whether `typed` is `word` with the y left in before its ending: citys for cities."""
    return len(word) > 4 and word.endswith("ies") and typed == word[:-3] + "ys"


def _stems(word: str) -> set[str]:
    stems = {word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)}
    stems |= {stem + "e" for stem in stems if word[len(stem) :] == "ing"}
    stems |= {stem[:-1] + "y" for stem in stems if stem.endswith("i") and word[len(stem) :].startswith("e")}
    return {stem for stem in stems if len(stem) > 2}
