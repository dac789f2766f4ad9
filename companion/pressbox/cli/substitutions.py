"""Substitutions as they are typed in a terminal game."""

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.errors import RulesError

HELP = """  lineup             both lineups and benches
  pinch-hit NAME     for the batter
  pinch-run BASE NAME
  relieve NAME
  field POSITION NAME   a bench player takes over there, or a fielder moves there"""


def lineups(state: State) -> str:
    lines = []
    for side in Side:
        team, dugout = state.team(side), state.dugouts[side]
        lines.append(f"{team.name}, {team.player(dugout.pitcher).name} pitching")
        for slot, spot in enumerate(dugout.order, 1):
            lines.append(f"  {slot}. {spot.position.short:2} {team.player(spot.player).name}")
        lines.append(f"  Bench: {', '.join(player.name for player in state.bench(side)) or 'empty'}")
    return "\n".join(lines)


def substitution(state: State, line: str) -> substitutions.Changes:
    """Nothing, if the line is not one of these orders."""
    match line.casefold().split():
        case ["pinch-hit", *name]:
            return substitutions.pinch_hit(state, _find(state, state.batting, name))
        case ["pinch-run", "1" | "2" | "3" as base, *name]:
            return substitutions.pinch_run(state, int(base), _find(state, state.batting, name))
        case ["relieve", *name]:
            return substitutions.relieve(state, _find(state, state.fielding, name))
        case ["field", where, *name]:
            position, player = Position.named(where), _find(state, state.fielding, name)
            if slot := state.defence.slot_of(player):
                return substitutions.change_position(state, slot, position)
            if position not in state.defence.covers:
                return substitutions.relieve(state, player) if position is Position.PITCHER else ()
            return substitutions.replace_fielder(state, state.defence.covers.index(position) + 1, player)
        case ["pinch-run" | "field", *_]:
            raise RulesError("Type it as: pinch-run 2 NAME, or field SS NAME.")
    return ()


def _find(state: State, side: Side, words: list[str]) -> str:
    team = state.team(side)
    found = [player for player in team.players if set(words) <= set(player.name.casefold().split())]
    if len(found) != 1:
        problem = "More than one player" if found else "No player"
        raise RulesError(
            f"{problem} of {team.name} is called {' '.join(words)[:40]!r}. Type `lineup` to see them."
        )
    return found[0].id
