"""Who is in a class, and what is done to a whole class at once."""

from collections.abc import Iterable, Sequence
from datetime import date

from progress.players import DEFAULT_NAME, Player, all_players
from progress.schedule.memories import counts
from progress.storage.store import Store
from progress.term.chart import Chart, charts
from progress.term.weeks import Term, Week
from trainer.core.phrasing import count, listed
from trainer.core.recall.veil import Veil
from trainer.core.term.giving import end, give
from trainer.core.term.words import short_day
from verses.errors import ByHeartError

_MOST_NAMED = 3


def everyone(store: Store) -> list[Player]:
    """But for a “Me” who has no verses: that is the teacher, who never made themselves a player."""
    players = all_players(store)
    return [each for each in players if each.name != DEFAULT_NAME or counts(store, each).verses] or players


def whom(players: Sequence[Player]) -> str:
    return listed([each.name for each in players]) if len(players) <= _MOST_NAMED else count(len(players), "player")


def class_of(store: Store, player: Player, or_only: bool = True) -> Chart:
    """The player's own class; or, for a teacher who is in none, the only one that there is."""
    found = charts(store)
    running = [chart for chart in found if not chart.ended] or found
    if own := next((chart for chart in found if player.id in {each.id for each in chart.players}), None):
        return own
    if found and not or_only:
        raise ByHeartError(f"{player.name} has no plan.")
    if len(running) == 1:
        return running[0]
    if not running:
        raise ByHeartError("There is no plan yet.")
    named = ", ".join(f"“{chart.term.title}” ({chart.players[0].name})" for chart in running)
    raise ByHeartError(f"There are {len(running)} plans: {named}. Name a player who has the one that you mean.")


def as_it_stands(store: Store, term: Term) -> Term:
    """The term with the skips and moves made since it was given. Importing a file again must not undo those."""
    running = [line.record for chart in charts(store) if not chart.ended for line in chart.lines]
    had = sorted((each for each in running if each.has_been(term)), key=lambda each: each.term.held != term.held)
    return had[0].term if had else term


def replaced(store: Store, players: Iterable[Player], term: Term) -> list[str]:
    """A sentence for each other term that this one would take the place of."""
    running = (chart for chart in charts(store, players) if not chart.ended and chart.term.held != term.held)
    others = (chart for chart in running if chart.term.title != term.title or not chart.term.is_like(term))
    return [f"It takes the place of “{chart.term.title}” for {whom(chart.players)}." for chart in others]


def given(store: Store, players: Sequence[Player], term: Term) -> str:
    """Give it, and say what that did."""
    notes = replaced(store, players, term)
    if changed := give(store, players, term):
        return " ".join([f"Gave “{term.title}” to {whom(changed)}.", *notes])
    return f"{whom(players)} {'has' if len(players) == 1 else 'have'} “{term.title}” already. Nothing was changed."


def ended(store: Store, players: Sequence[Player]) -> str:
    """End their plan, and say so."""
    left = end(store, players)
    return f"Ended the plan for {whom(left)}. Marks and stars are kept." if left else "No plan was running."


def _change(store: Store, chart: Chart, term: Term) -> None:
    if chart.ended:
        raise ByHeartError(f"“{term.title}” has ended.")
    give(store, chart.players, term)


def skip(store: Store, chart: Chart, number: int, skipped: bool = True) -> str:
    term = chart.term.skipping(number, skipped)
    if not term.held:
        raise ByHeartError("That is the only week left. End the plan instead.")
    _change(store, chart, term)
    return f"Week {number}, {term.week(number).reference}, is {'skipped' if skipped else 'put back'}."


def move(store: Store, chart: Chart, number: int, day: date | None = None) -> str:
    """With no day, to the next on which the class meets."""
    day = day or chart.term.day_after(number)
    _change(store, chart, term := chart.term.moving(number, day))
    shifted = sum(week.number != number and week not in chart.term.weeks for week in term.weeks)
    later = f" {count(shifted, 'later week')} moved too, and the last is {short_day(term.held[-1].day)}."
    return f"Week {number} is now on {short_day(day)}.{later * bool(shifted)}"


def note_read(store: Store, reader: Player, children: Iterable[Player], weeks: Iterable[Week]) -> None:
    """The adult at the keyboard sees the words, and no child does, even one who is the current player."""
    if reader.id not in {child.id for child in children}:
        Veil(store, [reader]).seen(verse for week in weeks for verse in week.verses)
