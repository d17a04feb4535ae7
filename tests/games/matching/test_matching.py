from random import Random

import pytest

from games.matching.pairs import PAIRS, PairKind, make_pairs
from games.matching.spread import CardLayout, PickResult, Spread
from games.puzzles.pool import Pool
from tests.games.puzzles.pools import ONE_VERSE, every_source, pool
from tests.support import verse
from verses.errors import ByHeartError
from verses.words import plain_words


def places(spread, pair):
    return [place for place, card in enumerate(spread.cards) if card.pair == pair]


def days(layout, contestants=1):
    return Spread(make_pairs(pool("week"), PairKind.DAYS, Random(1)), layout, contestants, Random(1))


@every_source
@pytest.mark.parametrize("match", [PairKind.HALVES, PairKind.REFERENCES])
def test_every_card_has_one_partner_and_does_not_name_it(source, match):
    for seed, layout in enumerate(CardLayout):
        pairs = make_pairs(pool(source), match, Random(seed))
        spread = Spread(pairs, layout, 1, Random(seed))
        assert len({tuple(plain_words(card.face)[:5]) for card in spread.cards}) == 2 * PAIRS
        for pair in pairs:
            if match is PairKind.HALVES:
                assert plain_words(" ".join(pair.faces)) == plain_words(pair.verse.text)
            else:
                assert pair.verse.id.book_name not in pair.faces[1]
            assert [spread.pick(place) for place in places(spread, pair)] == [PickResult.FIRST, PickResult.MATCH]
        assert spread.over and spread.share == 1
        if source in ONE_VERSE and (match is PairKind.REFERENCES or source != "John 11:35"):
            assert pairs[0].verse == verse(source)


def test_verses_with_one_ending_are_not_dealt_together():
    refrains = Pool(tuple(verse(f"Psalm 136:{number}") for number in range(5, 27)), pool("nothing").spares)
    endings = [pair.faces[1] for pair in make_pairs(refrains, PairKind.HALVES, Random(1))]
    assert len(set(endings)) == PAIRS


@pytest.mark.parametrize(("match", "why"), [(PairKind.HALVES, "needs 6 verses"), (PairKind.DAYS, "creation week")])
def test_too_few_verses_are_explained(match, why):
    with pytest.raises(ByHeartError, match=why):
        make_pairs(Pool((verse("John 3:16"),)), match, Random(1))


def test_the_pick_after_a_miss_is_taken_and_turns_the_two_down():
    spread = days(CardLayout.FACE_DOWN, contestants=2)
    (one, partner), (other, _) = (places(spread, pair) for pair in spread.pairs[:2])
    assert [spread.pick(place) for place in (one, one, other)] == [
        PickResult.FIRST,
        PickResult.NOTHING,
        PickResult.MISS,
    ]
    assert spread.face_up(one) and spread.face_up(other)
    assert spread.pick(one) is PickResult.FIRST
    assert not spread.face_up(other)
    assert [spread.pick(partner), spread.pick(partner)] == [PickResult.MATCH, PickResult.NOTHING]
    assert (spread.scores, spread.turn) == ([0, 100], 1)


def test_a_second_pick_in_a_column_is_a_change_of_mind_and_a_streak_earns_more():
    spread = days(CardLayout.COLUMNS)
    spread.pick(5)
    for pair in spread.pairs[:3]:
        assert [spread.pick(place) for place in places(spread, pair)] == [PickResult.FIRST, PickResult.MATCH]
    assert (spread.scores, spread.misses) == ([100 + 125 + 150], 0)
