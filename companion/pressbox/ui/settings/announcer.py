"""Turning the announcer on, and setting his pace."""

from functools import partial

from pressbox.play.announcer.announcer import SPEEDS
from pressbox.play.announcer.phrases import SAMPLE
from pressbox.ui.app import Screen
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid

ABOUT = "He calls each play and question aloud, with no internet. He never speaks a secret choice."


class AnnouncerScreen(Screen):
    def draw(self, sheet: Sheet, room: Box) -> None:
        settings, trouble = self.console.settings, self.console.speaker.trouble
        switch = [
            Option(words, partial(self._change, speak=on), chosen=on == settings.speak)
            for words, on in (("Off", False), ("On", True))
        ]
        speeds = [
            Option(
                name.capitalize(),
                partial(self._change, speech_speed=name),
                chosen=name == settings.speech_speed,
            )
            for name in SPEEDS
        ]
        body = self.frame(sheet, room, "Announcer", Option("Hear a line", self._sample))
        *rows, words = body.rows(84, 84, 0)
        for name, options, row in zip(("Speech", "Speed"), (switch, speeds), rows, strict=True):
            label, keys = row.columns(120, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            draw_grid(sheet, keys, options, len(options), 1)
        sheet.panel(words)
        sheet.label(words.inset(16), trouble or ABOUT, 22, theme.BAD if trouble else theme.TEXT)

    def _change(self, **change: object) -> None:
        self.console.change_settings(**change)
        if self.console.settings.speak or "speech_speed" in change:
            self._sample()
        else:
            self.console.speaker.hush()

    def _sample(self) -> None:
        self.console.speaker.try_again()
        self.console.speaker.say(SAMPLE, SPEEDS[self.console.settings.speech_speed])
