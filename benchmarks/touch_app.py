"""Times the touch app and weighs it, in a real 800x480 window under Xvfb. Exits 1 if a goal is missed.

    PYTHONPATH=.:vision python benchmarks/touch_app.py [launch] [answer] [motion] [idle] [memory]

Times are CPU times of every thread, the software rasteriser's included, unless they are called wall times.
"""

import argparse
import itertools
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import live_tray

from pressbox.devices.hub import Devices
from pressbox.game.session import Session
from pressbox.storage import Store
from pressbox.storage.settings import Settings, save_settings
from pressbox.teams import find
from pressbox.teams.recent import ClubChoices
from pressbox.ui.robot import Robot
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Roll
from tests.app.table import any_answer
from tests.ui.tour import answer_by_tap

TEAMS = ("1975-CIN", "1975-BOS")
LAUNCHES, PLAYS, IDLE_SECONDS, GAMES, THROWS_A_GAME = 9, 11, 15, 20, 4
FRAMES, STILL_SECONDS = 3, 3
GAMES_WITH_RULES = [one for one in ruleset_ids() if one != "scorebook"]
MOST_GROWTH = 2  # megabytes between the sixth to tenth games and the last five
SHOWN = "lambda *_: os._exit(0)"
EMPTY_WINDOW = f"""
import os
from kivy.config import Config
Config.set("graphics", "width", 800), Config.set("graphics", "height", 480)
if not os.path.exists("/dev/dri"):
    Config.set("graphics", "multisamples", 0)  # as the app does
from kivy.base import runTouchApp
from kivy.core.window import Window
from kivy.uix.widget import Widget
Window.bind(on_flip={SHOWN})
runTouchApp(Widget())
"""
# The real command, which ends at the first frame that it draws.
PRESSBOX = f"""
import os
from pressbox.cli.main import main
from pressbox.ui import start
opening = start.open_window
start.open_window = lambda *a, **k: (window := opening(*a, **k), window.bind(on_flip={SHOWN}))[0]
main([])
"""


def verdict(words: str, met: bool) -> bool:
    print(words + ("" if met else "  MISSED"), flush=True)
    return met


def real_game(store: Store, ruleset: str, computer: tuple[Side, ...] = ()) -> Session:
    rules = find_ruleset(ruleset)
    teams = ClubChoices(rules, print).ready_to_meet(*(find.real_club(rules, team) for team in TEAMS), None)
    ratings = find.game_ratings(rules, *teams)
    return Session.new(
        store, rules, *teams, rules=rules.level("advanced"), ratings=ratings, computer=computer
    )


def launch(scratch: Path) -> bool:
    def seconds(program: str, home: str) -> float:
        before = os.times()
        environment = os.environ | {"PRESSBOX_HOME": str(scratch / home)}
        subprocess.run([sys.executable, "-c", program], env=environment, check=True, timeout=120)
        return sum(os.times()[2:4]) - sum(before[2:4])

    for home in ("a game to resume", "a game to resume and a camera"):
        os.environ["PRESSBOX_HOME"] = str(scratch / home)
        save_settings(Settings(camera="0" if "camera" in home else None))
        with Store.open() as store:
            session = real_game(store, "strat-o-matic", (Side.HOME,))
            while session.state.inning < 5:
                session.quick_play(whole_game=False)
    times: dict[str, list[float]] = {home: [] for home in ("empty window", "no games")}
    times |= {path.name: [] for path in sorted(scratch.glob("a game*"))}
    for _ in range(LAUNCHES + 1):
        for home, taken in times.items():
            taken.append(seconds(EMPTY_WINDOW if home == "empty window" else PRESSBOX, home))
    empty, *ours = (median(taken[1:]) for taken in times.values())  # the first round fills the caches
    for home, own in zip(list(times)[1:], ours, strict=True):
        print(f"Launch, {home}: {own:.2f} s, {own / empty:.2f} times {empty:.2f} s")
    return verdict(f"Launch: at worst {max(ours) / empty:.2f} times", max(ours) <= 2 * empty)


class Player(Robot):
    def __init__(self, **parts: Any) -> None:
        from pressbox.ui.start import warm_up

        super().__init__(on_screen=True, **parts)
        warm_up()

    def sit_down(self, ruleset: str, computer: tuple[Side, ...] = ()) -> Session:
        session = real_game(self.console.store, ruleset, computer)
        self.console.perform(lambda: self.console.play(session))
        return session

    def drawn(self, action: Callable[[], object], wanted: Callable[[], bool] = lambda: True) -> Any:
        """CPU and wall milliseconds from the action's start until its frame is on the screen, if wanted."""
        from kivy.base import EventLoop
        from kivy.graphics.opengl import glFinish

        started, wall = time.process_time(), time.perf_counter()
        action()
        if not wanted():
            return None
        EventLoop.idle()
        glFinish()
        return (time.process_time() - started) * 1000, (time.perf_counter() - wall) * 1000


