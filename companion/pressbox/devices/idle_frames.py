"""Looking less often at a table where nothing moves, as decoding frames is most of an idle console's work."""

from collections.abc import Iterator

from pressbox_hardware.camera import Camera, Frame
from pressbox_vision import motion

QUIET_SECONDS = 2.0
IDLE_GAP = 0.18  # seconds between frames; a hand takes longer than this to reach the dice


def paced_frames(camera: Camera) -> Iterator[Frame]:
    """The camera's frames: all of them from the first that shows movement, until it has been quiet again."""
    stillness, shape = None, None
    for frame in camera.frames():
        if camera.live:
            small = motion.small_copy(frame.picture)
            if stillness is None or small.shape != shape:
                stillness, shape = motion.Stillness(small, frame.seconds), small.shape
            moved = stillness.broken_by(small, frame.seconds)
            camera.gap = 0 if moved or frame.seconds < stillness.since + QUIET_SECONDS else IDLE_GAP
        yield frame
