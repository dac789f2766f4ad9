"""Turning the announcer on, and setting his pace."""

from pressbox.play.announcer.announcer import SPEEDS
from pressbox.play.announcer.phrases import SAMPLE
from pressbox.ui.app import Screen
from pressbox.ui.kit import Box, Canvas, Option, choices, draw_form, theme

ABOUT = "He calls each play and question aloud, with no internet. He never speaks a secret choice."


class AnnouncerScreen(Screen):
    adapts = True

    def draw(self, canvas: Canvas, room: Box) -> None:
        settings, trouble = self.console.settings, self.console.speaker.trouble
        speeds = {name: name.capitalize() for name in SPEEDS}
        lines = {
            "Speech": choices({False: "Off", True: "On"}, settings.speak, self._switch),
            "Speed": choices(speeds, settings.speech_speed, self._set_speed),
        }
        form, words = self.frame(canvas, room, "Announcer", Option("Hear a line", self._sample)).rows(0, 0)
        draw_form(canvas, form, lines.items(), width=120)
        canvas.panel(words)
        canvas.label(words.inset(16), trouble or ABOUT, 22, theme.BAD if trouble else theme.TEXT)

    def _switch(self, on: bool) -> None:
        self.console.change_settings(speak=on)
        if on:
            self._sample()
        else:
            self.console.speaker.hush()

    def _set_speed(self, name: str) -> None:
        self.console.change_settings(speech_speed=name)
        self._sample()

    def _sample(self) -> None:
        self.console.speaker.try_again()
        self.console.speaker.say(SAMPLE, SPEEDS[self.console.settings.speech_speed])
