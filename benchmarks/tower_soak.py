"""Throw dice over a bad link, and count what arrives wrong, twice or never.

python benchmarks/tower_soak.py            both ends of the protocol, on a make-believe clock
python benchmarks/tower_soak.py --pty      the whole driver, on a pty, in real time (minutes)
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from pressbox_hardware.tower import LateRoll, TowerDie, TowerEvent, TowerLink, TowerRoll
from pressbox_hardware.tower.console import ConsoleEnd, Wish
from pressbox_hardware.tower.dice import write_dice
from pressbox_hardware.tower.ports import Stopwatch
from pressbox_hardware.tower.protocol import TowerEnd, new_boot_id
from pressbox_hardware.tower.simulator import PtyCable

FAULTS = ("drop", "drop many", "repeat", "repeat many", "flip a bit", "replace", "break the line")
RESET_CHANCE, UNPLUG_CHANCE = 0.01, 0.02  # for each throw
MOST_AHEAD = 8  # the player stops throwing once this many are unanswered
PATIENCE_MS = 120_000
Throw = tuple[TowerDie, ...]


class Noise:
    def __init__(self, luck: random.Random, rate: float, tally: Counter[str]) -> None:
        self._luck, self._rate, self._tally = luck, rate, tally
        self._recent = b""

    def __call__(self, data: bytes) -> bytes:
        out, at = bytearray(), 0
        while (fault_at := at + int(self._luck.expovariate(self._rate))) < len(data):
            out += data[at:fault_at]
            byte, at = data[fault_at], fault_at + 1
            self._tally["byte faults"] += 1
            match self._luck.choice(FAULTS):
                case "drop many":
                    at += self._luck.randrange(80)
                case "repeat":
                    out += bytes([byte, byte])
                case "repeat many":
                    out += (self._recent + out)[-self._luck.randrange(1, 300) :] + bytes([byte])
                case "flip a bit":
                    out.append(byte ^ 1 << self._luck.randrange(8))
                case "replace":
                    out.append(self._luck.randrange(256))
                case "break the line":
                    out += b"\n"
        out += data[at:]
        self._recent = (self._recent + out)[-300:]
        return bytes(out)


class PaperConsole:
    """The console's end of the protocol alone, 20 ms a turn."""

    def __init__(self) -> None:
        self.events: list[TowerEvent] = []
        self._end = ConsoleEnd(new_boot_id(), {})
        self._plugged = True

    def plug(self, plugged: bool) -> None:
        self._plugged = plugged
        self._end.opened()

    def exchange(self, sent: bytes) -> tuple[bytes, int]:
        if not self._plugged:
            return b"", 20
        events, reply = self._end.step(sent, 20, Wish(kinds=["d20"] * 4))
        self.events += events
        return reply, 20


class PtyConsole:
    """The driver that the app uses, with its thread and its reconnecting."""

    def __init__(self, cable: PtyCable) -> None:
        self.events: list[TowerEvent] = []
        self.link = TowerLink(cable.port, self.events.append)
        self.link.want(["d20"] * 4)
        self._cable = cable
        self._clock = Stopwatch()

    def plug(self, plugged: bool) -> None:
        (self._cable.plug_in if plugged else self._cable.unplug)()

    def exchange(self, sent: bytes) -> tuple[bytes, int]:
        self._cable.write(sent)
        return self._cable.read(), self._clock.lap()


class Soak:
    def __init__(self, console: PaperConsole | PtyConsole, seed: int, fault_rate: float) -> None:
        self._console = console
        self._luck = random.Random(seed)
        self._tally: Counter[str] = Counter()
        self._up, self._down = (Noise(self._luck, fault_rate, self._tally) for _ in range(2))
        self._tower = TowerEnd(new_boot_id(), "soak", ["roll"])
        self._held: list[Throw] = []  # every throw since the tower's last reset
        self._inbound, self._elapsed = b"", 0
        self._unplugged_ms = 0

    def run(self, throws: int) -> Counter[str]:
        # No two throws are alike, so each arrival says which throw it was.
        thrown = [_named(faces) for faces in self._luck.sample(list(product(range(1, 21), repeat=4)), throws)]
        in_a_reset: set[Throw] = set()
        for dice in thrown:
            self._wait_until_waiting(MOST_AHEAD - 1)
            self._tower.report("ROLL", write_dice(dice))
            self._held.append(dice)
            for _ in range(self._luck.randrange(4)):
                self._turn()
            if self._luck.random() < RESET_CHANCE:
                in_a_reset.update(self._held[len(self._held) - len(self._tower.waiting) :])
                self._tower, self._held = TowerEnd(new_boot_id(), "soak", ["roll"]), []
                self._tally["resets"] += 1
            if self._luck.random() < UNPLUG_CHANCE and not self._unplugged_ms:
                self._unplugged_ms = min(1 + int(self._luck.expovariate(1 / 700)), 8000)
                self._console.plug(False)
                self._tally["unpluggings"] += 1
        self._wait_until_waiting(0)
        return self._score(thrown, in_a_reset)

    def _score(self, thrown: list[Throw], in_a_reset: set[Throw]) -> Counter[str]:
        rolls = [event for event in self._console.events if isinstance(event, TowerRoll | LateRoll)]
        arrived = Counter(roll.dice for roll in rolls)
        missing = set(thrown) - set(arrived)
        self._tally.update(
            {
                "throws": len(thrown),
                "arrived": len(arrived),
                "arrived marked late": sum(isinstance(roll, LateRoll) for roll in rolls),
                "lost in a reset": len(missing & in_a_reset),
                "lost with the power on": len(missing - in_a_reset),
                "wrong": len(set(arrived) - set(thrown)),
                "doubled": len(rolls) - len(arrived),
            }
        )
        return self._tally

    def _wait_until_waiting(self, most: int) -> None:
        waited = 0
        while len(self._tower.waiting) > most:
            self._turn()
            waited += self._elapsed
            if waited > PATIENCE_MS:
                raise TimeoutError("The link never recovered.")

    def _turn(self) -> None:
        sent = self._tower.step(self._down(self._inbound), self._elapsed)
        self._inbound, self._elapsed = self._console.exchange(self._up(sent))
        if self._unplugged_ms:
            self._unplugged_ms = max(0, self._unplugged_ms - self._elapsed)
            if not self._unplugged_ms:
                self._console.plug(True)


def _named(faces: tuple[int, ...]) -> Throw:
    colours = ("red", "blue", "green", "white")
    return tuple(
        TowerDie(face, "d20", colour, face != 9) for face, colour in zip(faces, colours, strict=True)
    )


def soak(throws: int, seed: int = 1, fault_rate: float = 0.002, pty: bool = False) -> Counter[str]:
    if not pty:
        return Soak(PaperConsole(), seed, fault_rate).run(throws)
    with tempfile.TemporaryDirectory() as folder, PtyCable(Path(folder) / "tower") as cable:
        console = PtyConsole(cable)
        console.link.start()
        try:
            return Soak(console, seed, fault_rate).run(throws)
        finally:
            console.link.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--throws", type=int, default=10_000, help="up to 160000")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fault-rate", type=float, default=0.002, help="faults a byte, each way")
    parser.add_argument("--pty", action="store_true")
    tally = soak(**vars(parser.parse_args()))
    for name, count in tally.items():
        print(f"{count:>8,}  {name}")
    return int(any(tally[name] for name in ("wrong", "doubled", "lost with the power on")))


if __name__ == "__main__":
    sys.exit(main())
