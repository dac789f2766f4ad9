"""Playing a cue's notes."""

import math
import struct
import tempfile
import wave
from functools import cache
from typing import Any

from pressbox.play.cues import Cue

RATE = 22050
AMPLITUDE = 14000  # of the 32,767 that a 16-bit sample allows
NOTE_SECONDS = 0.08


def play(cue: Cue) -> None:
    """Silent where there is no speaker."""
    if sound := _load(cue):
        sound.play()


@cache
def _load(cue: Cue) -> Any:
    from kivy.core.audio import SoundLoader

    length = int(RATE * NOTE_SECONDS)
    samples = [
        int(AMPLITUDE * math.sin(math.pi * at / length) * math.sin(2 * math.pi * pitch * at / RATE))
        for pitch in cue.value
        for at in range(length)
    ]
    try:
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            with wave.open(file, "wb") as sound:
                sound.setparams((1, 2, RATE, len(samples), "NONE", ""))
                sound.writeframes(struct.pack(f"<{len(samples)}h", *samples))
            file.flush()
            return SoundLoader.load(file.name)
    except OSError:
        return None
