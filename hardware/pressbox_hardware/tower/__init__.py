"""A dice tower on a serial port. docs/building/tower-protocol.md describes both dialects."""

from pressbox_hardware.tower.events import (
    ButtonPressed,
    DiceDropped,
    LateRoll,
    LinkState,
    TowerDie,
    TowerEvent,
    TowerRoll,
    UnusedLine,
)
from pressbox_hardware.tower.link import TowerLink
from pressbox_hardware.tower.ports import find_ports

__all__ = [
    "ButtonPressed",
    "DiceDropped",
    "LateRoll",
    "LinkState",
    "TowerDie",
    "TowerEvent",
    "TowerLink",
    "TowerRoll",
    "UnusedLine",
    "find_ports",
]
