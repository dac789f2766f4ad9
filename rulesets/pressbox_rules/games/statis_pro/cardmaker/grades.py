"""A generated card's ratings. STL, Sac and SR go by the game's own formulas."""

from bisect import bisect_right
from collections.abc import Sequence

from pressbox_rules.baseball.stats import League, Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.talent import Glove, Rates
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.errors import POSSIBLE, TESTED
from pressbox_rules.games.statis_pro.rules.fielding import OUTFIELD
from pressbox_rules.games.statis_pro.rules.ratings import WORST_E

FULL_SEASON = 150  # games; a shorter one's steals and sacrifices are scaled up to it
STRANGER = Glove(errors=1.4, range=0.95, arm=0.9)  # where he has no record
USUAL_E = 3
# The runs that these rules score in a team's game, by least squares on replays from 1901 to 2023: so many
# for each of its Base Runs, home runs and errors, less a fixed loss and one for its rate of sacrifices.
A_BASE_RUN, A_HOME_RUN, AN_ERROR, LOST_RUNNING, LOST_BUNTING = 0.904, 0.18, 0.74, 0.4, 7.3
FEWEST_ERRORS, MOST_ERRORS = 0.6, 1.25  # as shares of the real ones


def _grade(value: float, edges: Sequence[float], grades: Sequence[str]) -> str:
    """The grade after as many edges as the value reaches."""
    return grades[bisect_right(edges, value)]


def running(record: Record, season: TeamSeason, rates: Rates) -> dict[str, str]:
    line, league = record.batting, season.league
    games = season.games or max(one.batting.games for one in season.records) or FULL_SEASON
    scale = max(FULL_SEASON / games, 1)
    contact = rates.strikeout / max(talent.league_rates(league).strikeout, 0.01)
    speed = talent.speed(record, league)
    return {
        cards.OBR.key: _grade(speed, (-0.5, -0.2, 0.15, 0.5), "EDCBA"),
        cards.STL.key: _grade(line.steals * scale, (1, 10, 20, 30, 50), (*"EDCBA", "AA")),
        cards.SAC.key: _grade(line.sacrifices * scale, (2, 5, 8), ("DD", "CC", "BB", "AA")),
        cards.HIT_AND_RUN.key: _grade(contact, (0.45, 0.75), ("HR 2", "HR 1", "HR 0")),
    }


def stamina(line: Pitching, league: League) -> dict[str, str]:
    """His innings, hits and walks are shared between starts and relief outings, a start counting as four."""
    usual = league.pitching
    relief = max(line.games - line.starts, 0)
    a_start = talent.against(line.outs, line.starts + relief / 4, 17, 1)
    starting = min(a_start, 27) if line.starts else min(a_start, 12)
    relieving = max(min(talent.against(line.outs - line.starts * starting, relief, a_start / 4, 2), 12), 2)
    earned, reached = (
        talent.against(own, line.outs, everyone / usual.outs if usual.outs else otherwise, 45)
        for own, everyone, otherwise in (
            (line.earned_runs, usual.earned_runs, 0.15),
            (line.hits + line.walks, usual.hits + usual.walks, 0.45),
        )
    )
    an_out = 1.15 * earned + reached + 1 / 3  # what each costs him, unearned runs too
    # The game's formula would leave no one the complete games that he pitched.
    finished = line.complete_games / (line.starts + 2)
    sr = max(1.75 * 27 * earned + reached * starting, an_out * starting * (1.05 + 0.3 * finished))
    rr = 1.5 * an_out * relieving
    return {
        cards.SR.key: str(max(min(round(sr), 30), 3)),
        cards.RR.key: str(max(min(round(rr), 16), 3)),
        cards.INNINGS_A_START.key: f"{max(starting, 3) / 3:.1f}",
        cards.INNINGS_IN_RELIEF.key: f"{relieving / 3:.1f}",
    }


def _errors_wanted(league: League, real: int) -> float:
    """As many as give the league its runs. The game's errors cost more than real ones: often, fewer."""
    rates, line, games = talent.league_rates(league), league.batting, league.pitching.outs / 27
    if not (games and line.runs):
        return real
    outs, runners = max(1 - rates.on_base, 0.01), rates.on_base - rates.home_run
    bases = 0.78 * rates.single + 2.34 * (rates.double + rates.home_run) + 3.9 * rates.triple
    bases += 0.04 * (rates.on_base - rates.hit)
    base_runs = 27 * (runners * bases / (bases + outs) + rates.home_run) / outs
    lost = LOST_RUNNING + LOST_BUNTING * line.sacrifices / line.plate_appearances
    wanted = (line.runs - games * (A_BASE_RUN * base_runs - lost) - A_HOME_RUN * line.home_runs) / AN_ERROR
    return max(FEWEST_ERRORS * real, min(wanted, MOST_ERRORS * real))


def usual_errors(league: League) -> dict[Position, float]:
    """The average E at each position, from its share of the errors and the checks that it gets."""
    rates, errors = talent.league_rates(league), {line.position: line.errors for line in league.fielding}
    throws = league.batting.plate_appearances * len(POSSIBLE) / 20
    if not (throws and any(errors.get(at) for at in FIELD)):
        return dict.fromkeys(FIELD, USUAL_E)
    to_a_field = 0.9 * (rates.hit - rates.home_run) / len(OUTFIELD)
    checks = {
        at: throws * max(rates.in_play_out * TESTED[at] + to_a_field * (at in OUTFIELD), 0.001)
        for at in FIELD
    }
    wanted, scale = _errors_wanted(league, sum(errors.values())), 1.0
    for _ in range(4):  # no one is worse than E10, so the other positions make up for those that would be
        scale *= wanted / sum(min(scale * errors.get(at, 0), 0.9 * checks[at]) for at in FIELD)
    return {at: WORST_E * min(scale * errors.get(at, 0) / checks[at], 1) for at in FIELD}


def _positions(record: Record, pitches: bool) -> list[Position]:
    """An outfielder is rated in every field. A player of whom nothing is known may play anywhere."""
    listed = [*record.player.positions, *(line.position for line in record.fielding)] or list(FIELD[1:])
    listed += [*OUTFIELD * any(at in OUTFIELD for at in listed), *[Position.PITCHER] * pitches]
    return [at for at in dict.fromkeys(listed) if at in FIELD] or [Position.FIRST_BASE]


def fielding(record: Record, league: League, usual: dict[Position, float], pitches: bool) -> dict[str, str]:
    cells: dict[str, str] = {}
    for at in _positions(record, pitches):
        glove = talent.glove(record, league, at) or (STRANGER if record.fielding else Glove())
        cells[cards.ERRORS[at].key] = f"E{min(round(usual[at] * glove.errors), WORST_E)}"
        cells[cards.CLUTCH[at].key] = "CD" + _grade(glove.range, (0.88, 0.96, 1.04, 1.12), "12345")
        if at in OUTFIELD:
            cells.setdefault(cards.OUTFIELD_ARM.key, "T" + _grade(glove.arm, (0.85, 1.15, 1.45), "2345"))
        elif at is Position.CATCHER:
            caught = glove.arm * (1 - _steals_safe(league))
            cells[cards.CATCHER_ARM.key] = "T" + _grade(caught, (0.31, 0.44), "CBA")
    return cells


def _steals_safe(league: League) -> float:
    steals, caught = league.batting.steals, league.batting.caught_stealing
    return steals / (steals + caught) if caught else talent.USUAL_STEALS_SAFE
