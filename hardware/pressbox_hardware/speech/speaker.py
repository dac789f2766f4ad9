"""Speaks on a thread of its own. Only the latest thing is worth saying, so there is no queue."""

import threading
from typing import Protocol

from pressbox_hardware import HardwareError
from pressbox_hardware.speech.espeak import Espeak

PATIENCE_SECONDS = 5.0
LETTERS_A_WORD = 3  # about half the truth, so that slow words are not taken for a hang


class Utterance(Protocol):
    def wait(self, seconds: float) -> None:
        """Until it ends or is cut off. A failure, or running over, is a HardwareError."""

    def cut_off(self) -> None: ...


class Voice(Protocol):
    def begin(self, text: str, words_a_minute: int) -> Utterance: ...


class Speaker:
    """Only `finish` ever waits. After a failure it is silent, and `trouble` says why, until `try_again`."""

    def __init__(self, voice: Voice | None = None, patience: float = PATIENCE_SECONDS) -> None:
        self._voice, self._patience = voice or Espeak(), patience
        self._changed = threading.Condition()
        self._next: tuple[str, int] | None = None
        self._speaking: Utterance | None = None
        self._turn, self._working, self._told = 0, False, False
        self.trouble = ""

    def say(self, text: str, words_a_minute: int) -> None:
        """Cuts off whatever is being said."""
        with self._changed:
            self.hush()
            if self.trouble:
                return
            self._next = (text, words_a_minute)
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="speaker", daemon=True).start()

    def hush(self) -> None:
        with self._changed:
            self._next = None
            self._turn += 1
            if self._speaking:
                self._speaking.cut_off()

    def finish(self, seconds: float) -> bool:
        """Whether it fell silent in that time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._working, seconds)

    def news(self) -> str:
        """The trouble, the first time that it is asked for."""
        with self._changed:
            told, self._told = self._told, bool(self.trouble)
            return "" if told else self.trouble

    def try_again(self) -> None:
        with self._changed:
            self.trouble, self._told = "", False

    def _work(self) -> None:
        while True:
            with self._changed:
                line, turn, self._next, self._speaking = self._next, self._turn, None, None
                if line is None:
                    self._working = False
                    return self._changed.notify_all()
            try:
                self._speak(*line, turn)
            except HardwareError as error:
                with self._changed:
                    if turn == self._turn:  # one that was cut off has not failed
                        self.trouble = str(error)

    def _speak(self, text: str, words_a_minute: int, turn: int) -> None:
        utterance = self._voice.begin(text, words_a_minute)
        with self._changed:
            self._speaking = utterance
            if turn != self._turn:
                utterance.cut_off()
        utterance.wait(self._patience + 60 * len(text) / LETTERS_A_WORD / words_a_minute)
