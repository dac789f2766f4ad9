"""Colour ratings (page 22). One that is on a printed card is asked for only when it decides something."""

from collections.abc import Callable

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, Player, Position
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS, GLOVES, RATINGS, RED
from pressbox_rules.table.cards import Cell, Origin
from pressbox_rules.table.table import Table


def known(state: State, table: Table, base: int, skill: str) -> str | None:
    """The `bunt`, `steal` or `run` rating of a runner, or of the batter for base 0."""
    return table.card_on(state, base).cells.get(skill)


def read(state: State, table: Table, base: int, skill: str) -> str:
    if colour := known(state, table, base, skill):
        return colour
    player = state.player_on(base)
    question = f"What is {player.surname}'s {skill.capitalize()} rating?"
    return table.read(state.batting, player, skill, RATINGS, question).text


def fielder(state: State, position: Position) -> Player:
    """A pinch hitter who has yet to take the field counts where he will play."""
    defence = state.defence
    if position is PITCHER or position not in defence.covers:
        return state.pitcher
    return state.setup.teams[state.fielding].by_id[defence.order[defence.covers.index(position)].player]


def known_glove(state: State, table: Table, position: Position) -> str | None:
    """A house card lists all that its player can do, so anywhere else he is red."""
    card = table.card(state.fielding, fielder(state, position))
    return card.cells.get(GLOVES[position]) or (RED if card.origin is Origin.HOUSE else None)


def read_glove(state: State, table: Table, position: Position) -> str:
    if colour := known_glove(state, table, position):
        return colour
    player = fielder(state, position)
    question = f"What is {player.surname}'s Fielding rating at {position.short}? Red if none."
    return table.read(state.fielding, player, GLOVES[position], RATINGS, question).text


def look_up(
    table: Table, chart: str, row: int, colour: str | None, ask: Callable[[], str], column: str = "{}"
) -> str:
    """A cell in a colour's column. An unknown colour is asked for unless all four columns agree.

    `column` is the column's name, with braces where the colour goes.
    """
    if colour is None:
        cells = [table.peek(chart, column.format(one), row) for one in COLOURS]
        texts = {cell and cell.text for cell in cells}
        if len(texts) == 1 and (text := texts.pop()):
            origins = {cell.origin for cell in cells if cell}
            origin = next(one for one in (Origin.HOUSE, Origin.OWNER, Origin.RULEBOOK) if one in origins)
            place = table.charts[chart].place(column.format("any rating"), str(row))
            return table.cite(place, Cell(text, origin))
    return table.look_up(chart, column.format(colour or ask()), row)
