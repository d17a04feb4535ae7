"""A player's first page: the verses waiting, this week's verse, the streak and the next card."""

from starlette.responses import Response

from progress.schedule.memories import counts
from trainer.core.home_summary import home_summary
from trainer.core.phrasing import count
from trainer.web.pages.drill import drill_of
from trainer.web.routing import Routes, Visit

routes = Routes()


@routes.get("/")
async def today(visit: Visit) -> Response:
    store, player = visit.store, visit.player
    drill = drill_of(visit)
    drill.stop_if_forgotten(store.now())
    if drill.sitting and not drill.step:
        drill.sit(None)  # so that "Start the drill" opens the day's plan, and no old summary
    return visit.page(
        "today.html",
        seen=home_summary(store, player),
        newcomer=not counts(store, player).verses,
        drilling=drill.step is not None,
        count=count,
    )
