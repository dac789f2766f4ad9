"""The console's end of the conversation, in both dialects. Bytes and time in, events and bytes out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox_hardware.tower import protocol
from pressbox_hardware.tower.dice import fits, parse_dice
from pressbox_hardware.tower.events import (
    ButtonPressed,
    DiceDropped,
    LateRoll,
    TowerEvent,
    TowerRoll,
    UnusedLine,
)
from pressbox_hardware.tower.labelled import Gatherer, Piece, parse_line

STALL_MS = 500
UNENDED_MS = 3000  # after which a line that has no end is shown, though it may yet go on
REMEMBERED_BOOTS = 32
LONGEST_SHOWN = 120  # characters of a line that was not used


@dataclass(frozen=True)
class Wish:
    """What the console asks of a tower. `ask` counts the questions, from 1."""

    ask: int = 1
    kinds: Sequence[str] = ()
    light: int = 100


class ConsoleEnd:
    """One port's conversation. It outlives the port being unplugged, and so a resend is known as one."""

    def __init__(self, boot: str, counted: dict[str, int]) -> None:
        self.name = ""  # from the tower's hello
        self.abilities: tuple[str, ...] = ()
        self.trouble = ""
        self.framed = False
        self.spoke = False  # whether anything a tower would say has come since the port opened
        self._boot = boot
        self._counted = counted  # the last report taken from each tower boot, shared between ports
        self._tower = protocol.NOBODY
        self._told: Wish | None = None
        self._since_told = 0
        self._gatherer = Gatherer()
        self.opened()

    def opened(self, mid_line: bool = False) -> None:
        """The port has just been opened, perhaps while a line was on its way."""
        self._lines = protocol.Lines()
        self._headless = mid_line
        self._stalled_at = 0
        self._unended_ms = 0
        self._since_byte = 0
        self._since_frame = 0
        self._frame_seen = False
        self.spoke = False

    @property
    def answering(self) -> bool:
        """Whether a framed tower has been heard lately."""
        return self._frame_seen and self._since_frame < protocol.SILENCE_MS

    def step(self, received: bytes, elapsed_ms: int, wish: Wish) -> tuple[list[TowerEvent], bytes]:
        self._since_byte += elapsed_ms
        self._since_frame += elapsed_ms
        self._since_told += elapsed_ms
        if not self._frame_seen and self._since_frame >= protocol.SILENCE_MS:
            self.framed = False  # another device has taken the framed tower's place
        if self._since_byte >= STALL_MS and self._lines.partial.endswith(b"\r"):
            received = b"\n" + received  # this device ends its lines with CR alone
        elif self._since_byte >= STALL_MS:
            self._stalled_at = len(self._lines.partial)
            self._headless &= bool(self._stalled_at)
        if received:
            self._since_byte = 0
        events = self._gatherer.wait(elapsed_ms, wish.ask, wish.kinds)
        replies: list[str] = []
        for line in self._lines.feed(received):
            if words := protocol.decode(line):
                events += self._hear_frame(words, wish, replies)
            elif line.strip():
                events += self._hear_plain(line, wish.kinds)
            self._headless, self._stalled_at, self._unended_ms = False, 0, 0
        events += self._overlong_or_unended(elapsed_ms)
        replies += self._reminders(wish)
        return events, b"".join(protocol.encode(self._boot, self._tower, reply) for reply in replies)

    def _overlong_or_unended(self, elapsed_ms: int) -> list[TowerEvent]:
        """A device that prints no line ends, or is set to another speed, must not seem silent."""
        if self._lines.too_long:
            return [UnusedLine(f"(a line of over {protocol.MAX_LINE} bytes)")]
        text, before = self._lines.partial.decode("ascii", errors="replace"), self._unended_ms
        self._unended_ms = before + elapsed_ms if text.strip() else 0
        return [_unused(f"(no line end) {text}")] if before < UNENDED_MS <= self._unended_ms else []

    def _hear_plain(self, line: bytes, kinds: Sequence[str]) -> list[TowerEvent]:
        text = line.decode("ascii", errors="replace")
        piece = None if self.framed else self._piece(text, kinds)
        events = self._gatherer.add(piece, kinds) if piece else None
        if events is None:
            return [_unused(text)]
        self.spoke = True
        return events

    def _piece(self, text: str, kinds: Sequence[str]) -> Piece | None:
        whole = None if self._headless else parse_line(text)
        if not self._stalled_at:
            return whole
        # After a pause the device either went on or started afresh. Only a clear case is taken.
        tail = parse_line(text[self._stalled_at :])
        if whole and whole.labelled and not any(map(str.isdigit, text[: self._stalled_at])):
            return whole  # it printed its label, and then waited for the die
        fitting = [piece for piece in (whole, tail) if piece and fits(piece.dice, kinds)]
        return fitting[0] if len(fitting) == 1 else None

    def _hear_frame(self, words: list[str], wish: Wish, replies: list[str]) -> list[TowerEvent]:
        version, tower, receiver, verb, *arguments = words
        if tower == self._boot:
            return []  # our own words, echoed by a port that the far end has not set up yet
        self.framed = self.spoke = self._frame_seen = True
        self._since_frame = 0
        if version != protocol.VERSION:
            self.trouble = f"it speaks {version[:8]}, and this Pressbox speaks {protocol.VERSION}"
            self._tower = protocol.NOBODY
            return []
        if tower != self._tower:
            self._tower, self._told = tower, None
            self.name = self.trouble = ""
        if verb == "HELLO" and arguments:
            self.name, self.abilities = arguments[0][:32], tuple(arguments[1:])
        elif verb == "BEAT":
            self.trouble = " ".join(arguments)
        elif verb in ("ROLL", "DROP", "BUTTON") and receiver == self._boot and len(arguments) >= 2:
            sequence, ask = map(protocol.number, arguments[:2])
            replies.append(f"ACK {arguments[0]}")
            if self._is_new(tower, sequence):
                return _report(verb, " ".join(arguments[2:]), late=ask != wish.ask)
        return []

    def _is_new(self, tower: str, sequence: int) -> bool:
        if sequence <= self._counted.get(tower, 0):
            return False
        self._counted[tower] = sequence
        if len(self._counted) > REMEMBERED_BOOTS:
            del self._counted[next(iter(self._counted))]
        return True

    def _reminders(self, wish: Wish) -> list[str]:
        """The wish, on each change and as a heartbeat. Nothing is ever written to an unknown device."""
        if not self._frame_seen or self._tower == protocol.NOBODY:
            return []
        if wish == self._told and self._since_told < protocol.BEAT_MS:
            return []
        self._told, self._since_told = wish, 0
        greeting = [] if self.name else ["HELLO"]
        return [*greeting, " ".join(["WANT", str(wish.ask), *wish.kinds]), f"LIGHT {wish.light}"]


def _unused(text: str) -> UnusedLine:
    """Only what is safe to print: a control character could be an order to the terminal."""
    return UnusedLine(re.sub(r"[^ -~]", "?", text.strip().expandtabs(1)[:LONGEST_SHOWN]))


def _report(verb: str, detail: str, late: bool) -> list[TowerEvent]:
    if verb == "ROLL":
        dice = parse_dice(detail)
        return [(LateRoll if late else TowerRoll)(dice)] if dice else [_unused(f"{verb} {detail}")]
    if late:
        return []
    return [DiceDropped() if verb == "DROP" else ButtonPressed()]
