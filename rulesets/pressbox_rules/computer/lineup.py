"""The computer's starting lineup, from the cards alone."""

from collections.abc import Mapping

from pressbox_rules.baseball.teams import PITCHER, Lineup, Spot, can_play
from pressbox_rules.season import depth_chart
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import Scout
from pressbox_rules.table.table import NO_CARD

WORTH_A_START = 0.05  # runs a game: the regular keeps his place unless he is clearly worse


def best_lineup(club: Club, scout: Scout, charts: Mapping[str, Chart]) -> Lineup:
    """Bench players replace worse ones at their positions. The pitcher, and whether he bats, stay."""
    team = club.team
    reports = {one.id: scout.report(one, club.cards.get(one.id, NO_CARD), charts) for one in team.players}
    spots = [spot for spot in team.lineup.order if spot.position is not PITCHER]

    def worth(spot: Spot) -> float:
        report = reports[spot.player]
        return report.batting * depth_chart.TURNS_A_GAME + report.fielding.get(spot.position, 0.0)

    while True:
        playing = {team.lineup.pitcher, *(spot.player for spot in spots)}
        swaps = [
            (worth(Spot(one.id, spot.position)) - worth(spot), slot, one.id)
            for slot, spot in enumerate(spots)
            for one in team.players
            if one.id not in playing and not one.is_pitcher and can_play(one, spot.position)
        ]
        gain, slot, player = max(swaps, default=(0, 0, ""))
        if gain <= WORTH_A_START:
            break
        spots[slot] = Spot(player, spots[slot].position)
    best = sorted(spots, key=lambda spot: -reports[spot.player].batting)
    # The fastest of the five best leads off, and the best of the others bats fourth.
    leadoff = max(best[:5], key=lambda spot: reports[spot.player].speed)
    best.remove(leadoff)
    order = [leadoff, best[1], best[2], best[0], *best[3:]]
    if not team.lineup.has_dh:
        order.append(Spot(team.lineup.pitcher, PITCHER))
    return Lineup(tuple(order), team.lineup.pitcher)
