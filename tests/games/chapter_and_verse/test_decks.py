import json
from collections import Counter
from dataclasses import replace

import pytest

from games.chapter_and_verse.card_game import CARD_GAME
from games.chapter_and_verse.cards import THEMES, CardEffect, effects, pool, read_data, short_verses
from games.chapter_and_verse.decks import (
    Deck,
    deck_from_json,
    deck_from_verses,
    deck_to_json,
    default_deck,
    problems,
    ready_decks,
)
from games.engine import Setup
from verses.bible import built_in, kjv
from verses.errors import ByHeartError
from verses.verse import VerseId
from verses.words import words


def test_the_pool_has_120_different_verses_spread_over_the_themes():
    assert len({design.verse for design in pool()}) == len(pool()) >= 120
    assert len(set(Counter(design.theme for design in pool()).values())) == 1


def test_each_cards_verse_holds_its_key_word_and_is_in_the_asv():
    for row in read_data("cards")["cards"]:
        verse = VerseId.from_osis(row["verse"])
        text = [word.text.lower() for word in words(kjv().verse(verse).text)]
        assert row["key"] in text, verse
        assert (verse in short_verses()) == (len(text) <= 12), verse
        assert verse in built_in("ASV").texts


def test_there_are_eight_keywords_and_some_written_effects_all_on_cards():
    assert {design.effect for design in pool()} == {None, *effects().values()}
    keywords = [effect for effect in effects().values() if effect.keyword]
    assert len(effects()) - 3 >= len(keywords) >= 8


def test_the_three_ready_decks_are_legal_and_mostly_unlike():
    assert [problems(deck) for deck in ready_decks().values()] == [[], [], []]
    assert len({card for deck in ready_decks().values() for card in deck.cards}) >= 100


def test_a_stored_deck_holds_its_own_cards_and_effects():
    odd = replace(pool()[0], effect=CardEffect("prayer", "Old", "Draw {one}.", effects()["manna"].deeds))
    deck = Deck("[Mine]", (odd, *(card for card in pool() if not card.effect), *[pool()[2]] * 3, pool()[3]), "Plain.")
    assert deck_from_json(json.loads(json.dumps(deck_to_json(deck)))) == deck
    game = CARD_GAME.new(Setup(2, 0, decks=[deck_to_json(deck), "Sowers"]))
    assert [len(seat.deck_list) for seat in game.view(0).seats] == [len(deck.cards), 40]


def test_an_old_effect_and_a_new_one_of_the_same_key_are_both_kept():
    new = next(card for card in pool() if card.effect == effects()["prayer"])
    old = replace(new, effect=replace(effects()["manna"], key="prayer"))
    cards = deck_from_json(deck_to_json(Deck("Mixed", (old, new)))).cards
    assert [card.effect.deeds for card in cards] == [old.effect.deeds, new.effect.deeds]


def test_a_verse_that_does_not_exist_is_a_problem():
    assert problems(deck_from_verses([VerseId(43, 99, 1)])) == ["There is no verse John 99:1."]


def test_a_deck_in_format_1_opens():
    deck = deck_from_json(
        {
            "format": 1,
            "name": "Old",
            "effects": {"x": {"keyword": "", "words": "Draw.", "deeds": [["draw", 1]]}},
            "cards": [{"verse": "John.3.16", "numbers": {"faith": 4, "action": 1}, "cost": 2, "effect": "x"}],
        }
    )
    (card,) = deck.cards
    assert (str(card.verse), card.numbers, card.cost, str(card.effect)) == ("John 3:16", (1, 0, 4, 0, 0), 2, "Draw.")


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"cards": None},
        {"effects": {}},
        {"cards": [{"verse": "Nowhere.1.1", "numbers": {"faith": 1}, "cost": 1}]},
        {"cards": [{"verse": "John.1.1", "numbers": {"faith": "4"}, "cost": 1}]},
    ],
)
def test_a_damaged_or_newer_deck_is_refused(change):
    with pytest.raises(ByHeartError, match="newer" if "format" in change else "not a Chapter and Verse deck"):
        deck_from_json(deck_to_json(default_deck()) | change)


@pytest.mark.parametrize("change", [{"cost": 0}, {"numbers": (12, 0, 0, 0, 0)}, {"numbers": (0,) * 5}])
def test_a_card_out_of_bounds_is_a_problem(change):
    first, *rest = default_deck().cards
    (problem,) = problems(Deck("Odd", (replace(first, **change), *rest)))
    assert str(first.verse) in problem


@pytest.mark.parametrize("how_many", [0, 1, 10, 40, 176])
def test_a_deck_from_my_verses_is_legal_and_as_strong_as_the_default(how_many):
    verses = [VerseId(19, 119, verse + 1) for verse in range(how_many)]
    deck = deck_from_verses(verses * 2)
    assert problems(deck) == []
    assert [card.verse for card in deck.cards[:how_many]] == verses
    assert len(deck.cards) == max(40, how_many)
    assert set(deck.faces) == set(default_deck().faces)
    themes = Counter(card.theme for card in deck.cards[:how_many])
    assert max(themes[theme] for theme in THEMES) - min(themes[theme] for theme in THEMES) <= 2


def test_a_deck_from_my_verses_keeps_a_known_verses_theme():
    known = pool()[::7]
    deck = deck_from_verses([design.verse for design in known])
    assert [card.theme for card in deck.cards[: len(known)]] == [design.theme for design in known]
    assert len({card.verse for card in deck.cards}) == 40