def timed_plays(player: Player, session: Session, chance: random.Random) -> list[tuple[float, float, float]]:
    """By tap. For each play, the last tap's CPU and wall time, and then that of drawing it all again."""
    plays: list[tuple[float, float, float]] = []
    while session.question and len(plays) < PLAYS:
        taps, entries = answer_by_tap(player, chance), session.game.entries
        while session.game.entries == entries:
            ended = partial(lambda plays: session.state.plays > plays, session.state.plays)
            if taken := player.drawn(partial(next, taps, None), ended):
                plays.append((*taken, player.drawn(player.console.draw)[0]))
            elif taps.gi_frame is None and session.game.entries == entries:
                raise SystemExit(f"The taps gave no answer. The screen says: {player.says}")
    return plays


def answer(scratch: Path) -> bool:
    """The first plays of a game, and those from the eighth inning on. Between them it is rolled unseen."""
    os.environ["KCFG_GRAPHICS_MAXFPS"] = "0"
    player, chance, met = Player(), random.Random(1), True
    for ruleset, computer in itertools.product(GAMES_WITH_RULES, ((), (Side.HOME,))):
        session = player.sit_down(ruleset, computer)
        for when, inning in (("early", 1), ("late", 8)):
            player.console.store.database.connection.execute("PRAGMA synchronous = OFF")
            while session.state.inning < inning:
                session.answer(any_answer(session.question, chance))
            player.console.store.database.connection.execute("PRAGMA synchronous = FULL")
            player.drawn(player.console.refresh)
            cpu, wall, redraw = zip(*timed_plays(player, session, chance), strict=True)
            ratio = median(cpu) / median(redraw)
            met &= verdict(
                f"Answer, {ruleset}{' v the computer' if computer else ''}, {when}: {median(cpu):.0f} ms "
                f"(slowest {max(cpu):.0f}, wall {median(wall):.0f}), "
                f"{ratio:.2f} times {median(redraw):.0f} ms",
                ratio <= 2,
            )
    player.close()
    return met


def motion(scratch: Path) -> bool:
    """Frames of the ball's and the runners' travel against whole redraws, and then a screen left alone."""
    os.environ["KCFG_GRAPHICS_MAXFPS"] = "0"
    player, chance, frames, redraws, flips = Player(), random.Random(1), [], [], []
    player.window.bind(on_flip=lambda *_: flips.append(time.monotonic()))
    session = player.sit_down("baseball-classics")
    while len(redraws) < PLAYS:
        plays = session.state.plays
        list(answer_by_tap(player, chance))
        if session.state.plays > plays and session.state.occupied:
            player.drawn(player.console.tick)
            shown = len(flips)
            frames += [player.drawn(player.console.tick)[0] for _ in range(FRAMES)]
            if len(flips) - shown < FRAMES:
                raise SystemExit("Nothing was moving, so those were no frames.")
            redraws.append(player.drawn(player.console.draw)[0])
    run_for(player, 1)
    shown = len(flips)
    run_for(player, STILL_SECONDS)
    player.close()
    ratio, stills = median(frames) / median(redraws), len(flips) - shown
    return verdict(
        f"Motion: a frame takes {median(frames):.1f} ms, {ratio:.2f} times {median(redraws):.1f} ms; "
        f"a still screen drew {stills} frames in {STILL_SECONDS} s",
        ratio < 0.5 and not stills,
    )


def run_for(player: Player, seconds: float, until: Callable[[], object] = lambda: False) -> None:
    """The app's own loop, at its own frame rate."""
    from kivy.base import EventLoop
    from kivy.clock import Clock

    from pressbox.ui.start import TICK_SECONDS

    ticking, end = Clock.schedule_interval(lambda _: player.console.tick(), TICK_SECONDS), time.monotonic()
    while time.monotonic() < end + seconds and not until():
        EventLoop.idle()
    ticking.cancel()


