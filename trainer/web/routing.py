"""Routes, and what stands between a request and its handler."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import Response

from progress.storage.store import StorageError
from trainer.web.forms import Fields, Refused, read_form
from trainer.web.site import Site
from trainer.web.visit import DRAWN_FOR, Visit, Who
from verses.errors import ByHeartError

__all__ = ["NOT_THE_HOST", "Refused", "Route", "Routes", "Visit", "Who"]

NOT_THE_HOST = "The host's page opens only on the laptop, from the link that By Heart shows there."
_NO_FILE = "The laptop cannot use its file. It says why."
Handler = Callable[[Visit], Awaitable[Response]]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    who: Who
    handler: Handler

    async def answer(self, request: Request) -> Response:
        site: Site = request.app.state.site
        visit = Visit(site, request, self.who)
        try:
            site.follow_file()
            if self.method == "POST" and visit.is_allowed():
                visit.form = await read_form(request)
            if not visit.is_allowed():  # asked again, since a name can be released while a form arrives
                return _turned_away(visit)
            visit.query = Fields(request.scope["query_string"])
            return await self._handle(visit)
        except Refused as refusal:
            return visit.page("refused.html", refusal.status, message=str(refusal))
        except StorageError as trouble:
            site.fail(trouble)
            return visit.page("refused.html", 503, message=_NO_FILE)
        except ByHeartError as error:
            if self.method == "POST":
                return visit.redirect(_came_from(request), notice=str(error))
            return visit.page("refused.html", 400, message=str(error))
        except Exception as error:
            site.fail(error)
            if not site.failure:
                raise
            return visit.page("refused.html", 503, message=_NO_FILE)

    async def _handle(self, visit: Visit) -> Response:
        if self.who is not Who.PLAYER:
            return await self.handler(visit)
        if self.method == "POST" and visit.form.text(DRAWN_FOR) != visit.player.uid:
            notice = f"This device is {visit.player.name}’s now, so nothing from that page was stored."
            return visit.redirect("/", notice)
        assert visit.device
        with visit.site.access.noting_work(visit.device, visit.player):
            return await self.handler(visit)


def _turned_away(visit: Visit) -> Response:
    if visit.who is Who.HOST:
        raise Refused(NOT_THE_HOST, 403)
    if visit.request.method == "POST" or "text/event-stream" in visit.request.headers.get("accept", ""):
        raise Refused("This device has not joined, or its name was released.", 403)
    return visit.redirect("/join")


def _came_from(request: Request) -> str:
    try:
        referrer = urlsplit(request.headers.get("referer", ""))
    except ValueError:
        return "/"
    return "/" + referrer.path.lstrip("/\\") + (f"?{referrer.query}" if referrer.query else "")


class Routes(list[Route]):
    """Paths are Starlette's: `/table/{id:int}` gives `visit.params["id"]`."""

    def _adding(self, method: str, path: str, who: Who) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, who, handler))
            return handler

        return add

    def get(self, path: str, who: Who = Who.PLAYER) -> Callable[[Handler], Handler]:
        return self._adding("GET", path, who)

    def post(self, path: str, who: Who = Who.PLAYER) -> Callable[[Handler], Handler]:
        return self._adding("POST", path, who)
