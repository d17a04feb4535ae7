import random
from datetime import date

import pytest

from progress import library, replay
from progress.memories import memories
from progress.merging import merge_player
from progress.players import add_player, all_players, change_settings, remove_player, rename_player
from progress.saved_games import save_game, saved_games
from progress.store import Store
from tests.support import FakeClock, add, recite, verse
from verses.grading import Verdict
from verses.verse import Verse

REFERENCES = ["John 3:16", "John 3:16-17", "Psalm 23:1-2", "Psalm 23:1"]


@pytest.fixture
def school(tmp_path):
    with Store(tmp_path / "school" / "byheart.db", FakeClock()) as school:
        school.rows("PRAGMA synchronous = OFF")
        yield school


def fresh(store, player):
    return next(each for each in all_players(store) if each.id == player.id)


def everything(store, player):
    player = fresh(store, player)
    listed = {e.reference: (e.verses, e.added, e.tags, e.goal, e.paused) for e in library.entries(store, player)}
    events = sorted(store.rows("SELECT uid, seq, kind, verse, data FROM log WHERE player = ?", (player.id,)))
    return player.settings, listed, memories(store, player), events


def live_a_little(store, player, chance):
    store.clock.advance(hours=chance.choice([0, 5, 30]))
    entry = add(store, player, chance.choice(REFERENCES))
    first = entry.verses[0]
    chance.choice(
        [
            *[lambda: recite(store, player, str(first), chance.choice([Verdict.PASS] * 3 + [Verdict.FAIL]))] * 5,
            lambda: library.set_each(store, player, [entry], "removed", True),
            lambda: library.set_each(store, player, [entry], "paused", not entry.paused),
            lambda: library.set_tags(store, entry, [str(chance.random())]),
            lambda: library.set_goal(store, entry, date(2028, 1, chance.randint(1, 28))),
            lambda: library.reword(store, player, Verse(first, f"{verse(str(first)).text} {chance.randrange(2)}")),
            lambda: change_settings(store, player, retention=chance.choice([0.8, 0.9])),
        ]
    )()


@pytest.mark.parametrize("seed", range(8))
def test_both_ends_agree_and_merging_again_adds_nothing(store, school, seed):
    chance = random.Random(seed)
    add_player(school, "Ben")
    ends = [(store, add_player(store, "Ann")), (school, add_player(school, "ann"))]
    for _ in range(3):
        for _ in range(14):
            live_a_little(*chance.choice(ends), chance)
        chance.shuffle(ends)
        for (source, player), (target, _) in (ends, ends[::-1]):
            merge_player(source, player, target)
        agreed = everything(*ends[0])
        assert everything(*ends[1]) == agreed
        assert set(agreed[2]) == {id for verses, *_ in agreed[1].values() for id in verses}
        for (source, player), (target, into) in (ends, ends[::-1]):
            _, copied = merge_player(source, player, target)
            assert (copied.events, copied.entries) == (0, 0)
            replay.rebuild(target, into.id)
            assert everything(target, into) == agreed


def test_a_player_is_known_by_uid_whatever_their_name(store, school):
    ann = add_player(store, "Ann")
    there, _ = merge_player(store, ann, school)
    rename_player(school, there, "Ann B")
    add_player(school, "Ann")
    assert merge_player(store, ann, school)[0].name == "Ann B"


def test_two_once_merged_by_name_stay_one_person(store, player, school):
    ann = add_player(school, "Ann")
    add_player(school, "Me")
    add(store, player, "John 3:16")
    assert merge_player(store, player, school, "Ann")[0] == ann
    assert merge_player(store, player, school)[0] == ann


def test_a_removed_player_comes_back_beside_a_namesake(store, school):
    ann = add_player(store, "Ann")
    there, _ = merge_player(store, ann, school)
    add_player(school, "Ben")
    remove_player(school, there)
    add_player(school, "Ann")
    assert merge_player(store, ann, school)[0].name == "Ann 2"


def test_a_change_made_after_a_merge_wins_although_the_clock_is_behind(store, player, school):
    store.clock.advance(days=400)
    add(store, player, "John 3:16")
    there, _ = merge_player(store, player, school)
    library.set_each(school, there, [library.entries(school, there)[0]], "removed", True)
    merge_player(store, player, school)
    assert library.entries(school, there) == [] and memories(school, there) == {}


def test_a_saved_game_comes_only_when_everyone_at_it_is_there(store, school):
    ann, ben = add_player(store, "Ann"), add_player(store, "Ben")
    save_game(store, "alone", "matching", [ann], {"seat": ann.uid})
    save_game(store, "both", "matching", [ann, ben], {})
    there = add_player(school, "Ann")
    merge_player(store, ann, school)
    [game] = saved_games(school)
    assert (game.id, game.players, game.state) == ("alone", (there.uid,), {"seat": there.uid})
    merge_player(store, ben, school)
    merge_player(store, ann, school)
    assert {game.id for game in saved_games(school)} == {"alone", "both"}
