"""Long work, done a slice at a time so that the screen stays alive and it can be stopped."""

import time
from collections.abc import Generator, Iterable

from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Callback, Canvas, Option, theme

SLICE_SECONDS = 0.1
Progress = tuple[str, float | None]  # what to say, and the share that is done


def work(console: Console, title: str, steps: Iterable[Progress | None], done: Callback) -> None:
    """Short work is over at once, and shows no screen. `done` is not called if it is stopped."""
    screen = Working(console, title, steps, done)
    console.show(screen)
    screen.tick()


def shares(steps: Iterable[float], words: str) -> Generator[Progress, None, None]:
    for share in steps:
        yield words, share


class Working(Screen):
    adapts = True

    def __init__(
        self, console: Console, title: str, steps: Iterable[Progress | None], done: Callback
    ) -> None:
        super().__init__(console)
        self.title, self._steps, self._done = title, iter(steps), done
        self._progress: Progress = "One moment.", None

    def close(self) -> None:
        if isinstance(self._steps, Generator):
            self._steps.close()

    def tick(self) -> bool:
        ends = time.monotonic() + SLICE_SECONDS
        try:
            for progress in self._steps:
                self._progress = progress or self._progress
                if time.monotonic() >= ends:
                    return True
        except Exception:
            self.console.back()
            raise
        self.console.back()
        self._done()
        return True

    def draw(self, canvas: Canvas, room: Box) -> None:
        words, share = self._progress
        body = self.frame(canvas, room, self.title)
        canvas.panel(body)
        text, track = Box.around(*body.centre, body.width - 80, 130).rows(0, 26)
        canvas.label(text, words, 26, align="center")
        if share is not None:
            canvas.panel(track, theme.KEY, 0)
            canvas.panel(Box(track.x, track.y, track.width * min(share, 1), track.height), theme.GOLD, 0)

    def back_option(self) -> Option:
        return Option("Stop", self.console.back)
