"""What the server answers, and to whom. Every path begins with a link's secret."""

import asyncio
import logging
from collections.abc import AsyncIterator
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from pressbox.errors import PressboxError
from pressbox.storage.backup import ENDING as BACKUP_ENDING
from pressbox.web import limits, pages
from pressbox.web.address import is_own_name
from pressbox.web.drop_box import TooMuch
from pressbox.web.links import Role
from pressbox.web.live import LivePages
from pressbox_rules.baseball.teams import Side

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Pressbox",
}
NO_SUCH_LINK = """<!DOCTYPE html><title>Pressbox</title><meta name="viewport" content="width=device-width">
<h1>This link does not work.</h1><h2>Scan the code on the console again.</h2>"""
KINDS = {Role.WATCH: "watch", Role.AWAY: "manager", Role.HOME: "manager", Role.FILES: "files"}
MANAGERS = (Role.AWAY, Role.HOME)


def _static_files() -> dict[str, Path]:
    """The console's own font comes with Kivy, which need not be loaded to find it."""
    kivy = find_spec("kivy")
    fonts = Path(kivy.origin).parent.glob("data/fonts/Roboto-*.ttf") if kivy and kivy.origin else ()
    return {path.name: path for path in (*Path(__file__).with_name("static").iterdir(), *fonts)}


class Routes:
    """`host` is the one that the server listens on."""

    def __init__(self, live: LivePages, host: str) -> None:
        self._live, self._host, self._static = live, host, _static_files()
        self._requests = limits.Rate(limits.MOST_REQUESTS)

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(_add_headers)
        app.add_routes(
            [
                web.get("/{secret}", self._page),
                web.get("/{secret}/", self._page),
                web.get("/{secret}/{strip:strip}", self._page),
                web.get("/{secret}/live", self._open),
                web.get("/{secret}/{strip:strip}/live", self._open),
                web.get("/{secret}/static/{name}", self._static_file),
                web.get("/{secret}/card/{side:away|home}", self._card),
                web.get("/{secret}/change/{name}", self._change),
                web.post("/{secret}/files", self._upload),
                web.get("/{secret}/files/{name:.+}", self._download),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._requests.allows(request.remote):
            wait = {"Retry-After": str(limits.RATE_SECONDS)}
            raise web.HTTPTooManyRequests(text="That is too many requests. Wait ten seconds.", headers=wait)
        if not self._is_from_own_page(request):
            raise web.HTTPForbidden(text="Only the console's own pages may ask for this.")
        self._role(request, *Role)
        try:
            return await handler(request)
        except web.HTTPException:
            raise
        except Exception:  # the path is left out of the log, since it holds the secret
            logging.getLogger(__name__).exception("A page could not be served")
            raise web.HTTPInternalServerError(text="Pressbox has a fault. The game is saved.") from None

    def _is_from_own_page(self, request: web.Request) -> bool:
        """A link may be followed from anywhere, as from a text message, but no other site may use one."""
        try:
            name = request.url.host or ""
        except ValueError:
            return False
        own, said = f"http://{request.host}", request.headers.get
        followed = request.method == "GET" and said("Sec-Fetch-Dest") == "document"
        other_site = said("Sec-Fetch-Site") in ("cross-site", "same-site") and not followed
        return is_own_name(name, self._host) and said("Origin", own) == own and not other_site

    def _role(self, request: web.Request, *allowed: Role) -> Role:
        role = self._live.links.role_of(request.match_info.get("secret", ""))
        if role is None:
            raise web.HTTPNotFound(text=NO_SUCH_LINK, content_type="text/html")
        if role not in allowed:
            raise web.HTTPForbidden(text="This link is not for that.")
        return role

    def _role_and_kind(self, request: web.Request) -> tuple[Role, str]:
        if "strip" in request.match_info:
            return self._role(request, Role.WATCH), "strip"
        role = self._role(request, *Role)
        return role, KINDS[role]

    async def _page(self, request: web.Request) -> web.Response:
        role, kind = self._role_and_kind(request)
        return _html(pages.whole_page(kind, f"/{request.match_info['secret']}", self._live.parts(kind, role)))

    async def _open(self, request: web.Request) -> web.WebSocketResponse:
        return await self._live.serve(request, *self._role_and_kind(request))

    async def _static_file(self, request: web.Request) -> web.FileResponse:
        if path := self._static.get(request.match_info["name"]):
            return web.FileResponse(path)
        raise web.HTTPNotFound

    def _manager(self, request: web.Request) -> Side:
        side = self._role(request, *MANAGERS).side
        assert side is not None
        return side

    async def _card(self, request: web.Request) -> web.Response:
        viewer, game, side = self._manager(request), self._live.game, Side[request.match_info["side"].upper()]
        return _html(game.card_sheet(viewer, side, request.query.get("player", "")) if game else None)

    async def _change(self, request: web.Request) -> web.Response:
        side, game = self._manager(request), self._live.game
        return _html(game.change_sheet(side, request.match_info["name"]) if game else None)

    async def _upload(self, request: web.Request) -> web.Response:
        self._role(request, Role.FILES)
        if not (size := request.content_length):
            raise web.HTTPLengthRequired(text="The file is empty, or its size was not given.")
        try:
            path = await self._live.box.receive(request.query.get("name", ""), size, self._chunks(request))
        except TooMuch as error:
            raise web.HTTPRequestEntityTooLarge(limits.MOST_FILE_BYTES, size, text=str(error)) from None
        except PressboxError as error:
            raise web.HTTPInsufficientStorage(text=str(error)) from None
        self._live.wake()
        return web.Response(status=201, text=path.name)

    async def _chunks(self, request: web.Request) -> AsyncIterator[bytes]:
        try:
            while chunk := await asyncio.wait_for(request.content.readany(), limits.STALL_SECONDS):
                self._role(request, Role.FILES)  # the link may be withdrawn half way
                yield chunk
        except (TimeoutError, ConnectionError):
            raise web.HTTPRequestTimeout(text="The file stopped coming. Send it again.") from None

    async def _download(self, request: web.Request) -> web.FileResponse:
        self._role(request, Role.FILES)
        path, game = self._live.box.offered().get(request.match_info["name"]), self._live.game
        if path is None:
            raise web.HTTPNotFound(text="The console has no such file to give.")
        if path.suffix == BACKUP_ENDING and game and game.view.under_way:
            raise web.HTTPConflict(text="A backup may hold a secret choice. Finish this play, then fetch it.")
        self._live.box.fetched.add(path)
        headers = {
            "Content-Type": "application/octet-stream",  # so that a report is saved, and not run as a page
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}",
        }
        return web.FileResponse(path, headers=headers)


def _html(text: str | None) -> web.Response:
    if text is None:
        raise web.HTTPNotFound(text="That is not on offer now.")
    return web.Response(text=text, content_type="text/html")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    # An older iPhone does not count the page's own WebSocket as 'self'.
    response.headers["Content-Security-Policy"] = f"{POLICY} ws://{quote(request.host, safe='[]:')}"
