"""What the figures are called, and the sentences that sum them up, wherever a report is shown."""

from collections.abc import Sequence
from datetime import date

from games.catalogue import TITLES
from progress.players import Player
from progress.reports.fitting import ENOUGH_TO_FIT, Finding, Fit
from progress.reports.play import GameRecord
from progress.reports.report import LOAD_DAYS, Report
from progress.reports.standings import EntryStanding, VerseStanding
from progress.reports.trust import ENOUGH_REVIEWS, Band, Trust
from progress.schedule.attempts import CLASS, COMMAND_LINE, DRILL, REFEREE
from progress.schedule.mastery import Mastery
from progress.schedule.references import Standing
from trainer.core.phrasing import count, listed, listed_up_to, when
from trainer.core.term import praise
from verses.books import BOOKS
from verses.references import Passage
from verses.verse import Verse, VerseId

LEVEL_NAMES = {level: level.replace("-", " ").capitalize() for level in Mastery}
TESTAMENTS = {"Old Testament": BOOKS[:39], "New Testament": BOOKS[39:]}
FIRST_STEPS = """\
  byheart add John 3:16         learn one verse
  byheart add --pack starter    or a ready-made list (`byheart packs` names them)
  byheart drill                 then practise for a few minutes a day"""
LEVELS_MEANING = (
    "A verse becomes familiar, known or by heart when it is said in full after 7, 30 or 90 days without a miss, and is "
    "expected to last as long. One only ever said with help stops at familiar. It is slipping after a missed "
    "review, or below an 80% chance of recall. A reference is known when it was last named rightly without a look."
)
_MOST_NAMED = 3
WARNINGS = ("slipping", "stuck")
_PLACES = {DRILL: "Drill", CLASS: "Class", COMMAND_LINE: "Command line", REFEREE: "Real cards", **TITLES}


def place_name(place: str) -> str:
    return _PLACES.get(place, place)


def short_date(day: date, today: date) -> str:
    """With the year, unless it is this one."""
    return f"{day.day} {day:%b}" + (f" {day.year}" if day.year != today.year else "")


def headline(report: Report) -> str:
    """What has been done. It holds no estimate."""
    if achieved := praise.achievement(report):
        return f"{' '.join(achieved)}."
    if started := sum(verse.started for verse in report.verses):
        return f"{count(started, 'verse')} under way."
    return f"{count(len(report.verses), 'verse')} chosen, and ready to begin." if report.verses else "No verses yet."


def stars(report: Report, most: int = 30) -> str:
    """Drawn, if there are no more than `most`, and counted."""
    earned = len(report.rewards.stars)
    return f"{'★ ' * (earned if earned <= most else 1)}{count(earned, 'star')}" if earned else ""


def milestones(report: Report, most: int) -> list[str]:
    greatest = praise.greatest_first(report.rewards.milestones)[:most]
    return [f"{each.title} ({short_date(each.day, report.today)})" for each in greatest]


def reference(passage: Sequence[Verse]) -> str:
    return str(Passage.over(passage))


def to_do(report: Report) -> dict[str, str]:
    """What a beginner is asked to do, under its headings."""
    learn = listed([*map(reference, report.to_learn)])
    said = {
        praise.learning(report): ", ".join(filter(None, [learn, praise.to_say(report)])),
        "To go over": listed([*map(reference, report.to_go_over)]),
    }
    return {heading: f"{words}." for heading, words in said.items() if words} or {"Next": next_step(report)}


def estimate(report: Report, own: bool = False) -> str:
    """Said to the learner if it is their `own`, or else under their name. Nothing, until a verse is started."""
    total = len(report.verses)
    if report.levels[Mastery.NEW] == total:
        return ""
    likely, prompted = round(report.could_recite), round(report.with_prompts)
    aid = "" if not prompted else ", with help" if prompted == likely else f", {prompted:,} of them with help"
    if self_marked := round(sum(verse.chance for verse in report.verses if verse.self_marked)):
        aid += ", self-marked" if self_marked == likely else f", {self_marked:,} of them self-marked"
    return f"{'You could' if own else 'Could'} recite about {likely:,} of {count(total, 'verse')} today{aid}."


def references_known(report: Report) -> str:
    """Such as "4 of 12". Nothing, until one has been asked."""
    counted = report.references
    return f"{counted[Standing.KNOWN]:,} of {counted.total():,}" if counted.total() > counted[None] else ""


def references_summary(report: Report) -> str:
    if not (known := references_known(report)):
        return ""
    others = {"being learnt": Standing.LEARNING, "not yet asked": None}
    rest = [f"{report.references[each]:,} {words}" for words, each in others.items() if report.references[each]]
    missed = [
        str(each.passage) for each, asked in report.namings.items() if asked and asked.standing is Standing.MISSED
    ]
    which = f" Missed: {listed_up_to(missed, _MOST_NAMED)}." if missed else ""
    return f"{', '.join([f'{known} known', *rest])}.{which}"


