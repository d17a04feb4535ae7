"""A player's own report, drawn by the same templates as `report --html`."""

from markupsafe import Markup
from starlette.responses import Response

from progress.reports.report import report_for
from trainer.reports.page import for_learner, stylesheet
from trainer.web.routing import Routes, Visit, Who

routes = Routes()


@routes.get("/report")
async def report_page(visit: Visit) -> Response:
    report = report_for(visit.store, visit.player)
    return visit.page("report.html", report=report, inside=Markup(for_learner(visit.store, report)))


@routes.get("/report/paper.css", Who.ANYONE)
async def paper(visit: Visit) -> Response:
    return Response(stylesheet(), media_type="text/css", headers={"Cache-Control": "max-age=3600"})
