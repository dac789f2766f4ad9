"""espeak-ng, run afresh for each thing said, so that it can be cut off at any moment."""

import subprocess
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from pressbox_hardware import HardwareError

MOST_CHARACTERS = 600
MISSING = "espeak-ng is not installed. Run: sudo apt install espeak-ng"
NO_SOUND = "espeak-ng found no speaker. Plug one in, or choose it on the desktop."
HUNG = "espeak-ng stopped answering."


def plain(text: str) -> str:
    """Only words and stops. espeak-ng would obey [[phonemes]], <tags> and control characters."""
    letters = unicodedata.normalize("NFC", text[:MOST_CHARACTERS]).replace("\u2019", "'")
    return " ".join("".join(one if one.isalnum() or one in ".,:;!?'-" else " " for one in letters).split())


class Espeak:
    """`command` may add options, such as `-w FILE` to write a WAV in place of speaking."""

    def __init__(self, command: Sequence[str] = ("espeak-ng",)) -> None:
        self._command = command

    def begin(self, text: str, words_a_minute: int) -> "Speech":
        # The words go in by a pipe, where none can be taken for an option.
        command = [*self._command, "-v", "en-us", "-b", "1", "-s", str(words_a_minute), "--stdin"]
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
        except FileNotFoundError as error:
            raise HardwareError(MISSING) from error
        except OSError as error:
            raise HardwareError(f"espeak-ng would not start: {error.strerror}.") from error
        return Speech(process, plain(text))


class Speech:
    def __init__(self, process: "subprocess.Popen[bytes]", text: str) -> None:
        self._process, self._text = process, text

    def wait(self, seconds: float) -> None:
        try:
            _, complaints = self._process.communicate(self._text.encode(), seconds)
        except subprocess.TimeoutExpired as error:
            self.cut_off()
            with suppress(subprocess.TimeoutExpired):
                self._process.communicate(timeout=1)
            raise HardwareError(HUNG) from error
        if self._process.returncode:
            raise HardwareError(f"espeak-ng failed with status {self._process.returncode}.")
        # With no sound card it complains, and still exits as if all were well.
        if any(line.startswith(b"error:") for line in complaints.splitlines()):
            raise HardwareError(NO_SOUND)

    def cut_off(self) -> None:
        self._process.kill()
