"""All that the screens share: the saves, the settings, the devices and the game in play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pressbox.devices.finder import Finder, Found, unused
from pressbox.devices.hub import Devices
from pressbox.errors import PressboxError
from pressbox.play.cues import Cue
from pressbox.storage import Store, set_aside
from pressbox.storage.settings import Settings, load_settings, save_settings, settings_path
from pressbox.ui import sounds
from pressbox_hardware import system
from pressbox_hardware.speech import Speaker

if TYPE_CHECKING:
    from pressbox.play.controller import Controller


class Equipment:
    """`overrides` are settings for this run alone. `controller` runs the game being played, if any."""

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
    ) -> None:
        self.devices, self.power_off, self.dim = devices, power_off, dim
        self._overrides, self._play_sound = overrides or {}, play_sound
        self.speaker, self.finder = speaker or Speaker(), finder or Finder()
        self.log_address = log_address  # where game logs are downloaded from; with none, they cannot be
        self._saved = Settings()
        self._store: Store | None = None
        self.controller: Controller | None = None

    def release(self) -> None:
        self.finder.stop()
        self.devices.stop()
        self.speaker.hush()
        self.close_store()

    def close_store(self) -> None:
        """It is opened again when it is next wanted."""
        if self._store:
            self._store.close()
        self._store = None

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
