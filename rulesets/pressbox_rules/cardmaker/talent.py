"""What a season's statistics say of a player, measured against his own league.

A small sample is drawn towards what is usual. How far is its "doubt": so many more chances at the usual rate.
"""

from functools import lru_cache
from math import sqrt
from operator import add, mul, sub
from typing import NamedTuple

from pressbox_rules.baseball.stats import Batting, Fielding, League, Record
from pressbox_rules.baseball.teams import Player, Position, Team
from pressbox_rules.cardmaker.scales import TINY, clamp
from pressbox_rules.season.habits import sacrifice_bunts

NO_ONE = Player("", "")
OUTS_A_GAME = 27
TWO_WAY = 10  # games as a fielder or DH, from which a pitcher counts as a batter too
WHOLE_SAMPLE = 250  # plate appearances or batters faced, from which a season is taken as it stands
USUAL_STRIKEOUTS, USUAL_STEALS_SAFE, USUAL_DOUBLE_PLAYS = 0.1, 0.58, 0.02  # where a league kept none
DOUBT_OF_TRIES, DOUBT_OF_SAFE, DOUBT_OF_STEALS, DOUBT_OF_TRIPLES = 15, 10, 25, 12
DOUBT_OF_DOUBLE_PLAYS, DOUBT_OF_SACRIFICES = 200, 60
DOUBT_OF_ERRORS, DOUBT_OF_RANGE, DOUBT_OF_ASSISTS, DOUBT_OF_CAUGHT = 2, 800, 1200, 30
# A few men do most of a league's stealing, so the typical one steals at this share of its rate.
TYPICAL_STEALER, PITCHER_AS_STEALER = 0.7, 0.1
# Speed is made of steals and triples, each as a multiple of the league's, and of where a man plays.
STEALS_IN_SPEED, TRIPLES_IN_SPEED, MIDDLING_STEALS = 0.85, 0.6, 0.87
SPEED_AT = {Position.CATCHER: -0.25, Position.FIRST_BASE: -0.1, Position.CENTRE_FIELD: 0.2}
SPEED_ELSEWHERE, SPEED_WITH_NO_POSITION, PITCHERS_SPEED = 0.05, -0.15, -0.7
GROUNDED_INTO = 0.9  # a league's batters' double plays, for each that its first basemen were part of
DOUBLE_PLAYS_OUTRUN = 0.3  # the share of them that the fastest man escapes


class Rates(NamedTuple):
    """Shares of plate appearances, sacrifices left out. Walks include the intentional ones."""

    single: float = 0.0
    double: float = 0.0
    triple: float = 0.0
    home_run: float = 0.0
    walk: float = 0.0
    hit_by_pitch: float = 0.0
    strikeout: float = 0.0

    @property
    def hit(self) -> float:
        return self.single + self.double + self.triple + self.home_run

    @property
    def on_base(self) -> float:
        return self.hit + self.walk + self.hit_by_pitch

    @property
    def at_bat(self) -> float:
        return 1 - self.walk - self.hit_by_pitch

    @property
    def average(self) -> float:
        return self.hit / max(self.at_bat, TINY)

    @property
    def in_play_out(self) -> float:
        """With the times he reached on an error or a fielder's choice."""
        return 1 - self.on_base - self.strikeout

    def plus(self, other: "Rates") -> "Rates":
        return Rates(*map(add, self, other))

    def minus(self, other: "Rates") -> "Rates":
        return Rates(*map(sub, self, other))

    def times(self, factors: "Rates") -> "Rates":
        return Rates(*map(mul, self, factors))

    def scaled(self, factor: float) -> "Rates":
        return Rates(*[rate * factor for rate in self])

    def at_least_nothing(self) -> "Rates":
        return Rates(*[max(rate, 0.0) for rate in self])

    def with_average(self, average: float) -> "Rates":
        """With as many singles as give this batting average."""
        return self._replace(single=self.single + average * self.at_bat - self.hit)


# Those who hardly played, and pitchers at bat, differ from their leagues by about these factors in every era.
SPARE_BATTER = Rates(0.84, 0.8, 0.75, 0.6, 0.87, 0.95, 1.33)
SPARE_PITCHER = Rates(1.1, 1.1, 1.1, 1.28, 1.3, 1.3, 0.87)
PITCHER_AT_BAT = Rates(0.65, 0.45, 0.3, 0.2, 0.45, 0.4, 2.2)
POOLED_TURNS = 4  # so many plate appearances of a league's pitchers count as one of a single batter's


