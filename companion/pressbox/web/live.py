"""The pages that are open, each on a WebSocket: what is pushed to them, and the orders that they send."""

import asyncio
import queue
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from pressbox.web import limits, pages
from pressbox.web.drop_box import DropBox
from pressbox.web.game_parts import GameParts
from pressbox.web.links import Links, Role
from pressbox.web.orders import Order, Verdict
from pressbox.web.snapshot import Snapshot

BEAT_SECONDS = 10  # a page that hears nothing for much longer knows that it is cut off
CLOSE_SECONDS = 1
WITHDRAWN = 4001  # a code for closing, which page.js knows


class Visitor(NamedTuple):
    role: Role
    address: str


class Posted(NamedTuple):
    """An order that waits for the console's thread."""

    secret: str
    order: Order
    verdict: Future[Verdict]


@dataclass(eq=False)
class Page:
    visitor: Visitor
    secret: str
    kind: str
    socket: web.WebSocketResponse
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    gone: asyncio.Future[None] = field(default_factory=asyncio.Future)


class LivePages:
    """It lives on the server's thread. The console's only reads `visitors` and drains `posted`."""

    def __init__(self, links: Links, box: DropBox) -> None:
        self.links, self.box = links, box
        self.game: GameParts | None = None
        self.visitors: tuple[Visitor, ...] = ()
        self.posted: queue.SimpleQueue[Posted] = queue.SimpleQueue()
        self._pages: list[Page] = []
        self._orders = limits.Rate(limits.MOST_ORDERS)
        self._ending = False

    def show(self, snapshot: Snapshot | None) -> None:
        self.game = GameParts(snapshot, self.game) if snapshot else None
        self.wake()

    def wake(self) -> None:
        for page in self._pages:
            page.woken.set()

    async def end(self) -> None:
        """Each page is sent the last of the game, and then closed."""
        self._ending = True
        self.wake()
        if self._pages:
            await asyncio.wait([page.gone for page in self._pages], timeout=CLOSE_SECONDS)

    def parts(self, kind: str, role: Role) -> pages.Parts:
        if role is Role.FILES:
            return pages.file_parts(self.box)
        return self.game.of(kind, role.side) if self.game else pages.no_game_parts(kind)

    async def serve(self, request: web.Request, role: Role, kind: str) -> web.WebSocketResponse:
        """One page, for as long as it is open."""
        if sum(visitor.role is role for visitor in self.visitors) >= limits.MOST_PAGES[role]:
            raise web.HTTPServiceUnavailable(
                text=f"This link has its limit of {limits.MOST_PAGES[role]} pages."
            )
        socket = web.WebSocketResponse(
            timeout=CLOSE_SECONDS,
            heartbeat=BEAT_SECONDS,
            max_msg_size=limits.MOST_ORDER_BYTES,
            compress=False,
        )
        page = Page(Visitor(role, request.remote or ""), request.match_info["secret"], kind, socket)
        self._set_pages([*self._pages, page])
        try:
            await socket.prepare(request)
            listening = asyncio.create_task(self._listen(page))
            listening.add_done_callback(lambda _: page.woken.set())
            try:
                await self._push(page, listening)
            finally:
                listening.cancel()
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()  # what it has not taken would otherwise be held for it
        finally:
            self._set_pages([one for one in self._pages if one is not page])
            page.gone.set_result(None)
        return socket

    def _set_pages(self, open_pages: list[Page]) -> None:
        self._pages, self.visitors = open_pages, tuple(page.visitor for page in open_pages)

    async def _push(self, page: Page, listening: asyncio.Task[None]) -> None:
        """Only the parts that differ from those it has. So nothing queues for a slow page: it skips ahead."""
        has: pages.Parts = {}
        silent = False
        while not listening.done():
            page.woken.clear()
            if (role := self.links.role_of(page.secret)) is None:
                return await _close(page, WITHDRAWN)
            if role is not page.visitor.role:  # his team has changed ends
                page.visitor = page.visitor._replace(role=role)
                self._set_pages(self._pages)
            ending, parts = self._ending, self.parts(page.kind, role)
            news, has = {name: html for name, html in parts.items() if has.get(name) != html}, parts
            if news or silent:
                await _send(page, {"parts": news})
            if ending:
                return await _close(page, WSCloseCode.GOING_AWAY)
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await page.woken.wait()
            silent = not page.woken.is_set()
        return listening.result()

    async def _listen(self, page: Page) -> None:
        """One order at a time, so no page can pile them up at the console."""
        async for message in page.socket:
            if message.type is WSMsgType.ERROR:
                return
            if not self._orders.allows((page.secret, page.visitor.address)):
                await _send(page, {"verdict": Verdict(False, "That is too many taps. Wait ten seconds.")})
                await asyncio.sleep(1)
            else:
                await _send(page, {"verdict": await self._verdict(page, message)})

    async def _verdict(self, page: Page, message: WSMessage) -> Verdict:
        if page.visitor.role.side is None:
            return Verdict(False, "Only a manager's link can play.")
        try:
            posted = Posted(page.secret, msgspec.json.decode(message.data, type=Order), Future())
        except (msgspec.DecodeError, UnicodeError):
            return Verdict(False, "The console did not understand that.")
        self.posted.put(posted)
        return await asyncio.wrap_future(posted.verdict)


async def _send(page: Page, message: object) -> None:
    async with asyncio.timeout(limits.STALL_SECONDS):
        await page.socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)


async def _close(page: Page, code: int) -> None:
    async with asyncio.timeout(CLOSE_SECONDS):
        await page.socket.close(code=code)
