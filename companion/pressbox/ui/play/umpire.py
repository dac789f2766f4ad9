"""The umpire sets the situation, for house rules and mistakes."""

from functools import partial

from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.play.hand_play import pick_play
from pressbox_rules.baseball.facts import BASE_NAMES, Adjustment, DueUp, Fact, GameCalled
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.baseball.teams import Side


class UmpireScreen(Screen):
    """Nothing changes until Apply, which one undo takes back."""

    def __init__(self, console: Console, session: Session) -> None:
        super().__init__(console)
        self.session, state = session, session.state
        self.outs, self.score, self.due_up = state.outs, list(state.score), state.offence.due_up
        self.runners = [runner.player if runner else None for runner in state.runners]
        self._as_it_was = self._adjustment()

    def _adjustment(self) -> Adjustment:
        (first, second, third), (away, home) = self.runners, self.score
        return Adjustment(self.outs, (first, second, third), (away, home))

    def _facts(self) -> list[Fact]:
        state = self.session.state
        facts: list[Fact] = [DueUp(state.batting, self.due_up)] if self.due_up != state.offence.due_up else []
        return facts if self._adjustment() == self._as_it_was else [*facts, self._adjustment()]

    def draw(self, sheet: Sheet, room: Box) -> None:
        console, state, facts = self.console, self.session.state, self._facts()
        body = self.frame(
            sheet,
            room,
            "Umpire",
            Option("Enter a play", None if facts else partial(pick_play, console, self.session)),
            Option("Call the game", None if facts else self._call_the_game),
            Option("Apply", partial(self._rule, *facts) if facts else None, fill=theme.GOLD),
        )
        outs = [
            Option(f"{n} out", partial(setattr, self, "outs", n), chosen=n == self.outs) for n in range(4)
        ]
        bases = [
            Option(self._name(runner), partial(self._pick_runner, base), f"on {BASE_NAMES[base]}")
            for base, runner in enumerate(self.runners, 1)
        ]
        batter = Option(
            self._name(state.offence.order[self.due_up - 1].player), self._pick_batter, f"slot {self.due_up}"
        )
        lines = [("Outs", outs), ("Runners", bases), ("Batter", [batter])]
        lines += [(state.team(side).nickname, self._runs(side)) for side in Side]
        for (name, options), row in zip(lines, body.grid(1, 5), strict=True):
            label, keys = row.columns(130, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            draw_grid(sheet, keys, options, max(len(options), 3), 1)

    def _runs(self, side: Side) -> list[Option]:
        runs, state = self.score[side], self.session.state
        set_to, name = partial(self.score.__setitem__, side), state.team(side).nickname
        return [
            Option(f"{name} -1", partial(set_to, runs - 1) if runs else None),
            Option("1 run" if runs == 1 else f"{runs} runs", None, fill=theme.PANEL),
            Option(f"{name} +1", partial(set_to, runs + 1) if state.dugouts[side].line else None),
        ]

    def _name(self, player: str | None) -> str:
        state = self.session.state
        return state.team(state.batting).player(player).surname if player else "No one"

    def _pick_runner(self, base: int) -> None:
        def put(player: str | None) -> None:
            self.runners = [None if runner == player else runner for runner in self.runners]
            self.runners[base - 1] = player

        # The latest batter first, as he is the likeliest.
        order = self.session.state.offence.order
        players = [None, *(order[self.due_up - 1 - back].player for back in range(1, len(order)))]
        options = [
            Option(self._name(one), partial(put, one), chosen=one == self.runners[base - 1])
            for one in players
        ]
        self.console.show(Picker(self.console, f"Who is on {BASE_NAMES[base]}?", options))

    def _pick_batter(self) -> None:
        options = [
            Option(
                f"{slot}. {self._name(spot.player)}",
                None if spot.player in self.runners else partial(setattr, self, "due_up", slot),
            )
            for slot, spot in enumerate(self.session.state.offence.order, 1)
        ]
        self.console.show(Picker(self.console, "Who is at bat?", options))

    def _call_the_game(self) -> None:
        words = f"It ends here: {final_score(self.session.state)}. Undo takes this back."
        end = Option("End it", partial(self._rule, GameCalled()))
        self.console.show(Message(self.console, "Call the game?", words, end))

    def _rule(self, *facts: Fact) -> None:
        self.console.act(Enter(facts, ["The umpire's ruling"]))
