"""Pictures in, dice out. This package opens no device."""

from pressbox_vision.dice import KINDS, VALUES, Picture, SeenDie, Throw, View, VisionError

__all__ = ["KINDS", "VALUES", "Picture", "SeenDie", "Throw", "View", "VisionError"]
