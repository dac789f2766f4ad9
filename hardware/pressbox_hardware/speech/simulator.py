"""A voice that makes no sound and keeps what it was given."""

import threading
from dataclasses import dataclass, field

from pressbox_hardware import HardwareError
from pressbox_hardware.speech.espeak import HUNG, plain


@dataclass
class Line:
    text: str
    words_a_minute: int
    seconds: float
    cut: threading.Event = field(default_factory=threading.Event)

    def wait(self, seconds: float) -> None:
        if not self.cut.wait(min(seconds, self.seconds)) and self.seconds > seconds:
            raise HardwareError(HUNG)

    def cut_off(self) -> None:
        self.cut.set()


@dataclass
class SimulatedVoice:
    """Each line takes `seconds`, and an infinite number is a hang. With a `fault` none will begin."""

    seconds: float = 0
    fault: str = ""
    lines: list[Line] = field(default_factory=list)

    def begin(self, text: str, words_a_minute: int) -> Line:
        if self.fault:
            raise HardwareError(self.fault)
        self.lines.append(Line(plain(text), words_a_minute, self.seconds))
        return self.lines[-1]
