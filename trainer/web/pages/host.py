"""The host's page: the way in, who has joined, and the door."""

from starlette.responses import Response

from progress.players import all_players
from trainer.web import qr
from trainer.web.addresses import is_loopback
from trainer.web.door import same
from trainer.web.routing import NOT_THE_HOST, Refused, Routes, Visit, Who
from trainer.web.visit import HOST_COOKIE

routes = Routes()


def _company(visit: Visit) -> dict[str, object]:
    door = visit.site.door
    holders = door.holders()
    joined = [(player, holders[player.uid]) for player in all_players(visit.store) if player.uid in holders]
    return {"joined": joined, "guests": len(door.guests()), "locked": door.locked}


@routes.get("/host/k/{token}", Who.ANYONE)
async def with_token(visit: Visit) -> Response:
    token = visit.site.door.host_token
    if not (is_loopback(visit.address) and same(visit.params["token"], token)):
        raise Refused(NOT_THE_HOST, 403)
    response = visit.redirect("/host")
    response.set_cookie(HOST_COOKIE, token, httponly=True, samesite="lax")
    return response


@routes.get("/host", Who.HOST)
async def host(visit: Visit) -> Response:
    site = visit.site
    return visit.page("host.html", 200, urls=site.urls, link=site.join_url, code=site.door.spoken, **_company(visit))


@routes.get("/host/qr.svg", Who.HOST)
async def code(visit: Visit) -> Response:
    return Response(qr.as_svg(visit.site.join_url), media_type="image/svg+xml")


@routes.get("/host/live", Who.HOST)
async def live(visit: Visit) -> Response:
    return visit.stream([], lambda: visit.render("company.html", **_company(visit)))


@routes.post("/host/release", Who.HOST)
async def release(visit: Visit) -> Response:
    visit.site.door.release(visit.form.text("player") or None)
    return visit.redirect("/host")


@routes.post("/host/lock", Who.HOST)
async def lock(visit: Visit) -> Response:
    visit.site.door.lock(bool(visit.form.number("locked")))
    return visit.redirect("/host")