def tricky_spots(report: Report) -> str:
    """It names no word, since a verse may be due."""
    spots: dict[frozenset[VerseId], str] = {}
    for verse in report.tricky:
        assert verse.trouble is not None
        rival = verse.trouble.rival
        said = f"{verse.reference} mixed up with {rival}" if rival else f"a word in {verse.reference}"
        spots.setdefault(verse.trouble.verses(verse.id), said)
    return f"{listed_up_to([*spots.values()], _MOST_NAMED)}." if spots else ""


def to_watch(report: Report) -> dict[str, str]:
    """Beside the words, under their headings."""
    said = {"References": references_summary(report), "Tricky spots": tricky_spots(report)}
    return {heading: words for heading, words in said.items() if words}


def naming(verse: VerseStanding) -> str:
    """How its reference stands."""
    return verse.naming.standing.value if verse.naming else "–"


def side_by_side(reports: Sequence[Report]) -> dict[str, list[str]]:
    """The columns of a table of everyone, but for any that is empty. `worries` explains an asterisk."""
    rows = [
        {
            "Stars": f"★ {len(report.rewards.stars):,}" if report.rewards.stars else "",
            "Said": record.score if (record := report.recent_record) and record.said else "",
            "Streak": f"{report.activity.streak:,}" if report.activity.streak > 1 else "",
            "Could recite": "" if report.beginner else _could_recite(report),
            "References": references_known(report),
            "Due": "" if report.beginner else f"{len(report.due):,}",
        }
        for report in reports
    ]
    return {name: cells for name in rows[0] if any(cells := [row[name] for row in rows])}


def _could_recite(report: Report) -> str:
    return f"{report.could_recite:,.0f}{'*' if _footnote(report) else ''} of {len(report.verses):,}"


def _footnote(report: Report) -> str:
    if report.beginner or report.with_prompts + report.unproven <= report.could_recite / 2:
        return ""
    return "*Mostly with help." if report.with_prompts > report.unproven else "*Mostly not yet proven."


def caveat(report: Report) -> str:
    """What the estimate should not be taken to say."""
    if report.trust.lean > 0:
        overall = report.trust.overall
        return f"That is hopeful: where {overall.predicted:.0%} was predicted, {overall.actual:.0%} were recalled."
    if unproven := round(report.unproven):
        return f"That counts {unproven:,} not yet proven by a review."
    return ""


def next_step(report: Report) -> str:
    if not report.verses:
        return "Choose a verse to learn."
    if report.player.settings.rests_on(report.today):
        return "Rest. Nothing is due today."
    if report.due:
        slipping = sum(verse.slipping for verse in report.due)
        return f"Review {count(len(report.due), 'due verse')}" + (f" ({slipping:,} slipping)." if slipping else ".")
    if report.stuck:
        return f"Nothing is due. Work on {references(report.stuck, 1)}."
    if week := report.this_week:
        return f"Nothing is due. Learn {week.reference}, {praise.to_say(report)}."
    if report.to_start:
        return f"Nothing is due. Start a new verse ({len(report.to_start):,} waiting)."
    if report.next_due:
        return f"Nothing is due. The next review is {when(report.next_due, report.today)}."
    if report.to_go_over:
        return f"Nothing is due. Go over {reference(report.to_go_over[0])}."
    return "Every verse is paused." if all(verse.memory.paused for verse in report.verses) else "Nothing is due."


def streak(report: Report) -> str:
    now, best = report.activity.streak, report.activity.best_streak
    if now < 2:
        return f"Best streak: {best:,} days" if best > 1 else "Days of practice"
    return f"Streak: {count(now, 'day')}" + (f" (best {best:,})" if best > now else "")


def load(report: Report) -> str:
    return f"Due in the next {LOAD_DAYS} days: {sum(report.load):,}"


def references(verses: list[VerseStanding], most: int) -> str:
    return listed_up_to([verse.reference for verse in verses], most)


def chance(verse: VerseStanding) -> str:
    """After a miss there is no estimate, until a review is passed."""
    return f"{verse.chance:.0%}" if verse.chance else "–"


def due(verse: VerseStanding, today: date) -> str:
    if verse.memory.due is None:
        return "paused" if verse.memory.paused else "–"
    return when(verse.memory.due, today)


def notes(verse: VerseStanding) -> list[str]:
    marks = {
        "met in a game": not verse.added,
        "slipping": verse.slipping,
        "stuck": verse.stuck,
        "mixed up" if verse.trouble and verse.trouble.rival else "tricky word": verse.trouble is not None,
        "said in class": verse.memory.only_heard,
        "with help": verse.with_prompts,
        "self-marked": verse.self_marked,
        "unproven": verse.unproven and not (verse.stuck or verse.slipping or verse.memory.only_heard),
    }
    return [note for note, applies in marks.items() if applies]


