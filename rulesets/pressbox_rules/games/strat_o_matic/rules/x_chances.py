"""An X: the fielder's basic chart, or else his range on the d20 and his errors on three dice."""

from collections.abc import Mapping

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.cell_text import Result
from pressbox_rules.games.strat_o_matic.rules.chart_forms import (
    ERRORS,
    NO_TOTALS,
    THREE_DICE,
    error_row,
    errors_chart,
    range_chart,
    x_chart,
)
from pressbox_rules.games.strat_o_matic.rules.dice import D6, D20, d20
from pressbox_rules.games.strat_o_matic.rules.lead_text import read_totals
from pressbox_rules.games.strat_o_matic.rules.rating_forms import errors_key
from pressbox_rules.games.strat_o_matic.rules.results import BASES_BY_HIT, play_for
from pressbox_rules.games.strat_o_matic.rules.switches import RANGE_AND_ERRORS
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table


def x_news(state: State, position: Position) -> str:
    name = running.fielder(state, position).surname
    return f"Up to {name}" if position is Position.CATCHER else f"Hit to {name}"


def x_chance(state: State, table: Table, position: Position, infield_in: bool, news: str = "") -> Play:
    """A man with no e number at the position has only the basic side there."""
    player = running.fielder(state, position)
    errors = RANGE_AND_ERRORS in table.rules and ratings.if_any(
        table, state.fielding, player, errors_key(position)
    )
    rating, text = ratings.fielding(state, table, position, range_alone=bool(errors)), ""
    if table.explaining:
        table.news = news or x_news(state, position)
        text = f"X chance for {player.surname}, {position.short}-{rating}{f' e{errors}' if errors else ''}"
    if not errors:
        word = table.look_up(x_chart(position), str(rating), d20(table, text))
        return play_for(state, table, Result(word, position), infield_in)
    chart, row = errors_chart(position), error_row(int(errors))
    by_total = errors_by_total(table.charts[chart], row)
    number, total = table.roll(text, (D20,), (D6, D6, D6)) if by_total else (d20(table, text), 0)
    result = Result(table.look_up(range_chart(position), str(rating), number), position)
    if (error := by_total.get(total)) is None:
        return play_for(state, table, result, infield_in)
    table.cite(table.charts[chart].place(error, row), table.charts[chart].cell(error, row))
    if result.kind not in BASES_BY_HIT:
        return play_for(state, table, Result(error, position), infield_in)
    # No one tries for more on the hit itself: the error moves everyone up.
    starred = {"SINGLE": "SINGLE*", "DOUBLE": "DOUBLE**"}.get(result.word, result.word)
    hit = play_for(state, table, Result(starred, position), infield_in)
    if running.wins_the_game(state, hit) or not running.standing(state, hit):
        return hit
    return running.with_error(state, hit, ERRORS[error], position, throwing=True)


@remembered
def errors_by_total(chart: Chart, row: str) -> Mapping[int, str]:
    """The error on each total of three dice that has one. Of two, the lesser stands."""
    texts = {error: chart.cell(error, row).text for error in reversed(ERRORS)}
    listed = {error: text for error, text in texts.items() if text != NO_TOTALS}
    return {total: error for error, text in listed.items() for total in read_totals(text, THREE_DICE)}
