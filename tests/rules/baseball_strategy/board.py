"""A game of Baseball Strategy whose charts a test may rig, so that no test leans on a fitted cell."""

from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.facts import Adjustment
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.charts import with_owners_cells
from tests.rules.harness import Game

RULESET = find_ruleset("baseball-strategy")
SAMPLES = sample_clubs(RULESET)


class Board(Game):
    def __init__(self, bases="---", outs=0, *rules, clubs=SAMPLES, advising=False, **more):
        self.charts, self.advising = RULESET.charts, advising
        super().__init__(RULESET, bases, outs, rules, clubs=clubs, **more)

    def table(self, answers=None):
        table = super().table(answers)
        table.charts, table.advising = self.charts, self.advising
        return table

    def rig(self, chart, column, row, text):
        self.charts = with_owners_cells(self.charts, {(chart, column, row): text})
        return self

    def swing_for(self, result, *then, pitch="F"):
        """Swing 1 meets that Offense chart result."""
        return self.rig("offense", pitch, "swing 1", str(result)).play(f"Pitch {pitch}", "Swing 1", *then)

    def batter(self, **cells):
        return self.runner(0, **cells)

    def runner(self, base, **cells):
        cells = {key.replace("_", " "): text for key, text in cells.items()}
        return self.set_cells(self.state.batting, self.state.player_on(base), cells)

    def pitcher(self, **cells):
        return self.fielder("P", **cells)

    def fielder(self, short, **cells):
        state = self.state
        (player,) = {
            state.defence.at(one)
            for one in (*state.defence.covers, state.pitcher.positions[0])
            if one.short == short
        }
        return self.set_cells(state.fielding, state.team(state.fielding).player(player), cells)

    def fielding(self, ratings):
        for short, rating in ratings.items():
            self.fielder(short, fielding=str(rating))
        return self

    def allow(self, *bases):
        """Hits of that many bases; 0 is a walk."""
        for count in bases:
            self.add(plays.hit(self.state, count) if count else plays.free_pass(self.state))
        return self

    def skip(self, halves):
        for _ in range(halves):
            self.add(Adjustment(3, (None, None, None), self.state.score))
        return self

    def relieve(self, player):
        return self.add(*substitutions.relieve(self.state, player))

    @property
    def pitches(self):
        """Those on offer, as letters."""
        return "".join(option.split()[1] for option in self.ask().options)

    @property
    def notes(self):
        return RULESET.notes(self.state, self.table())

    def objection(self, changes):
        return RULESET.objection(self.state, self.table(), changes[0])
