"""The umpire sets the situation, for house rules and mistakes."""

from functools import partial
from operator import setitem

from pressbox.game.session import Session
from pressbox.play.actions import Enter
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, beside_label, choices, draw_grid, field_choices, sets, theme
from pressbox.ui.play.hand_play import pick_play
from pressbox_rules.baseball.facts import BASE_NAMES, Adjustment, DueUp, Fact, GameCalled
from pressbox_rules.baseball.narration import final_score
from pressbox_rules.baseball.teams import Side


class UmpireScreen(Screen):
    """Nothing changes until Apply, which one undo takes back."""

    adapts = goes_stale = True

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

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, state, facts = self.console, self.session.state, self._facts()
        by_hand = Option("Enter a play", None if facts else partial(pick_play, console, self.session))
        call = Option("Call the game", None if facts else self._call_the_game)
        apply = Option("Apply", partial(self._rule, *facts) if facts else None, fill=theme.GOLD)
        body = self.frame(
            canvas, room, "Umpire", by_hand, call, apply, aside="make your changes, then tap Apply"
        )
        outs = field_choices(self, "outs", {n: f"{n} out" for n in range(4)})
        bases = [
            Option(self._name(runner), partial(self._pick_runner, base), f"on {BASE_NAMES[base]}")
            for base, runner in enumerate(self.runners, 1)
        ]
        due = state.offence.order[self.due_up - 1].player
        batter = Option(self._name(due), self._pick_batter, f"bats number {self.due_up}")
        lines = [("Outs", outs), ("Runners", bases), ("Batter", [batter])]
        lines += [(state.team(side).nickname, self._runs(side)) for side in Side]
        for (name, options), row in zip(lines, body.grid(1, 5), strict=True):
            draw_grid(canvas, beside_label(canvas, row, name, 130), options, max(len(options), 3), 1)

    def _runs(self, side: Side) -> list[Option]:
        runs, state = self.score[side], self.session.state
        set_to, name = partial(setitem, self.score, side), state.team(side).nickname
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
        options = choices({one: self._name(one) for one in players}, self.runners[base - 1], put)
        self.console.pick(f"Who is on {BASE_NAMES[base]}?", options)

    def _pick_batter(self) -> None:
        options = []
        for slot, spot in enumerate(self.session.state.offence.order, 1):
            action = None if spot.player in self.runners else sets(self, due_up=slot)
            options.append(Option(f"{slot}. {self._name(spot.player)}", action))
        self.console.pick("Who is at bat?", options)

    def _call_the_game(self) -> None:
        words = f"It ends here: {final_score(self.session.state)}. Undo takes this back."
        end = Option("End it", partial(self._rule, GameCalled()))
        self.console.tell("Call the game?", words, end)

    def _rule(self, *facts: Fact) -> None:
        self.console.act(Enter(facts, ["The umpire's ruling"]))
