"""Times a shared table with 20 pages open, in a real 800x480 window under Xvfb. Exits 1 if a goal is missed.

    PYTHONPATH=.:vision python benchmarks/sharing.py [RULESET]...

The pages are WebSocket clients on loopback, in a process of their own: two managers and 18 watchers. Each
play is made by the same taps with sharing off, undone, and made with it on. The figures are medians, timed
from a play's last tap. The answer ends when its frame is on the screen. The CPU time of the console's thread,
which has no goal, also counts the hand-over after that.
"""

import asyncio
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from statistics import median
from typing import NamedTuple

import aiohttp
from touch_app import GAMES_WITH_RULES, Player, display, verdict

from pressbox.play.actions import Command
from pressbox.web.links import Role
from pressbox_rules.baseball.teams import Side
from tests.app.table import any_answer
from tests.ui.tour import answer_by_tap

ROLES = (Role.AWAY, Role.HOME, *[Role.WATCH] * 18)
PLAYS, FROM_INNING = 11, 7
MOST_REDRAWS, MOST_SLOWER = 3, 1.2
QUIET_SECONDS = 0.1  # between taps, for the pages to have taken the last one


def keep_pages(pipe: Connection) -> None:
    """Given links, it opens them. Given a time, it answers with when the last of them next heard a play."""

    async def listen(socket: aiohttp.ClientWebSocketResponse, heard: list[float]) -> None:
        async for message in socket:
            if '"plays":' in message.data:
                heard.append(time.perf_counter())

    async def serve() -> None:
        async with aiohttp.ClientSession() as http:
            while (asked := await asyncio.to_thread(pipe.recv)) is not None:
                if isinstance(asked, list):
                    pages = {await http.ws_connect(f"{link}/live"): [] for link in asked}
                    listening = [asyncio.create_task(listen(*page)) for page in pages.items()]
                    pipe.send(len(listening))
                    continue
                while not all(heard and heard[-1] > asked for heard in pages.values()):
                    await asyncio.sleep(QUIET_SECONDS)
                pipe.send(max(next(when for when in heard if when > asked) for heard in pages.values()))

    asyncio.run(serve())


class Tap(NamedTuple):
    """All but `began` are in milliseconds."""

    began: float
    shown: float  # until its frame was on the screen
    busy: float  # the CPU time of the console's thread, with handing the change to the server


class TimedPlayer(Player):
    def __init__(self) -> None:
        from kivy.graphics.opengl import glFinish

        super().__init__(share_at="127.0.0.1:0")
        real_flip = self.window.flip

        def flip() -> None:
            real_flip()
            glFinish()
            self._flipped = time.perf_counter()

        self.window.flip = flip

    def timed(self, action: Callable[[], object]) -> Tap:
        for _ in range(2):
            self.drawn(self.console.tick)
            time.sleep(QUIET_SECONDS / 2)
        began, busy = time.perf_counter(), time.thread_time()
        self.drawn(action)
        return Tap(began, (self._flipped - began) * 1000, (time.thread_time() - busy) * 1000)

    def last_tap(self, seed: float) -> Tap | None:
        """Answers the open question. Gives nothing unless that ends a play."""
        console, session = self.console, self.console.controller.session
        if console.controller.follow().awaited is not None:
            console.perform(partial(console.act, Command.UNCOVER))
        taps, before = answer_by_tap(self, random.Random(seed)), session.game
        while session.game.entries == before.entries:
            tap = self.timed(partial(next, taps, None))
        return tap if session.state.plays > before.state.plays else None


def timed_play(player: TimedPlayer, pages: Connection, seed: float) -> tuple[float, ...] | None:
    console = player.console
    for seated in (tuple(Side), (), ()):  # the first two only fill the caches of text, for both layouts
        console.controller.seated = seated
        console.refresh()
        alone = player.last_tap(seed)
        if alone is None or console.controller.session.state.over or len(console.screens) > 2:
            console.perform(console.back_to_game)
            return None
        redraw = player.timed(console.draw).shown
        console.perform(partial(console.act, Command.UNDO))
    pages.send([console.share().link(role) for role in ROLES])
    assert pages.recv() == len(ROLES)
    player.wait_for(lambda: len(console.sharing.visitors) == len(ROLES))
    if shared := player.last_tap(seed):
        pages.send(shared.began)
        reached = (pages.recv() - shared.began) * 1000
    console.perform(partial(console.stop_sharing, wait=True))
    return shared and (reached, redraw, alone.shown, shared.shown, alone.busy, shared.busy)


def measure(pages: Connection) -> bool:
    player, chance, met = TimedPlayer(), random.Random(1), True
    for ruleset in sys.argv[1:] or GAMES_WITH_RULES:
        session, plays = player.sit_down(ruleset), []
        while session.state.inning < FROM_INNING:
            session.answer(any_answer(session.question, chance))
        player.drawn(player.console.refresh)
        while session.question and len(plays) < PLAYS:
            plays += filter(None, [timed_play(player, pages, chance.random())])
        reached, redraw, alone, shared, busy_alone, busy = map(median, zip(*plays, strict=True))
        met &= verdict(
            f"{ruleset}, {len(plays)} plays: at every page in {reached:.0f} ms, "
            f"{reached / redraw:.2f} times a redraw of {redraw:.0f} ms; "
            f"answer {shared:.1f} ms, {shared / alone:.2f} times {alone:.1f}; "
            f"console's thread {busy:.1f} ms, {busy / busy_alone:.2f} times {busy_alone:.1f}",
            reached <= MOST_REDRAWS * redraw and shared <= MOST_SLOWER * alone,
        )
    player.close()
    return met


def main() -> bool:
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=keep_pages, args=[theirs], daemon=True).start()
    with tempfile.TemporaryDirectory() as scratch, display() as screen:
        own = {"DISPLAY": screen, "SDL_VIDEODRIVER": "x11", "KCFG_GRAPHICS_MAXFPS": "0"}
        os.environ.update(own, PRESSBOX_HOME=scratch)
        return measure(ours)


if __name__ == "__main__":
    sys.exit(not main())
