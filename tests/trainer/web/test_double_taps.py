"""Every kind of button is tapped twice, by touch. The page's clock is set by hand, so a slow machine changes nothing."""

from datetime import UTC, datetime, timedelta
from itertools import cycle

import pytest
from playwright.sync_api import expect

from games.catalogue import CARD_GAMES
from progress.players import add_player
from progress.schedule.recording import change_settings
from tests.support import add
from tests.trainer.web.forms_support import attempts, make_due
from trainer.core.table.choices import Choices
from trainer.core.table.seats import Seat
from trainer.core.table.table import Table
from verses.prompts import Way

# It counts the clicks that reach the page and the forms that are posted, from one document to the next.
COUNTING = """
const count = (what) => sessionStorage[what] = Number(sessionStorage[what] ?? 0) + 1;
Date.now = () => Number(sessionStorage.now ?? 0);
document.addEventListener("click", (event) => event.target.closest("label") && !event.target.control || count("clicks"), true);
document.addEventListener("submit", () => count("posts"), true);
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
  return button.name == "do" ? button.value : button.name;
};
"""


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
        self.page.wait_for_function("() => window.busy === 0 && document.readyState == 'complete'")
        after_one = self._pass(next(self._gaps))
        assert after_one[0] == clicks + 1, kind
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
    finger.each("hear", "help", "give-up", "overrule", "go")
    assert sum(len(attempts(store, player, each)) for each in due) == 1
    finger.each("say-it", "type-it", "say-it", "listen", "mark")
    expect(page.locator("[data-mark][aria-pressed=true]")).to_have_count(1)
    finger.each("not-yet", "stop", "done")
    assert sum(len(attempts(store, player, each)) for each in due) == 2

    page.goto("/drill/add")
    finger.each("pack", "undo-adding")
    add(store, player, "John 3:16")
    page.goto("/album/card?verse=John.3.16")
    finger.each("verse", "read", "Other ways", "order", "tile")
    tiles = page.locator("[name=tile]").count()
    finger.each("take-back")
    expect(page.locator("[name=tile]")).to_have_count(tiles + 1)
    finger.each("give-up", "go", "Other ways", "pick", "pick")
    expect(page.locator(".picked")).to_have_count(1)
    finger.each("unpick", "pick", "enter", "go", "Other ways", "blanks", "give-up", "go")
    finger.each("Other ways", "way", "know", "say-it", "listen", "right", "stop")
    finger.each("How I answer", "way")
    for kind in set(finger.kinds()) - set(finger.tapped):
        finger.each(kind)
    print("LEFT", finger.seen - set(finger.tapped))


@pytest.mark.parametrize("game", CARD_GAMES)
def test_every_button_of_a_table(store, player, server, browsers, game):
    table = Table.start(store, Choices(game, (Seat(player.uid), Seat()), pace="instant"), 1)
    page = browsers.join(player.name, double_taps=True)
    finger = Finger(page)
    page.goto(f"/table/{table.id}")
    for _ in range(45):
        page.wait_for_function("() => document.querySelector('.asking, #step button, .nudge, .cover button')")
        kinds = [kind for kind in finger.kinds() if kind != "☰"]
        finger.twice(min(kinds, key=lambda kind: finger.tapped.count(kind) / (4 if kind == "move" else 1)))
    print("LEFT", finger.seen - set(finger.tapped), finger.tapped)
    page.evaluate("document.querySelectorAll('[inert]').forEach((each) => each.inert = false)")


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
