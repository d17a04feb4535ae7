"""A table with no hand in it, for a screen that the whole room can see."""

from typing import Any

from starlette.responses import Response

from trainer.core.table.state import games_with_players
from trainer.web.pages.lobby import described
from trainer.web.routing import Refused, Routes, Visit, Who
from trainer.web.tables.open_tables import GAME_IS_OVER, LOBBY, OpenTables
from trainer.web.tables.table_page import TablePage

routes = Routes()


def _drawing(visit: Visit) -> dict[str, Any]:
    if (opened := visit.site.part(OpenTables).table(visit.params["id"])) is None:
        raise Refused(GAME_IS_OVER, 404)
    if opened.again and opened.again.started:
        raise Refused("They are playing again.", 404)
    return {"page": TablePage(opened, None), "again": None}


@routes.get("/tv", Who.GUEST)
async def tables(visit: Visit) -> Response:
    return visit.page("table/televisions.html", games=described(visit.store, games_with_players(visit.store)))


@routes.get("/tv/live", Who.GUEST)
async def tables_live(visit: Visit) -> Response:
    def draw() -> str:
        return visit.render("table/games_to_watch.html", games=described(visit.store, games_with_players(visit.store)))

    return visit.stream([LOBBY], draw)


@routes.get("/tv/{id}", Who.GUEST)
async def television(visit: Visit) -> Response:
    """It goes with the players when they play again."""
    if (opened := visit.site.part(OpenTables).table(visit.params["id"])) is None:
        return visit.redirect("/tv")
    if opened.again and opened.again.started:
        return visit.redirect(f"/tv/{opened.again.started}")
    return visit.page("table/page.html", **_drawing(visit))


@routes.get("/tv/{id}/live", Who.GUEST)
async def live(visit: Visit) -> Response:
    return visit.stream([visit.params["id"], LOBBY], lambda: visit.render("table/table.html", **_drawing(visit)))
