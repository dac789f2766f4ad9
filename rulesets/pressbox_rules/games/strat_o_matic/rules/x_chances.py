"""An X: the fielder's basic chart, or else his range on the d20 and his errors on three dice."""

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.cell_text import result_named
from pressbox_rules.games.strat_o_matic.rules.chart_forms import (
    ERROR_BY_CODE,
    ERRORS,
    error_row,
    errors_chart,
    range_chart,
    x_chart,
)
from pressbox_rules.games.strat_o_matic.rules.dice import D6, D20, d20
from pressbox_rules.games.strat_o_matic.rules.rating_forms import errors_key
from pressbox_rules.games.strat_o_matic.rules.results import BASES_BY_HIT, play_for
from pressbox_rules.games.strat_o_matic.rules.switches import RANGE_AND_ERRORS
from pressbox_rules.table.table import Table


def x_news(state: State, position: Position) -> str:
    name = running.fielder(state, position).surname
    return f"Up to {name}" if position is Position.CATCHER else f"Hit to {name}"


def x_chance(state: State, table: Table, position: Position, infield_in: bool, news: str = "") -> Play:
    """A man with no e number at the position has only the basic side there."""
    player, errors = running.fielder(state, position), ""
    if RANGE_AND_ERRORS in table.rules:
        errors = ratings.if_any(table, state.fielding, player, errors_key(position))
    rating, text = ratings.fielding(state, table, position, range_alone=bool(errors)), ""
    if table.explaining:
        table.news = news or x_news(state, position)
        text = f"X chance for {player.surname}, {position.short}-{rating}{f' e{errors}' if errors else ''}"
    if errors in ("", "0"):
        chart = range_chart(position) if errors else x_chart(position)
        word = table.look_up(chart, str(rating), d20(table, text))
        return play_for(state, table, result_named(word, position), infield_in)
    number, total = table.roll(text, (D20,), (D6, D6, D6))
    result = result_named(table.look_up(range_chart(position), str(rating), number), position)
    error = ERROR_BY_CODE.get(table.look_up(errors_chart(position), str(total), error_row(int(errors))))
    if error is None:
        return play_for(state, table, result, infield_in)
    if result.kind not in BASES_BY_HIT:
        return play_for(state, table, result_named(error, position), infield_in)
    # No one tries for more on the hit itself: the error moves everyone up.
    starred = {"SINGLE": "SINGLE*", "DOUBLE": "DOUBLE**"}.get(result.word, result.word)
    hit = play_for(state, table, result_named(starred, position), infield_in)
    if running.wins_the_game(state, hit) or not running.standing(state, hit):
        return hit
    return running.with_error(state, hit, ERRORS[error], position, throwing=True)
