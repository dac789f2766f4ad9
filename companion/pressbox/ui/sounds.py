"""Short sounds, so that eyes can stay on the table: a throw taken, a doubt, and the computer's move."""

import math
import struct
import tempfile
import wave
from functools import cache
from typing import Any

RATE = 22050
NOTE_SECONDS = 0.08
TAKEN: tuple[int, ...] = (880,)
LOOK: tuple[int, ...] = (660, 440)
MOVE: tuple[int, ...] = (523, 659, 784)


def play(notes: tuple[int, ...]) -> None:
    """Silent where there is no speaker."""
    if sound := _load(notes):
        sound.play()


@cache
def _load(notes: tuple[int, ...]) -> Any:
    from kivy.core.audio import SoundLoader

    length = int(RATE * NOTE_SECONDS)
    samples = [
        int(14000 * math.sin(math.pi * at / length) * math.sin(2 * math.pi * pitch * at / RATE))
        for pitch in notes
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
