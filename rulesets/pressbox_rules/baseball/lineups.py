"""Starting lineups: checking one, and changing it before the first pitch."""

from collections import Counter

from pressbox_rules.baseball.teams import FIELD, SLOTS, Lineup, Position, Spot, Team
from pressbox_rules.errors import RulesError


def check(team: Team) -> None:
    lineup = team.lineup
    if len(lineup.order) != SLOTS:
        raise RulesError(f"{team.name} has {len(lineup.order)} batters in the lineup, not {SLOTS}.")
    team.player(lineup.pitcher)
    for player, times in Counter(spot.player for spot in lineup.order).items():
        name = team.player(player).name
        if times > 1:
            raise RulesError(f"{name} is in the lineup {times} times.")
    needed = {*FIELD[1:], Position.DESIGNATED_HITTER if lineup.has_dh else Position.PITCHER}
    if missing := needed - {spot.position for spot in lineup.order}:
        raise RulesError(f"{team.name} has no one at {', '.join(one.words for one in sorted(missing))}.")
    if not lineup.has_dh and Spot(lineup.pitcher, Position.PITCHER) not in lineup.order:
        raise RulesError(f"With no designated hitter, the pitcher for {team.name} must bat.")


def with_dh(team: Team, wanted: bool) -> Lineup:
    """The team's lineup with the pitcher batting last, or the first batter off the bench in his place."""
    lineup = team.lineup
    if wanted == lineup.has_dh:
        return lineup
    if not wanted:
        fielders = (spot for spot in lineup.order if spot.position is not Position.DESIGNATED_HITTER)
        return Lineup((*fielders, Spot(lineup.pitcher, Position.PITCHER)), lineup.pitcher)
    playing = {spot.player for spot in lineup.order}
    bench = sorted((one for one in team.players if one.id not in playing), key=lambda one: one.is_pitcher)
    if not bench:
        raise RulesError(f"{team.name} has no one on the bench to be the designated hitter.")
    hitter = Spot(bench[0].id, Position.DESIGNATED_HITTER)
    order = (hitter if spot.position is Position.PITCHER else spot for spot in lineup.order)
    return Lineup(tuple(order), lineup.pitcher)


def with_player(lineup: Lineup, slot: int, player: str) -> Lineup:
    """A bench player starts in that slot, at its position. Slot 0 is the pitcher."""
    position = lineup.order[slot - 1].position if slot else Position.PITCHER
    order = (Spot(player, position) if spot.position is position else spot for spot in lineup.order)
    return Lineup(tuple(order), player if position is Position.PITCHER else lineup.pitcher)


def with_slots_swapped(lineup: Lineup, one: int, other: int) -> Lineup:
    order = list(lineup.order)
    order[one - 1], order[other - 1] = order[other - 1], order[one - 1]
    return Lineup(tuple(order), lineup.pitcher)


def with_position(lineup: Lineup, slot: int, position: Position) -> Lineup:
    """That slot's player takes the position, and its holder takes his."""
    moving = lineup.order[slot - 1]
    trade = {moving.position: position, position: moving.position}
    order = tuple(Spot(spot.player, trade.get(spot.position, spot.position)) for spot in lineup.order)
    pitcher = next((spot.player for spot in order if spot.position is Position.PITCHER), lineup.pitcher)
    return Lineup(order, pitcher)
