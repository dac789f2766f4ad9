"""A Baseball Classics game with the cards that a test names.

Okafor bats against Winslow; the runners are Ferris on first, Pruitt on second and Tanaka on third.
"""

from msgspec.structs import replace

from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.facts import Adjustment, Mark
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.rules import ratings
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS, GLOVES
from pressbox_rules.table.cards import Cell, Origin
from pressbox_rules.table.charts import Chart
from tests.rules.harness import Game

BAT, PITCH = "1 3 2 2", "0 3 2 2"  # row 7 of each card, with a pair that no rule minds
QUIET = "1 5 2 4"  # the simulator's "swing away" in every column
EVENT = "0 4 4 4"
SAMPLES = sample_clubs(RULESET)
PRINTED = [unnamed_club("Away"), unnamed_club("Home")]


class Classics(Game):
    def __init__(self, bases="---", outs=0, rules="", sky="clear", clubs=SAMPLES, **more):
        super().__init__(RULESET, bases, outs, rules.split(), clubs=clubs, **more)
        self.chart_cells = {}
        if sky and "play-action" in self.rules:
            self.add(Mark("sky", sky))

    def bats(self, result, row=7):
        return self.rate(0, **{f"bat {row}": result})

    def pitches(self, result, row=7):
        return self.pitcher(**{f"pitch {row}": result})

    def pitcher(self, **cells):
        return self.set_cells(self.state.fielding, self.state.pitcher, cells)

    def rate(self, base, **cells):
        return self.set_cells(self.state.batting, self.state.player_on(base), cells)

    def glove(self, position, colour):
        player = ratings.fielder(self.state, position)
        return self.set_cells(self.state.fielding, player, {GLOVES[position]: colour})

    def catcher(self, colour):
        return self.glove(Position.CATCHER, colour)

    def fielding_points(self, points):
        for index, position in enumerate(FIELD):
            self.glove(position, COLOURS[(points + index) // 9 - 1])
        return self

    def skip_halves(self, halves):
        for _ in range(halves):
            self.add(Adjustment(3, (None, None, None), self.state.score))
        return self

    def simulator_says(self, event):
        """The owner's chart has this all along row 12 of binary 0, which `EVENT` rolls."""
        columns = RULESET.chart_forms["play-action"].columns
        self.chart_cells = {(column, "12"): Cell(event, Origin.OWNER) for column in columns}
        return self

    def table(self, answers=None):
        table = super().table(answers)
        if self.chart_cells:
            chart = table.charts["play-action"]
            owned = Chart(chart.title, chart.form, chart.cells | self.chart_cells)
            table.charts = {**table.charts, "play-action": owned}
        return table

    @property
    def calls(self):
        return [call.name for call in self.ask().calls]

    @property
    def notes(self):
        return "; ".join(RULESET.notes(self.state, self.table()))

    def endings(self, *lines):
        """The tally of every option of the choice that these answers lead to."""
        outcome = self.ask(*lines)
        if hasattr(outcome, "tally"):
            return {outcome.tally}
        return {self.ask(*lines, option).tally for option in outcome.options}


def without_dh(clubs):
    return [
        replace(club, team=replace(club.team, lineup=lineups.with_dh(club.team, False))) for club in clubs
    ]
