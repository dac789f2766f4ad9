"""The computer manager during a game: its advice, quick play, and which benches it runs."""

from functools import partial

from pressbox.game.computer import NO_ADVICE
from pressbox.game.session import Session
from pressbox.play.actions import Command, Enter, HandOver
from pressbox.play.view import View
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.players import bench_options
from pressbox.ui.kit import Box, Canvas, Option, beside_label, by_room, draw_form, draw_grid
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.games import has_rules
from pressbox_rules.table.asks import Choice

MOST_TIPS, MOST_ASIDES = 4, 2
ONLY_A_REPORT = "There is nothing to decide here. Tap what the pieces on your table show."


class ComputerScreen(Screen):
    adapts = True

    def __init__(self, console: Console, session: Session, view: View) -> None:
        super().__init__(console)
        act, state, self._tips = console.act, view.state, []
        advice = [] if view.thrown else session.advice()
        tips = [tip for tip in advice if tip.share][:MOST_TIPS]
        self._aside = " ".join([tip.aside for tip in advice if tip.aside][:MOST_ASIDES])
        teams = {tip.side: state.team(tip.side).nickname for tip in tips}
        self._heading = f"Its advice to the {teams[tips[0].side]}" if len(teams) == 1 else "Its advice"
        for tip in tips:
            action = Enter([tip.move]) if isinstance(tip.move, Substitution) else tip.move
            parts = (teams[tip.side] if len(teams) > 1 else "", tip.how_often and f"do this {tip.how_often}")
            detail = ": ".join(filter(None, parts))
            self._tips.append(Option(tip.words, partial(act, action), detail))
        self._no_tips = ONLY_A_REPORT if isinstance(view.question, Choice) else NO_ADVICE
        quick = [
            Option("This half-inning", partial(act, Command.QUICK_INNING), "undo takes it back"),
            Option("The rest of the game", partial(act, Command.QUICK_GAME)),
        ]
        self._quick = quick if has_rules(session.ruleset) else []
        names = [team.nickname for team in state.setup.teams]
        self._benches = bench_options(names, session.computer, lambda sides: act(HandOver(sides)))

    def draw(self, canvas: Canvas, room: Box) -> None:
        lines = [("It plays", self._quick)] if self._quick else []
        lines.append(("It manages", self._benches))
        top, form = self.frame(canvas, room, "The computer").rows(0, by_room(room, 60, 80, 90) * len(lines))
        tips = beside_label(canvas, top, self._heading, 120)
        if self._tips and self._aside:
            buttons, words = tips.rows(0, 0)
            draw_grid(canvas, buttons, self._tips[:2], len(self._tips[:2]), 1)
            canvas.label(words, self._aside, 21)
        elif self._tips:
            draw_grid(canvas, tips, self._tips, 2 if len(self._tips) > 2 else 1, 2)
        else:
            canvas.label(tips, self._aside or self._no_tips, 21)
        draw_form(canvas, form, lines, width=120)
