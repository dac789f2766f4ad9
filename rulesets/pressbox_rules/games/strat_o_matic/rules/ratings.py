"""Players' ratings, as the game so far has changed them, and a team's winning percentage."""

from enum import Enum, auto

from pressbox_rules.baseball.running import fielder
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.strat_o_matic.rules import cards, grids, marks
from pressbox_rules.games.strat_o_matic.rules.rating_forms import ADVANCED, range_key
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.ruleset import TeamRating
from pressbox_rules.table.table import Table

WINNING = TeamRating(
    "winning-percentage",
    "Winning percentage",
    tuple(f".{points}" for points in range(300, 701, 50)),
    ".500",
    "(for rare plays)",
)
HOBBLED_RUNNING, WORST_FIELDING = 7, 5
SPOKEN = {"pow": "POW", "relief pow": "relief POW", "outfield arm": "arm", "catcher arm": "arm"}
LOSING, EVEN, DOMINANT = 400, 500, 600  # the winning percentages that the booklet branches on, in thousandths


class Standing(Enum):
    STRONG = auto()
    MIDDLING = auto()
    WEAK = auto()


def is_known(table: Table, side: Side, player: Player, key: str) -> bool:
    """Whether the rating can be had without a question."""
    card = table.card(side, player)
    return key in card.cells or cards.is_whole(card) or (key in ADVANCED and grids.is_basic_only(card))


def stated(card: Card, key: str) -> str:
    """The rating, or nothing if the card lacks it or it has not been read out."""
    text = card.cells.get(key, "")
    return "" if text == cards.UNSTATED else text


def guess(table: Table, side: Side, player: Player, key: str) -> str:
    """For odds and advice: it asks nothing and cites nothing, and takes an unknown rating as average."""
    text = table.card(side, player).cells.get(key, cards.UNSTATED)
    return cards.AVERAGE_RATINGS[key] if text == cards.UNSTATED else text


def rating(table: Table, side: Side, player: Player, key: str, unstated: str = "") -> str:
    """`unstated` stands in where the card has none, if that is not the usual average."""
    if text := if_any(table, side, player, key):
        return text
    text = unstated or cards.AVERAGE_RATINGS[key]
    _cite(table, player, key, Cell(text, Origin.HOUSE))
    return text


def if_any(table: Table, side: Side, player: Player, key: str) -> str:
    """The rating, or nothing if his card has none. A printed card is asked."""
    card = table.card(side, player)
    if not table.explaining and key in card.cells:
        return stated(card, key)
    cell = card.cell(key)
    if not is_known(table, side, player, key):
        question = f"What is {player.surname}'s {_spoken(key)} rating?"
        cell = table.read(side, player, key, cards.RATINGS[key], question)
    if cell is None or cell.text == cards.UNSTATED:
        return ""
    _cite(table, player, key, cell)
    return cell.text


def _cite(table: Table, player: Player, key: str, cell: Cell) -> None:
    if table.explaining:
        line = f"{player.surname}'s {_spoken(key)}: {cell.text} ({cell.origin})"
        if line not in table.why:
            table.why.append(line)


def _spoken(key: str) -> str:
    kind, _, position = key.partition(" ")
    if kind in ("fielding", "range", "errors"):
        return f"{position.upper()} {kind.removesuffix('s')}"
    return SPOKEN.get(key, key)


def top_of(span: str) -> int:
    """The 12 of `1-12`."""
    return int(span.rpartition("-")[2])


def running(state: State, table: Table, base: int) -> int:
    """The highest safe roll of the runner on a base, or of the batter for base 0."""
    side, player = state.batting, state.player_on(base)
    printed = top_of(rating(table, side, player, "running"))
    speed = _slowed(state, player, printed)
    if speed != printed:
        table.why.append(f"{player.surname} is hurting: running 1-{speed} (rulebook)")
    return speed


def guess_running(state: State, table: Table, base: int) -> int:
    player = state.player_on(base)
    return _slowed(state, player, top_of(guess(table, state.batting, player, "running")))


def _slowed(state: State, player: Player, speed: int) -> int:
    side = state.batting
    if marks.of(state, marks.HOBBLED, side, player):  # an earlier loss does not come off the 1-7 as well
        speed = min(speed, HOBBLED_RUNNING + marks.amount(state, marks.HOBBLED, side, player))
    return max(speed - marks.amount(state, marks.RUNNING_LOST, side, player), 1)


def stealing(state: State, table: Table, base: int) -> str:
    return rating(table, state.batting, state.player_on(base), "stealing")


def fielding(state: State, table: Table, position: Position, range_alone: bool = False) -> int:
    player = fielder(state, position)
    if marks.of(state, marks.HOBBLED, state.fielding, player):
        table.why.append(f"{player.surname} is hobbled: fielding {WORST_FIELDING} (rulebook)")
        return WORST_FIELDING
    has_range = range_alone and stated(table.card(state.fielding, player), range_key(position))
    key = range_key(position) if has_range else cards.fielding_key(position)
    number = int(rating(table, state.fielding, player, key))
    if marks.WET_FIELD in state.marks and position >= Position.LEFT_FIELD and number < WORST_FIELDING:
        table.why.append(f"Wet outfield: fielding {number + 1} (rulebook)")
        return number + 1
    return number


def winning(state: State, table: Table, side: Side) -> int:
    """In thousandths. A league may set any figure, not only those of the new-game screen."""
    text = WINNING.of(state, side)
    table.why.append(f"Winning percentage of {state.team(side).nickname}: {text}")
    return round(1000 * float(text))


def standing(state: State, table: Table, side: Side) -> Standing:
    percentage = winning(state, table, side)
    if percentage > DOMINANT:
        return Standing.STRONG
    return Standing.WEAK if percentage < LOSING else Standing.MIDDLING
