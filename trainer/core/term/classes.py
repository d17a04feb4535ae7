"""Who is in a class, and what is done to a whole class at once."""

from collections.abc import Iterable, Sequence
from datetime import date

from progress.players import DEFAULT_NAME, Player, all_players, name_key
from progress.schedule.memories import counts
from progress.storage.store import Store
from progress.term.chart import Chart, charts
from progress.term.history import histories
from progress.term.weeks import Term, Week
from trainer.core.phrasing import count, listed
from trainer.core.recall.veil import Veil
from trainer.core.term.giving import end, give, replaces
from trainer.core.term.words import short_day
from verses.errors import ByHeartError
from verses.grading import Level

_MOST_NAMED = 3


def everyone(store: Store) -> list[Player]:
    """But for a “Me” who has no verses: that is the teacher, who never made themselves a player."""
    players = all_players(store)
    return [each for each in players if each.name != DEFAULT_NAME or counts(store, each).verses] or players


def members_of(store: Store, term: Term) -> list[Player]:
    return [each for chart in charts(store) if chart.term.id == term.id for each in chart.players]


def ticked_for(store: Store, term: Term) -> list[Player]:
    """Who is offered a plan: its class, or else everyone. A teacher's file at home is for those set up as children."""
    players = everyone(store)
    children = [each for each in players if term.exported and each.settings.level is Level.GENTLE]
    return members_of(store, term) or children or players


def whom(players: Sequence[Player]) -> str:
    return listed([each.name for each in players]) if len(players) <= _MOST_NAMED else count(len(players), "player")


class SeveralPlans(ByHeartError):
    """The user must say which of these `charts` is meant."""

    def __init__(self, charts: list[Chart]) -> None:
        named = ", ".join(f"“{chart.term.title}” ({whom(chart.players)})" for chart in charts)
        super().__init__(f"There are {len(charts)} plans: {named}.")
        self.charts = charts


def class_of(store: Store, player: Player, or_only: bool = True, title: str | None = None) -> Chart:
    """The player's own class; or, for a teacher who is in none, the only one that there is.

    A plan that only came in a backup gives way to one that was given here, unless it has this `title` or id.
    """
    found = charts(store) if or_only else charts(store) + _left(store, player)
    if title is not None:
        found = [chart for chart in found if name_key(title) in (name_key(chart.term.title), chart.term.id)]
        if not found:
            raise ByHeartError(f"There is no plan called “{title}”.")
    own = [chart for chart in found if player.id in {each.id for each in chart.players}]
    if not own and not or_only:
        raise ByHeartError(f"{player.name} has no plan" + ("." if title is None else f" called “{title}”."))
    if not (found := own or found):
        raise ByHeartError("There is no plan yet.")
    running_here = [chart for chart in found if chart.given_here and not chart.ended]
    found = running_here or [chart for chart in found if chart.given_here or not chart.ended] or found
    if len(found) > 1:
        raise SeveralPlans(found)
    return found[0]


def _left(store: Store, player: Player) -> list[Chart]:
    """The term that a player has left, though its class goes on."""
    running = {chart.term.id for chart in charts(store) if not chart.ended}
    return [chart for chart in charts(store, [player]) if chart.ended and chart.term.id in running]


def replaced(store: Store, players: Iterable[Player], term: Term) -> list[str]:
    """A sentence for each other term that this one would take the place of."""
    found, history = charts(store, players), histories(store).get(term.id)
    members = {player for chart in found if chart.term.id == term.id and not chart.ended for player in chart.players}
    sentences = []
    for chart in found:
        if leaving := [who for who, record in chart.lines if who not in members and replaces(term, history, record)]:
            sentences.append(f"It takes the place of “{chart.term.title}” for {whom(leaving)}.")
    return sentences


def given(store: Store, players: Sequence[Player], term: Term, keep: bool = False) -> str:
    """Give it, and say what that did."""
    notes = [] if keep else replaced(store, players, term)
    if changed := give(store, players, term, keep):
        return " ".join([f"Gave “{term.title}” to {whom(changed)}.", *notes])
    return f"{whom(players)} {'has' if len(players) == 1 else 'have'} “{term.title}” already. Nothing was changed."


def added(store: Store, players: Sequence[Player], chart: Chart) -> str:
    """Let them join the class."""
    return given(store, players, _as_it_is(store, chart))


def ended(store: Store, players: Sequence[Player], term: Term) -> str:
    """End the plan for them, and say so."""
    left = end(store, players, term)
    return f"Ended the plan for {whom(left)}. Marks and stars are kept." if left else "No plan was running."


def _as_it_is(store: Store, chart: Chart) -> Term:
    """Another window may have changed it since the chart was drawn."""
    return histories(store)[chart.term.id].term


def _change(store: Store, chart: Chart, term: Term) -> None:
    if chart.ended:
        raise ByHeartError(f"“{term.title}” has ended.")
    give(store, [], term)


def skip(store: Store, chart: Chart, number: int, skipped: bool = True) -> str:
    term = _as_it_is(store, chart).skipping(number, skipped)
    if not term.held:
        raise ByHeartError("That is the only week left. End the plan instead.")
    _change(store, chart, term)
    return f"Week {number}, {term.week(number).reference}, is {'skipped' if skipped else 'put back'}."


def move(store: Store, chart: Chart, number: int, day: date | None = None) -> str:
    """With no day, to the next on which the class meets."""
    day = day or chart.term.day_after(number)
    _change(store, chart, term := _as_it_is(store, chart).moving(number, day))
    shifted = sum(week.number != number and week not in chart.term.weeks for week in term.weeks)
    later = f" {count(shifted, 'later week')} moved too, and the last is {short_day(term.held[-1].day)}."
    return f"Week {number} is now on {short_day(day)}.{later * bool(shifted)}"


def note_read(store: Store, reader: Player, children: Iterable[Player], weeks: Iterable[Week]) -> None:
    """The adult at the keyboard sees the words, and no child does, even one who is the current player."""
    if reader.id not in {child.id for child in children}:
        Veil(store, [reader]).seen(verse for week in weeks for verse in week.verses)
