"""Every kind of button is tapped twice, by touch. The page's clock is set by hand, so no test is timed."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

import pytest
from playwright.sync_api import expect

from games.catalogue import CARD_GAMES
from progress.players import add_player
from progress.saved_games import saved_games
from progress.schedule.recording import change_settings
from progress.verse_list import entries
from tests.trainer.core.table.learner import is_over, play_step, play_until
from tests.trainer.web.forms_support import attempts, make_due
from trainer.core.table.choices import Choices
from trainer.core.table.ending import verses_to_keep
from trainer.core.table.seats import Seat
from trainer.core.table.steps import Moment, MoveStep, Occasion, RecallStep
from trainer.core.table.table import Table
from verses.prompts import Way

# It counts the clicks that reach the page and the forms that are posted, from one document to the next.
COUNTING = """
const count = (what) => sessionStorage[what] = Number(sessionStorage[what] ?? 0) + 1;
Date.now = () => Number(sessionStorage.now ?? 0);
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-answer]")) return; // a tap there only places the caret
  count("clicks");
  sessionStorage.hit = kindOf(target.closest("button, summary") ?? target);
}, true);
document.addEventListener("submit", () => count("posts"), true);
speechSynthesis.getVoices = () => [];
speechSynthesis.speak = () => {}; // or its failure would move the buttons, a moment later
window.busy = 0;
document.addEventListener("submit", (event) => event.target.hasAttribute("data-swap") || busy++, true);
document.addEventListener("click", (event) => event.target.closest("a") && busy++, true);
const realFetch = fetch;
window.fetch = async (...sent) => {
  busy++;
  const response = await realFetch(...sent);
  await response.clone().text();
  if (!response.redirected || new URL(response.url).pathname == location.pathname) setTimeout(() => busy--, 20);
  return response;
};
window.buttons = () => [...document.querySelectorAll("main :is(button:enabled, summary)")]
  .filter((each) => each.checkVisibility() && !each.closest("[inert]"));
