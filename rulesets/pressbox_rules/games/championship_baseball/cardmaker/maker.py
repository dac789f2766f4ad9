"""House cards from a season's statistics. The pitcher changes no play, so a key is its batter's alone."""

from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from math import log2

from pressbox_rules.baseball.stats import Batting, League, Record, TeamSeason
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.cardmaker.scales import TINY, clamp
from pressbox_rules.cardmaker.talent import Rates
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
STEALER, EVEN_ODDS = 0.02, 2  # one who stole so often has at least the speed to be safe half the time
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
        return fitting.with_walks_given(key_rates(*batter, charts).on_base, batter[0])


def _hitter(record: Record, league: League) -> Hitter:
    player, line, rates = record.player, record.batting, talent.batting_rates(record, league)
    peers = league.pitchers_batting if player.is_pitcher else league.batting
    extra_bases = rates.double + 2 * rates.triple + 3 * rates.home_run
    return Hitter(
        name=f"{league.year} {player.id}",
        turns=line.plate_appearances,
        rates=_unwalked(rates, line, league),
        sacrifices=talent.bunting(record, league, talent.bunts(peers, league)),
        double_plays=talent.double_plays(record, league),
        power=bisect(POWERS, extra_bases / max(rates.at_bat, TINY)),
        bats=player.bats,
    )


def _unwalked(rates: Rates, line: Batting, league: League) -> Rates:
    """Without the intentional walks, which managers give. The sacrifices here are on the key."""
    return fitting.when_swinging(rates, league, fitting.batters_calls(line, league)._replace(bunts=0), 0)


def _speed(record: Record, league: League) -> int:
    """Speed alone decides a steal, so a league that ran more has more fast men."""
    if record.player.is_pitcher:
        return 0
    steals = league.batting.steals / max(talent.times_on_first(league.batting), 1)
    era = SPEED_OF_AN_ERA * log2(clamp(steals / USUAL_STEALS, 0.5, 2))
    speed = bisect(SPEEDS, talent.speed(record, league) + era)
    stole = record.batting.steals > max(STEALER * talent.times_on_first(record.batting), 1)
    return max(speed, EVEN_ODDS) if stole else speed


@lru_cache(64)
def _liveliness(league: League) -> Liveliness:
    line, rates = league.batting, talent.league_rates(league)
    outs = league.pitching.outs or max(line.plate_appearances * (1 - rates.on_base), 1)
    return liveliness(
        rates, talent.bunts(line, league), talent.league_double_plays(league), 3 * line.runs / outs
    )


MAKER = KeyMaker()
