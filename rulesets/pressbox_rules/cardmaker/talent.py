"""What a season's statistics say of a player, against his own league and with small samples shrunk."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.stats import Batting, League, Record
from pressbox_rules.baseball.teams import Position

WHOLE_SAMPLE = 250  # plate appearances or batters faced, from which a season is taken as it stands
USUAL_STRIKEOUTS, USUAL_STEALS_SAFE, USUAL_DOUBLE_PLAYS = 0.1, 0.58, 0.02  # where a league kept none


class Rates(NamedTuple):
    """Shares of plate appearances, sacrifices left out. Walks include the intentional ones."""

    single: float
    double: float
    triple: float
    home_run: float
    walk: float
    hit_by_pitch: float
    strikeout: float

    @property
    def hit(self) -> float:
        return self.single + self.double + self.triple + self.home_run

    @property
    def on_base(self) -> float:
        return self.hit + self.walk + self.hit_by_pitch

    @property
    def in_play_out(self) -> float:
        """With the times he reached on an error or a fielder's choice."""
        return 1 - self.on_base - self.strikeout


# Those who hardly played did worse than their leagues, by about these factors in every era.
SPARE_BATTER = Rates(0.84, 0.8, 0.75, 0.6, 0.87, 0.95, 1.33)
SPARE_PITCHER = Rates(1.1, 1.1, 1.1, 1.28, 1.3, 1.3, 0.87)


def shrunk(own: Iterable[float], usual: Iterable[float], sample: int) -> Rates:
    doubt = (1 - min(sample / WHOLE_SAMPLE, 1)) ** 3
    rates = [one + (other - one) * doubt for one, other in zip(own, usual, strict=True)]
    return Rates(*(rate / max(sum(rates), 1) for rate in rates))


def _rates(line: Batting, strikeouts: float) -> Rates:
    turns = max(line.plate_appearances - line.sacrifices, 1)
    counts = (line.singles, line.doubles, line.triples, line.home_runs, line.walks, line.hit_by_pitch)
    known = strikeouts if line.strikeouts is None else line.strikeouts / turns
    return Rates._make([*(max(count, 0) / turns for count in counts), known])


def _times(rates: Rates, factors: Rates) -> list[float]:
    return [rate * factor for rate, factor in zip(rates, factors, strict=True)]


@lru_cache(64)
def league_rates(league: League) -> Rates:
    """Everyone's, pitchers at bat included: what the average pitcher allowed."""
    pitching = league.pitching
    return _rates(league.batting, pitching.strikeouts / max(pitching.batters, 1) or USUAL_STRIKEOUTS)


