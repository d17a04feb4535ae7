"""Three people use three computers, and carry backups between them in any order."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from progress import verse_list
from progress.backup.archive import open_backup, write_player_backup
from progress.backup.identity import counterpart
from progress.backup.merging import merge_player
from progress.backup.soundness import check_rows
from progress.backup.term_news import disputed
from progress.plan.misdated import redate
from progress.players import add_player, all_players, is_taken, rename_player, settings_history
from progress.saved_games import GameResult, discard_game, game_results, record_result, save_game, saved_games
from progress.schedule import replay
from progress.schedule.attempts import CLASS, Attempt
from progress.schedule.history import attempts_at
from progress.schedule.memories import memories
from progress.schedule.recording import change_settings, record
from progress.settings import Settings
from progress.storage.log import Kind, events, standing
from progress.storage.store import Store
from progress.term.chart import charts
from progress.term.records import Heard, record_of, records
from tests.progress.backup.test_merging import everything
from tests.support import FakeClock, verse
from tests.term_support import term_of
from trainer.core.term import drafts
from trainer.core.term.corrections import as_it_stands
from trainer.core.term.giving import end, give
from trainer.core.term.marking import mark, unmark
from verses.errors import ByHeartError
from verses.grading import Verdict
from verses.level import Level
from verses.prompts import Prompt, Way
from verses.references import parse_passage
from verses.verse import Verse

IDS = [verse(each).id for each in ("John 3:16", "John 3:17", "Psalm 23:1", "Genesis 1:1", "Genesis 1:2", "Romans 8:1")]
TERM = term_of("John 3:16", "Psalm 23:1", "Genesis 1:1", "John 3:16")
FAMILY = term_of("Romans 8:1", title="Ours")
LONGER = term_of("Genesis 1:1-2").week(1).passages
# Everyone is "Me" on their own computer. The teacher has made a player for Ann.
AT_FIRST = {("home", "ann"): "Me", ("class", "teacher"): "Me", ("class", "ann"): "A", ("aunt", "ben"): "Me"}
computers = st.sampled_from(["home", "class", "aunt"])
people = st.sampled_from(["ann", "ann", "ann", "ben", "teacher"])
any_one = st.integers(0, 5)
APART = {"level": list(Level), "daily_limit": [7, 20, 30], "retention": [0.8, 0.95], "birthday": [None, (3, 14)]}
MAY_CLASH = {"prompt": [Prompt.NONE, Prompt.FIRST_LETTERS], "way": [Way.TYPED, Way.LETTERS]}


def pick(things, number):
    things = list(things)
    return [things[number % len(things)]] if things else []


class ThreeComputers(RuleBasedStateMachine):
    """`has` is what each copy of a person should hold: attempts, finished games, settings, the copies it has met."""

    def __init__(self):
        super().__init__()
        self.folder, self.clock, self.numbers = TemporaryDirectory(), FakeClock(), count()
        self.skews = dict.fromkeys(("home", "class", "aunt"), timedelta())
        self.stores = {
            name: Store(Path(":memory:"), lambda name=name: self.clock() + self.skews[name]) for name in self.skews
        }
        self.ids = {copy: add_player(self.stores[copy[0]], name).id for copy, name in AT_FIRST.items()}
        self.has = {copy: {("copy", copy)} for copy in self.ids}
        self.files = []
        for copy in self.ids:
            self.add_to(copy, "John 3:16", 0, [])
        # The teacher's computer makes the plan. `plan` is what the teacher has made of it.
        self.plan, self.left = TERM, set()
        give(self.stores["class"], all_players(self.stores["class"]), TERM)

    def end(self, copy):
        store = self.stores[copy[0]]
        return store, next(each for each in all_players(store) if each.id == self.ids[copy])

    def someone(self, person, number):
        self.clock.advance(minutes=1)
        return pick((copy for copy in self.ids if copy[1] == person), number)[0]

    def held(self, copy, kind):
        return Counter(value for each, value in self.has[copy] if each == kind)

    @rule(hours=st.sampled_from([5, 30, 200, -30]))
    def time_passes(self, hours):
        self.clock.advance(hours=hours)

    @rule(computer=computers, days=st.sampled_from([0, 0, 1, 365, -365]))
    def set_a_clock(self, computer, days):
        self.skews[computer] = timedelta(days=days)

    def add_to(self, copy, reference, wording, tags):
        passage = parse_passage(reference)
        verses = [Verse(id, f"Wording {wording}", "own" if wording else "KJV") for id in passage.ids]
        verse_list.add(*self.end(copy), passage, verses, tags)

    @rule(
        person=people,
        where=any_one,
        reference=st.sampled_from(["John 3:16", "John 3:17", "John 3:16-17"]),
        wording=st.integers(0, 2),
        tags=st.lists(st.sampled_from("abB"), max_size=2),
    )
    def add(self, person, where, reference, wording, tags):
        self.add_to(self.someone(person, where), reference, wording, tags)

    @rule(person=people, where=any_one, which=any_one, wording=st.integers(0, 2))
    def reword(self, person, where, which, wording):
        end = self.end(self.someone(person, where))
        for id in pick(memories(*end), which):
            verse_list.reword(*end, Verse(id, f"Wording {wording}"))

    @rule(person=people, where=any_one, which=any_one, how=st.sampled_from(["tags", "goal", "paused", "removed"]))
    def change_an_entry(self, person, where, which, how):
        store, player = self.end(self.someone(person, where))
        for entry in pick(verse_list.entries(store, player), which):
            if how == "tags":
                verse_list.set_tags(store, entry, ["c", *entry.tags[1:]])
            elif how == "goal":
                verse_list.set_goal(store, entry, None if entry.goal else date(2028, 1, 1 + where))
            else:
                verse_list.set_each(store, player, [entry], how, how == "removed" or not entry.paused)

    @rule(person=people, where=any_one, which=any_one, passed=st.booleans(), days_ahead=st.sampled_from([0, 400]))
    def practise(self, person, where, which, passed, days_ahead):
        end = self.end(copy := self.someone(person, where))
        self.clock.advance(days=days_ahead)
        for memory in pick(memories(*end).values(), which):
            typed = str(next(self.numbers))
            begun = record(*end, Attempt(memory.verse, Verdict.CHECK, typed=typed)).uid if which > 3 else None
            record(*end, Attempt(memory.verse, Verdict.PASS if passed else Verdict.FAIL, typed=typed), begun)
            self.has[copy].add(("attempt", typed))
        self.clock.advance(days=-days_ahead)

    @rule(person=people, where=any_one, which=any_one, name=st.sampled_from([*APART, *MAY_CLASH]))
    def change_a_setting(self, person, where, which, name):
        store, player = self.end(copy := self.someone(person, where))
        [value] = pick((each for each in (APART | MAY_CLASH)[name] if each != getattr(player.settings, name)), which)
        with suppress(ByHeartError):
            change_settings(store, player, **{name: value})
            [(uid,)] = store.rows("SELECT uid FROM log ORDER BY id DESC LIMIT 1")
            self.has[copy].add((name, (uid, value)))
            if name in APART:
                assert getattr(settings_history(store, player.id)[1][-1], name) == value

    @rule(person=people, where=any_one, exported=st.booleans())
    def import_the_plan(self, person, where, exported):
        store, player = self.end(copy := self.someone(person, where))
        if copy[0] != "class":
            written = drafts.from_file(store, player, drafts.as_file(self.plan)).term if exported else TERM
            give(store, [player], as_it_stands(store, written), keep=True)

    @rule(person=people, where=any_one, how=st.sampled_from(["skip", "move", "correct", "leave", "join"]))
    def change_the_plan(self, person, where, how):
        store, player = self.end(copy := self.someone(person, where))
        if not (record := record_of(store, player, TERM)):
            return
        term = record.term
        if how == "leave":
            end(store, [player], term)
        elif how == "skip":
            term = term.skipping(term.weeks[0].number, not term.weeks[0].skipped)
        elif how == "move":
            term = term.moving(3, term.week(3).day + timedelta(days=1 + next(self.numbers)))
        elif how == "correct":
            passages = LONGER if term.week(3).passages != LONGER else TERM.week(3).passages
            weeks = (replace(week, passages=passages) if week.number == 3 else week for week in term.weeks)
            term = replace(term, weeks=tuple(weeks))
        give(store, [player] if how == "join" else [], term, keep=True)
        if copy[0] == "class":
            self.plan = term
            self.left = {"leave": self.left | {copy}, "join": self.left - {copy}}.get(how, self.left)

    @rule(person=people, where=any_one)
    def begin_a_family_plan(self, person, where):
        store, player = self.end(copy := self.someone(person, where))
        if copy[0] != "class":
            give(store, [player], FAMILY)

    @rule(person=people, where=any_one, week=st.sampled_from([2, 3, 4]), heard=st.sampled_from([*Heard, None]))
    def hear(self, person, where, week, heard):
        store, player = self.end(copy := self.someone(person, where))
        if not record_of(store, player, TERM):
            give(store, [player], as_it_stands(store, TERM), keep=True)
        before = self.markings(copy)
        mark(store, player, week, heard, TERM) if heard else unmark(store, player, week, TERM)
        after = self.markings(copy)
        assert len(after.keys() - before) <= bool(heard) and len(before.keys() - after) <= 1
        self.has[copy] |= {("mark", uid) for uid in after} | {("undone", uid) for uid in before.keys() - after}

    def markings(self, copy):
        return {each.uid: each for term in records(*self.end(copy)) for each in term.all_markings}

    @invariant()
    def there_is_one_class_as_the_teacher_left_it(self):
        school = self.stores["class"]
        found = [chart for chart in charts(school) if chart.term.id != FAMILY.id]
        assert [chart.term for chart in found] in ([self.plan], [] if self.left else None)
        for copy in self.ids:
            had = [each for each in records(*self.end(copy)) if each.term.id != FAMILY.id]
            assert [each.term.id for each in had] in ([TERM.id], [])
            if copy[0] == "class" and had:
                assert (had[0].term, bool(had[0].ended)) == (self.plan, copy in self.left)

    @invariant()
    def every_mark_is_there(self):
        for copy in self.ids:
            marks = self.markings(copy)
            assert marks.keys() == self.held(copy, "mark").keys() - self.held(copy, "undone").keys()
            heard = [each for id in IDS for each in attempts_at(*self.end(copy), id)]
            in_class = [each for each in heard if each.attempt.place == CLASS]
            assert len(in_class) == sum(len(each.attempts) for each in marks.values())

    @rule(person=people)
    def fix_dates_everywhere(self, person):
        for copy in self.ids:
            if copy[1] == person:
                redate(*self.end(copy), IDS)

    @rule(person=people, where=any_one, name=st.sampled_from(["Me", "A", "B"]))
    def rename(self, person, where, name):
        store, player = self.end(self.someone(person, where))
        if not is_taken(store, name):
            rename_player(store, player, name)

    @rule(person=people, where=any_one, how=st.sampled_from(["move", "finish", "discard"]))
    def play(self, person, where, how):
        store, player = self.end(copy := self.someone(person, where))
        ids, number = [game.id for game in saved_games(store) if player.uid in game.players], str(next(self.numbers))
        if how == "move" or not ids:
            save_game(store, ids[0] if ids else number, "matching", [player], {"revision": number})
            return
        if how == "finish":
            record_result(store, player, GameResult("matching", True, where, 2, id=ids[0]))
            self.has[copy].add(("result", ids[0]))
        discard_game(store, ids[0])

    @rule(person=people, where=any_one)
    def back_up(self, person, where):
        copy, path = self.someone(person, where), Path(self.folder.name, str(next(self.numbers)))
        write_player_backup(*self.end(copy), path)
        self.files.append((path, person, set(self.has[copy])))

    @precondition(lambda self: self.files)
    @rule(which=any_one, computer=computers)
    def restore_any_earlier_backup(self, which, computer):
        [(path, person, has)] = pick(self.files, which)
        with open_backup(path, path.with_name("live")) as backup, Store(backup.database) as source:
            self.merge(source, all_players(source)[0], has, (computer, person))

    @rule(person=people, where=any_one, step=st.integers(1, 2))
    def carry(self, person, where, step):
        copy, names = self.someone(person, where), list(self.stores)
        self.merge(*self.end(copy), self.has[copy], (names[(names.index(copy[0]) + step) % 3], person))

    def merge(self, source, player, has, copy):
        """The user gives a name only where the copies have never met, and heeds what is said of a match by name."""
        target, name = self.stores[copy[0]], None
        match = counterpart(source, player, target)
        if has & self.has.get(copy, set()):
            assert match == (self.end(copy)[1], False)
        else:
            assert match is None or match.by_name
            if copy in self.ids:
                name = None if match and match.player.id == self.ids[copy] else self.end(copy)[1].name
            elif match:
                name = f"Newcomer {next(self.numbers)}"
        into, copied = merge_player(source, player, target, name)
        assert copied.by_name == bool(match and match.by_name and name is None)
        assert self.ids.setdefault(copy, into.id) == into.id
        self.has[copy] = self.has.get(copy, set()) | has

    @invariant()
    def nobody_is_split_or_joined(self):
        for computer, store in self.stores.items():
            assert sorted(id for copy, id in self.ids.items() if copy[0] == computer) == [
                each.id for each in all_players(store)
            ]

    @invariant()
    def nothing_is_lost_or_doubled(self):
        for copy in self.ids:
            end = self.end(copy)
            attempts = Counter(each.attempt.typed for id in IDS for each in attempts_at(*end, id))
            del attempts[""]  # heard in class
            assert attempts == self.held(copy, "attempt")
            assert Counter(result.id for _, result in game_results(*end)) == self.held(copy, "result")
            assert not self.held(copy, "result").keys() & {game.id for game in saved_games(end[0])}

    @invariant()
    def each_setting_is_as_it_was_last_chosen(self):
        for copy in self.ids:
            store, player = self.end(copy)
            changes = standing([each for each in events(store, player.id, None) if each.kind is Kind.SETTINGS])
            for name in APART:
                chosen = [Settings.from_json(each.data) for each in changes if name in each.data["changed"]]
                assert Counter(getattr(each, name) for each in chosen) == Counter(v for _, v in self.held(copy, name))
                assert getattr(player.settings, name) == getattr([Settings(), *chosen][-1], name)

    def whole(self, copy):
        store, player = self.end(copy)
        games = {game.id: game.state for game in saved_games(store) if player.uid in game.players}
        return everything(store, player), games, game_results(store, player)

    def teardown(self):
        for copy in self.ids:
            live = memories(*self.end(copy))
            replay.rebuild(self.stores[copy[0]], self.ids[copy])
            assert memories(*self.end(copy)) == live
        for one, other in permutations(self.ids, 2):
            if one[1] == other[1] and one < other:
                self.merge(*self.end(one), self.has[one], other)
                self.merge(*self.end(other), self.has[other], one)
                if not disputed(*self.end(one), self.stores[other[0]], self.ids[other]):  # else the lists differ too
                    assert self.whole(one) == self.whole(other)
        self.nothing_is_lost_or_doubled()
        self.each_setting_is_as_it_was_last_chosen()
        self.there_is_one_class_as_the_teacher_left_it()
        self.every_mark_is_there()
        for store in self.stores.values():
            check_rows(store.connection, store.path)
            store.close()
        self.folder.cleanup()


TestThreeComputers = ThreeComputers.TestCase
TestThreeComputers.settings = settings(max_examples=25, stateful_step_count=40)
