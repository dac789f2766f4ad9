"""The server's thread. The console only hands it things, and never waits for a page."""

import asyncio
import logging
import socket
import threading
from collections import Counter
from collections.abc import Callable
from functools import partial

from aiohttp import web

from pressbox.web import limits, pages
from pressbox.web.live import CLOSE_SECONDS, LivePages
from pressbox.web.routes import Routes

# aiohttp logs a faulty request as it came, secret and all. Routes logs the faults that are Pressbox's.
UNHEARD = logging.Logger("unheard", logging.CRITICAL)


class Gate(asyncio.Protocol):
    """Hands each new connection to aiohttp, which sets no limit of its own on how many there are."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        held = Counter(_address(one.transport) for one in self._server.connections if one.transport)
        if (
            held.total() >= limits.MOST_CONNECTIONS
            or held[_address(transport)] >= limits.MOST_FROM_ONE_ADDRESS
        ):
            transport.close()
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)


def _address(transport: asyncio.BaseTransport) -> str:
    peer = transport.get_extra_info("peername")
    return str(peer[0]) if peer else ""


class Server:
    """`listener` is listening already, so a link works as soon as it is shown."""

    def __init__(self, listener: socket.socket, host: str, live: LivePages) -> None:
        self._listener, self._routes, self._live = listener, Routes(live, host), live
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="sharing", daemon=True)
        self._thread.start()

    def call(self, action: Callable[[], object]) -> None:
        """On the server's thread, soon."""
        self._loop.call_soon_threadsafe(action)

    def stop(self, wait: bool) -> None:
        if not self._loop.is_closed():
            self.call(self._stopping.set)
        if wait:
            self._thread.join(3 * CLOSE_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._routes.application(),
            access_log=None,
            logger=UNHEARD,
            keepalive_timeout=limits.STALL_SECONDS,
            shutdown_timeout=CLOSE_SECONDS,
            auto_decompress=False,
        )
        await runner.setup()
        assert runner.server
        listening = await self._loop.create_server(partial(Gate, runner.server), sock=self._listener)
        pages.load()
        await self._stopping.wait()
        listening.close()
        await self._live.end()
        await runner.cleanup()
        self._live.box.close()
