"""What is known of the team in the field. It holds until the team makes a change."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_strategy.computer.equilibrium import solver
from pressbox_rules.games.baseball_strategy.rules import cards, defence
from pressbox_rules.games.baseball_strategy.rules.charts import AVERAGE, PARKS
from pressbox_rules.games.baseball_strategy.rules.options import LEFT_RIGHT, STEAL_APPEALS, SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.outing import tally
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table


class Field:
    """It asks nothing, so a rating that has not been read out is None."""

    def __init__(self, state: State, table: Table) -> None:
        side, pitcher, park = state.fielding, state.pitcher, state.setup.info.get("park", "")
        self.table, self.hands, self.order, self.pitcher = table, table.cards, state.defence.order, pitcher
        self.tally = tally(state, table)
        # The batter's average that counts against him.
        self.split = cards.SPLITS.get(pitcher.throws, "") if LEFT_RIGHT in table.rules else "average"
        self.board, self.park = solver(table.charts), park if park in PARKS else AVERAGE
        self.grade, self.sore = cards.known_grade(table, side, pitcher), cards.is_sore(table, side, pitcher)
        self.star = SUPERSTARS in table.rules and cards.known(table, side, pitcher, "superstar") == "Yes"
        arm = defence.known_arm(state, table) if STEAL_APPEALS in table.rules else None
        self.throwing = int(arm.text) if arm else None
        # The Defense chart's wording for each row, where it need not be cited or asked for.
        self.wordings: Mapping[str, str] = {}
        if not (table.explaining or table.printed_charts or LOOK_UP in state.setup.info):
            self.wordings = self.board.defense(*defence.known_values(state, table).values())


_latest: dict[Side, Field] = {}


def in_the_field(state: State, table: Table) -> Field:
    last = _latest.get(state.fielding)
    if (
        last
        and last.table is table
        and last.hands is table.cards
        and last.order is state.defence.order
        and last.pitcher is state.pitcher
    ):
        return last
    field = _latest[state.fielding] = Field(state, table)
    return field
