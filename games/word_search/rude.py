"""What a grid must not spell. Entries are stems without accents, so each also rules out its longer forms."""

from games.puzzles.key_words import spelling

_STEMS = """
    anal anus arse ass balls bastard bitch boner boob bugger bum butt chink clit cock coon crap cum cunt dago damn dick
    dildo dyke fag fanny fart fck feck fuc fuk gay gook hell homo horny jap jew jizz kike kkk milf moron nazi negro nig
    nude orgy paki pee penis piss poo porn prick pube pussy queer rape retard semen sex shag shat shit slag slut smut
    sod spaz spic stfu suck tit turd twat vagina wank whore wog wop wtf xxx
    cabron caca caga cojon cono culo follar joder marica mierda pedo pene pija polla puta puto teta verga zorra
    bite chier cul merde pute salope arsch fick fotze hure kack scheis bosta foda porra cazzo figa merda stronz
    бля говн еба ебл жоп муда пизд сука хер хуе хуи хуя
    γαμω κωλο μαλακ μουνι πουτ σκατ
"""
RUDE = tuple(spelling(stem) for stem in _STEMS.split())
_ENDINGS = ("", "s", "es", "ed", "eth", "ing", "dom", "doms", "ation")
_RUDE_WORDS = frozenset(stem + ending for stem in RUDE for ending in _ENDINGS)


def is_rude(word: str) -> bool:
    """Whether a verse's own word, such as the KJV's for a donkey, is one that a class should not be sent to find."""
    return spelling(word) in _RUDE_WORDS
