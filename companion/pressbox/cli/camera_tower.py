"""The work of `pressbox tower serve`: read each throw, and tell the console."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import click

from pressbox.cli.output import warn
from pressbox.devices.camera import top_down
from pressbox.devices.camera_operator import CameraOperator
from pressbox.play.throw_match import FAINT
from pressbox_hardware import HardwareError
from pressbox_hardware.camera import Camera, list_pictures, load_picture, open_camera
from pressbox_hardware.camera.rpicam import VIEWS
from pressbox_hardware.tower import TowerDie
from pressbox_hardware.tower.dice import write_dice
from pressbox_hardware.tower.station import Question, Station
from pressbox_vision import KINDS, Reader, SeenDie, VisionError, Watcher

RETRY_SECONDS = 2.0
POLL_SECONDS = 0.01
Throws = Iterator[tuple[str, list[TowerDie]]]  # where each was seen, and its dice


class ReadingTower:
    def __init__(
        self, station: Station, reader: Reader, open_camera: Callable[[str], Camera] = open_camera
    ) -> None:
        self._station = station
        self._reader = reader
        self._open_camera = open_camera
        self._kinds: frozenset[str] = frozenset()
        self._answered = Question("", 0, ())
        self._lacked: Counter[str] = Counter()  # the dice asked for that the last throw did not surely show

    def serve(self, source: str) -> None:
        """Return when a folder or a video is used up and its last throw is delivered. A camera never is."""
        if os.path.isdir(source):  # noqa: PTH112 - Path raises on a long name
            self._play_back(self._in_pictures(list_pictures(source)))
        elif source in VIEWS or source.isdigit() or source.startswith("/dev/"):
            self._serve_camera(source)
        else:
            with self._open_camera(source) as video:
                self._play_back(self._on_camera(video))
        while self._station.delivering:
            time.sleep(POLL_SECONDS)

    def _serve_camera(self, source: str) -> None:
        """Real dice fall when they fall. A camera that is missing may be plugged in later."""
        said = ""
        while True:
            try:
                with self._open_camera(source) as camera:
                    for origin, dice in self._on_camera(camera):
                        self._send(origin, dice)
                return
            except HardwareError as error:
                self._station.set_trouble(str(error))
                if said != str(error):
                    said = str(error)
                    warn(said)
                time.sleep(RETRY_SECONDS)

    def _play_back(self, throws: Throws) -> None:
        """A recording waits, and gives one throw to each roll that can use it."""
        self._next_roll(KINDS)  # the reader does better once it knows the game's dice
        for origin, dice in throws:
            question = self._next_roll([die.kind for die in dice] or KINDS)
            if self._send(origin, dice):
                self._answered = question
                self._lacked = Counter(question.kinds) - Counter(die.kind or "" for die in dice if die.sure)

    def _in_pictures(self, paths: Sequence[Path]) -> Throws:
        watcher = Watcher(self._reader)
        for path in paths:
            watcher.kinds = self._in_play()
            try:
                yield path.name, _for_the_wire(watcher.read_throw(load_picture(path)))
            except (HardwareError, VisionError) as error:
                warn(f"Skipped {path.name}: {error}")

    def _on_camera(self, camera: Camera) -> Throws:
        watcher = Watcher(self._reader)
        operator = CameraOperator(camera, watcher)
        for frame in camera.frames():
            self._station.set_trouble("")
            watcher.kinds = self._in_play()
            if throw := operator.feed(frame.picture, frame.seconds):
                yield f"frame {frame.index}", _for_the_wire(throw.dice)

    def _next_roll(self, kinds: Sequence[str | None]) -> Question:
        while True:
            question = self._station.question
            if set(question.kinds) & set(kinds) and not self._is_same_roll(question):
                return question
            time.sleep(POLL_SECONDS)

    def _is_same_roll(self, question: Question) -> bool:
        """The console asks again for the dice that a throw lacked, and those are the player's to give."""
        last = self._answered
        follows = (question.console, question.ask) == (last.console, last.ask + 1)
        for_the_rest = bool(self._lacked) and self._lacked <= Counter(question.kinds) < Counter(last.kinds)
        return question == last or (follows and for_the_rest)

    def _in_play(self) -> frozenset[str] | None:
        """Every kind asked for so far. Told of one kind alone, the reader would take any die for it."""
        self._kinds |= set(self._station.question.kinds) & set(KINDS)
        return self._kinds or None

    def _send(self, origin: str, dice: Sequence[TowerDie]) -> bool:
        try:
            self._station.report(dice)
        except HardwareError as error:
            warn(f"Skipped {origin}: {error}")
            return False
        click.echo(f"{origin}: {write_dice(dice)}")
        return True


def _for_the_wire(seen: Sequence[SeenDie]) -> list[TowerDie]:
    # If a faint one was a die after all, the console asks for it.
    dice = top_down(die for die in seen if die.kind in KINDS and die.confidence >= FAINT)
    return [TowerDie(die.value, die.kind, die.colour, die.sure) for die in dice]
