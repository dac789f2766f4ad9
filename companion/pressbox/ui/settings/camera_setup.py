"""Setting up the camera: a live view of what it sees, with advice."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.devices.events import Pressed, Thrown, Wanted
from pressbox.storage.settings import SMALLEST_TRAY, WHOLE_PICTURE
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, by_room, choices, icons, sets, theme
from pressbox.ui.kit.canvas import Point

if TYPE_CHECKING:
    from pressbox.devices.camera import CameraSource, Preview
    from pressbox_vision import SeenDie

TICKET = -2
ALL_GOOD = "The picture is good. You are ready to play."
CORNERS = ("one corner", "the opposite corner")


def _caption(die: "SeenDie") -> str:
    if die.cocked:
        return "cocked"
    if die.kind == "other":
        return "other die"
    return str(die.value) if die.sure else f"{die.value}?"


class CameraSetup(Screen):
    adapts = True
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
        tray = Option("Mark the tray", sets(self, _corners=[]) if preview else None)
        if self._corners is not None or settings.tray != WHOLE_PICTURE:
            tray = Option("Whole picture", self._whole_picture, "forget the tray")
        title = "Camera" if self._corners is None else f"Tap {CORNERS[len(self._corners)]} of the tray"
        mounted = Option("Mounted", self._remount, "overhead" if settings.view == "top" else "to one side")
        body = self.frame(canvas, room, title, Option("Choose camera", self._pick_camera), mounted, tray)
        if preview is None:
            status = console.devices.statuses.get("camera")
            canvas.panel(body)
            canvas.remark(body.inset(20), status.text if status else "The camera is off. Tap Choose camera.")
            return
        view, notes = body.columns(0, by_room(room, 230, 270, 320))
        canvas.panel(view)
        self._draw_view(canvas, view, preview)
        if remedy := self._remedy(preview):
            notes, key = notes.rows(0, 60)
            remedy.draw(canvas, key)
        canvas.panel(notes)
        count, words = notes.inset(10, 6).rows(32, 0, gap=0)
        sure = sum(die.sure for die in preview.dice)
        canvas.label(count, f"Sees {len(preview.dice)}, sure of {sure}", 22, bold=True)
        if advice := preview.advice[: by_room(room, 1, 2, 3)]:
            canvas.label(words, "\n\n".join(advice), 20, theme.GOLD)
        else:
            canvas.label(words, ALL_GOOD, 20, theme.GOOD)

    def _remedy(self, preview: "Preview") -> Option | None:
        """What the app itself can do about the most pressing advice."""
        from pressbox_vision import advice  # loaded late, as OpenCV is slow to load

        camera, pressing = self.console.devices.camera, next(iter(preview.advice), "")
        if pressing == advice.FROM_THE_SIDE:
            return Option("Leave it to one side", self._remount)
        if camera is None or not camera.is_adjustable:
            return None
        words = "Focus again" if pressing == advice.BLURRED and camera.can_focus else "Adjust the picture"
        return Option(words, partial(self._measure_again, camera), icon=icons.CAMERA)

    def _measure_again(self, camera: "CameraSource") -> None:
        camera.measure_again()
        self.console.notify("Leave some dice in the tray, and keep your hands away for a moment.")

    def _remount(self) -> None:
        self.console.change_settings(view="oblique" if self.console.settings.view == "top" else "top")

    def _draw_view(self, canvas: Canvas, view: Box, preview: "Preview") -> None:
        where = canvas.picture(view, preview.picture)

        def place(across: float, down: float) -> Point:
            return where.x + across * where.width, where.y + down * where.height

        left, top, right, bottom = self.console.settings.tray
        tray = Box(*place(left, top), (right - left) * where.width, (bottom - top) * where.height)
        canvas.outline(tray, theme.TEXT, 1, 2)
        for die in preview.dice:
            x, y, width, height = preview.box_of(die, where.width)
            box, ink = Box(where.x + x, where.y + y, width, height), theme.GOOD if die.sure else theme.GOLD
            canvas.outline(box, ink, 1.5, 2)
            tag = Box.around(box.middle, max(box.y - 12, where.y + 11), 78, 22)
            canvas.panel(tag, ink, 4)
            canvas.label(tag, _caption(die), 18, theme.BACKGROUND, bold=True, align="center")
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
        from pressbox_hardware.camera import sources  # loaded late, as OpenCV is slow to load

        def use(source: str | None) -> None:
            self.console.change_settings(camera=source, tray=WHOLE_PICTURE)

        found = (*sources.list_cameras(), *sources.numbered_webcams())
        cameras = {None: "Off"} | {camera.source: camera.label for camera in found}
        title = "Which camera?" if len(cameras) > 1 else "No camera is plugged in"
        self.console.pick(title, choices(cameras, self.console.settings.camera, use))
