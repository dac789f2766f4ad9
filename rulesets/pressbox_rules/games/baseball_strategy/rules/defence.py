"""The three defence values (Prepare for Play, step 6) and playing out of position (Substitution)."""

from collections.abc import Callable, Collection
from functools import partial

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms
from pressbox_rules.games.baseball_strategy.rules.chart_forms import AVERAGE, EXCELLENT, POOR
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

P, C, FIRST, SECOND, THIRD, SHORT, LEFT, CENTRE, RIGHT = FIELD
BASEMEN, OUTFIELDERS = (FIRST, SECOND, THIRD, SHORT), (LEFT, CENTRE, RIGHT)
POSITIONS_IN = {
    chart_forms.INFIELD: (P, *BASEMEN),
    chart_forms.OUTFIELD: OUTFIELDERS,
    chart_forms.CATCHER: (C,),
}
UTILITY = {cards.INFIELDER: BASEMEN, cards.OUTFIELDER: OUTFIELDERS}
# Substitution, paragraph 3: where each may move, at the cost of a point.
MAY_MOVE_TO: dict[Position, tuple[Position, ...]] = {
    P: (FIRST,),
    C: (FIRST,),
    FIRST: (LEFT, RIGHT),
    **dict.fromkeys((SECOND, THIRD, SHORT), (*BASEMEN, LEFT, RIGHT)),
    **dict.fromkeys(OUTFIELDERS, (FIRST, *OUTFIELDERS)),
}
EMERGENCY = 2  # the points that any other move costs
LEAST_SURE_FIRST = (Origin.HOUSE, Origin.OWNER, Origin.RULEBOOK)


def penalty(own: Collection[Position], playing: Position) -> int:
    """A player with no position of his own is at home anywhere."""
    if playing in own or not own:
        return 0
    return 1 if any(playing in MAY_MOVE_TO[position] for position in own) else EMERGENCY


def own_positions(player: Player, card: Card) -> tuple[Position, ...]:
    """His card's, else his roster's. Empty when neither says."""
    if printed := card.cells.get("position"):
        return UTILITY.get(printed) or (Position.named(printed),)
    return tuple(position for position in player.positions if position in FIELD)


@remembered
def _points(card: Card, player: Player, playing: Position) -> tuple[int, int] | None:
    """His fielding rating and what playing there costs him, or None while his card has more to tell."""
    own = own_positions(player, card)
    # A house card that names no position has nothing more to read.
    if "fielding" not in card.cells or not (own or card.origin is Origin.HOUSE):
        return None
    return int(card.cells["fielding"]), penalty(own, playing)


def _catcher(state: State) -> Player:
    return state.team(state.fielding).player(state.defence.at(C) or state.defence.pitcher)


def known_arm(state: State, table: Table) -> Cell | None:
    """Only a catcher's card rates his throwing. House: anyone else behind the plate has the lowest."""
    player = _catcher(state)
    card = table.card(state.fielding, player)
    if cell := card.cell("throwing"):
        return cell
    own = own_positions(player, card)
    return Cell("0", Origin.HOUSE) if own and C not in own else None


def arm(state: State, table: Table) -> int:
    player = _catcher(state)
    cell = known_arm(state, table) or cards.read(table, state.fielding, player, "throwing")
    return int(table.cite(f"{player.surname}'s throwing", cell))


def _fielders(state: State, unit: str) -> list[tuple[Position, Player]]:
    players, defence = state.team(state.fielding).by_id, state.defence
    ids = {position: spot.player for position, spot in zip(defence.covers, defence.order, strict=True)}
    ids[P] = defence.pitcher
    return [(position, players[ids[position]]) for position in POSITIONS_IN[unit] if position in ids]


def _known_value(state: State, table: Table, unit: str) -> int | None:
    """None while a rating is unknown."""
    value = 0
    for position, player in _fielders(state, unit):
        if (points := _points(table.card(state.fielding, player), player, position)) is None:
            return None
        rating, lost = points
        value += rating - lost
    return value


def _quality_of(value: int, unit: str, read: Callable[[str, str], Cell]) -> tuple[str, Origin]:
    """`read` gives a cell of the Defense values. The origin is the least sure of those that were read."""
    excellent = read("lowest excellent", unit)
    if value >= int(excellent.text):
        return EXCELLENT, excellent.origin
    average = read("lowest average", unit)
    origin = min(excellent.origin, average.origin, key=LEAST_SURE_FIRST.index)
    return AVERAGE if value >= int(average.text) else POOR, origin


def known_quality(state: State, table: Table, unit: str) -> str:
    """It asks nothing, so a unit is average while a rating is unknown, and where there is no team."""
    if LOOK_UP in state.setup.info or (value := _known_value(state, table, unit)) is None:
        return AVERAGE
    found, _ = _quality_of(value, unit, table.charts["defense-values"].cell)
    return found


def quality(state: State, table: Table, unit: str) -> str:
    """The Defense Table, paragraph 1."""
    if LOOK_UP in state.setup.info:
        table.why.append(f"An unnamed {unit} is average (house)")
        return AVERAGE
    side, value = state.fielding, 0
    for position, player in _fielders(state, unit):
        while (points := _points(table.card(side, player), player, position)) is None:
            unread = "position" if cards.known(table, side, player, "fielding") else "fielding"
            cards.read(table, side, player, unread)
        rating, lost = points
        value += rating - lost
        if lost:
            table.why.append(f"{player.surname} is out of position at {position.short}: -{lost} (rulebook)")
    found, origin = _quality_of(value, unit, partial(chart_forms.uncited, table, "defense-values"))
    table.why.append(f"{unit.capitalize()} value {value}: {found} ({origin})")
    return found


def note(state: State, table: Table) -> str:
    """As on the scorepad, with - for poor and + for excellent."""
    signs, parts = {POOR: "-", AVERAGE: "", EXCELLENT: "+"}, []
    for short, unit in zip(("IF", "OF", "C"), chart_forms.UNITS, strict=True):
        value, sign = _known_value(state, table, unit), signs[known_quality(state, table, unit)]
        parts.append(f"{short} ?" if value is None else f"{short} {value}{sign}")
    return f"Defense: {', '.join(parts)}"


def objection(state: State, table: Table, change: Substitution) -> str | None:
    """Paragraph 3: anyone may play anywhere only when no one on the bench can fill the position."""
    if change.position not in FIELD:
        return None
    side, position = change.side, change.position
    player = state.team(side).player(change.player)
    if penalty(own_positions(player, table.card(side, player)), position) < EMERGENCY:
        return None
    for other in state.bench(side):
        own = own_positions(other, table.card(side, other))
        if own and penalty(own, position) < EMERGENCY:
            return f"{player.surname} cannot play {position.short} while {other.surname} is on the bench."
    return None