def against(count: float, chances: float, usual: float, doubt: float) -> float:
    """His rate, as if he had had `doubt` more chances at the usual one."""
    return (count + usual * doubt) / (chances + doubt)


def _shrunk(own: Rates, usual: Rates, sample: int) -> Rates:
    """His own rates from a whole sample, the usual ones from none, and a mix in between."""
    doubt = (1 - min(sample / WHOLE_SAMPLE, 1)) ** 3
    rates = own.plus(usual.minus(own).scaled(doubt))
    return rates.scaled(1 / max(sum(rates), 1))


def _rates(line: Batting, usual_strikeouts: float) -> Rates:
    turns = max(line.plate_appearances - line.sacrifices, 1)
    counts = (line.singles, line.doubles, line.triples, line.home_runs, line.walks, line.hit_by_pitch)
    strikeouts = usual_strikeouts if line.strikeouts is None else line.strikeouts / turns
    return Rates(*(max(count, 0) / turns for count in counts))._replace(strikeout=strikeouts)


@lru_cache(64)
def league_rates(league: League) -> Rates:
    """Everyone's, pitchers at bat included: what the average pitcher allowed."""
    pitching = league.pitching
    return _rates(league.batting, pitching.strikeouts / max(pitching.batters, 1) or USUAL_STRIKEOUTS)


