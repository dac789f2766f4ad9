"""Setting up the camera: a live view of what it sees, with advice."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.devices.events import Pressed, Thrown, Wanted
from pressbox.storage.settings import SMALLEST_TRAY, WHOLE_PICTURE
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, choices, sets, theme
from pressbox.ui.kit.canvas import Point

if TYPE_CHECKING:
    from pressbox.devices.camera import Preview
    from pressbox_vision import SeenDie

TICKET = -2
CORNERS = ("one corner", "the opposite corner")


def _caption(die: "SeenDie") -> str:
    if die.cocked:
        return "cocked"
    if die.kind == "other":
        return "not ours"
    # Only a game can tell the binary die's 1 from a d6's.
    shape = "cube" if (die.kind, die.marks, die.value) == ("d6", "numerals", 1) else die.kind
    return f"{shape}: {die.value}{'' if die.sure else '?'}"


class CameraSetup(Screen):
    _preview: "Preview | None" = None
    _corners: list[Point] | None = None  # those tapped so far, while the tray is being marked

    def follow(self) -> None:
        camera = self.console.devices.camera
        self._preview = camera.preview if camera else None
        super().follow()

    def wants(self, for_the_game: Wanted) -> Wanted:
        # A ticket of its own, so that a recording shows one picture and no throw here reaches the game.
        return Wanted(TICKET, kinds=for_the_game.kinds, fresh=self._preview is None, previews=True)

    def hear(self, event: Thrown | Pressed) -> None:
        """Dice thrown here are only to be looked at."""

    def tick(self) -> bool:
        camera = self.console.devices.camera
        return bool(camera and camera.preview is not self._preview)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, settings, preview = self.console, self.console.settings, self._preview
        overhead = settings.view == "top"
        tray = Option("Mark the tray", sets(self, _corners=[]) if preview else None)
        if self._corners is not None or settings.tray != WHOLE_PICTURE:
            tray = Option("Whole picture", self._whole_picture, "forget the tray")
        title = "Camera" if self._corners is None else f"Tap {CORNERS[len(self._corners)]} of the tray"
        remount = partial(console.change_settings, view="oblique" if overhead else "top")
        mounted = Option("Mounted", remount, "overhead" if overhead else "to one side")
        body = self.frame(canvas, room, title, Option("Choose camera", self._pick_camera), mounted, tray)
        view, notes = body.columns(0, 270)
        canvas.panel(view)
        canvas.panel(notes)
        status = console.devices.statuses.get("camera")
        if preview is None:
            canvas.remark(view.inset(16), status.text if status else "The camera is off. Choose one below.")
            return
        self._draw_view(canvas, view, preview)
        sure = sum(die.sure for die in preview.dice)
        count, advice = notes.inset(10, 6).rows(32, 0, gap=0)
        canvas.label(count, f"Sees {len(preview.dice)}, sure of {sure}", 22, bold=True)
        if preview.advice:
            canvas.label(advice, "\n\n".join(preview.advice), 19, theme.GOLD)
        elif preview.dice:
            canvas.label(advice, "Focus, light, angle and size are all good.", 19, theme.QUIET)
        else:
            canvas.label(advice, "Throw some dice into the tray.", 19, theme.QUIET)

    def _draw_view(self, canvas: Canvas, view: Box, preview: "Preview") -> None:
        where = canvas.picture(view, preview.picture)
        scale = where.width / preview.picture.shape[1]

        def place(across: float, down: float) -> Point:
            return where.x + across * where.width, where.y + down * where.height

        left, top, right, bottom = self.console.settings.tray
        tray = Box(*place(left, top), (right - left) * where.width, (bottom - top) * where.height)
        canvas.outline(tray, theme.TEXT, 1, 2)
        origin_x, origin_y = preview.origin
        for die in preview.dice:
            x, y, width, height = die.box
            corner = where.x + (x + origin_x) * scale, where.y + (y + origin_y) * scale
            box, ink = Box(*corner, width * scale, height * scale), theme.GOOD if die.sure else theme.GOLD
            canvas.outline(box, ink, 1.5, 2)
            tag = Box.around(box.middle, box.y - 12, 78, 22)
            canvas.panel(tag, ink, 4)
            canvas.label(tag, _caption(die), 16, theme.BACKGROUND, bold=True, align="center")
        if self._corners is not None:
            for corner in self._corners:
                canvas.disc(Box.around(*place(*corner), 16), theme.GOLD)
            canvas.target(where, "picture", lambda: self._mark(canvas.tapped))

    def _mark(self, point: Point) -> None:
        corners = self._corners = [*(self._corners or []), point]
        if len(corners) < len(CORNERS):
            return
        self._corners = None
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
        if min(right - left, bottom - top) < SMALLEST_TRAY:
            self.console.notify("That is too small to be the tray. Tap two opposite corners.")
        else:
            self.console.change_settings(tray=(left, top, right, bottom))

    def _whole_picture(self) -> None:
        self._corners = None
        self.console.change_settings(tray=WHOLE_PICTURE)

    def _pick_camera(self) -> None:
        from pressbox_hardware.camera import list_cameras  # loaded late, as OpenCV is slow to load

        def use(source: str | None) -> None:
            self.console.change_settings(camera=source, tray=WHOLE_PICTURE)

        cameras = {None: "Off"} | {camera.source: camera.label for camera in list_cameras()}
        title = "Which camera?" if len(cameras) > 1 else "No camera is plugged in"
        self.console.pick(title, choices(cameras, self.console.settings.camera, use))
