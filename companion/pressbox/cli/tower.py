"""`pressbox tower`: be a tower, pretend to be one, or listen to one."""

import os
import queue
import random
import re
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal

import click

from pressbox.cli.output import json_option, print_json, warn
from pressbox.cli.stdin import typed_lines
from pressbox.errors import PressboxError
from pressbox_hardware import HardwareError
from pressbox_hardware.tower import LateRoll, LinkState, TowerEvent, TowerLink, TowerRoll, UnusedLine
from pressbox_hardware.tower.dice import FACES, MAX_DICE, write_dice
from pressbox_hardware.tower.ports import Stopwatch
from pressbox_hardware.tower.station import Station


@click.group()
def command() -> None:
    """Be a dice tower, simulate one or listen to one."""


@command.command()
@click.option("--port", required=True, help="The serial port that leads to the console.")
@click.option("--camera", "source", required=True, help="pi, pi-mast, a webcam, a video or a folder.")
@click.option("--view", type=click.Choice(["top", "oblique"]), default="top", help="How it is mounted.")
@click.option("--profile", metavar="NAME", help="Use the dice taught under this name.")
def serve(port: str, source: str, view: Literal["top", "oblique"], profile: str | None) -> None:
    """Be a reading tower: read each throw, and send it to the console."""
    from pressbox.cli.camera_options import open_reader
    from pressbox.cli.camera_tower import ReadingTower

    with _until_stopped(), Station(port, "reading-tower") as station:
        ReadingTower(station, open_reader(view, profile)).serve(source)


@command.command()
@click.option("--port", help="Where to make the port. By default, in a temporary folder.")
@click.option("--every", type=click.FloatRange(0.05, 3600), help="Throw by itself, so many seconds apart.")
@click.option("--seed", type=int, help="Throw the same dice each time.")
@click.option("--trace", is_flag=True, help="Show every line on the wire.")
def simulate(port: str | None, every: float | None, seed: int | None, trace: bool) -> None:
    """A tower with no hardware. It prints its port first, and takes typed orders."""
    if not hasattr(os, "openpty"):
        raise PressboxError("The simulated tower needs Linux or macOS: Windows has no pseudo-terminals.")
    from pressbox_hardware.tower.simulator import ORDERS, PtyCable, SimulatedTower

    with (
        _until_stopped(),
        tempfile.TemporaryDirectory() as folder,
        PtyCable(port or Path(folder) / "tower") as cable,
    ):
        tower = SimulatedTower(cable, random.Random(seed), warn if trace else lambda line: None)
        click.echo(cable.port)
        warn(f"Play with: pressbox play --text --ruleset baseball-classics --tower {cable.port}\n{ORDERS}")
        orders, clock, waited_ms = typed_lines(), Stopwatch(), 0
        while True:
            tower.step()
            waited_ms += clock.lap()
            if every and waited_ms >= every * 1000 and tower.wanted:
                order, waited_ms = "", 0  # an empty order is a throw
            elif orders.empty():
                continue
            elif (typed := orders.get()) is not None:
                order = typed
            elif every:  # the input has ended, but it goes on throwing
                continue
            else:
                return tower.finish()
            try:
                click.echo(tower.obey(order))
            except HardwareError as error:
                warn(str(error))


@command.command()
@click.option("--port", help="The tower's serial port. By default it is searched for.")
@click.option("--want", "kinds", multiple=True, type=click.Choice(list(FACES)), help="A die to ask for.")
@json_option
def listen(port: str | None, kinds: tuple[str, ...], as_json: bool) -> None:
    """Show what a tower says, as the app would hear it."""
    if len(kinds) > MAX_DICE:
        raise PressboxError(f"A throw is at most {MAX_DICE} dice, not {len(kinds)}.")
    events: queue.SimpleQueue[TowerEvent] = queue.SimpleQueue()
    link = TowerLink(port, events.put)
    link.want(kinds)
    with _until_stopped():
        link.start()
        while True:
            try:
                event = events.get(timeout=1)  # on Windows, Ctrl-C cannot end a wait that has no limit
            except queue.Empty:
                continue
            name = re.sub(r"\B([A-Z])", r"_\1", type(event).__name__).lower()
            if as_json:
                print_json({"event": name, **asdict(event)})
            elif isinstance(event, TowerRoll | LateRoll):
                click.echo(f"{name}: {write_dice(event.dice)}")
            elif isinstance(event, UnusedLine):
                click.echo(f"not used: {event.text}")
            else:
                click.echo(event.text if isinstance(event, LinkState) else name)
    link.stop()


@contextmanager
def _until_stopped() -> Iterator[None]:
    """These commands run until Ctrl-C or a service manager's SIGTERM, and that is a clean end."""

    def stop(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one would cut the tidying short
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, stop)
    with suppress(KeyboardInterrupt):
        yield
