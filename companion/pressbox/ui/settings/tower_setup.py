"""Setting up a dice tower: its port, and everything that it has said."""

from typing import TYPE_CHECKING

from pressbox.devices.events import Pressed, Thrown
from pressbox.storage.settings import FIND_TOWER
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, by_room, choices, icons, theme
from pressbox_hardware.tower import find_ports

if TYPE_CHECKING:
    from pressbox.devices.tower import Heard


class TowerSetup(Screen):
    adapts = True
    _shown: "tuple[Heard, ...]" = ()

    @property
    def _heard(self) -> "tuple[Heard, ...]":
        tower = self.console.devices.tower
        return tower.heard if tower else ()

    def follow(self) -> None:
        self._shown = self._heard
        super().follow()

    def hear(self, event: Thrown | Pressed) -> None:
        """Dice thrown here are only to be looked at."""

    def tick(self) -> bool:
        return self._shown is not self._heard

    def draw(self, canvas: Canvas, room: Box) -> None:
        console = self.console
        ways = choices({None: "Off", FIND_TOWER: "Find it for me"}, console.settings.tower, self._use)
        body = self.frame(
            canvas, room, "Dice tower", *ways, Option("Choose port", self._pick_port), aside="newest first"
        )
        canvas.panel(body)
        status = console.devices.statuses.get("tower")
        if status is None:
            off = "Plug the tower into a USB port, and tap Find it for me."
            canvas.remark(body.inset(20), "Looking for the tower." if console.settings.tower else off)
            return
        top, rest = body.inset(12, 4).rows(50, 0, gap=0)
        canvas.label(top, status.text, 20, theme.GOOD if status.ok else theme.GOLD, bold=True)
        if status.ok and not self._shown:
            canvas.remark(rest, "Drop some dice through it. Whatever it says is shown here.")
        lines = by_room(room, 5, 8, 10)
        for heard, row in zip(reversed(self._shown), rest.grid(1, lines, gap=0), strict=False):
            verdict, words = row.columns(110, 0)
            if heard.used:
                canvas.icon(Box.around(verdict.x + 12, verdict.centre[1], 22), icons.DONE, theme.GOOD)
            else:
                canvas.label(verdict, "Not used", 18, theme.GOLD, bold=True)
            canvas.label(words, heard.text, 20, theme.TEXT if heard.used else theme.QUIET)

    def _use(self, port: str | None) -> None:
        self.console.change_settings(tower=port)

    def _pick_port(self) -> None:
        ports = choices({port: port for port in find_ports()}, self.console.settings.tower, self._use)
        self.console.pick("Which port is the tower on?", ports, "Nothing is plugged into a USB serial port.")
