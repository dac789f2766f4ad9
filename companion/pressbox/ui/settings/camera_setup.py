"""Setting up the camera: a live view of what it sees, with advice."""

from functools import partial
from typing import TYPE_CHECKING

from pressbox.devices.events import Pressed, Thrown, Wanted
from pressbox.storage.settings import SMALLEST_TRAY, WHOLE_PICTURE
from pressbox.ui.app import Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Point, Sheet
from pressbox.ui.kit.options import Option

if TYPE_CHECKING:
    from pressbox.devices.camera import Preview
    from pressbox_vision import SeenDie


def _shape(die: "SeenDie") -> str:
    """Only a game can tell the binary die's 1 from a d6's."""
    return "cube" if (die.kind, die.marks, die.value) == ("d6", "numerals", 1) else die.kind


class CameraSetup(Screen):
    _preview: "Preview | None" = None
    _corners: list[Point] | None = None  # those tapped so far, while the tray is being marked

    def follow(self) -> None:
        camera = self.console.devices.camera
        self._preview = camera.preview if camera else None
        super().follow()

    def wants(self, for_the_game: Wanted) -> Wanted:
        # A ticket of its own, so that a recording shows one picture and no throw here reaches the game.
        return Wanted(-2, kinds=for_the_game.kinds, fresh=self._preview is None, previews=True)

    def hear(self, event: Thrown | Pressed) -> None:
        """Dice thrown here are only to be looked at."""

    def tick(self) -> bool:
        camera = self.console.devices.camera
        return bool(camera and camera.preview is not self._preview)

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, settings, preview = self.console, self.console.settings, self._preview
        overhead = settings.view == "top"
        tray = Option("Mark the tray", partial(setattr, self, "_corners", []) if preview else None)
        if self._corners is not None or settings.tray != WHOLE_PICTURE:
            tray = Option("Whole picture", self._whole_picture, "forget the tray")
        body = self.frame(
            sheet,
            room,
            "Camera"
            if self._corners is None
            else f"Tap {('one corner', 'the opposite corner')[len(self._corners)]} of the tray",
            Option("Choose camera", self._pick_camera),
            Option(
                "Mounted",
                partial(console.change_settings, view="oblique" if overhead else "top"),
                "overhead" if overhead else "to one side",
            ),
            tray,
        )
        view, notes = body.columns(0, 270)
        sheet.panel(view)
        sheet.panel(notes)
        status = console.devices.statuses.get("camera")
        if preview is None:
            words = status.text if status else "The camera is off. Choose one below."
            return sheet.label(view.inset(16), words, 22, theme.QUIET, align="center")
        self._draw_view(sheet, view, preview)
        sure = sum(die.sure for die in preview.dice)
        count, advice = notes.inset(10, 6).rows(32, 0, gap=0)
        sheet.label(count, f"Sees {len(preview.dice)}, sure of {sure}", 22, bold=True)
        fine = (
            "Focus, light, angle and size are all good." if preview.dice else "Throw some dice into the tray."
        )
        return sheet.label(
            advice, "\n\n".join(preview.advice) or fine, 19, theme.GOLD if preview.advice else theme.QUIET
        )

    def _draw_view(self, sheet: Sheet, view: Box, preview: "Preview") -> None:
        where = sheet.picture(view, preview.picture)
        scale = where.width / preview.picture.shape[1]
        left, top, right, bottom = self.console.settings.tray
        sheet.outline(
            Box(
                where.x + left * where.width,
                where.y + top * where.height,
                (right - left) * where.width,
                (bottom - top) * where.height,
            ),
            theme.TEXT,
            1,
            2,
        )
        for die in preview.dice:
            x, y, width, height = die.box
            box = Box(
                where.x + (x + preview.origin[0]) * scale,
                where.y + (y + preview.origin[1]) * scale,
                width * scale,
                height * scale,
            )
            ink = theme.GOOD if die.sure else theme.GOLD
            sheet.outline(box, ink, 1.5, 2)
            tag = Box.around(box.centre[0], box.y - 12, 78, 22)
            sheet.panel(tag, ink, 4)
            words = (
                "cocked"
                if die.cocked
                else "not ours"
                if die.kind == "other"
                else f"{_shape(die)}: {die.value}{'' if die.sure else '?'}"
            )
            sheet.label(tag, words, 16, theme.BACKGROUND, bold=True, align="center")
        if self._corners is not None:
            for across, down in self._corners:
                sheet.disc(
                    Box.around(where.x + across * where.width, where.y + down * where.height, 16), theme.GOLD
                )
            sheet.target(where, "picture", lambda: self._mark(sheet.tapped))

    def _mark(self, point: Point) -> None:
        corners = self._corners = [*(self._corners or []), point]
        if len(corners) == 2:
            self._corners = None
            (left, right), (top, bottom) = (sorted(pair) for pair in zip(*corners, strict=True))
            if min(right - left, bottom - top) < SMALLEST_TRAY:
                return self.console.notify("That is too small to be the tray. Tap two opposite corners.")
            self.console.change_settings(tray=(left, top, right, bottom))
        return None

    def _whole_picture(self) -> None:
        self._corners = None
        self.console.change_settings(tray=WHOLE_PICTURE)

    def _pick_camera(self) -> None:
        from pressbox_hardware.camera import list_cameras

        console = self.console
        cameras = {"Off": None} | {choice.label: choice.source for choice in list_cameras()}
        options = [
            Option(
                label,
                partial(console.change_settings, camera=source, tray=WHOLE_PICTURE),
                chosen=source == console.settings.camera,
            )
            for label, source in cameras.items()
        ]
        console.show(
            Picker(console, "Which camera?" if len(options) > 1 else "No camera is plugged in", options)
        )
