"""The computer manager during a game: its advice, quick play, and which benches it runs."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pressbox.game import computer
from pressbox.play.roller import Roller
from pressbox.ui.app import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.screen import Option, Screen, draw_grid
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.tips import Tip

MOST_TIPS = 4


def bench_options(
    names: Sequence[str], now: Collection[Side], take: Callable[[tuple[Side, ...]], None]
) -> list[Option]:
    labels = ("Neither side", *names, "Both sides")
    return [
        Option(label, partial(take, sides), chosen=set(sides) == set(now))
        for label, sides in zip(labels, computer.BENCHES.values(), strict=True)
    ]


class ComputerScreen(Screen):
    def __init__(self, console: Console, table: Roller) -> None:
        super().__init__(console)
        self.table, self.session = table, table.session

    def draw(self, sheet: Sheet, room: Box) -> None:
        session, state = self.session, self.session.state
        tips = [
            Option(
                tip.words,
                partial(self._follow, tip),
                f"{state.team(tip.side).nickname} {tip.how_often}".strip(),
            )
            for tip in ([] if self.table.thrown else session.advice()[:MOST_TIPS])
        ]
        quick = [
            Option("This half-inning", partial(self._quick_play, False), "undo takes it back"),
            Option("The rest of the game", partial(self._quick_play, True)),
        ]
        benches = bench_options(
            [team.nickname for team in state.setup.teams], session.computer, self._hand_over
        )
        rows = self.frame(sheet, room, "The computer").rows(0, 76, 76)
        for name, options, row in zip(
            ("Would do", "Plays out", "Manages"), (tips, quick, benches), rows, strict=True
        ):
            label, keys = row.columns(120, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            if options is not tips:
                draw_grid(sheet, keys, options, len(options), 1)
            elif tips:
                draw_grid(sheet, keys, tips, 1 + (len(tips) > 2), 2)
            else:
                sheet.label(keys, computer.NO_ADVICE, 21)

    def _follow(self, tip: Tip) -> None:
        if isinstance(tip.move, Substitution):
            self.session.enter([tip.move])
        else:
            self.table.answer(tip.move)
        self.console.back_to_game()

    def _quick_play(self, whole_game: bool) -> None:
        self.console.notify(computer.stand_ins(self.table.quick_play(whole_game)))
        self.console.back_to_game()

    def _hand_over(self, sides: tuple[Side, ...]) -> None:
        self.session.hand_over(sides)
        self.console.back_to_game()
