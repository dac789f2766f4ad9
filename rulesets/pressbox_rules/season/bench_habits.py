"""How a team used its pinch hitters and runners. The figures do not say outright, so it is inferred."""

from pressbox_rules.baseball.stats import Record, TeamSeason
from pressbox_rules.baseball.teams import SLOTS
from pressbox_rules.season.staff_habits import Rates, relievers_a_game

# Shares of the games that batters came into from the bench, as in Retrosheet's play-by-play of 1927 to 2023.
TO_RUN, TO_HIT = 0.11, 0.4
BATTED_FOR = 0.5  # the share of pitching changes that follow a pinch hitter, where pitchers bat
SCORES = 0.3  # the share of pinch runners who do
MOST_SUBSTITUTES = 4  # batters a game: a roster that shows more did not play together


def _off_the_bench(record: Record) -> int:
    return 0 if record.starts is None else max(record.batting.games - record.starts, 0)


def _batters(season: TeamSeason) -> list[Record]:
    return [one for one in season.records if not one.player.is_pitcher]


def _substitutes(season: TeamSeason) -> float:
    """Batters a game. Where starts were not kept, they are those beyond the ones that a lineup holds."""
    batters = _batters(season)
    if any(one.starts is not None for one in batters):
        return sum(map(_off_the_bench, batters)) / max(season.games, 1)
    starters = SLOTS if season.league.designated_hitter else SLOTS - 1
    beyond = sum(one.batting.games for one in batters) / max(season.games, 1) - starters
    return beyond if 0 < beyond <= MOST_SUBSTITUTES else 0


def runners(season: TeamSeason) -> dict[str, Rates]:
    """A substitute who scored more runs than his times on base explain was running for others."""
    batters = _batters(season)
    scored = [one.batting.runs - one.batting.home_runs for one in batters]
    lines = (one.batting for one in batters)
    on_base = [line.hits - line.home_runs + line.walks + line.hit_by_pitch for line in lines]
    usual, found = sum(scored) / max(sum(on_base), 1), {}
    for record, runs, times in zip(batters, scored, on_base, strict=True):
        if (games := _off_the_bench(record)) and (extra := runs - usual * times) > 0:
            ran = min(extra / SCORES, games) * games / record.batting.games
            found[record.player.id] = {"pinch_runs": ran / max(season.games, 1)}
    return found


def team(season: TeamSeason) -> Rates:
    if not (substitutes := _substitutes(season)):
        return {}
    for_pitchers = 0 if season.league.designated_hitter else BATTED_FOR * relievers_a_game(season)
    ran = sum(rates["pinch_runs"] for rates in runners(season).values())
    return {
        "pinch_hitters": TO_HIT * max(substitutes - for_pitchers, 0),
        "pinch_runners": (ran + TO_RUN * substitutes) / 2,  # each is a rough guide
    }