def pitchers_batting_rates(league: League) -> Rates:
    line, usual = league.pitchers_batting, league_rates(league).times(PITCHER_AT_BAT)
    return _shrunk(_rates(line, usual.strikeout), usual, line.plate_appearances // POOLED_TURNS)


def batting_rates(record: Record, league: League) -> Rates:
    line, everyone = record.batting, league_rates(league)
    if record.player.is_pitcher:
        usual = pitchers_batting_rates(league)
        return _shrunk(_rates(line, usual.strikeout), usual, line.plate_appearances)
    return _shrunk(_rates(line, everyone.strikeout), everyone.times(SPARE_BATTER), line.plate_appearances)


def pitching_rates(record: Record, league: League) -> Rates:
    """Doubles and triples allowed were never kept, so they take the league's share of his other hits."""
    line, everyone = record.pitching, league_rates(league)
    usual = everyone.times(SPARE_PITCHER)
    if line is None or not line.batters:  # one who never pitched is worse again than a spare pitcher
        return _shrunk(usual, usual.times(SPARE_PITCHER), sample=0)
    turns = line.batters * (1 - sacrifices(league.batting))
    in_park = max(line.hits - line.home_runs, 0) / turns
    own = everyone.scaled(in_park / max(everyone.hit - everyone.home_run, TINY))._replace(
        home_run=line.home_runs / turns,
        walk=line.walks / turns,
        hit_by_pitch=everyone.hit_by_pitch if line.hit_batters is None else line.hit_batters / turns,
        strikeout=line.strikeouts / turns,
    )
    return _shrunk(own, usual, line.batters)


def allowed_rates(league: League) -> Rates:
    """The league's rates as its pitchers' records have them."""
    if not league.pitching.batters:
        return league_rates(league)
    return pitching_rates(Record(NO_ONE, pitching=league.pitching), league)


def only_pitched(record: Record) -> bool:
    elsewhere = sum(line.games for line in record.fielding if line.position is not Position.PITCHER)
    return record.player.is_pitcher and elsewhere + record.games_as_dh < TWO_WAY


def is_down_to_start(record: Record, team: Team) -> bool:
    return record.player.id in (team.lineup.pitcher, *team.rotation)


def sacrifices(line: Batting) -> float:
    """For each plate appearance."""
    return line.sacrifices / max(line.plate_appearances, 1)


def times_on_first(line: Batting) -> int:
    return max(line.singles + line.walks + line.hit_by_pitch, 0)


def steals_safe(league: League) -> float:
    """The share of the league's tries that were safe."""
    steals, caught = league.batting.steals, league.batting.caught_stealing
    return steals / (steals + caught) if steals and caught else USUAL_STEALS_SAFE


def stealing(record: Record, league: League) -> tuple[float, float]:
    """His tries for each time on first, and the share of them that were safe."""
    line, everyone, usually_safe = record.batting, league.batting, steals_safe(league)
    if line.caught_stealing is None or not everyone.caught_stealing:
        tries = line.steals / usually_safe
    else:
        tries = line.steals + line.caught_stealing
    usual_tries = everyone.steals / usually_safe / max(times_on_first(everyone), 1)
    usual_tries *= PITCHER_AS_STEALER if record.player.is_pitcher else TYPICAL_STEALER
    often = against(tries, times_on_first(line), usual_tries, DOUBT_OF_TRIES)
    return often, against(line.steals, tries, usually_safe, DOUBT_OF_SAFE)


def speed(record: Record, league: League) -> float:
    """From -1 to 1, by his steals, his triples and where he played. About 0 is the league's middle."""
    if record.player.is_pitcher:
        return PITCHERS_SPEED
    line, everyone = record.batting, league.batting
    usual = max(everyone.steals, 1) / max(times_on_first(everyone), 1)
    steals = against(line.steals, times_on_first(line), usual * TYPICAL_STEALER, DOUBT_OF_STEALS) / usual
    usual = max(everyone.triples, 1) / max(everyone.doubles + everyone.triples, 1)
    triples = against(line.triples, line.doubles + line.triples, usual, DOUBT_OF_TRIPLES) / usual
    running = STEALS_IN_SPEED * (sqrt(steals) - MIDDLING_STEALS) + TRIPLES_IN_SPEED * (sqrt(triples) - 1)
    if not record.fielding:
        return clamp(running + SPEED_WITH_NO_POSITION, -1, 1)
    return clamp(running + SPEED_AT.get(record.fielding[0].position, SPEED_ELSEWHERE), -1, 1)


def league_double_plays(league: League) -> float:
    """For each plate appearance. Where batters' were not kept, the first basemen's tell nearly as well."""
    first_base = fielding_at(Position.FIRST_BASE, league)
    count = league.batting.double_plays or GROUNDED_INTO * (first_base.double_plays if first_base else 0)
    return count / max(league.batting.plate_appearances, 1) or USUAL_DOUBLE_PLAYS


def double_plays(record: Record, league: League) -> float:
    """Those he grounded into for each plate appearance; judged by his speed where none were kept."""
    line = record.batting
    usual = league_double_plays(league) * (1 - DOUBLE_PLAYS_OUTRUN * speed(record, league))
    if line.double_plays is None:
        return usual
    return against(line.double_plays, line.plate_appearances, usual, DOUBT_OF_DOUBLE_PLAYS)


def bunts(line: Batting, league: League) -> float:
    """Sacrifice bunts for each plate appearance."""
    return sacrifice_bunts(line, league) / max(line.plate_appearances, 1)


def bunting(record: Record, league: League, usual: float) -> float:
    """As `bunts`, with a small sample drawn towards batters whose rate is `usual`."""
    line = record.batting
    return against(sacrifice_bunts(line, league), line.plate_appearances, usual, DOUBT_OF_SACRIFICES)


def league_errors(league: League) -> int:
    return sum(line.errors for line in league.fielding)


class Glove(NamedTuple):
    """Each is a multiple of the league's rate at the position, so 1 is average."""

    errors: float = 1.0  # for each chance
    range: float = 1.0  # plays made for each out in the field
    arm: float = 1.0  # an outfielder's assists; a catcher's runners caught


def fielding_at(position: Position, whose: Record | League) -> Fielding | None:
    return next((line for line in whose.fielding if line.position is position), None)


def glove(record: Record, league: League, position: Position) -> Glove | None:
    """None if he did not play there."""
    own, usual = fielding_at(position, record), fielding_at(position, league)
    if own is None:
        return None
    if usual is None or not (usual.outs and usual.errors and usual.assists):
        return Glove()
    arm = _multiple(own.assists, own.outs, usual.assists / usual.outs, DOUBT_OF_ASSISTS)
    if position is Position.CATCHER and usual.caught_stealing and own.caught_stealing is not None:
        usually_caught = usual.caught_stealing / _steal_tries(usual)
        arm = _multiple(own.caught_stealing, _steal_tries(own), usually_caught, DOUBT_OF_CAUGHT)
    error_rate = usual.errors / _chances(usual)
    errors = _multiple(own.errors, _chances(own), error_rate, DOUBT_OF_ERRORS / error_rate)
    return Glove(errors, _multiple(_plays(own), own.outs, _plays(usual) / usual.outs, DOUBT_OF_RANGE), arm)


def _multiple(count: float, chances: float, usual: float, doubt: float) -> float:
    return against(count, chances, usual, doubt) / usual if chances else 1.0


def _chances(line: Fielding) -> int:
    return line.putouts + line.assists + line.errors


def _plays(line: Fielding) -> int:
    """A catcher's or first baseman's putouts are other men's work, so they do not count."""
    if line.position in (Position.CATCHER, Position.FIRST_BASE):
        return line.assists
    return line.assists + line.putouts


def _steal_tries(line: Fielding) -> int:
    return (line.caught_stealing or 0) + (line.steals_allowed or 0)
