"""Settings."""

from functools import partial

from pressbox.files.data_folder import data_folder
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, icons
from pressbox.ui.settings.announcer import AnnouncerScreen
from pressbox.ui.settings.camera_setup import CameraSetup
from pressbox.ui.settings.console_setup import Doctor, PinsScreen, pick_brightness, pick_rotation
from pressbox.ui.settings.tower_setup import TowerSetup
from pressbox_hardware import system

ABOUT = """Pressbox is an unofficial aid. The games it plays belong to their publishers.

Win chances are fitted to Retrosheet's records. {credit}

Your games are in {folder}"""


def share_option(console: Console) -> Option:
    def share() -> None:
        from pressbox.ui.settings.sharing import ShareScreen  # loaded late, to keep the launch quick

        console.show(ShareScreen(console))

    return Option("Share this table", share, "it is on" if console.sharing else "phones and a TV")


class SettingsScreen(Screen):
    adapts = True

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, settings = self.console, self.console.settings
        change, totals = console.change_settings, settings.entry == "totals"
        entry = partial(change, entry="dice" if totals else "totals")
        fitted, covered = settings.pins.fitted(), settings.cover_secrets
        secrets = partial(change, cover_secrets=not covered)
        forget = partial(change, roles={}) if settings.roles else None
        options = [
            Option(
                "Camera",
                console.opens(CameraSetup),
                self._status("camera", settings.camera),
                icon=icons.CAMERA,
            ),
            Option(
                "Dice tower",
                console.opens(TowerSetup),
                self._status("tower", settings.tower),
                icon=icons.TOWER,
            ),
            Option(
                "Buttons and lamps", console.opens(PinsScreen), self._status("GPIO", fitted), icon=icons.BALL
            ),
            Option("Enter by tap", entry, "the total" if totals else "each die", icon=icons.HAND),
            Option(
                "Secret choices",
                secrets,
                "behind a cover" if covered else "tapped under your hand",
                icon=icons.SECRET,
            ),
            Option(
                "Sound",
                partial(change, sound=not settings.sound),
                "on" if settings.sound else "off",
                icon=icons.SOUND,
            ),
            Option("Announcer", console.opens(AnnouncerScreen), self._speech(), icon=icons.SPEECH),
            Option("Forget dice colors", forget, f"{len(settings.roles)} remembered", icon=icons.DICE),
            Option(
                "Turn the picture",
                partial(pick_rotation, console),
                f"{settings.rotation} degrees",
                icon=icons.TURN,
            ),
            Option(
                "Brightness", partial(pick_brightness, console), f"{settings.brightness}%", icon=icons.SUN
            ),
            Option("Doctor", console.opens(Doctor), "test every device", icon=icons.ADD),
            Option("Backups", self._backups, "back up or restore", icon=icons.EXPORT),
            Option("About", self._about, icon=icons.STAR),
            Option("Quit Pressbox", console.quit, "games are saved", icon=icons.DELETE),
            Option(
                "Shut down",
                self._shut_down if system.pi_model() else None,
                "the Raspberry Pi",
                icon=icons.DOWN,
            ),
        ]
        self.draw_list(canvas, room, "Settings", options, share_option(console), across=3)

    def _status(self, source: str, wanted: object) -> str:
        status = self.console.devices.statuses.get(source)
        working = "on" if status is None or status.ok else "on, but not working"
        return working if wanted else "off"

    def _speech(self) -> str:
        working = f"on, {self.console.settings.speech_speed} speed"
        status = "on, but not working" if self.console.speaker.trouble else working
        return status if self.console.settings.speak else "off"

    def _backups(self) -> None:
        from pressbox.ui.settings.backups import backup_menu  # loaded late, to keep the launch quick

        backup_menu(self.console)

    def _about(self) -> None:
        from pressbox.retrosheet import CREDIT  # loaded late, to keep the launch quick

        self.console.tell("About", ABOUT.format(credit=CREDIT, folder=data_folder()))

    def _shut_down(self) -> None:
        words = "Every game is saved. Wait for the green light to stop before you pull the plug."
        self.console.tell("Shut down?", words, Option("Turn it off", self.console.power_off))
