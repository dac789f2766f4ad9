"""House cards from a season's statistics. The pitcher changes no play, so a key is its batter's alone."""

from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from math import log2

from pressbox_rules.baseball.stats import League, Record, TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.scales import TINY, clamp
from pressbox_rules.games.championship_baseball.cardmaker.innings import Liveliness, liveliness
from pressbox_rules.games.championship_baseball.cardmaker.keys import team_keys
from pressbox_rules.games.championship_baseball.cardmaker.ways import Hitter
from pressbox_rules.games.championship_baseball.computer.key_odds import key_rates
from pressbox_rules.games.championship_baseball.rules.cards import POWER, SPEED
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart

# Where each rating begins. They give the book's own: Yount's 2 and 3, Sax's 4 and 0, and Smith's power.
SPEEDS = (-0.45, -0.15, 0.32, 0.52)  # of `talent.speed`
POWERS = (0.095, 0.135, 0.175)  # extra bases an at-bat
USUAL_STEALS = 0.07  # for each time on first
SPEED_OF_AN_ERA = 0.25  # added for a league that stole twice as often or more, and taken off for half


class KeyMaker:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        league, records = season.league, season.records
        hitters = [_hitter(record, league) for record in records]
        keys = team_keys(hitters, _liveliness(league))
        return {
            record.player.id: Card(
                key | {SPEED: str(_speed(record, league)), POWER: str(hitter.power)}, Origin.HOUSE
            )
            for record, hitter, key in zip(records, hitters, keys, strict=True)
        }

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        return key_rates(*batter, charts).on_base


def _hitter(record: Record, league: League) -> Hitter:
    player, line, rates = record.player, record.batting, talent.batting_rates(record, league)
    peers = league.pitchers_batting if player.is_pitcher else league.batting
    extra_bases = rates.double + 2 * rates.triple + 3 * rates.home_run
    return Hitter(
        name=f"{league.year} {player.id}",
        turns=line.plate_appearances,
        rates=rates,
        sacrifices=talent.bunting(record, talent.sacrifices(peers)),
        double_plays=talent.double_plays(record, league),
        power=bisect(POWERS, extra_bases / max(rates.at_bat, TINY)),
        bats=player.bats,
    )


def _speed(record: Record, league: League) -> int:
    """Speed alone decides a steal, so a league that ran more has more fast men."""
    if record.player.is_pitcher:
        return 0
    steals = league.batting.steals / max(talent.times_on_first(league.batting), 1)
    era = SPEED_OF_AN_ERA * log2(clamp(steals / USUAL_STEALS, 0.5, 2))
    return bisect(SPEEDS, talent.speed(record, league) + era)


@lru_cache(64)
def _liveliness(league: League) -> Liveliness:
    line, rates = league.batting, talent.league_rates(league)
    outs = league.pitching.outs or max(line.plate_appearances * (1 - rates.on_base), 1)
    return liveliness(
        rates, talent.sacrifices(line), talent.league_double_plays(league), 3 * line.runs / outs
    )


MAKER = KeyMaker()
