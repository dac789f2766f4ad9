"""The substitutions that a game forces: after a pinch hitter, an injury or an ejection."""

from collections.abc import Sequence

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import Fact, Mark, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.table.parts.insight import ROLE
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table

LEAVING = "leaving "
ARMS = {"L": "lefty", "R": "righty"}


def must_leave(side: Side, player: Player, reason: str) -> Mark:
    """The next turn asks who replaces him. `reason` finishes a sentence: `is injured`."""
    return Mark(f"{LEAVING}{side.value} {player.id}", reason)


def forced_changes(ruleset: Ruleset, state: State, table: Table) -> Sequence[Fact]:
    for key in state.marks:
        if key.startswith(LEAVING):
            number, _, player = key.removeprefix(LEAVING).partition(" ")
            side = Side(int(number))
            if (changes := _replace(ruleset, state, table, side, player, state.marks[key])) is not None:
                return [Mark(key, ""), *changes]
    if not state.defence.pinch_men:
        return ()
    return [_take_the_field(ruleset, state, table, slot) for slot in substitutions.unplaced(state)]


def _replace(
    ruleset: Ruleset, state: State, table: Table, side: Side, player: str, reason: str
) -> list[Substitution] | None:
    """None leaves it for later: a pitcher who does not bat is replaced when his team takes the field."""
    dugout, name = state.dugouts[side], state.team(side).player(player).surname
    slot = dugout.slot_of(player)
    if not slot and (player != dugout.pitcher or Position.PITCHER in dugout.covers):
        return []  # his manager has taken him out already
    position = dugout.covers[slot - 1] if slot else Position.PITCHER
    if side is state.batting:
        if not slot:
            return None
        on_base = any(runner and runner.slot == slot for runner in state.runners)
        position = Position.PINCH_RUNNER if on_base else Position.PINCH_HITTER
    if not state.bench(side):
        table.why.append(f"{name} {reason}, but stays in, as the bench is empty (house)")
        return []
    text = f"{name} {reason}. Who comes in?"
    return [_pick(ruleset, state, table, text, Substitution(side, player, slot, position), state.bench(side))]


def _take_the_field(ruleset: Ruleset, state: State, table: Table, slot: int) -> Substitution:
    """A pinch hitter or runner stays in where the replaced man played. Only the pitcher is asked about."""
    side, defence = state.fielding, state.defence
    player = state.team(side).player(defence.order[slot - 1].player)
    change = Substitution(side, player.id, slot, defence.covers[slot - 1])
    if change.position is not Position.PITCHER:
        return change
    text = f"Who pitches for {state.team(side).nickname}?"
    return _pick(ruleset, state, table, text, change, [player, *state.bench(side)])


def _in_brief(ruleset: Ruleset, state: State, table: Table, side: Side, player: Player) -> str:
    """Where he plays, or for a pitcher his job, his arm and his first rating."""
    if not player.is_pitcher:
        return ", ".join(position.short for position in player.positions)
    rotation = state.team(side).rotation
    job = "starter" if player.id in rotation else "relief" if rotation else "pitcher"
    ratings = ruleset.insight.pitcher(player, table.card(side, player))
    rated = [f"{one.heading} {one.text}" for one in ratings if one.text and one.heading != ROLE]
    return ", ".join(filter(None, [job, ARMS.get(player.throws), *rated[:1]]))


def _pick(
    ruleset: Ruleset, state: State, table: Table, text: str, like: Substitution, players: Sequence[Player]
) -> Substitution:
    """From those suited and allowed; failing them from any, so that there is always a way on."""
    changes = {player: Substitution(like.side, player.id, like.slot, like.position) for player in players}
    suited = [player for player in players if player.is_pitcher == (like.position is Position.PITCHER)]
    allowed = [player for player in suited if not ruleset.objection(state, table, changes[player])]
    offered = allowed or suited or list(players)
    details = (
        [_in_brief(ruleset, state, table, like.side, one) for one in offered] if table.explaining else []
    )

    def best() -> int:
        """Rosters list their best first. It is no job for a starter, or a man out of position."""
        place = state.dugouts[like.side].covers[like.slot - 1] if like.slot else like.position
        rotation = state.team(like.side).rotation
        return offered.index(min(offered, key=lambda one: (place not in one.positions, one.id in rotation)))

    return changes[offered[table.choose(like.side, text, [player.name for player in offered], details, best)]]
