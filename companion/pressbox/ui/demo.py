"""The demonstration: the play screen, with the tray of drawn dice where the keys would be."""

import time
from dataclasses import replace
from functools import partial

import cv2

from pressbox.demo.demonstration import AGAIN, Demonstration, demonstrated, usual_ruleset
from pressbox.devices.events import Laid, Pressed, Shown, Thrown, Wanted
from pressbox.play.view import Dice
from pressbox.ui.app import Console
from pressbox.ui.kit import Box, Canvas, Option, by_room, choices, icons, theme
from pressbox.ui.kit.die import draw_die, inks
from pressbox.ui.kit.layouts import draw_toolbar
from pressbox.ui.kit.scorefield import draw_outcome
from pressbox.ui.play.screen import PlayScreen
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset

PLAY_SECONDS, STEP_SECONDS = 3.5, 1.5  # to read a finished play, and anything else
TRAY_SHARE = 0.53  # of the panel's width
CAPTION = "These dice are drawings. Pressbox reads them as:"
NO_READING = "The dice are drawn by Pressbox."
NO_DICE_YET = "This game throws a die only now and then."


class DemoScreen(PlayScreen):
    """With no `ruleset_id` it shows the game that the player last set up, if it can."""

    def __init__(self, console: Console, ruleset_id: str | None = None, seed: int | None = None) -> None:
        ruleset = find_ruleset(ruleset_id) if ruleset_id else usual_ruleset(console.settings.ruleset)
        self.demo = Demonstration(ruleset, seed, watched=True, sound=console.sound)
        super().__init__(console, self.demo.session)
        self.controller = console.controller = self.demo.controller
        self._picture, self._due = self.demo.tray.picture, time.monotonic() + STEP_SECONDS

    def close(self) -> None:
        self.demo.close()
        super().close()

    def follow(self) -> None:
        self.console.devices.want(Wanted())
        ticket, self._picture = self.view.ticket, self.demo.tray.picture
        super().follow()
        self.view = replace(self.view, statuses=())  # or the field would say that a camera is on
        if self.view.ticket != ticket:
            self._due = time.monotonic() + (STEP_SECONDS if self.view.under_way else PLAY_SECONDS)

    def tick(self) -> bool:
        demo, moved = self.demo, super().tick()
        try:
            changed = demo.collect()
            if not (demo.throwing or demo.session.state.over) and time.monotonic() >= self._due:
                if demo.misses:
                    self.console.notify(AGAIN)
                demo.move()
                changed = True
        except Exception:
            self.console.leave(self)  # or it would fail again as soon as the message was closed
            raise
        return moved or changed or demo.tray.picture is not self._picture

    def key(self, name: str) -> None:
        if name == "enter" and not self.view.state.over:
            self._take_over()

    def hear(self, event: Thrown | Pressed) -> None:
        self.console.notify("This is a demonstration. To play it yourself, tap Take over.")

    def see(self, shown: Shown) -> None:
        """The player's cards have no part in this game."""

    def lay(self, laid: Laid) -> None:
        """Nor have those with no marker."""

    def changes(self) -> list[Option]:
        return []

    def draw_panel(self, canvas: Canvas, panel: Box, field: Box) -> None:
        top, bottom = panel.rows(0, 44, gap=4)
        height, width = self._picture.shape[:2]
        tray_width = min(panel.width * TRAY_SHARE, top.height * width / height)
        words, tray = top.columns(0, tray_width)
        draw_outcome(canvas, words.inset(4, 0), self.view.outcome)
        self._draw_tray(canvas, Box.around(*tray.centre, tray_width, tray_width * height / width))
        caption, reading = bottom.columns(0, tray_width)
        canvas.label(caption.inset(4, 0), CAPTION if self._reading else NO_READING, 17, theme.GOLD)
        self._draw_reading(canvas, reading)
        canvas.target(tray, "tray", self._take_over)

    def _draw_tray(self, canvas: Canvas, tray: Box) -> None:
        size = round(tray.width * canvas.unit), round(tray.height * canvas.unit)
        canvas.picture(tray, cv2.resize(self._picture, size, interpolation=cv2.INTER_AREA))
        if not self.demo.thrown and self.view.dice is None:
            canvas.remark(tray.inset(16), NO_DICE_YET, 17)

    @property
    def _reading(self) -> Dice | None:
        """What the reader made of this play's dice, which have no faces while they roll."""
        return self.view.dice if self.demo.unread else next(reversed(self.view.last_rolls), None)

    def _draw_reading(self, canvas: Canvas, box: Box) -> None:
        if (dice := self._reading) is None:
            return
        kinds, fills = dice.roll.kinds, inks(dice.roll.dice)
        row = Box.around(*box.centre, min(box.width, box.height * len(kinds)), box.height)
        for kind, face, fill, cell in zip(kinds, dice.faces, fills, row.grid(len(kinds), 1, 3), strict=True):
            draw_die(canvas, cell.square(), kind, face, fill)

    def draw_bar(self, canvas: Canvas, bar: Box) -> None:
        console, ruleset = self.console, self.session.ruleset
        other = Option("Games", self._pick_game, icon=icons.SWAP)
        forward = Option("Take over", self._take_over, "and save it as your game", fill=theme.GOLD)
        if self.view.state.over:
            forward = Option("Watch again", partial(console.demonstrate, ruleset.id), fill=theme.GOLD)
        left, middle, right = bar.columns(by_room(bar, 150, 184, 208), 0, 210)
        draw_toolbar(canvas, left, Option("Leave", console.go_home, icon=icons.HOME), other)
        Option("Demonstration", None, ruleset.name, fill=theme.PANEL).draw(canvas, middle)
        forward.draw(canvas, right)

    def draw_final_bar(self, canvas: Canvas, bar: Box) -> None:
        self.draw_bar(canvas, bar)

    def _pick_game(self) -> None:
        names = {ruleset.id: ruleset.name for ruleset in demonstrated()}
        self.console.pick(
            "Watch which game?", choices(names, self.session.ruleset.id, self.console.demonstrate)
        )

    def _take_over(self) -> None:
        session = self.demo.keep_in(self.console.store)
        self.console.play(session)
        team = session.state.team(Side.HOME).nickname
        self.console.notify(f"You have the {team}, against the computer. This game is now saved as yours.")
