import random
from datetime import date

import pytest

from progress import verse_list
from progress.backup.archive import open_backup, write_player_backup
from progress.backup.merging import merge_player
from progress.plan.misdated import redate
from progress.players import add_player, all_players, remove_player, rename_player
from progress.saved_games import GameResult, discard_game, game_results, record_result, save_game, saved_games
from progress.schedule import replay
from progress.schedule.attempts import Attempt
from progress.schedule.memories import memories
from progress.schedule.recording import change_settings, import_schedule, record
from progress.settings import Settings
from progress.storage import log
from progress.storage.store import Store
from tests.support import FakeClock, add, recite, verse
from verses.grading import Verdict
from verses.level import Level
from verses.prompts import Prompt, Way
from verses.references import Passage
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
    listed = {e.reference: (e.verses, e.added, e.tags, e.goal, e.paused) for e in verse_list.entries(store, player)}
    events = sorted(store.rows("SELECT uid, seq, kind, verse, data FROM log WHERE player = ?", (player.id,)))
    return player.settings, listed, memories(store, player), events


def live_a_little(store, player, chance):
    store.clock.advance(hours=chance.choice([0, 5, 30]))
    entry = add(store, player, chance.choice(REFERENCES))
    first = entry.verses[0]
    chance.choice(
        [
            *[lambda: recite(store, player, str(first), chance.choice([Verdict.PASS] * 3 + [Verdict.FAIL]))] * 5,
            lambda: verse_list.set_each(store, player, [entry], "removed", True),
            lambda: verse_list.set_each(store, player, [entry], "paused", not entry.paused),
            lambda: verse_list.set_tags(store, entry, [str(chance.random())]),
            lambda: verse_list.set_goal(store, entry, date(2028, 1, chance.randint(1, 28))),
            lambda: verse_list.reword(store, player, Verse(first, f"{verse(str(first)).text} {chance.randrange(2)}")),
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
    verse_list.set_each(school, there, [verse_list.entries(school, there)[0]], "removed", True)
    merge_player(store, player, school)
    assert verse_list.entries(school, there) == [] and memories(school, there) == {}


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


ROMANS = verse("Romans 8:1")
OWN = Verse(ROMANS.id, "No condemnation now, in words of my own.")


class Ends:
    """One child at home and in class, on one clock."""

    def __init__(self, store, player, school):
        school.clock = store.clock
        self.home, self.school = (store, player), (school, add_player(school, "A"))
        self.trip()

    def trip(self):
        merge_player(*self.home, self.school[0], "A")
        return merge_player(*self.school, self.home[0])[1]

    def agreed(self):
        self.trip()
        assert everything(*self.home) == everything(*self.school)
        return self.home

    def later(self):
        self.home[0].clock.advance(hours=1)


@pytest.fixture
def ends(store, player, school):
    return Ends(store, player, school)


def take_on(end, wording, *tags):
    return verse_list.add(*end, Passage.of(wording.id), [wording], tags)[0]


@pytest.mark.parametrize("class_adds_at", range(4))
@pytest.mark.parametrize("wording", [OWN, Verse(ROMANS.id, "In some other translation.", "ASV")], ids=["own", "ASV"])
def test_a_first_add_undoes_nothing_whenever_it_comes(ends, class_adds_at, wording):
    def choose():
        [entry] = verse_list.entries(*ends.home)
        verse_list.set_goal(ends.home[0], entry, date(2027, 6, 1))
        verse_list.set_each(*ends.home, [entry], "paused", True)

    steps = [
        lambda: take_on(ends.home, wording, "home"),
        lambda: record(*ends.home, Attempt(wording, Verdict.PASS)),
        choose,
    ]
    steps.insert(class_adds_at, lambda: take_on(ends.school, ROMANS, "class"))
    for step in steps:
        step()
        ends.later()
    learnt = memories(*ends.home)
    assert memories(*ends.agreed()) == learnt and learnt[ROMANS.id].schedule
    [entry] = verse_list.entries(*ends.home)
    assert (set(entry.tags), entry.goal, entry.paused) == ({"home", "class"}, date(2027, 6, 1), True)


def test_before_either_is_started_own_words_stand_and_the_change_is_named(ends):
    take_on(ends.home, ROMANS)
    ends.later()
    take_on(ends.school, OWN)
    assert ends.trip().reworded == [ROMANS.id]
    assert memories(*ends.agreed())[ROMANS.id].verse == OWN


@pytest.mark.parametrize(
    "start",
    [
        lambda end: record(*end, Attempt(ROMANS, Verdict.PASS)),
        lambda end: import_schedule(*end, ROMANS, date(2027, 2, 1), 9),
    ],
)
def test_starting_the_other_wording_is_the_same_live_and_replayed(ends, start):
    take_on(ends.home, OWN)
    take_on(ends.school, ROMANS)
    start(ends.agreed())
    live = memories(*ends.home)
    assert memories(*ends.agreed()) == live == memories(*ends.school)


def test_a_rewording_still_wins_and_putting_a_verse_back_does_not_undo_it(ends):
    entry = take_on(ends.school, ROMANS)
    record(*ends.agreed(), Attempt(ROMANS, Verdict.PASS))
    ends.later()
    verse_list.reword(*ends.home, OWN)
    ends.later()
    for removed in (True, False):
        verse_list.set_each(*ends.school, [entry], "removed", removed)
    memory = memories(*ends.agreed())[ROMANS.id]
    assert (memory.verse, memory.schedule) == (OWN, None)


def test_a_tag_taken_off_stays_off_and_spares_one_put_on_elsewhere(ends):
    entry = take_on(ends.home, ROMANS, "old", "kept")
    ends.trip()
    take_on(ends.school, ROMANS, "new")
    ends.later()
    verse_list.set_tags(ends.home[0], entry, ["kept"])
    assert verse_list.entries(*ends.agreed())[0].tags == ("kept", "new")


def finish(end, score):
    record_result(*end, GameResult("matching", True, score, 2, id="game"))
    discard_game(end[0], "game")


def play(end, move):
    save_game(end[0], "game", "matching", [end[1]], {"move": move})


@pytest.mark.parametrize(
    ("at_home", "in_class", "moves", "scores"),
    [
        ("finish", "", [], [1]),
        ("finish", "play", [], [1]),
        ("finish", "finish", [], [1]),
        ("discard", "", [], []),
        ("discard", "play", [2], []),
        ("discard", "finish", [], [2]),
    ],
)
def test_a_game_that_is_over_stays_over_and_counts_once(ends, at_home, in_class, moves, scores):
    acts = {"finish": finish, "play": play, "discard": lambda end, _: discard_game(end[0], "game"), "": lambda *_: 0}
    play(ends.home, 0)
    ends.trip()
    acts[at_home](ends.home, 1)
    ends.later()
    acts[in_class](ends.school, 2)
    merge_player(*ends.school, ends.home[0])
    ends.trip()
    for end in (ends.home, ends.school):
        assert [game.state["move"] for game in saved_games(end[0])] == moves
        assert [result.score for _, result in game_results(*end)] == scores


def test_a_move_made_under_a_slower_clock_is_still_the_later(ends, clock):
    play(ends.home, 0)
    ends.trip()
    clock.advance(days=-3)
    play(ends.school, 1)
    assert saved_games(ends.agreed()[0])[0].state == {"move": 1}


def test_dates_fixed_at_both_ends_count_once_from_the_earlier_day(ends, clock):
    add(*ends.home, "Romans 8:1")
    clock.advance(days=400)
    recite(*ends.home, "Romans 8:1")
    clock.advance(days=-400)
    ends.trip()
    for end in (ends.school, ends.home):
        redate(*end, [ROMANS.id])
        clock.advance(days=3)
    memory = memories(*ends.agreed())[ROMANS.id]
    assert (memory.attempts, memory.schedule.reviewed) == (1, date(2027, 1, 4))


def test_copies_merged_in_format_1_know_each_other_by_any_shared_event(store, player, school):
    add(store, player, "John 3:16")
    there, _ = merge_player(store, player, school, "A")
    add(school, there, "Genesis 1:1")
    with school.writing():
        school.rows("DELETE FROM aliases")
        school.rows("UPDATE players SET uid = 'another'")
    assert merge_player(school, fresh(school, there), store)[0] == player


def test_a_namesake_who_is_known_to_be_someone_else_is_not_joined(store, school):
    first = add_player(store, "Ann")
    merge_player(store, first, school)
    rename_player(store, first, "Ann B")
    assert merge_player(store, add_player(store, "Ann"), school)[0].name == "Ann 2"


def test_saying_who_someone_is_overrides_an_earlier_split(store, player, school):
    there = add_player(school, "A")
    assert merge_player(school, there, store)[0].name == "A"
    merge_player(school, there, store, "Me")
    assert merge_player(school, there, store)[0] == player


def settings_at(end):
    return fresh(*end).settings


def test_a_setting_changed_at_one_end_spares_those_changed_at_the_other(ends):
    change_settings(*ends.school, level=Level.GENTLE, new_limit=1)
    ends.later()
    change_settings(*ends.home, daily_limit=7, new_limit=2)
    assert settings_at(ends.agreed()) == Settings(level=Level.GENTLE, daily_limit=7, new_limit=2)
    change_settings(*ends.school, level=Level.STANDARD)
    assert settings_at(ends.agreed()) == Settings(daily_limit=7, new_limit=2)


def test_of_a_prompt_and_a_way_that_clash_the_later_stands(ends):
    change_settings(*ends.school, prompt=Prompt.FIRST_LETTERS, daily_limit=7)
    ends.later()
    change_settings(*ends.home, way=Way.LETTERS)
    assert settings_at(ends.agreed()) == Settings(way=Way.LETTERS, daily_limit=7)


def test_a_change_that_names_no_setting_sets_them_all(ends):
    """As the releases that do not name them expect."""
    change_settings(*ends.school, level=Level.GENTLE)
    ends.later()
    store, player = ends.home
    with store.writing():
        log.append(store, player.id, log.Kind.SETTINGS, None, Settings(daily_limit=7).to_json())
    assert settings_at(ends.agreed()) == Settings(daily_limit=7)


@pytest.mark.parametrize("mistaken", [0, 1], ids=["the first to come", "the second"])
@pytest.mark.parametrize("carried_home", [False, True])
def test_two_joined_by_name_stay_apart_once_they_are_told_apart(store, school, tmp_path, mistaken, carried_home):
    with Store(tmp_path / "other.db", store.clock) as other:
        homes = [(each, add_player(each, "Sam")) for each in (store, other)]
        for home, reference in zip(homes, ("John 3:16", "Jude 24"), strict=True):
            add(*home, reference)
            sam, _ = merge_player(*home, school)
        if carried_home:
            for home, _ in homes:
                merge_player(school, sam, home)
        sam_b, copied = merge_player(*homes[mistaken], school, "Sam B")
        assert copied.added and copied.parted_from == sam
        assert [merge_player(*homes[each], school)[0] for each in (mistaken, 1 - mistaken)] == [sam_b, sam]
        write_player_backup(school, sam, file := tmp_path / "sam")
        with open_backup(file, school.path) as backup, Store(backup.database) as source:
            assert merge_player(source, all_players(source)[0], school)[0] == sam
        remove_player(school, sam_b)
        assert merge_player(*homes[mistaken], school)[0] == sam_b
