"""A rendered tray under a scripted camera."""

from pressbox_hardware.camera import ScriptedCamera
from training.tray import Tray, TrayDie

PLACES = ((0.22, 0.3), (0.5, 0.24), (0.76, 0.38), (0.4, 0.66), (0.7, 0.72))


def classics_dice(binary, odd, one, other, shift=0.0):
    """A white binary die, a green d6 and two blue. With None for the binary, just the d6."""
    dice = [("binary", binary, "white"), ("d6", odd, "green"), ("d6", one, "blue"), ("d6", other, "blue")]
    placed = zip(dice, PLACES, strict=False)
    return [TrayDie(*die, (x + shift, y)) for die, (x, y) in placed if die[1] is not None]


class Rig:
    def __init__(self, seed=1):
        self.tray, self.camera = Tray(seed, floor=(0.32, 0.3, 0.3)), ScriptedCamera()
        self._bare = self.frame([])
        self._reaching = self.frame([], hand=(0.5, 0.5))
        self.camera.hold(self._bare, 0.5)

    def open(self, source):
        return self.camera

    def frame(self, dice, hand=None):
        return self.tray.render(dice, hand)[0]

    def throw(self, dice, staying=()):
        """A hand takes up all but the dice that are staying, and these land."""
        reaching = self.frame(staying, hand=dice[0].position) if staying else self._reaching
        self.camera.hold(reaching, 0.2)
        self.camera.hold(self.frame(staying) if staying else self._bare, 0.2)
        self.camera.hold(self.frame([*staying, *dice]), 0.6)
