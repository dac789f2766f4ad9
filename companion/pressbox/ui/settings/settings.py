"""Settings."""

from functools import partial

from pressbox.files.data_folder import data_folder
from pressbox.storage.settings import FIND_TOWER
from pressbox.ui.app import Message, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.settings.announcer import AnnouncerScreen
from pressbox.ui.settings.camera_setup import CameraSetup
from pressbox.ui.settings.console_setup import Doctor, PinsScreen, pick_brightness, pick_rotation
from pressbox_hardware import system
from pressbox_hardware.tower import find_ports

ABOUT = """Pressbox is an unofficial aid. The games it plays belong to their publishers.

Win chances are fitted to Retrosheet's records. {credit}

Your games are in {folder}"""


class SettingsScreen(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        console, settings = self.console, self.console.settings
        change, totals = console.change_settings, settings.entry == "totals"
        options = [
            Option(
                "Camera", lambda: console.show(CameraSetup(console)), self._status("camera", settings.camera)
            ),
            Option("Dice tower", self._pick_tower, self._status("tower", settings.tower)),
            Option(
                "Buttons and lamps",
                lambda: console.show(PinsScreen(console)),
                self._status("GPIO", settings.pins.fitted()),
            ),
            Option(
                "Enter by tap",
                partial(change, entry="dice" if totals else "totals"),
                "totals, where that is enough" if totals else "each die",
            ),
            Option(
                "Secret choices",
                partial(change, cover_secrets=not settings.cover_secrets),
                "behind a cover" if settings.cover_secrets else "tapped under your hand",
            ),
            Option("Sound", partial(change, sound=not settings.sound), "on" if settings.sound else "off"),
            Option("Announcer", lambda: console.show(AnnouncerScreen(console)), self._speech()),
            Option(
                "Forget dice colours",
                partial(change, roles={}) if settings.roles else None,
                f"{len(settings.roles)} remembered",
            ),
            Option("Turn the picture", partial(pick_rotation, console), f"{settings.rotation} degrees"),
            Option("Brightness", partial(pick_brightness, console), f"{settings.brightness}%"),
            Option("Doctor", lambda: console.show(Doctor(console)), "try each part"),
            Option("Backups", self._backups, "back up or restore"),
            Option("About", self._about),
            Option("Quit Pressbox", console.quit, "games are saved"),
            Option("Shut down", self._shut_down if system.pi_model() else None, "the Raspberry Pi"),
        ]
        draw_grid(sheet, self.frame(sheet, room, "Settings"), options, 3, 5)

    def _status(self, source: str, wanted: object) -> str:
        status = self.console.devices.statuses.get(source)
        return "off" if not wanted else "on" if status is None or status.ok else "on, but not working"

    def _speech(self) -> str:
        working = f"on, {self.console.settings.speech_speed} speed"
        status = "on, but not working" if self.console.speaker.trouble else working
        return status if self.console.settings.speak else "off"

    def _pick_tower(self) -> None:
        console = self.console
        ports = {"Off": None, "Find it for me": FIND_TOWER} | {port: port for port in find_ports()}
        options = [
            Option(words, partial(console.change_settings, tower=port), chosen=port == console.settings.tower)
            for words, port in ports.items()
        ]
        status = console.devices.statuses.get("tower")
        console.show(Picker(console, f"Dice tower: {status.text if status else 'off'}", options))

    def _backups(self) -> None:
        from pressbox.ui.settings.backups import backup_menu

        backup_menu(self.console)

    def _about(self) -> None:
        from pressbox.retrosheet import CREDIT

        self.console.show(Message(self.console, "About", ABOUT.format(credit=CREDIT, folder=data_folder())))

    def _shut_down(self) -> None:
        words = "Every game is saved. Wait for the green light to stop before you pull the plug."
        self.console.show(
            Message(self.console, "Shut down?", words, Option("Switch off", self.console.power_off))
        )