def passage_summary(standing: EntryStanding) -> str:
    verses = standing.verses
    known = sum(verse.level.rank >= Mastery.KNOWN.rank for verse in verses)
    facts = [f"{sum(verse.started for verse in verses):,} of {len(verses):,} started", f"{known:,} known or by heart"]
    due = sum(verse.is_due for verse in verses)
    facts += [f"{due:,} due"] * bool(due)
    if standing.namings and standing.verse_by_verse:
        facts.append(f"{count(sum(each.standing is Standing.KNOWN for each in standing.namings), 'reference')} known")
    elif standing.namings:
        facts.append(f"reference {standing.namings[0].standing}")
    return ", ".join(facts)


def who_practised(reports: Sequence[Report]) -> str:
    keen = sum(bool(report.activity.days_this_week) for report in reports)
    return f"{keen} of {count(len(reports), 'player')} practised in the last 7 days."


def worries(report: Report, most: int) -> str:
    """What a parent or teacher should know first."""
    said, last = [], report.activity.last_day
    if not report.activity.days_this_week:
        said.append(f"Last practised {when(last, report.today)}." if last else "Has not practised yet.")
    if report.stuck:
        said.append(f"Stuck on {references(report.stuck, most)}.")
    if report.slipping and not report.beginner:
        said.append(f"{len(report.slipping):,} slipping.")
    if (record := report.recent_record) and not record.ended and (weeks := record.to_make_up):
        said.append(f"{count(len(weeks), 'week')} to make up.")
    return " ".join(filter(None, [_footnote(report), *said]))


def game_cells(record: GameRecord) -> tuple[str, ...]:
    """A game's name, how often it was played, its games, steals and challenges won and lost, and reviews cleared."""
    pairs = [(record.won, record.lost)]
    pairs += [(record.tally(f"{what}_won"), record.tally(f"{what}_lost")) for what in ("steals", "challenges")]
    scores = (f"{won:,}–{lost:,}" if won or lost else "·" for won, lost in pairs)
    return (place_name(record.game), f"{record.played:,}", *scores, f"{record.reviews_cleared:,}")


def games_summary(report: Report) -> str:
    if not report.games:
        return "No games yet. A due verse that is recited in a game counts as its review."
    played, recalls = (sum(getattr(record, name) for record in report.games) for name in ("played", "recalls"))
    if not report.reviews_cleared:
        return f"{count(recalls, 'answer')} in games" + (f", and {count(played, 'game')} finished." if played else ".")
    return (
        f"Playing has cleared {count(report.reviews_cleared, 'review')}, "
        f"in {count(played, 'finished game')} and {count(recalls, 'answer')}."
    )


def trust_verdict(trust: Trust) -> str:
    if not trust.enough:
        reviews = "reviews without a prompt" if trust.prompted else "reviews"
        return f"Too few {reviews} to check the predictions: {trust.overall.reviews} of the {ENOUGH_REVIEWS} needed."
    return {
        1: "The predictions are too hopeful.",
        0: "The predictions hold up so far.",
        -1: "The predictions are too cautious.",
    }[trust.lean]


def trust_figures(trust: Trust) -> str:
    if not trust.enough:
        return "Until then, the chances are those of a typical learner."
    overall = trust.overall
    low, high = overall.interval
    return (
        f"Over {count(overall.reviews, 'review')}, {overall.predicted:.0%} recall was predicted and "
        f"{overall.actual:.0%} were recalled unaided (the true rate is probably {low:.0%} to {high:.0%})."
    )


def trust_method(trust: Trust) -> str:
    helped = f" ({trust.helped:,} did)" if trust.helped else ""
    prompted = f" ({trust.prompted:,})" if trust.prompted else ""
    return (
        f"A review that passed with help counts here as a miss{helped}. Left out, passed or not: reviews with "
        f"a prompt{prompted}, those within two hours of seeing the words, and overruled ones."
    )


def band_name(band: Band) -> str:
    return f"{band.low * 100:.0f}–{band.high:.0%}" if band.low else f"under {band.high:.0%}"


def fit_offer(player: Player) -> str:
    if player.settings.parameters:
        return "The schedule is fitted to this learner. Fit it again after a few more months."
    return (
        f"The schedule assumes a typical learner. With {ENOUGH_TO_FIT} reviews it can be fitted to this one, "
        "and changes only if that predicts better."
    )


def fit_result(fit: Fit) -> str:
    if fit.outcome is Finding.TOO_FEW:
        return f"Too few reviews to fit: {fit.reviews} of the {ENOUGH_TO_FIT} needed. Nothing changed."
    if fit.outcome is Finding.TOO_FEW_FIRST:
        return "Too few verses have had their first review without a prompt, so no fit can be made. Nothing changed."
    said = {
        Finding.ADOPTED: "The fit predicts better, and is now in use.",
        Finding.KEPT: "The earlier fit still predicts best, and stays in use.",
        Finding.DEFAULTS: "The fit is not clearly better, so the defaults are in use.",
    }[fit.outcome]
    return (
        f"{said} On the latest {fit.tested:,} reviews, which it never saw, the new fit’s error (log loss) was "
        f"{fit.fitted_loss:.3f} and the defaults’ {fit.default_loss:.3f}."
    )
