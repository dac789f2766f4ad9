"""Which of a card's three grids is read: the basic one, or the advanced one for the opponent's hand."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.strat_o_matic.rules import cards, rating_forms
from pressbox_rules.games.strat_o_matic.rules.cards import BASIC, BATTING, PITCHING, Columns
from pressbox_rules.games.strat_o_matic.rules.switches import ADVANCED_SIDE
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.table import Table

OTHER_HAND = {"L": "R", "R": "L"}
MOST_OF_A_SIDE = 0.8  # of its cells. A scan may leave a few to be asked for.


@remembered
def only_side(card: Card, columns: Columns) -> bool | None:
    """Whether the one side that the card has is the advanced one. None if it has both, or is on paper."""
    basic, advanced = (
        len(keys & card.cells.keys()) / len(keys) for keys in (cards.KEYS[columns], cards.BOTH_GRIDS[columns])
    )
    if (basic and advanced) or max(basic, advanced) < MOST_OF_A_SIDE:
        return None
    return advanced > 0


def has_advanced(card: Card, columns: Columns) -> bool:
    return not cards.BOTH_GRIDS[columns].isdisjoint(card.cells)


def is_basic_only(card: Card) -> bool:
    sides = only_side(card, BATTING), only_side(card, PITCHING)
    return False in sides and not (has_advanced(card, BATTING) or has_advanced(card, PITCHING))


def hand_for(card: Card, columns: Columns, state: State, table: Table, ask: bool = False) -> str:
    """The grid of the batter's or the pitcher's card: the opponent's hand, or BASIC."""
    only = only_side(card, columns)
    if not (ADVANCED_SIDE in table.rules if only is None else only):  # a card with one side plays that side
        return BASIC
    return throws(state, table, ask) if columns == BATTING else bats(state, table, ask)


def hand_in_play(state: State, table: Table, columns: Columns) -> str:
    """For odds and advice. A hand that is not known is taken to be the right."""
    side, player = (state.batting, state.batter) if columns == BATTING else (state.fielding, state.pitcher)
    return hand_for(table.card(side, player), columns, state, table)


def throws(state: State, table: Table, ask: bool = False) -> str:
    return state.pitcher.throws or _read_out(table, state.fielding, state.pitcher, "throws", ask)


def bats(state: State, table: Table, ask: bool = False) -> str:
    """A switch hitter bats opposite the pitcher's hand."""
    hand = state.batter.bats or _read_out(table, state.batting, state.batter, "bats", ask)
    return OTHER_HAND[throws(state, table, ask)] if hand == "S" else hand


def _read_out(table: Table, side: Side, player: Player, key: str, ask: bool) -> str:
    if not ask:
        return table.card(side, player).cells.get(key, "R")[0]
    question = f"Does {player.surname} {key.removesuffix('s')} left or right?"
    return table.read(side, player, key, rating_forms.READ_OUT[key], question).text[0]
