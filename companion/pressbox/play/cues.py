"""The short sounds that let eyes stay on the table."""

from enum import Enum


class Cue(Enum):
    """Each value is the sound's notes, in hertz."""

    TAKEN = (880,)  # a throw or a card has been counted
    LOOK = (660, 440)  # it has not, and the screen says why
    SLIDE = (392,)  # a card has had its first picture taken, and is to be slid for a second
    MOVE = (523, 659, 784)  # the computer has made a change or a call
