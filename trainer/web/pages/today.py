"""A player's first page: the verses waiting, this week's verse, the streak and the next card."""

from starlette.responses import Response

from progress.schedule.memories import counts
from trainer.core.glance import glance
from trainer.core.phrasing import count
from trainer.web.pages.drill import drill_of
from trainer.web.routing import Routes, Visit

routes = Routes()


@routes.get("/")
async def today(visit: Visit) -> Response:
    store, player = visit.store, visit.player
    return visit.page(
        "today.html",
        seen=glance(store, player),
        newcomer=not counts(store, player).verses,
        drilling=drill_of(visit).step is not None,
        count=count,
    )
