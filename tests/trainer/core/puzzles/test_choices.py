from progress import verse_list
from progress.players import add_player, remove_player
from progress.storage import key_value
from tests.support import add, recite, verse
from trainer.core.puzzles.choices import MATCHING, ShortGameSetup
from trainer.core.puzzles.sources import MINE, pool_for, sources, topping_up
from verses.references import Passage
from verses.verse import Verse


def choose(choices, **values):
    for name, value in values.items():
        choices.choose(next(each for each in choices.offered() if each.name == name.replace("_", "-")), value)


def test_choices_are_remembered_while_they_are_on_offer(store, player):
    ann = add_player(store, "Ann")
    choose(ShortGameSetup(store, player, MATCHING), match="days", verses="love", seats="3", seat_1=ann.uid)
    choices = ShortGameSetup(store, player, MATCHING)
    assert (choices.values()["verses"], choices.values()["match"]) == ("love", "halves")
    assert [(each.name, each.player) for each in choices.contestants()] == [
        ("Ann", ann),
        ("Me", player),
        ("Whales", None),
    ]
    assert ShortGameSetup(store, ann, MATCHING).values()["verses"] == "creation"
    remove_player(store, ann)
    assert [each.name for each in ShortGameSetup(store, player, MATCHING).contestants()] == ["Me", "Eagles", "Whales"]


def test_choices_in_a_later_format_give_way_to_the_defaults(store, player):
    key_value.put(store, f"puzzles/matching/{player.uid}", {"format": 2})
    assert ShortGameSetup(store, player, MATCHING).values()["layout"] == "columns"


def test_every_source_is_in_the_players_own_wording(store, player):
    own = Verse(verse("Genesis 1:1").id, "my own first words")
    verse_list.add(store, player, Passage.of(own.id), [own])
    assert all(pool_for(store, player, source).verses for source in sources())
    assert all(own in pool_for(store, player, source).verses for source in ("creation", "Starter", MINE))


def test_my_verses_are_everyones_without_the_paused(store, player, clock):
    ann = add_player(store, "Ann")
    pool = pool_for(store, player, MINE)
    assert "no verses of your own" in topping_up(pool, pool.spares[:2])
    verse_list.set_each(store, player, [add(store, player, "John 11:35")], "paused", True)
    add(store, player, "Job 19:25")
    add(store, ann, "Micah 6:8")
    recite(store, ann, "Micah 6:8")
    clock.advance(days=1)
    pool = pool_for(store, player, MINE, [ann])
    assert set(pool.verses) == {verse("Job 19:25"), verse("Micah 6:8")}
    assert pool.wanted == {verse("Micah 6:8").id}
    assert "2 well-known ones join in" in topping_up(pool, pool.verses + pool.spares[:2])
    assert topping_up(pool, pool.verses) == ""
