"""What a manager needs beside the field: who may come in, and the ratings in play."""

from pressbox_rules.baseball.facts import BASE_NAMES, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.championship_baseball.rules.cards import POWER, SPEED, known_rating
from pressbox_rules.table.table import Table

OUTFIELD = frozenset({Position.LEFT_FIELD, Position.CENTRE_FIELD, Position.RIGHT_FIELD})


def objection(state: State, table: Table, change: Substitution) -> str | None:
    """A substitute must play the position of the man he replaces ("Substitutions to your lineup")."""
    player, position = state.team(change.side).player(change.player), change.position
    if position >= Position.PINCH_HITTER:
        position = state.dugouts[change.side].covers[change.slot - 1]
        if position is Position.PITCHER:
            return None  # the book's pitchers never bat, so it has no rule for this
    if position is Position.DESIGNATED_HITTER:
        return f"{player.surname} is a pitcher, and pitchers do not bat." if player.is_pitcher else None
    alike = OUTFIELD if position in OUTFIELD else {position}
    if not player.positions or not alike.isdisjoint(player.positions):
        return None
    where = "the outfield" if position in OUTFIELD else position.words
    return f"{player.surname} does not play {where}, and a substitute must."


def notes(state: State, table: Table, with_runners: bool = True) -> list[str]:
    """What the book turns the cards face up for: the batter's ratings and each runner's speed."""
    side = state.batting
    batter = {name: known_rating(table, side, state.batter, name) for name in (SPEED, POWER)}
    runners = {
        BASE_NAMES[base]: known_rating(table, side, state.player_on(base), SPEED)
        for base in reversed(state.occupied)
        if with_runners
    }
    lines = []
    for title, ratings in (("Batter", batter), ("Speed", runners)):
        if known := [f"{name} {text}" for name, text in ratings.items() if text]:
            lines.append(f"{title}: {', '.join(known)}")
    return lines
