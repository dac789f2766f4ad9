"""Runs a ruleset over a game's steps, to learn what it asks next or what came of them. It saves nothing."""

import random
from collections import deque
from collections.abc import Mapping

from msgspec.structs import replace

from pressbox.game.chart_overrides import filed_charts
from pressbox.game.computer import ITS_MOVE, Computer
from pressbox.storage import Game, Step, Turn
from pressbox_rules.baseball.state import State, start
from pressbox_rules.computer.solo_table import SoloTable
from pressbox_rules.errors import RulesError
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import Choice, Chosen, Question, Read, chart_place
from pressbox_rules.table.charts import Chart, ChartCells, with_owners_cells
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.stints import GameSoFar
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import take_turn

RECORDS_KEPT = 3  # of the game as it is, and as it was before the last plays


class RuleRunner:
    """For one game, under the owner's charts as they are now. `stored` are the cells kept in the saves."""

    def __init__(
        self, ruleset: Ruleset, computer: Computer, game: Game, stored: Mapping[tuple[str, str, str], str]
    ) -> None:
        self._ruleset, self._computer = ruleset, computer
        self._filed = self._charts = filed_charts(ruleset)
        self._cells: ChartCells = {}  # the owner's, that `_charts` has over the filed ones
        self._chance = random.SystemRandom()
        self._recent: deque[tuple[State, GameSoFar]] = deque(maxlen=RECORDS_KEPT)
        self._retraced: tuple[Game, SoloTable | None] | None = None
        # Cells read out in this game come from its steps, so that undo takes them back.
        read_here = game.chart_cells(open_play_too=True)
        self._stored_cells = dict(stored.items() - read_here.items())
        self._given_back = read_here.keys() - stored.keys()

    def note_reading(self, read: Read) -> None:
        """A cell that the owner had given back to the built-in chart counts again once it is read out."""
        self._given_back.discard(chart_place(read.key))

    def _charts_for(self, game: Game) -> Mapping[str, Chart]:
        """The same object until a cell changes, since the computer's advice is kept by it."""
        read = {place: text for place, text in game.chart_cells().items() if place not in self._given_back}
        if (cells := read | self._stored_cells) != self._cells:
            self._cells, self._charts = cells, with_owners_cells(self._filed, cells)
        return self._charts

    def table(self, game: Game) -> SoloTable:
        charts, header = self._charts_for(game), game.header
        rules = self._ruleset.in_force(header.rules, header.rules_version)
        table = SoloTable(
            Recorded(game.open_answers), game.cards, charts, rules, game.facts, header.printed_charts
        )
        table.recall(self._so_far(game))
        self._computer.sit_at(table, game)
        return table

    def _so_far(self, game: Game) -> GameSoFar:
        """One view runs the rules several times, and the runs share one record of the game."""
        for state, so_far in self._recent:
            if state is game.state:
                return so_far
        so_far = GameSoFar([start(game.setup), *(moment.after for moment in game.moments())])
        self._recent.append((game.state, so_far))
        return so_far

    def turn(self, game: Game, table: Table) -> Question | Turn:
        try:
            return Turn(take_turn(self._ruleset, game.state, table), tuple(table.why))
        except Waiting as waiting:
            return waiting.question

    def retrace(self, game: Game) -> SoloTable | None:
        """The table as the play under way has left it, or else as the last play did.

        None if the rules did not make that play, or would now make another.
        """
        if self._retraced is None or self._retraced[0].steps is not game.steps:
            self._retraced = game, self._open_play(game) if game.under_way else self._last_play(game)
        return self._retraced[1]

    def _open_play(self, game: Game) -> SoloTable:
        table = self.table(game)
        self.turn(game, table)
        return table

    def _last_play(self, game: Game, drawn: tuple[Chosen, ...] = ()) -> SoloTable | None:
        step = game.steps[game.settled - 1] if game.settled else Step()
        if step.answer is None:
            return None
        reopened = game.with_steps((*game.steps[: game.settled - 1], replace(step, turns=(), drawn=drawn)))
        table = self.table(reopened)
        try:
            outcome = self.turn(reopened, table)
        except RulesError:
            return None
        if isinstance(outcome, Choice) and outcome.weights and not drawn:
            # A finished play does not keep what the app drew, so each card of the deck is tried.
            tries = (self._last_play(game, (outcome.pick(at),)) for at in range(len(outcome.options)))
            return next(filter(None, tries), None)
        return table if isinstance(outcome, Turn) and outcome.facts == step.turns[0].facts else None

    def _run(self, game: Game) -> Question | Turn | None:
        if game.state.over:
            return None
        table = self.table(game)
        if not game.open_answers and (changes := table.changes()):
            return Turn(changes, (ITS_MOVE,))
        return self.turn(game, table)

    def answers_fit(self, game: Game) -> bool:
        try:
            self._run(game)
        except RulesError:
            return False
        return True

    def is_open(self, game: Game) -> bool:
        """Whether the game rests here: at a question for the players, or at its end."""
        try:
            outcome = self._run(game)
        except RulesError:
            return False
        return not (isinstance(outcome, Turn) or (isinstance(outcome, Choice) and outcome.weights))

    def question(self, game: Game) -> Question | None:
        """The game must be open."""
        outcome = self._run(game)
        assert not isinstance(outcome, Turn)
        return outcome

    def extended(self, game: Game, step: Step) -> Game:
        """The game with the step added, carrying every turn and draw that then needs no further answer."""
        steps, step = game.steps, replace(step, drawn=())
        while True:
            game = game.with_steps((*steps, step))
            match self._run(game):
                case Turn() as turn:
                    step = replace(step, turns=(*step.turns, turn), drawn=())
                case Choice(weights=weights) as deck if weights:
                    (index,) = self._chance.choices(range(len(weights)), weights)
                    step = replace(step, drawn=(*step.drawn, deck.pick(index)))
                case _:
                    return game
