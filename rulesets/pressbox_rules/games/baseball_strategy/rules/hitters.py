"""The batter as the guessing game sees him."""

from msgspec import Struct

from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.field import Field
from pressbox_rules.table.cards import Card
from pressbox_rules.table.table import Table

MOST_HITTERS = 4000  # more than a season's, against either hand


class Hitter(Struct, frozen=True):
    card: Card
    most: int  # he may call swings 1 to this one
    power: str  # average if it is unknown
    star: bool


# By his card and the average on it that counts. Each holds its card, so no other can take its id.
_hitters: dict[tuple[int, str | None], Hitter] = {}


def at_the_plate(state: State, table: Table, field: Field) -> Hitter:
    """His average is asked for if it is not known."""
    batter = state.batter
    split = None if batter.is_pitcher else field.split
    key = id(table.cards[state.batting].get(batter.id)), split
    if not table.explaining and (known := _hitters.get(key)):
        return known
    most, card = cards.swings(state, table), table.card(state.batting, batter)
    power = f"{cards.PITCHERS_POWER:+}" if batter.is_pitcher else card.cells.get("power", "0")
    hitter = Hitter(card, most, power, cards.is_superstar(card.cells.get("average")))
    if not table.explaining and id(card) == key[0] and (batter.is_pitcher or split in card.cells):
        if len(_hitters) >= MOST_HITTERS:
            _hitters.clear()
        _hitters[key] = hitter
    return hitter
