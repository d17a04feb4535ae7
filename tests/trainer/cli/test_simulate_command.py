"""`simulate`, as a script would use it."""

import json

import pytest

from games.catalogue import CARD_GAMES, card_game
from games.chapter_and_verse.decks import ready_decks


def figures(byheart, *args):
    return json.loads(byheart("simulate", *args, "--json").out)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_the_json_has_the_promised_keys_and_a_seed_repeats(byheart, game):
    args = (game, "--seats", "normal:0.3,random", "--games", "2", "--seed", "5")
    found = figures(byheart, *args)
    assert list(found) == ["games", "wins", "first_seat_wins", "mean_turns", "mean_recalls", "stalled"]
    assert found["games"] == sum(found["wins"]) == 2
    assert figures(byheart, *args) == found != figures(byheart, *args[:-1], "6")


@pytest.mark.parametrize("game", CARD_GAMES)
def test_every_option_is_a_flag(byheart, game):
    flags = [word for option in card_game(game).options for word in (f"--{option.key}", next(iter(option.choices)))]
    assert figures(byheart, game, "--games", "1", *flags)["games"] == 1


def test_flags_reach_the_game_and_may_come_before_its_name(byheart):
    found = figures(byheart, "--games", "2", "--preset", "printed", "days-of-creation", "--steal", "off")
    assert (found["games"], found["mean_recalls"]) == (2, 0)


def test_the_table_names_each_seat_with_its_deck(byheart):
    first, second = list(ready_decks())[:2]
    out = byheart("simulate", "chapter-and-verse", "--games", "2", "--decks", f"{first}, {second}").out
    assert f"normal:0.7 with {first} wins" in out and f"normal:0.7 with {second} wins" in out


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("", "GAME"),
        ("chess", "chess"),
        ("days-of-creation --seats normal", "2 to 6"),
        ("days-of-creation --seats normal,clever", "'clever'"),
        ("days-of-creation --seats normal,normal:70", "0 to 1"),
        ("days-of-creation --seats normal,normal:nan", "0 to 1"),
        ("days-of-creation --seats normal,normal:", "0 to 1"),
        ("days-of-creation --games 0", "1 or more"),
        ("days-of-creation --steal 3", "--steal"),
        ("days-of-creation --decks mine", "one deck"),
        ("chapter-and-verse --rounds 3", "--rounds"),
        ("chapter-and-verse --decks nonesuch", "nonesuch"),
        ("chapter-and-verse --decks a,b,c", "3 decks, 2 seats"),
    ],
)
def test_bad_input_exits_2_with_one_message(byheart, args, message):
    result = byheart("simulate", *args.split())
    assert (result.status, result.out, len(result.err.splitlines())) == (2, "", 1)
    assert message in result.err
