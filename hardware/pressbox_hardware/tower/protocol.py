"""The framed protocol's lines, and the tower's end of it. See docs/building/tower-protocol.md.

This very file also runs on the Pico, so it keeps to what MicroPython has. It reads no clock: time
comes in as milliseconds since the last call, which cannot wrap around.
"""

import binascii
import os

VERSION = "PB1"
NOBODY = "-"
MAX_LINE = 512
MAX_WAITING = 64
RESEND_MS = 200
BEAT_MS = 500
SILENCE_MS = 3000


def new_boot_id() -> str:
    return binascii.hexlify(os.urandom(4)).decode()


def encode(sender: str, receiver: str, message: str) -> bytes:
    body = f"{VERSION} {sender} {receiver} {message}".encode()
    return b"<" + body + b" " + _checksum(body) + b">\n"


def decode(line: bytes) -> list[str] | None:
    """Version, sender, receiver, verb and arguments; None unless the line ends in a whole frame."""
    line = line.rstrip(b"\r")
    start = line.rfind(b"<")
    body = line[start + 1 : -10]
    if start < 0 or line[-10:] != b" " + _checksum(body) + b">":
        return None
    if not all(32 <= byte < 127 for byte in body):
        return None
    words = body.decode().split()
    return words if len(words) >= 4 else None


def number(word: str) -> int:
    """A count from a frame, or -1."""
    return int(word) if word.isdigit() and len(word) <= 9 else -1


def _checksum(body: bytes) -> bytes:
    return f"{binascii.crc32(body):08x}".encode()


class Lines:
    """Cuts bytes into lines. One that is too long is dropped whole, so that its tail is never a line."""

    def __init__(self) -> None:
        self.partial = b""
        self.too_long = False  # whether the last `feed` dropped a line
        self._skipping = False

    def feed(self, data: bytes) -> list[bytes]:
        lines = (self.partial + data).split(b"\n")
        self.partial = lines.pop()
        if lines and self._skipping:
            self._skipping = False
            del lines[0]
        kept = [line for line in lines if len(line) <= MAX_LINE]
        self.too_long = len(kept) < len(lines)
        if len(self.partial) > MAX_LINE:
            self.partial = b""
            self.too_long = self._skipping = True
        return kept


class TowerEnd:
    """Keeps each report until the console has acknowledged it, and holds what the console asked for."""

    def __init__(self, boot: str, name: str, abilities: list[str]) -> None:
        self.boot = boot
        self.ask = 0  # counts the console's questions
        self.wanted: list[str] = []
        self.light = 100
        self.trouble = ""  # a few words for the console to show, such as a camera that is missing
        self.waiting: list[tuple[int, str]] = []
        self._hello = " ".join(["HELLO", name] + abilities)  # noqa: RUF005 - MicroPython cannot unpack here
        self.console = NOBODY
        self._lines = Lines()
        self._sequence = 0
        self._hello_due = False
        self._since_heard = SILENCE_MS
        self._since_beat = BEAT_MS
        self._since_sent = RESEND_MS

    @property
    def connected(self) -> bool:
        return self._since_heard < SILENCE_MS

    def report(self, verb: str, detail: str = "") -> bool:
        """Queue a ROLL, DROP or BUTTON. False if too many are waiting already."""
        if len(self.waiting) >= MAX_WAITING:
            return False
        self._sequence += 1
        self.waiting.append((self._sequence, f"{verb} {self._sequence} {self.ask} {detail}".rstrip()))
        return True

    def step(self, received: bytes, elapsed_ms: int) -> bytes:
        """Take what arrived and the time since the last step. Returns what to send."""
        self._since_heard = min(self._since_heard + elapsed_ms, SILENCE_MS)
        self._since_beat = min(self._since_beat + elapsed_ms, BEAT_MS)
        self._since_sent = min(self._since_sent + elapsed_ms, RESEND_MS)
        for line in self._lines.feed(received):
            words = decode(line)
            if words and words[0] == VERSION and words[2] == self.boot:
                self._hear(words[1], words[3], words[4:])
        messages = []
        if self._hello_due or self._since_beat >= BEAT_MS:
            greeting = self._hello_due or not self.connected
            messages.append(self._hello if greeting else f"BEAT {self.trouble}".rstrip())
            self._hello_due = False
            self._since_beat = 0
        if self.waiting and self.connected and self._since_sent >= RESEND_MS:
            messages.append(self.waiting[0][1])
            self._since_sent = 0
        return b"".join([encode(self.boot, self.console, message) for message in messages])

    def _hear(self, console: str, verb: str, arguments: list[str]) -> None:
        if console != self.console:
            # The console before may have counted these and died before it could say so.
            if self.console != NOBODY:
                self.waiting = []
            self.console = console
            self.ask = 0
            self.wanted = []
        self._since_heard = 0
        count = number(arguments[0]) if arguments else -1
        if verb == "HELLO":
            self._hello_due = True
        elif verb == "WANT" and count > self.ask:
            self.ask = count
            self.wanted = arguments[1:]
        elif verb == "LIGHT" and 0 <= count <= 100:
            self.light = count
        elif verb == "ACK" and self.waiting and count == self.waiting[0][0]:
            self.waiting.pop(0)
            self._since_sent = RESEND_MS
