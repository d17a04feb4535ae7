"""The short games. Each has one address, which shows its set-up or else the step in hand, so Back finds no old step."""

import asyncio
import secrets

from starlette.responses import JSONResponse, Response

from games.catalogue import SHORT_GAMES
from trainer.core.puzzles import views
from trainer.core.puzzles.choices import ShortGameSetup
from trainer.core.puzzles.dealing import dealer
from trainer.core.puzzles.game import ShortGame
from trainer.core.puzzles.views import Do
from trainer.web import recall
from trainer.web.forms import UNREADABLE
from trainer.web.routing import Refused, Routes, Visit
from trainer.web.site import Site

routes = Routes()
_TEMPLATES: dict[type[views.ShortGameView], str] = {
    views.DueVerseView: "due_verse",
    views.ReciteView: "recite",
    views.ConfirmView: "confirm",
    views.BoardView: "board",
    views.ChoicesView: "choices",
    views.WagerView: "wager",
    views.MatchingView: "matching",
    views.WordSearchView: "word_search",
    views.EndingView: "ending",
}
_GAME_GONE = "That game is over. Every answer that you gave in it is saved."


class GameInHand:
    """One player's place in one short game: its set-up while `game` is None. Every form carries the `step`."""

    def __init__(self) -> None:
        self.hold(None)

    def hold(self, game: ShortGame | None) -> None:
        self.game, self.id = game, secrets.token_hex(8)

    @property
    def step(self) -> str:
        return f"{self.id}.{self.game.version if self.game else 'setup'}"


class GamesInHand(dict[tuple[str, str, str], GameInHand]):
    """By device, player and game, for as long as the server runs. A name's next holder does not land in a game."""

    def __init__(self, site: Site) -> None:
        super().__init__()


def _in_hand(visit: Visit) -> GameInHand:
    if visit.params["game"] not in SHORT_GAMES:
        raise Refused("There is no such game.", 404)
    assert visit.device
    key = visit.device.id, visit.player.uid, visit.params["game"]
    return visit.site.part(GamesInHand).setdefault(key, GameInHand())


def _setup(visit: Visit) -> ShortGameSetup:
    return ShortGameSetup(visit.store, visit.player, visit.params["game"], own_device=True)


def _address(visit: Visit) -> str:
    return f"/play/short/{visit.params['game']}"


@routes.get("/play/short/{game}")
async def page(visit: Visit) -> Response:
    held = _in_hand(visit)
    if held.game is None:
        setup = _setup(visit)
        return visit.page("short_games/setup.html", setup=setup, title=setup.title, step=held.step)
    view = held.game.view()
    box = recall.box_for(view.recitation) if isinstance(view, views.ReciteView) else None
    template = f"short_games/{_TEMPLATES[type(view)]}.html"
    return visit.page(template, view=view, box=box, title=held.game.title, step=held.step)


@routes.post("/play/short/{game}")
async def act(visit: Visit) -> Response:
    held, form = _in_hand(visit), visit.form
    if form.text("step") != held.step:
        was_playing = not form.text("step").endswith("setup")
        return visit.redirect(_address(visit), _GAME_GONE if was_playing and held.game is None else None)
    if (game := held.game) is None:
        await _set_up(visit, held)
        return visit.redirect(_address(visit))
    # A button has one value, so it names its action and any number together, as in "pick 7".
    do, _, number = form.text("do", longest=30).partition(" ")
    if do not in list(Do) or not (number.isdecimal() or not number):
        raise Refused(UNREADABLE)
    if do == Do.WAGER and not number and isinstance(view := game.view(), views.WagerView):
        game.act(Do.WAGER, view.read(form.text("points")))
    else:
        game.act(Do(do), int(number or 0))
    if game.closed:
        held.hold(None)
    if game.again:
        await _deal(visit, held)
    return visit.redirect(_address(visit))


async def _set_up(visit: Visit, held: GameInHand) -> None:
    """A button either makes one choice, as in "layout columns", or starts the game."""
    setup = _setup(visit)
    name, _, value = visit.form.text("do").partition(" ")
    if name == "start":
        await _deal(visit, held)
    elif option := next((each for each in setup.offered() if each.name == name), None):
        setup.choose(option, value)
    else:
        raise Refused(UNREADABLE)


async def _deal(visit: Visit, held: GameInHand) -> None:
    """On a thread, since the first board reads a whole Bible. Of two deals at once, the first to end is kept."""
    step = held.step
    game = await asyncio.to_thread(dealer(_setup(visit)))
    if held.step == step:
        held.hold(game)


@routes.post("/play/short/{game}/recall")
async def answer(visit: Visit) -> Response:
    held = _in_hand(visit)
    view = held.game.view() if held.game else None
    if not (held.game and isinstance(view, views.ReciteView) and visit.form.text("step") == held.step):
        if recall.wants_reply(visit.form):
            return JSONResponse(recall.STALE)
        return visit.redirect(_address(visit), None if held.game else _GAME_GONE)
    acted = recall.box_for(view.recitation).act(visit.form)
    if acted.reply is not None:
        return JSONResponse(acted.reply)
    if acted.go_on:
        held.game.act(Do.GO_ON)
    return visit.redirect(_address(visit))
