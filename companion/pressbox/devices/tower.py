"""A serial dice tower as a source of dice."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from pressbox.devices.events import Post, Pressed, Sighting, Status, Thrown, Wanted
from pressbox.storage.settings import FIND_TOWER, Colour
from pressbox_hardware.tower import (
    ButtonPressed,
    DiceDropped,
    LateRoll,
    LinkState,
    TowerEvent,
    TowerLink,
    TowerRoll,
    UnusedLine,
)
from pressbox_hardware.tower.dice import write_dice

MOST_HEARD = 20


class Heard(NamedTuple):
    text: str
    used: bool


class TowerSource:
    def __init__(self, port: str, post: Post, on_drop: Callable[[], None]) -> None:
        self._post, self._on_drop = post, on_drop
        self._wanted = Wanted()
        self.heard: tuple[Heard, ...] = ()  # the latest, oldest first
        self._link = TowerLink(None if port == FIND_TOWER else port, self._hear)

    def start(self) -> None:
        self._link.tray_light(True)
        self._link.start()

    def want(self, wanted: Wanted) -> None:
        if (wanted.ticket, wanted.missing) != (self._wanted.ticket, self._wanted.missing):
            self._link.want(wanted.missing)
        self._wanted = wanted

    def stop(self) -> None:
        self._link.stop()

    def _hear(self, event: TowerEvent) -> None:
        match event:
            case TowerRoll(dice) | LateRoll(dice):
                seen = (
                    Sighting(die.kind, die.value, die.sure, Colour(die.colour or ""), (die.value,))
                    for die in dice
                )
                ticket = self._wanted.ticket if isinstance(event, TowerRoll) else None
                self._note(write_dice(dice))
                self._post(Thrown("tower", ticket, tuple(seen)))
            case LinkState(connected, text):
                if not connected:
                    logging.getLogger(__name__).info(text)
                self._post(Status("tower", connected, text))
            case ButtonPressed():
                self._note("The button was pressed")
                self._post(Pressed("confirm"))
            case DiceDropped():
                self._note("Dice fell")
                self._on_drop()
            case UnusedLine(text):
                self._note(text, used=False)

    def _note(self, text: str, used: bool = True) -> None:
        self.heard = (*self.heard, Heard(text, used))[-MOST_HEARD:]