@lru_cache(64)
def pitchers_batting_rates(league: League) -> Rates:
    everyone, line = league_rates(league), league.pitchers_batting
    usual = _times(everyone, Rates(0.65, 0.45, 0.3, 0.2, 0.45, 0.4, 2.2))
    return shrunk(_rates(line, usual[-1]), usual, line.plate_appearances // 4)


def batting_rates(record: Record, league: League) -> Rates:
    line, everyone = record.batting, league_rates(league)
    if record.player.is_pitcher:
        usual = list(pitchers_batting_rates(league))
        return shrunk(_rates(line, usual[-1]), usual, line.plate_appearances)
    return shrunk(_rates(line, everyone.strikeout), _times(everyone, SPARE_BATTER), line.plate_appearances)


def pitching_rates(record: Record, league: League) -> Rates:
    """Doubles and triples allowed were never kept, so they take the league's share of his other hits."""
    line, everyone = record.pitching, league_rates(league)
    usual = _times(everyone, SPARE_PITCHER)
    if line is None or not line.batters:
        return shrunk(usual, _times(Rates(*usual), SPARE_PITCHER), 0)
    turns = line.batters * (1 - league.batting.sacrifices / max(league.batting.plate_appearances, 1))
    in_park = max(line.hits - line.home_runs, 0) / turns / max(sum(everyone[:3]), 1e-9)
    hit_batters = everyone.hit_by_pitch if line.hit_batters is None else line.hit_batters / turns
    own = [share * in_park for share in everyone[:3]]
    own += [line.home_runs / turns, line.walks / turns, hit_batters, line.strikeouts / turns]
    return shrunk(own, usual, line.batters)


def against(count: float, chances: float, usual: float, doubt: float) -> float:
    """His rate, as if he had had `doubt` more chances at the usual one."""
    return (count + usual * doubt) / (chances + doubt)


def _times_on_first(line: Batting) -> int:
    return max(line.singles + line.walks + line.hit_by_pitch, 0)


def stealing(record: Record, league: League) -> tuple[float, float]:
    """His tries for each time on first, and the share of them that were safe."""
    line, everyone = record.batting, league.batting
    caught = everyone.caught_stealing
    usual = everyone.steals / (everyone.steals + caught) if caught and everyone.steals else USUAL_STEALS_SAFE
    tries = (
        line.steals / usual
        if line.caught_stealing is None or not caught
        else line.steals + line.caught_stealing
    )
    often = (
        everyone.steals
        / usual
        / max(_times_on_first(everyone), 1)
        * (0.1 if record.player.is_pitcher else 0.7)
    )
    return against(tries, _times_on_first(line), often, 15), against(line.steals, tries, usual, 10)


def speed(record: Record, league: League) -> float:
    """From -1 to 1, by his steals, his triples and where he played. About 0 is the league's middle."""
    if record.player.is_pitcher:
        return -0.7
    line, everyone = record.batting, league.batting
    steals = max(everyone.steals, 1) / max(_times_on_first(everyone), 1)
    triples = max(everyone.triples, 1) / max(everyone.doubles + everyone.triples, 1)
    running = against(line.steals, _times_on_first(line), steals * 0.7, 25) / steals
    stretching = against(line.triples, line.doubles + line.triples, triples, 12) / triples
    place = {Position.CATCHER: -0.25, Position.FIRST_BASE: -0.1, Position.CENTRE_FIELD: 0.2}
    home = place.get(record.fielding[0].position, 0.05) if record.fielding else -0.15
    return float(max(-1, min(0.85 * (running**0.5 - 0.87) + 0.6 * (stretching**0.5 - 1) + home, 1)))


def double_plays(record: Record, league: League) -> float:
    """Those he grounded into for each plate appearance; judged by his speed where none were kept."""
    line, everyone = record.batting, league.batting
    usual = (everyone.double_plays or 0) / max(everyone.plate_appearances, 1) or USUAL_DOUBLE_PLAYS
    usual *= 1 - 0.3 * speed(record, league)
    return (
        usual if line.double_plays is None else against(line.double_plays, line.plate_appearances, usual, 200)
    )


def bunting(record: Record, league: League) -> float:
    """His sacrifices as a multiple of the league's rate."""
    usual = max(league.batting.sacrifices, 1) / max(league.batting.plate_appearances, 1)
    return against(record.batting.sacrifices, record.batting.plate_appearances, usual, 60) / usual


class Glove(NamedTuple):
    """Each is a multiple of the league's rate at the position, so 1 is average."""

    errors: float = 1.0  # for each chance
    range: float = 1.0  # plays made for each out in the field
    arm: float = 1.0  # an outfielder's assists; a catcher's runners caught


def glove(record: Record, league: League, position: Position) -> Glove | None:
    """None if he did not play there."""
    own = next((line for line in record.fielding if line.position is position), None)
    usual = next((line for line in league.fielding if line.position is position), None)
    if own is None:
        return None
    if usual is None or not (usual.outs and usual.errors and usual.assists):
        return Glove()
    # A catcher's or first baseman's putouts are other men's work.
    putouts = position not in (Position.CATCHER, Position.FIRST_BASE)
    made, all_made = (line.assists + line.putouts * putouts for line in (own, usual))
    chances, all_chances = (line.putouts + line.assists + line.errors for line in (own, usual))

    def ratio(count: float, tries: float, rate: float, doubt: float) -> float:
        return against(count, tries, rate, doubt) / rate if tries else 1.0

    arm = ratio(own.assists, own.outs, usual.assists / usual.outs, 1200)
    if position is Position.CATCHER and usual.caught_stealing and own.caught_stealing is not None:
        tried, all_tried = ((line.caught_stealing or 0) + (line.steals_allowed or 0) for line in (own, usual))
        arm = ratio(own.caught_stealing, tried, usual.caught_stealing / all_tried, 30)
    return Glove(
        ratio(own.errors, chances, usual.errors / all_chances, 2 * all_chances / usual.errors),
        ratio(made, own.outs, all_made / usual.outs, 800),
        arm,
    )
