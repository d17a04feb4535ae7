"""Seeded random play in both card games, holding each to what `games.engine` promises."""

import json
from dataclasses import fields, is_dataclass
from random import Random

import pytest

from games.catalogue import CARD_GAMES, card_game
from games.engine import GamePreset, IllegalAction, RecallResult, Setup
from tests.games.hidden import all_cards, hidden_from
from verses.verse import VerseId

MOST_MOVES = 20_000
MINE = [VerseId(45, 8, number) for number in range(1, 13)]
TABLES = [(name, seats) for name in CARD_GAMES for seats in card_game(name).seats]


def any_setup(rules, seats):
    rng = Random(f"{rules.name} {seats}")
    options = {option.key: rng.choice(list(option.choices)) for option in rules.options if rng.random() < 0.6}
    return Setup(
        seats,
        seed=seats,
        preset=list(GamePreset)[(seats + 2) % 3],
        options=options | ({"rounds": "2"} if "rounds" in rules.defaults(GamePreset.PRACTICE) else {}),
        recall_checks=seats != 4,
        study=[MINE, None, MINE[:3]] if seats % 2 else (),
        due=[frozenset(rng.sample(MINE, 3)) for _ in range(seats)],
    )


def card_ids(thing, found, seen):
    """Gather the id of every card within `thing`, however deep. `seen` keeps what was already looked into."""
    if isinstance(thing, int | str | VerseId | None) or id(thing) in seen:
        return found
    seen[id(thing)] = thing
    if isinstance(getattr(thing, "id", None), int):
        found.add(thing.id)
        return found
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    for part in thing.items() if isinstance(thing, dict) else thing:
        card_ids(part, found, seen)
    return found


def refused(game, action):
    try:
        game.apply(action)
    except IllegalAction:
        return True
    return False


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_random_play_keeps_every_promise(name, seats):
    rules, rng = card_game(name), Random(seats)
    setup = any_setup(rules, seats)
    game = rules.new(setup)
    cards, once_legal, reveals, ever_seen = sorted(all_cards(game)), [RecallResult(True)], 0, set()
    assert len(set(cards)) == len(cards)
    for move in range(MOST_MOVES):
        assert sorted(all_cards(game)) == cards, "a card appeared or vanished"
        assert game.reveals >= reveals
        reveals, actions = game.reveals, game.legal_actions()
        if game.to_act is None:
            break
        assert actions and game.outcome is None
        if game.recall:
            assert setup.recall_checks and game.recall.seat == game.to_act
            assert set(actions) == {RecallResult(True), RecallResult(False)}
        elif not game.round_result and move % 5 == 0:
            labelled = rules.labels.moves(game.view(game.to_act), actions, "ABCDEF"[:seats], ())
            assert set(actions) <= {each.action for each in labelled}, "a move has no label"

        watcher = move % seats
        shown, hidden = card_ids(game.view(watcher), set(), {}), hidden_from(game, watcher)
        assert hidden and not shown & hidden, "a view holds a hidden card"
        ever_seen |= shown

        # An engine may accept a move that it lists in another form, so only unlisted kinds are surely illegal.
        stale = rng.choice(once_legal)
        if move % 10 == 0 and type(stale) not in map(type, actions):
            before = game.to_json()
            assert refused(game, stale) and refused(game, "not a move")
            assert game.to_json() == before, "a refused move changed the game"

        once_legal.append(rng.choice(actions))
        game.apply(once_legal[-1])

    assert game.outcome and game.outcome.winners and not game.legal_actions(), "the game did not end"
    assert refused(game, once_legal[-1])
    assert len(ever_seen) > 4 * seats
    for event in game.log:
        assert event.words.format(*"ABCDEF"[:seats], verse=event.verse)
        assert event.verse or "{verse}" not in event.words


@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_game_saved_and_loaded_at_every_decision_ends_the_same(name):
    rules, rng = card_game(name), Random(1)
    short = {"rounds": "2", "catches": "on", "blessings": "4"}
    options = {key: value for key, value in short.items() if key in rules.defaults(GamePreset.PRACTICE)}
    setup = Setup(3, seed=7, options=options, study=[MINE, MINE], due=[frozenset(MINE[:4])] * 3)
    straight, resumed = rules.new(setup), rules.new(setup)
    while (seat := straight.to_act) is not None:
        resumed = rules.load(json.loads(json.dumps(resumed.to_json())))
        actions = straight.legal_actions()
        assert (resumed.recall, resumed.secrets) == (straight.recall, straight.secrets)
        assert (resumed.view(seat), list(resumed.legal_actions())) == (straight.view(seat), list(actions))
        action = rng.choice(actions) if straight.recall else rules.bots["easy"](straight.view(seat), actions, rng)
        straight.apply(action)
        resumed.apply(action)
    assert (resumed.outcome, resumed.to_json()) == (straight.outcome, straight.to_json())
    assert rules.load(resumed.to_json()).outcome == straight.outcome
