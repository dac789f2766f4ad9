"""The dice, the cells of a card, and the cards that Pressbox supplies."""

from collections.abc import Mapping
from itertools import combinations_with_replacement

from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.championship_baseball.rules.actions import ACTIONS, KEY_LINES, Action
from pressbox_rules.table.asks import Die, Vocabulary, Word
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

D6 = Die("d6")
PAIRS = tuple(f"{low}-{high}" for low, high in combinations_with_replacement(D6.faces, 2))
KEY_CELLS = tuple(f"key {pair}" for pair in PAIRS)

SPEED, POWER = "speed", "power"
SCALES = {SPEED: range(5), POWER: range(4)}
AVERAGE_RATINGS = {SPEED: "2", POWER: "1"}
PITCHERS_RATINGS = {SPEED: "0", POWER: "0"}


def number_words(numbers: range) -> Vocabulary:
    """Zero comes last, so that in the terminal an option's number is the number it stands for."""
    return Vocabulary(tuple(Word(str(number)) for number in sorted(numbers, key=lambda number: number == 0)))


CELL_FORMS = {
    **dict.fromkeys(KEY_CELLS, KEY_LINES),
    **{name: number_words(scale) for name, scale in SCALES.items()},
}


def _book_card(lines: str, speed: int, power: int, *house: str) -> Card:
    key = dict(zip(KEY_CELLS, map(KEY_LINES.parse, lines.split("/")), strict=True))
    return Card(key | {SPEED: str(speed), POWER: str(power)}, Origin.RULEBOOK, house=frozenset(house))


# Figures 6 and 7. Each row here holds the pairs with one low die: 1-1 to 1-6, then 2-2 to 2-6, and so on.
MADLOCK = """
    OUT FLY RF RA1 / OUT FLY RF / FLY LF SINGLE RA2 / GB TH INF SINGLE / FLY LF DOUBLE / GB 3RD SINGLE /
    OUT FLY LF RA1 / OUT POP FOUL 3RD / GB 2ND SINGLE / OUT GB 3RD DP / STRIKEOUT /
    OUT LD 3RD / OUT FLY LF / OUT GB 1ST / FLY RF SINGLE RA2 /
    OUT GB 3RD RA1 / FLY CF SINGLE / GB SS SINGLE /
    OUT GB 1ST RA1 / FLY RF SINGLE /
    HOME RUN
"""
OZZIE_SMITH = """
    OUT FLY LF RA1 / OUT FLY RF / WALK / GB TH INF SINGLE / FLY LF SINGLE RA2 / OUT LD 1ST RA1 /
    OUT INFIELD FLY / OUT POP FOUL 1ST / GB SS SINGLE / OUT FLY RF / FLY LF TRIPLE /
    OUT LD P / OUT FLY LF / FLY LF DOUBLE / OUT FLY CF /
    OUT GB 2ND DP / SAC BUNT OR WALK / GB 3RD SINGLE /
    OUT GB 1ST RA1 / STRIKEOUT /
    HOME RUN
"""
BUILT_IN = {
    "madlock": _book_card(MADLOCK, 1, 2, SPEED, POWER),
    "ozzie-smith": _book_card(OZZIE_SMITH, 4, 0, SPEED),
}


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    column, ratings = ("pitcher", PITCHERS_RATINGS) if player.is_pitcher else ("batter", AVERAGE_RATINGS)
    key = {f"key {pair}": charts["stand-ins"].cell(column, pair).text for pair in PAIRS}
    return Card(key | ratings, Origin.HOUSE)


def action_for(table: Table, side: Side, batter: Player, dice: tuple[int, ...]) -> Action:
    """A key is read low die first ("The game begins")."""
    pair = f"{min(dice)}-{max(dice)}"
    if _has_no_key(table, side, batter):
        return ACTIONS[table.look_up("stand-ins", "pitcher", pair)]
    table.turn_to(side, batter, f"key {pair}")
    question = f"What does {batter.surname}'s key say for {pair}?"
    cell = table.read(side, batter, f"key {pair}", KEY_LINES, question)
    return ACTIONS[table.cite(f"{batter.surname}'s key, {pair}", cell)]


def known_rating(table: Table, side: Side, player: Player, name: str) -> str | None:
    """None means that the player would have to be asked."""
    if text := table.card(side, player).cells.get(name):
        return text
    return PITCHERS_RATINGS[name] if _has_no_key(table, side, player) else None


def rating(table: Table, side: Side, player: Player, name: str) -> int:
    """The rating, asked for if need be, and given as a reason."""
    if _has_no_key(table, side, player):
        cell = table.card(side, player).cell(name) or Cell(PITCHERS_RATINGS[name], Origin.HOUSE)
    else:
        question = f"What is {player.surname}'s {name} ({name[0].upper()})?"
        cell = table.read(side, player, name, CELL_FORMS[name], question)
    return int(table.cite(f"{player.surname}'s {name}", cell))


def _has_no_key(table: Table, side: Side, player: Player) -> bool:
    """The box's pitchers never bat, so there is nothing on their cards to ask about."""
    return player.is_pitcher and table.card(side, player).cells.keys().isdisjoint(KEY_CELLS)
