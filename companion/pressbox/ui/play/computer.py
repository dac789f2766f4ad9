"""The computer manager during a game: its advice, quick play, and which benches it runs."""

from functools import partial

from pressbox.game.computer import NO_ADVICE
from pressbox.game.session import Session
from pressbox.play.actions import Command, Enter, HandOver
from pressbox.play.view import View
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.players import bench_options
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox_rules.baseball.facts import Substitution

MOST_TIPS = 4


class ComputerScreen(Screen):
    def __init__(self, console: Console, session: Session, view: View) -> None:
        super().__init__(console)
        act, state, self._tips = console.act, view.state, []
        for tip in [] if view.thrown else session.advice()[:MOST_TIPS]:
            action = Enter([tip.move]) if isinstance(tip.move, Substitution) else tip.move
            detail = f"{state.team(tip.side).nickname} {tip.how_often}".strip()
            self._tips.append(Option(tip.words, partial(act, action), detail))
        self._quick = [
            Option("This half-inning", partial(act, Command.QUICK_INNING), "undo takes it back"),
            Option("The rest of the game", partial(act, Command.QUICK_GAME)),
        ]
        names = [team.nickname for team in state.setup.teams]
        self._benches = bench_options(names, session.computer, lambda sides: act(HandOver(sides)))

    def draw(self, sheet: Sheet, room: Box) -> None:
        def beside(name: str, row: Box) -> Box:
            label, keys = row.columns(120, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            return keys

        tips, quick, benches = self.frame(sheet, room, "The computer").rows(0, 76, 76)
        if self._tips:
            draw_grid(sheet, beside("Would do", tips), self._tips, 2 if len(self._tips) > 2 else 1, 2)
        else:
            sheet.label(beside("Would do", tips), NO_ADVICE, 21)
        draw_grid(sheet, beside("Plays out", quick), self._quick, len(self._quick), 1)
        draw_grid(sheet, beside("Manages", benches), self._benches, len(self._benches), 1)
