"""A shared table on loopback, and pages that talk to it with no browser."""

import asyncio
import html
import json
import re
import time

import aiohttp

from pressbox.devices.hub import Devices
from pressbox.game.session import Session
from pressbox.play.controller import Controller
from pressbox.storage.settings import Settings
from pressbox.web.links import Role
from pressbox.web.sharing import Sharing
from pressbox_hardware.speech import Speaker
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset

LOOPBACK = "127.0.0.1:0"
PATIENCE = 30


def new_game(store, ruleset="baseball-strategy", clubs=None, **options):
    rules = find_ruleset(ruleset)
    return Session.new(store, rules, *(clubs or sample_clubs(rules)), **options)


def controller_of(session):
    return Controller(session, Devices(), Settings(), Speaker())


def wait_until(done, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.002)
        meanwhile()


def stop_and_wait(sharing):
    """For longer than the console would, so that the port is free however slow the machine."""
    sharing.stop()
    wait_until(lambda: not sharing.box.inbox.exists())  # it goes last


def orders_in(text):
    return [json.loads(html.unescape(order)) for order in re.findall(r'data-order="([^"]*)"', text)]


class Network:
    """`tick` does the console's share of the work, which goes on while a page waits."""

    def __init__(self, tick):
        self._tick, self._runner = tick, asyncio.Runner()
        self._pages = []  # or one that a test let go of would close
        self.http = self.run(self._open())

    async def _open(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    def run(self, work):
        async def beside_the_console():
            task = asyncio.ensure_future(asyncio.wait_for(work, PATIENCE))
            while not (await asyncio.wait([task], timeout=0.002))[0]:
                self._tick()
            return task.result()

        return self._runner.run(beside_the_console())

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline
            self._tick()
            self.run(asyncio.sleep(0.002))

    def request(self, method, url, **options):
        """The reply, with its `body` read."""

        async def ask():
            async with self.http.request(method, url, **options) as reply:
                reply.body = await reply.read()
                return reply

        return self.run(ask())

    def get(self, url, **options):
        return self.request("GET", url, **options)

    def upload(self, link, name, data, **options):
        return self.request("POST", f"{link}/files", params={"name": name}, data=data, **options)

    def page(self, link, **options):
        self._pages.append(Page(self, self.run(self.http.ws_connect(f"{link}/live", **options))))
        return self._pages[-1]

    def close(self):
        self._tick = lambda: None
        self.run(self.http.close())
        self._runner.close()


class Page:
    """`heard` is every message as it came, but for those that only say that the console is there."""

    def __init__(self, network, socket):
        self.network, self.socket, self.parts, self.heard = network, socket, {}, []
        self.hear()

    def hear(self):
        message = self.network.run(self.socket.receive())
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError(message.data)
        if (said := message.json()) != {"parts": {}}:
            self.heard.append(message.data)
        self.parts |= said.get("parts", {})
        return said

    def _hear_until(self, done):
        """The console speaks every few seconds, so a limit on each message would not end the wait."""
        deadline, said = time.monotonic() + PATIENCE, {}
        while not done(said):
            assert time.monotonic() < deadline, self.heard[-1:]
            said = self.hear()
        return said

    def until(self, words):
        self._hear_until(lambda _: words in "".join(self.parts.values()))

    def send(self, order):
        """Gives the verdict."""
        self.network.run(self.socket.send_str(order if isinstance(order, str) else json.dumps(order)))
        return self._hear_until(lambda said: "verdict" in said)["verdict"]

    @property
    def ticket(self):
        return re.search(r'data-ticket="([^"]*)"', self.parts["ask"])[1]

    def order(self, do, **fields):
        return self.send({"do": do, "ticket": self.ticket, **fields})

    def close(self):
        self.network.run(self.socket.close())


class Console:
    """The least that a console does: it serves the pages, and shows them each change."""

    def __init__(self, session):
        self.sharing = Sharing(LOOPBACK)
        self.sit_down(session)

    def sit_down(self, session):
        self.session, self.controller = session, controller_of(session)
        self.show()

    def show(self):
        self.sharing.show(self.controller)

    def tick(self):
        if self.sharing.serve(self.controller).moved:
            self.show()

    def link(self, role):
        return self.sharing.link(Role(role))

    def until(self, done):
        wait_until(done, self.tick)

    @property
    def saved(self):
        """All that an order could change."""
        game = self.session.store.load(self.session.game.id)
        return game.entries, game.steps, game.held

    def close(self):
        self.sharing.stop(wait=True)


class SharedTable(Network, Console):
    def __init__(self, session):
        Console.__init__(self, session)
        Network.__init__(self, self.tick)

    def open(self, role):
        return self.page(self.link(role))

    def close(self):
        Network.close(self)
        Console.close(self)
