"""The computer in a saved game: which benches it runs, its advice, and playing on by itself."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from pressbox.storage import Game
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact, Mark, Substitution
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer import tips
from pressbox_rules.computer.manager import Manager
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.computer.solo_table import SoloTable
from pressbox_rules.table.asks import Question
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import Ruleset

BENCHES: dict[str, tuple[Side, ...]] = {
    "none": (),
    "away": (Side.AWAY,),
    "home": (Side.HOME,),
    "both": tuple(Side),
}
MARK = "computer manages"
ITS_MOVE = "The computer's move"
QUICK_PLAYED = "Quick-played by the computer"
NO_ADVICE = "The computer would make no change and no call here."


def name_of(sides: Collection[Side]) -> str:
    return next(name for name, its in BENCHES.items() if set(its) == set(sides))


def computers_sides(game: Game) -> tuple[Side, ...]:
    return BENCHES.get(game.state.marks.get(MARK, game.header.computer), ())


def handing_over(sides: Collection[Side]) -> Mark:
    return Mark(MARK, name_of(sides))


class Computer:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset

    @cached_property
    def _manager(self) -> Manager:
        return Manager(self._ruleset)

    def _afresh(self, table: SoloTable) -> Manager:
        """The manager with nothing remembered, as cards may have been read out or plays undone since."""
        self._manager.new_game(table.charts)
        return self._manager

    def sit_at(self, table: SoloTable, game: Game) -> None:
        """Seat it at the table, if it has a bench in this game."""
        if sides := computers_sides(game):
            table.seat(self._afresh(table), sides, game.state, game.header.seed)

    def advice(self, game: Game, table: SoloTable, question: Question, changes: bool) -> list[tips.Tip]:
        """For the people's benches: the answer to give, after any substitutions if `changes` can be made."""
        manager = self._afresh(table)
        people = [side for side in Side if changes and side not in computers_sides(game)]
        return [
            *tips.changes(manager, game.state, table, people),
            *tips.answers(manager, game.state, table, question),
        ]

    def play_out(
        self, game: Game, charts: Mapping[str, Chart], whole_game: bool
    ) -> tuple[Sequence[Fact], set[str]]:
        """The rest of the half-inning or the game, and those who needed house cells."""
        rules = self._ruleset.in_force(game.header.rules, game.header.rules_version)
        simulator = Simulator(self._ruleset, rules, secrets.token_hex(8), charts)
        until = None if whole_game else lambda state: state.bottom != game.state.bottom
        facts, _ = simulator.play_out(game.setup, game.cards, game.facts, until)
        return facts[len(game.facts) :], simulator.stood_in


def latest_changes(game: Game) -> list[str]:
    """The substitutions that it made as the last play ended, for which cards must be swapped."""
    if game.state.over or not game.settled:
        return []
    return [
        narration.describe(moment.before, moment.fact)
        for moment in game.moments_made_by(game.steps[game.settled - 1])
        if isinstance(moment.fact, Substitution)
        and moment.fact.side in computers_sides(game)
        and QUICK_PLAYED not in moment.why
    ]


def stand_ins(players: Collection[str]) -> str:
    who = next(iter(players)) if len(players) == 1 else f"{len(players)} players"
    return f"House cells stood in where Pressbox has not read the cards of {who}." if players else ""
