"""The short sounds that let eyes stay on the table."""

from enum import Enum


class Cue(Enum):
    """Each value is the sound's notes, in hertz."""

    TAKEN = (880,)  # a throw or a card has been counted
    LOOK = (660, 440)  # it has not, and the screen says why
    MOVE = (523, 659, 784)  # the computer has made a change or a call
