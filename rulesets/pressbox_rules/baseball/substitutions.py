"""A manager's moves during a game (rules 5.10 and 5.11). Each gives the facts to record, or refuses."""

from msgspec.structs import replace

from pressbox_rules.baseball.facts import BASE_NAMES, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, PINCH_HITTER, PITCHER, Position, Side
from pressbox_rules.errors import RulesError

Changes = tuple[Substitution, ...]


def pinch_hit(state: State, player: str) -> Changes:
    return (_enter(state, state.batting, player, state.offence.due_up, Position.PINCH_HITTER),)


def pinch_run(state: State, base: int, player: str) -> Changes:
    runner = state.runners[base - 1]
    if runner is None:
        raise RulesError(f"There is no runner on {BASE_NAMES[base]}.")
    return (_enter(state, state.batting, player, runner.slot, Position.PINCH_RUNNER),)


def relieve(state: State, player: str) -> Changes:
    """A new pitcher for the team in the field. With no DH he bats in the old one's slot."""
    return (_enter(state, state.fielding, player, pitchers_slot(state), Position.PITCHER),)


def replace_fielder(state: State, slot: int, player: str) -> Changes:
    """A bench player takes over that slot and its position for the team in the field."""
    position = state.defence.covers[slot - 1]
    if position is Position.DESIGNATED_HITTER:
        raise RulesError("A designated hitter is replaced when his turn comes to bat.")
    return (_enter(state, state.fielding, player, slot, position),)


def double_switch(state: State, pitcher: str, slot: int, fielder: str) -> Changes:
    """The new pitcher bats in `slot`, and the new fielder, who takes over its position, in the pitcher's."""
    old_slot = pitchers_slot(state)
    if not old_slot:
        raise RulesError("There is no double switch with a designated hitter.")
    if slot == old_slot or pitcher == fielder:
        raise RulesError("A double switch takes out the pitcher and one other player, for two new ones.")
    return (
        _enter(state, state.fielding, pitcher, slot, Position.PITCHER),
        _enter(state, state.fielding, fielder, old_slot, state.defence.covers[slot - 1]),
    )


def change_position(state: State, slot: int, position: Position) -> Changes:
    """That slot's player trades places with the position's holder.

    The DH is lost when he takes the field or a fielder pitches: the pitcher then joins the order.
    """
    side, defence = state.fielding, state.defence
    player, held = defence.order[slot - 1].player, defence.covers[slot - 1]
    if position not in FIELD or position is held:
        raise RulesError(f"{state.team(side).player(player).name} cannot move to {position.words}.")
    moved = Substitution(side, player, slot, position)
    if position not in defence.covers:
        if held is Position.DESIGNATED_HITTER:
            return (moved,)
        return moved, Substitution(
            side, defence.pitcher, defence.covers.index(Position.DESIGNATED_HITTER) + 1, held
        )
    other = defence.covers.index(position) + 1
    if held is Position.DESIGNATED_HITTER:
        return moved, Substitution(side, defence.pitcher, other, Position.PITCHER)
    return moved, Substitution(side, defence.order[other - 1].player, other, held)


def pitchers_slot(state: State) -> int:
    """Where the fielding team's pitcher bats, or 0 with a DH."""
    covers = state.defence.covers
    return covers.index(PITCHER) + 1 if PITCHER in covers else 0


def unplaced(state: State) -> tuple[int, ...]:
    """The fielding team's slots whose pinch hitter or runner has no position yet."""
    order = enumerate(state.defence.order, 1)
    return tuple(slot for slot, spot in order if spot.position >= PINCH_HITTER)


def fielding_later(state: State, changes: Changes) -> Changes:
    """Where each pinch hitter or runner among these will play if he stays in. The mound is asked about."""
    pinch_men = (one for one in changes if one.position >= PINCH_HITTER)
    later = (replace(one, position=state.dugouts[one.side].covers[one.slot - 1]) for one in pinch_men)
    return tuple(one for one in later if one.position is not PITCHER)


def _enter(state: State, side: Side, player: str, slot: int, position: Position) -> Substitution:
    name = state.team(side).player(player).name
    dugout = state.dugouts[side]
    if player in dugout.used:
        playing = dugout.slot_of(player) or player == dugout.pitcher
        raise RulesError(
            f"{name} is already playing." if playing else f"{name} has left and cannot come back."
        )
    return Substitution(side, player, slot, position)
