import random
from datetime import date

import pytest
from fsrs import Scheduler

from progress.players import current_player
from progress.reports import fitting
from progress.reports.fitting import Finding, Trial, fair_reviews, fit
from progress.schedule.attempts import COLD
from progress.schedule.mastery import chance_of_recall
from progress.schedule.recording import change_settings
from progress.schedule.showings import note_shown
from tests.support import add, recite, verse
from verses.grading import Verdict
from verses.prompts import Prompt

fsrs_rs = pytest.importorskip("fsrs_rs_python", reason="it has no wheel for this Python")
DEFAULT_PARAMETERS, FSRS = fsrs_rs.DEFAULT_PARAMETERS, fsrs_rs.FSRS


def reviews_of(memory, seed=0, verses=150):
    """Of a learner who really keeps a verse `memory` times as long as the defaults say."""
    chance, model, dated = random.Random(seed), FSRS(DEFAULT_PARAMETERS), []
    for day in range(verses):
        state, before = model.next_states(None, 0.95, 0).good, ((3, 0),)
        for _ in range(6):
            waited = max(round(state.interval), 1)
            recalled = chance.random() < chance_of_recall(state.memory.stability * memory, waited)
            day += waited
            dated.append(Trial(date.fromordinal(day), before, waited, recalled))
            states = model.next_states(state.memory, 0.95, waited)
            state, before = states.good if recalled else states.again, (*before, (3 if recalled else 1, waited))
    return sorted(dated)


@pytest.fixture
def fit_on(store, monkeypatch):
    def run(reviews):
        monkeypatch.setattr(fitting, "fair_reviews", lambda *_: reviews)
        return fit(store, current_player(store))

    return run


def test_only_fair_reviews_are_targets_but_every_update_is_history(store, player, clock, monkeypatch):
    add(store, player, "John 11:35")
    for primed, fields in (
        (False, {}),
        (False, {}),
        (True, {"verdict": Verdict.FAIL}),
        (True, {}),
        (False, {"prompt": Prompt.HALF_WORDS}),
        (False, {"helps": 1}),
    ):
        note_shown(store, player, [verse("John 11:35")] * primed)
        recite(store, player, "John 11:35", **fields)
        clock.advance(days=2)
    assert [review[1:] for review in fair_reviews(store, player)] == [
        (((3, 0),), 2, True),
        (((3, 0), (3, 2), (1, 2), (2, 4)), 2, False),
    ]
    assert fit(store, player).outcome is Finding.TOO_FEW
    monkeypatch.setattr(fitting, "_LATEST_REVIEWS", 1)
    assert len(fair_reviews(store, player)) == 2  # FSRS cannot be fitted without first reviews, however old


@pytest.mark.parametrize(("primed", "helps", "rating"), [(False, 0, 4), (True, 0, 3), (False, 1, 2)])
def test_a_start_is_replayed_with_the_rating_that_the_scheduler_gave_it(store, player, clock, primed, helps, rating):
    add(store, player, "John 3:16")
    note_shown(store, player, [verse("John 3:16")] * primed)
    recite(store, player, "John 3:16", detail=COLD, helps=helps)
    clock.advance(days=9)
    recite(store, player, "John 3:16")
    assert [review.before for review in fair_reviews(store, player)] == [((rating, 0),)]


def test_a_forgetful_learner_gets_their_own_parameters(store, fit_on):
    result = fit_on(reviews_of(0.15))
    assert result.outcome is Finding.ADOPTED and result.fitted_loss < result.default_loss
    parameters = current_player(store).settings.parameters
    assert Scheduler(parameters).parameters[2] < DEFAULT_PARAMETERS[2] / 2
    assert fit_on(reviews_of(0.15)).outcome is Finding.KEPT


def test_a_fit_that_fails_on_later_reviews_is_not_used(store, player, fit_on):
    change_settings(store, player, parameters=fit_on(reviews_of(0.05)).player.settings.parameters)
    result = fit_on(reviews_of(0.05)[:630] + reviews_of(1.5)[630:])
    assert result.outcome is Finding.DEFAULTS and result.fitted_loss > result.default_loss
    assert current_player(store).settings.parameters is None


@pytest.mark.parametrize("recalled", [True, False])
@pytest.mark.parametrize("before", [((3, 0),), ((2, 0), (2, 1), (1, 400))])
def test_a_one_sided_history_gives_parameters_that_the_scheduler_takes(fit_on, recalled, before):
    result = fit_on([Trial(date(2027, 1, 1), before, 1, recalled)] * 300)
    assert len(Scheduler(result.player.settings.parameters or DEFAULT_PARAMETERS).parameters) == 21
