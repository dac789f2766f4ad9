"""All that the screens share: the saves, the settings, the devices and the game in play."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pressbox.devices.finder import Finder, Found, unused
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox.play.cues import Cue
from pressbox.storage import Store, set_aside
from pressbox.storage.settings import Settings, load_settings, save_settings, settings_path
from pressbox.storage.store import FILE_NAME
from pressbox.ui import sounds
from pressbox_hardware import system
from pressbox_hardware.speech import Speaker

if TYPE_CHECKING:
    from pressbox.play.controller import Controller
    from pressbox.web.sharing import Sharing


class Equipment:
    """`overrides` are settings for this run alone. `controller` runs the game being played, if any.

    `share_at` is the `[HOST:]PORT` to listen on, once the player turns sharing on. Port 0 is any free one.
    """

    def __init__(
        self,
        devices: Devices,
        overrides: dict[str, str] | None = None,
        play_sound: Callable[[Cue], None] = sounds.play,
        power_off: Callable[[], None] = system.shut_down,
        dim: Callable[[int], None] = system.set_brightness,
        speaker: Speaker | None = None,
        finder: Finder | None = None,
        log_address: str = "",
        share_at: str = "0",
    ) -> None:
        self.devices, self.power_off, self.dim = devices, power_off, dim
        self._overrides, self._play_sound = overrides or {}, play_sound
        self.speaker, self.finder = speaker or Speaker(), finder or Finder()
        self.log_address = log_address  # where game logs are downloaded from; with none, they cannot be
        self._saved = Settings()
        self._store: Store | None = None
        self.controller: Controller | None = None
        self.share_at = share_at
        self._unshown = False  # the screen has changed since the pages were last shown the game
        self.sharing: Sharing | None = None

    def share(self) -> "Sharing":
        """Turns sharing on, unless it is."""
        from pressbox.web.sharing import Sharing  # loaded late: with sharing off it must cost nothing

        self.sharing = self.sharing or Sharing(self.share_at, keeps_watching_link=True)
        self.sharing.show(self.own_game)
        return self.sharing

    def stop_sharing(self, wait: bool = False) -> None:
        if self.sharing:
            self.sharing.stop(wait)
        self.sharing = None

    @property
    def own_game(self) -> "Controller | None":
        """The game being played, unless it is a demonstration."""
        return self.controller if self.controller and self.controller.devices is self.devices else None

    def _show_to_pages(self) -> None:
        if self.sharing and self._unshown:
            self._unshown = False
            try:
                self.sharing.show(self.own_game)
            except Exception:
                self.stop_sharing()  # or it would fail again as soon as the message was drawn
                raise

    def release(self) -> None:
        self.stop_sharing(wait=True)
        self.finder.stop()
        self.devices.stop()
        self.speaker.hush()
        self.close_store()

    def close_store(self) -> None:
        """It is opened again when it is next wanted."""
        if self._store:
            self._store.close()
        self._store = None

    def set_saves_aside(self) -> Path:
        self.close_store()
        return set_aside(data_folder() / FILE_NAME)

    @property
    def store(self) -> Store:
        self._store = self._store or Store.open()
        return self._store

    @property
    def settings(self) -> Settings:
        return replace(self._saved, **self._overrides)

    @property
    def unused_devices(self) -> list[Found]:
        return unused(self.finder.found, self.settings, self.devices.statuses)

    @property
    def offers(self) -> list[Found]:
        return [device for device in self.unused_devices if device.identity not in self._saved.declined]

    def _load_settings(self) -> None:
        try:
            self._saved = load_settings()
        except PressboxError as error:
            kept = set_aside(settings_path())
            raise PressboxError(f"{error} It is kept as {kept.name}, and the defaults are in use.") from error

    def change_settings(self, **changes: object) -> None:
        """They take effect even if they cannot be saved. To turn a device off is to decline it."""
        turned_off = {name for name, value in changes.items() if value is None}
        if off := {device.identity for device in self.finder.found if device.kind in turned_off}:
            changes["declined"] = self._saved.declined | off
        self._overrides = {name: value for name, value in self._overrides.items() if name not in changes}
        self._saved = replace(self._saved, **changes)
        self.devices.start(self.settings)
        if self.controller:
            self.controller.use(self.settings)
        save_settings(self._saved)

    def sound(self, cue: Cue) -> None:
        if self.settings.sound:
            self._play_sound(cue)
            if self.devices.panel and cue is Cue.TAKEN:
                self.devices.panel.beep()