window.kindOf = (button) => {
  const data = ["hear", "read", "help", "pick", "unpick", "mark"].find((name) => name in button.dataset);
  if (data || !button.name) return data ?? (button.querySelector("span")?.firstChild ?? button).textContent.trim();
  return ["do", "way"].includes(button.name) ? button.value : button.name;
};
"""
SETTLED = "clicks => sessionStorage.clicks > clicks && window.busy === 0 && document.readyState == 'complete'"


class Finger:
    def __init__(self, page):
        self.page, self.tapped, self.seen = page, [], set()
        self._gaps, self._now = cycle((100, 300, 450, 500)), 0
        page.add_init_script(COUNTING)

    def _pass(self, milliseconds):
        self._now += milliseconds
        return self.page.evaluate(
            "now => (sessionStorage.now = now, [sessionStorage.clicks ?? 0, sessionStorage.posts ?? 0].map(Number))",
            self._now,
        )

    def kinds(self):
        kinds = self.page.evaluate("buttons().map(kindOf)")
        self.seen.update(kinds)
        return kinds

    def twice(self, kind):
        """The second tap comes once the first has changed the screen. False if the button has just gone."""
        self.kinds()
        clicks, _ = self._pass(10_000)
        place = self.page.evaluate(
            """kind => {
              const button = buttons().find((each) => kindOf(each) == kind);
              button?.scrollIntoView({ block: "center", inline: "center" });
              const box = button?.getBoundingClientRect();
              return box && [box.x + Math.min(box.width / 2, 16), box.y + box.height / 2];
            }""",
            kind,
        )
        if not place:
            return False
        self.page.touchscreen.tap(*place)
        self.page.wait_for_function(SETTLED, arg=clicks)
        after_one = self._pass(next(self._gaps))
        assert (after_one[0], self.page.evaluate("sessionStorage.hit")) == (clicks + 1, kind)
        self.page.touchscreen.tap(place[0] + 3, place[1] - 2)
        assert self._pass(0) == after_one, kind
        self.tapped.append(kind)
        return True

    def each(self, *kinds):
        for kind in kinds:
            assert self.twice(kind), (kind, self.kinds())


def test_every_button_of_the_drill(store, player, clock, server, browsers):
    clock.now = datetime.now(UTC) - timedelta(days=3)
    due = ("Genesis 1:1", "John 11:35", "Psalm 23:1")
    make_due(store, change_settings(store, player, way=Way.TYPED), clock, *due)
    page = browsers.join(player.name, double_taps=True)
    finger = Finger(page)
    page.goto("/drill")

    finger.each("choice", "skip")
    expect(page.locator("#journey")).to_contain_text("2 of")
    finger.each("hear", "help", "give-up", "go")
    assert sum(len(attempts(store, player, each)) for each in due) == 1
    finger.each("Other ways", "aloud", "listen", "mark")
    expect(page.locator("[data-mark][aria-pressed=true]")).to_have_count(1)
    finger.each("not-yet", "go", "Other ways", "self", "stop", "How I answer", "letters", "done")
    assert sum(len(attempts(store, player, each)) for each in due) == 2

    page.goto("/drill/add")
    finger.each("pack", "undo-adding")
    page.locator("#reference").fill("John 3:16")
    finger.each("Learn it")
    assert [entry.reference for entry in entries(store, player)] == [*due, "John 3:16"]
    page.goto("/album/card?verse=John.3.16")
    finger.each("verse", "More words", "around", "not-around", "read", "Other ways", "order", "tile")
    tiles = page.locator("[name=tile]").count()
    finger.each("take-back")
    expect(page.locator("[name=tile]")).to_have_count(tiles + 1)
    finger.each("give-up", "go", "Other ways", "pick", "pick")
    expect(page.locator(".picked")).to_have_count(1)
    finger.each("unpick", "pick", "enter", "go", "Other ways", "blanks", "give-up", "go")
    finger.each("Other ways", "typed", "know", "say-it", "type-it", "say-it", "listen", "stopped", "right")
    finger.each("go", "give-up", "go", "skip", "Quiz", "Practise", "choice")
    assert finger.seen == set(finger.tapped)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_every_button_of_a_table(store, player, server, browsers, game):
    table = Table.start(store, Choices(game, (Seat(player.uid), Seat()), pace="instant"), 1)
    page = browsers.join(player.name, double_taps=True)
    finger = Finger(page)
    page.goto(f"/table/{table.id}")
    while len(finger.tapped) < 20 or finger.seen - {"☰", *finger.tapped}:
        assert len(finger.tapped) < 100, finger.seen - set(finger.tapped)
        page.wait_for_function("() => document.querySelector('.asking, #step button, .nudge, .cover button')")
        kinds = [kind for kind in finger.kinds() if kind != "☰"]
        if "back" in kinds and "back" in finger.tapped:
            kinds.remove("back")  # it would leave the others untried
        finger.twice(min(kinds, key=lambda kind: finger.tapped.count(kind) / (4 if kind == "move" else 1)))
    assert {"move", "card", "close", "hint", "undo"} <= set(finger.tapped)

    assert table.follow()
    play_until(table, lambda step: isinstance(step, MoveStep))
    page.reload()
    finger.each("☰", "How to play", "What has happened", "pace", "Throw this game away", "game")
    expect(page.get_by_role("button", name="Today’s game")).to_be_visible()
    assert finger.seen - set(finger.tapped) == set()


def test_the_buttons_of_a_shared_verdict_and_of_a_games_end(store, player, server, browsers):
    people = (player, add_player(store, "Ann"))
    choices = Choices(
        "days-of-creation", tuple(Seat(each.uid) for each in people), options={"rounds": "1"}, pace="slow"
    )
    table = Table.start(store, choices, 32)
    play_until(table, lambda step: isinstance(step, RecallStep))
    fingers = [Finger(browsers.join(each.name, double_taps=True)) for each in people]
    for finger in fingers:
        finger.page.goto(f"/table/{table.id}")
    reciter, listener = fingers[table.step.seat], fingers[1 - table.step.seat]
    reciter.each("go", "give-up")  # a resumed game shows the verse again first
    expect(listener.page.locator("[value=overrule]")).to_be_visible()
    listener.each("overrule", "It has been overruled", "restore", "go")
    expect(reciter.page.locator(".recall.missed")).to_be_visible()
    reciter.each("go")

    assert table.follow()
    play_until(table, lambda step: bool(table.game.outcome))
    expect(reciter.page.locator("[value=again]")).to_be_visible()
    reciter.each("again", "bots")
    expect(reciter.page.locator("[id^=bot-]")).to_have_count(1)


def finger_at(browsers, table, seat):
    finger = Finger(browsers.join(table.people[seat].name, double_taps=True))
    finger.page.goto(f"/table/{table.id}")
    return finger


def table_for(store, game, player, *names, **options):
    people = (player, *(add_player(store, name) for name in names))
    return Table.start(store, Choices(game, tuple(Seat(each.uid) for each in people), options=options), 32)


def test_a_bot_takes_only_the_seat_that_was_given_up(store, player, server, browsers):
    table = table_for(store, "days-of-creation", player, "Ann", "Ben")
    finger = finger_at(browsers, table, 0)
    finger.each("☰", "Leave for good", "seat")
    expect(finger.page.get_by_role("button", name="Today’s game")).to_be_visible()
    assert table.follow() and list(table.people) == [1, 2]
    assert [saved.id for saved in saved_games(store)] == [table.id]


def test_quote_it_is_called_once(store, player, server, browsers):
    table = table_for(store, "chapter-and-verse", player, "Ann")
    play_until(table, lambda step: isinstance(step, MoveStep) and table.game.chance)
    before, finger = table.decisions, finger_at(browsers, table, table.to_answer)
    expect(finger.page.locator("[name=move]").first).to_contain_text("Quote it!")
    finger.each("move")
    assert table.follow() and table.decisions == before + 1
    assert [event.kind for event in table.game.log].count("challenge") == 1


def test_the_next_round_is_dealt_once(store, player, server, browsers):
    table = Table.start(store, Choices("days-of-creation", (Seat(player.uid), Seat()), pace="slow"), 1)
    play_until(table, lambda step: isinstance(step, Moment) and step.occasion is Occasion.ROUND)
    finger = finger_at(browsers, table, 0)
    expect(finger.page.locator("[value=go]")).to_have_text("Deal the next round")
    finger.each("go")
    expect(finger.page.locator("#status")).to_contain_text("Round 2 of")
    assert table.follow() and len(table.game.view(0).sheet) == 1


def test_the_verses_of_a_finished_game_are_added_and_drilled_once(store, player, server, browsers):
    table = table_for(store, "days-of-creation", player, "Ann", rounds="1")
    while not verses_to_keep(table, 0):
        play_step(table, knows=lambda question: False)
    play_until(table, lambda step: isinstance(step, MoveStep))
    [asked], finger = verses_to_keep(table, 0), finger_at(browsers, table, 0)
    with store.writing():  # so that the server sees the end, and none of the way there
        play_until(table, lambda step: is_over(table))
    finger.page.get_by_label(asked.label).check()
    finger.each("drill")
    assert [entry.reference for entry in entries(store, player)].count(str(asked.id)) == 1
    expect(finger.page.locator("#sitting")).to_be_visible()

    finger.page.goto(f"/table/{table.id}")
    finger.each("done")
    expect(finger.page).to_have_url("/")


def test_every_button_of_the_hosts_page(store, player, server, browsers):
    for name in ("Ann", "Ben", "Cy"):
        add_player(store, name)
        phone = browsers.join(name)
        phone.goto("/drill")
        phone.locator("[name=pack]").first.click()
        expect(phone.locator("#sitting")).to_be_visible()
        phone.close()
    browsers.guest().close()
    page = browsers.stranger(double_taps=True)
    finger = Finger(page)
    page.goto(server.host_url)

    finger.each("locked")
    expect(page.get_by_text("The door is locked")).to_be_visible()
    finger.each("locked", "Send away", "player")
    expect(page.get_by_text("The door is locked")).to_be_hidden()
    expect(page.get_by_role("heading", name="2 have joined")).to_be_visible()
    finger.each("player", "withdraw")
    expect(page.get_by_text("Was it really")).to_have_count(1)
    finger.each("keep")
    assert finger.seen == set(finger.tapped)
