"""Pictures in, dice out. This package opens no device."""

from pressbox_vision.advice import advise
from pressbox_vision.dice import KINDS, VALUES, Picture, SeenDie, Throw, View, VisionError
from pressbox_vision.lessons import Lesson
from pressbox_vision.profile import Profile
from pressbox_vision.reader import Reader
from pressbox_vision.watcher import Watcher

__all__ = [
    "KINDS",
    "VALUES",
    "Lesson",
    "Picture",
    "Profile",
    "Reader",
    "SeenDie",
    "Throw",
    "View",
    "VisionError",
    "Watcher",
    "advise",
]
