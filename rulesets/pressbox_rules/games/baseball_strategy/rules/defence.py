"""The three defence values (Prepare for Play, step 6) and playing out of position (Substitution)."""

from collections.abc import Collection

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position, Side
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.charts import (
    AVERAGE,
    CATCHER,
    EXCELLENT,
    INFIELD,
    OUTFIELD,
    POOR,
    UNITS,
    quality_for,
)
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table

P, C, FIRST, SECOND, THIRD, SHORT, LEFT, CENTRE, RIGHT = FIELD
BASEMEN, OUTFIELDERS = (FIRST, SECOND, THIRD, SHORT), (LEFT, CENTRE, RIGHT)
POSITIONS_IN = {INFIELD: (P, *BASEMEN), OUTFIELD: OUTFIELDERS, CATCHER: (C,)}
UNIT_OF = {position: unit for unit, positions in POSITIONS_IN.items() for position in positions}
UTILITY = {cards.INFIELDER: BASEMEN, cards.OUTFIELDER: OUTFIELDERS}
# Substitution, paragraph 3: where each may move, at the cost of a point.
MAY_MOVE_TO: dict[Position, tuple[Position, ...]] = {
    P: (FIRST,),
    C: (FIRST,),
    FIRST: (LEFT, RIGHT),
    **dict.fromkeys((SECOND, THIRD, SHORT), (*BASEMEN, LEFT, RIGHT)),
    **dict.fromkeys(OUTFIELDERS, (FIRST, *OUTFIELDERS)),
}
EMERGENCY = 2


def penalty(own: Collection[Position], playing: Position) -> int:
    if playing in own:
        return 0
    return 1 if any(playing in MAY_MOVE_TO[position] for position in own) else EMERGENCY


def own_positions(player: Player, card: Card) -> tuple[Position, ...]:
    """His card's, else his roster's. Empty when neither says."""
    if printed := card.cells.get("position"):
        return UTILITY.get(printed) or (Position.named(printed),)
    return tuple([position for position in player.positions if position in FIELD])


def _own_positions(table: Table, side: Side, player: Player) -> tuple[Position, ...]:
    return own_positions(player, table.card(side, player))


def _penalty_at(table: Table, side: Side, player: Player, playing: Position) -> int | None:
    """None until his card is read. A house card that names no position has nothing more to read."""
    if own := _own_positions(table, side, player):
        return penalty(own, playing)
    return 0 if table.card(side, player).origin is Origin.HOUSE else None


def catcher(state: State) -> Player:
    return state.team(state.fielding).player(state.defence.at(C) or state.defence.pitcher)


def known_arm(state: State, table: Table) -> Cell | None:
    """Only a catcher's card rates his throwing. House: anyone else behind the plate has the lowest."""
    player = catcher(state)
    card = table.card(state.fielding, player)
    if cell := card.cell("throwing"):
        return cell
    own = own_positions(player, card)
    return Cell("0", Origin.HOUSE) if own and C not in own else None


def arm(state: State, table: Table) -> int:
    player = catcher(state)
    cell = known_arm(state, table) or cards.read(table, state.fielding, player, "throwing")
    return int(table.cite(f"{player.surname}'s throwing", cell))


def _fielders(state: State) -> dict[Position, Player]:
    players, defence = state.team(state.fielding).by_id, state.defence
    at = {
        position: players[spot.player] for position, spot in zip(defence.covers, defence.order, strict=True)
    }
    at[P] = state.pitcher
    return at


def known_values(state: State, table: Table) -> dict[str, int | None]:
    """Each unit's. None while a rating is unknown."""
    values: dict[str, int | None] = dict.fromkeys(UNITS, 0)
    side = state.fielding
    for position, player in _fielders(state).items():
        if (unit := UNIT_OF.get(position)) and (total := values[unit]) is not None:
            cells = table.card(side, player).cells
            at_home = position in player.positions and "position" not in cells
            lost = 0 if at_home else _penalty_at(table, side, player, position)
            values[unit] = (
                total + int(cells["fielding"]) - lost if "fielding" in cells and lost is not None else None
            )
    return values


def known_quality(state: State, table: Table, unit: str) -> str:
    """Without a question: average while a rating is unknown, and where there is no team."""
    value = None if LOOK_UP in state.setup.info else known_values(state, table)[unit]
    return AVERAGE if value is None else quality_for(table.charts, unit, value)


def quality(state: State, table: Table, unit: str) -> str:
    """The Defense Table, paragraph 1."""
    if LOOK_UP in state.setup.info:
        table.why.append(f"An unnamed {unit} is average (house)")
        return AVERAGE
    at = _fielders(state)
    for player, position in [(at[position], position) for position in POSITIONS_IN[unit] if position in at]:
        cards.read(table, state.fielding, player, "fielding")
        if _penalty_at(table, state.fielding, player, position) is None:
            cards.read(table, state.fielding, player, "position")
        if lost := _penalty_at(table, state.fielding, player, position):
            table.why.append(f"{player.surname} is out of position at {position.short}: -{lost} (rulebook)")
    value = known_values(state, table)[unit]
    assert value is not None
    found, origins = POOR, set()
    for name in (EXCELLENT, AVERAGE):
        lowest = table.peek("defense-values", f"lowest {name}", unit)
        origins.add(lowest.origin.value if lowest else "owner")
        if value >= int(lowest.text if lowest else table.look_up("defense-values", f"lowest {name}", unit)):
            found = name
            break
    origin = next(origin for origin in ("house", "owner", "rulebook") if origin in origins)
    table.why.append(f"{unit.capitalize()} value {value}: {found} ({origin})")
    return found


def note(state: State, table: Table) -> str:
    """As on the scorepad, with - for poor and + for excellent."""
    signs = {POOR: "-", AVERAGE: "", EXCELLENT: "+"}
    parts = []
    for short, (unit, value) in zip(("IF", "OF", "C"), known_values(state, table).items(), strict=True):
        parts.append(
            f"{short} ?" if value is None else f"{short} {value}{signs[known_quality(state, table, unit)]}"
        )
    return f"Defence: {', '.join(parts)}"


def objection(state: State, table: Table, change: Substitution) -> str | None:
    """Paragraph 3: anyone may play anywhere only when no one on the bench can fill the position."""
    if change.position not in FIELD:
        return None
    player = state.team(change.side).player(change.player)
    own = _own_positions(table, change.side, player)
    if not own or penalty(own, change.position) < EMERGENCY:
        return None
    for other in state.bench(change.side):
        if penalty(_own_positions(table, change.side, other), change.position) < EMERGENCY:
            return (
                f"{player.surname} cannot play {change.position.short} while {other.surname} is on the bench."
            )
    return None
