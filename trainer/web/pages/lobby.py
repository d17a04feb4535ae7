"""Starting a card game, joining one that is being set, and going on with one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from starlette.responses import Response

from games.catalogue import CARD_GAMES, card_game
from progress.players import all_players, player_with
from progress.saved_games import SavedGame, discard_game
from progress.storage.store import Store
from trainer.core.phrasing import count, listed
from trainer.core.puzzles.choices import INTRODUCTIONS
from trainer.core.table.choices import PACES, PRESETS, remembered
from trainer.core.table.decks import deck_choices
from trainer.core.table.gathering import Gathering
from trainer.core.table.opponents import BOTS, MATCHED
from trainer.core.table.seats import BOT_NAMES, BOT_PICTURES
from trainer.core.table.state import games_of
from trainer.core.table.today import todays_game
from trainer.web.routing import Refused, Routes, Visit
from trainer.web.tables.hall import LOBBY, Hall

routes = Routes()
_PICTURES = {"days-of-creation": "🌍", "chapter-and-verse": "📖"}
_MOST_LISTED = 12


class Listed(NamedTuple):
    id: str
    title: str
    picture: str
    who: str


def described(store: Store, games: Sequence[SavedGame]) -> list[Listed]:
    names = {player.uid: player.name for player in all_players(store)}

    def who(saved: SavedGame) -> str:
        people = [names[uid] for uid in saved.players if uid in names]
        bots = len(saved.state["choices"]["seats"]) - len(people)
        return listed([*people, *[count(bots, "bot")] * bool(bots)])

    return [Listed(each.id, CARD_GAMES[each.game], _PICTURES[each.game], who(each)) for each in games[:_MOST_LISTED]]


def _lobby(visit: Visit) -> dict[str, Any]:
    return {
        "gatherings": [each for each in visit.site.part(Hall).gatherings.values() if not each.started],
        "saved": described(visit.store, games_of(visit.store, visit.player)),
        "games": [card_game(name) for name in CARD_GAMES],
        "short_games": INTRODUCTIONS,
        "pictures": _PICTURES,
    }


@routes.get("/play")
async def lobby(visit: Visit) -> Response:
    return visit.page("table/lobby.html", **_lobby(visit))


@routes.get("/play/live")
async def lobby_live(visit: Visit) -> Response:
    return visit.stream([LOBBY], lambda: visit.render("table/games_to_play.html", **_lobby(visit)))


@routes.post("/play/today")
async def today(visit: Visit) -> Response:
    return visit.redirect(f"/table/{todays_game(visit.store, visit.player, alone=True).id}")


@routes.post("/play/new")
async def new(visit: Visit) -> Response:
    if (game := visit.form.text("game")) not in CARD_GAMES:
        raise Refused("There is no such game.", 404)
    gathering = visit.site.part(Hall).gather(visit.player, remembered(visit.store, visit.player, game))
    return visit.redirect(f"/play/{gathering.id}")


@routes.post("/play/discard")
async def discard(visit: Visit) -> Response:
    """One with other people in it is theirs too, so it can only be left."""
    for saved in games_of(visit.store, visit.player):
        if saved.id == visit.form.text("game"):
            if any(uid != visit.player.uid and player_with(visit.store, uid) for uid in saved.players):
                raise Refused("Others are in that game. Let a bot take your seat instead.", 403)
            discard_game(visit.store, saved.id)
            visit.site.topics.changed(saved.id)
            visit.site.topics.changed(LOBBY)
    return visit.redirect("/play")


def _gathering(visit: Visit) -> Gathering | None:
    return visit.site.part(Hall).gatherings.get(visit.params["id"])


def _setting(visit: Visit) -> dict[str, Any]:
    gathering = _gathering(visit)
    if gathering is None or gathering.started or (seat := gathering.seat_of(visit.player)) is None:
        raise Refused("That table is no longer being set.", 404)
    choices, rules = gathering.choices, gathering.rules
    bots = choices.seats[len(gathering.people) :]
    levels = {bot: "At your level" if bot == MATCHED else bot.capitalize() for bot in BOTS}
    selects = [("bots", "Bots", levels, bots[0].bot)] if bots else []
    selects += [("pace", "Bots’ pace", {pace: pace.capitalize() for pace in PACES}, choices.pace)] * bool(bots)
    if rules.decks:
        decks = {key: name for key, (name, _) in deck_choices(visit.store).items()}
        selects.append(("deck", "Your deck", decks, choices.seats[seat].deck))
    values = rules.defaults(choices.preset) | choices.options
    selects += [(option.key, option.label, dict(option.choices), values[option.key]) for option in rules.options]
    seats = list(zip(BOT_NAMES, BOT_PICTURES, strict=True))[len(gathering.people) : len(choices.seats)]
    return {"g": gathering, "bots": seats, "presets": PRESETS, "selects": selects, "pictures": _PICTURES}


@routes.get("/play/{id}")
async def setting(visit: Visit) -> Response:
    gathering = _gathering(visit)
    if gathering is None or gathering.seat_of(visit.player) is None:
        return visit.redirect("/play")
    if gathering.started:
        return visit.redirect(f"/table/{gathering.started}")
    return visit.page("table/setting.html", **_setting(visit))


@routes.get("/play/{id}/live")
async def setting_live(visit: Visit) -> Response:
    return visit.stream([LOBBY], lambda: visit.render("table/seats.html", **_setting(visit)))


@routes.post("/play/{id}")
async def set_up(visit: Visit) -> Response:
    hall, form, do = visit.site.part(Hall), visit.form, visit.form.text("do")
    if (gathering := _gathering(visit)) is None:
        return visit.redirect("/play", "That table has gone.")
    if do == "join":
        hall.join(visit.player, gathering)
    elif gathering.seat_of(visit.player) is None:
        raise Refused("You have no seat at that table.", 403)
    elif gathering.started or do == "start":
        return visit.redirect(f"/table/{hall.start(gathering).id}")
    elif do == "leave":
        hall.leave(visit.player)
    elif "bots" in form:
        gathering.set_bots(form.number("bots"))
    else:
        gathering.choose(visit.player, form.text("key"), form.text("value"))
    visit.site.topics.changed(LOBBY)
    return visit.redirect(f"/play/{gathering.id}")