def throw(player: Player, webcam: live_tray.SimulatedWebcam, number: int) -> bool:
    """Whether the camera gave the open roll, rightly and with no tap."""
    session, heard = player.console.controller.session, len(player.sounds)
    steps = len(session.game.steps)
    webcam.throw(number)
    run_for(player, 20, lambda: len(player.sounds) > heard)
    rolled = [sorted(step.answer.faces) for step in session.game.steps[steps:] if step.source == "camera"]
    return rolled == [sorted(live_tray.THROWS[number])]


def idle(scratch: Path) -> bool:
    from pressbox_hardware.camera.picam import PiCamera
    from pressbox_hardware.camera.webcam import Webcam

    webcam, met = live_tray.SimulatedWebcam(scratch), True
    cameras = {
        "Pi camera": lambda _: PiCamera("pi", [sys.executable, live_tray.__file__, str(scratch)]),
        "webcam": lambda _: Webcam(webcam, "The webcam"),
    }
    for name, opener in cameras.items():
        player = Player(devices=Devices(opener=opener), overrides={"camera": name})
        player.sit_down("baseball-classics")
        run_for(player, 60, lambda p=player: "Watching" in p.console.devices.statuses["camera"].text)
        run_for(player, 8)
        started = time.process_time()
        run_for(player, IDLE_SECONDS)
        share = (time.process_time() - started) / IDLE_SECONDS
        watching = "Camera on" in player.says and (name != "webcam" or throw(player, webcam, 1))
        met &= verdict(f"Idle, {name}: {share:.1%} of a core; watching: {watching}", watching and share < 0.2)
        player.close()
    return met


def megabytes(figure: str) -> float:
    return int(re.findall(rf"{figure}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def memory(scratch: Path) -> bool:
    """The rulesets in turn. The camera runs throughout, and gives Baseball Classics' first rolls."""
    from pressbox_hardware.camera.webcam import Webcam

    os.environ["KCFG_GRAPHICS_MAXFPS"] = "0"
    webcam, chance = live_tray.SimulatedWebcam(scratch), random.Random(1)
    player = Player(devices=Devices(opener=lambda _: Webcam(webcam, "A webcam")), overrides={"camera": "0"})
    after, read, throws = [], 0, 0
    for game in range(GAMES):
        ruleset = GAMES_WITH_RULES[game % len(GAMES_WITH_RULES)]
        session = player.sit_down(ruleset, (Side.HOME,) if game % 2 else ())
        to_throw = THROWS_A_GAME * len(GAMES_WITH_RULES)
        while question := session.question:
            if "He stays in" in player.buttons:
                player.tap("He stays in")
            elif not isinstance(question, Roll):
                list(answer_by_tap(player, chance))
            elif (
                question.kinds == ("binary", "d6", "d6", "d6")
                and to_throw
                and not player.console.controller.roller.thrown
            ):
                to_throw, throws = to_throw - 1, throws + 1
                read += throw(player, webcam, throws % len(live_tray.THROWS))
            else:
                player.console.perform(player.console.controller.roller.start_over)
                if "Roll for me" in player.buttons:
                    player.tap("Roll for me")
                else:
                    player.press(ord("r"))
            player.drawn(player.console.tick, lambda: chance.random() < 0.1)  # rasterising is slow
        player.drawn(lambda: player.tap("Box score"))
        after.append(megabytes("VmRSS"))
    watching = player.console.devices.statuses["camera"].ok and read > throws / 2
    player.close()
    peak, growth = megabytes("VmHWM"), median(after[-5:]) - median(after[5:10])
    print("MB after each game:", *(f"{size:.0f}" for size in after))
    return verdict(
        f"Memory: peak {peak:.0f} MB, {growth:+.1f} MB in ten games; {read} of {throws} throws read right",
        watching and peak < 400 and growth < MOST_GROWTH,
    )


PARTS = {part.__name__: part for part in (launch, answer, motion, idle, memory)}


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x480x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--in-folder", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.in_folder:
        return PARTS[arguments.parts[0]](arguments.in_folder)
    parts, failures = arguments.parts or list(PARTS), 0
    with tempfile.TemporaryDirectory() as scratch, display() as screen:
        if {"idle", "memory"} & set(parts):
            live_tray.render(Path(scratch))
        for part in parts:  # each in a process of its own
            own = {"DISPLAY": screen, "SDL_VIDEODRIVER": "x11", "PRESSBOX_HOME": f"{scratch}/{part}"}
            command = [sys.executable, __file__, part, "--in-folder", scratch]
            failures += subprocess.run(command, env=os.environ | own).returncode
    return not failures


if __name__ == "__main__":
    sys.exit(not main())
