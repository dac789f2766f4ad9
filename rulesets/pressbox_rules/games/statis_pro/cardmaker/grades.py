"""A generated card's ratings. STL, Sac and SR go by the game's own formulas."""

from pressbox_rules.baseball.stats import League, Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.cardmaker import runs, talent
from pressbox_rules.cardmaker.scales import TINY, clamp, grade
from pressbox_rules.cardmaker.talent import OUTS_A_GAME, Glove, Rates
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.errors import POSSIBLE, TESTED
from pressbox_rules.games.statis_pro.rules.ratings import WORST_E
from pressbox_rules.season.habits import sacrifice_bunts

# Where each grade after the first begins, and the grades.
BY_SPEED = (-0.5, -0.2, 0.15, 0.5), ("E", "D", "C", "B", "A")
BY_STEALS = (1, 10, 20, 30, 50), ("E", "D", "C", "B", "A", "AA")
BY_SACRIFICES = (2, 5, 8), ("DD", "CC", "BB", "AA")
BY_STRIKEOUTS = (0.45, 0.75), ("HR 2", "HR 1", "HR 0")  # times the league's
BY_RANGE = (0.88, 0.96, 1.04, 1.12), ("CD1", "CD2", "CD3", "CD4", "CD5")
BY_ASSISTS = (0.85, 1.15, 1.45), ("T2", "T3", "T4", "T5")
BY_RUNNERS_CAUGHT = (0.4, 0.52), ("TC", "TB", "TA")
FULL_SEASON = 150  # games; a shorter one's steals and sacrifices are scaled up to it

RELIEFS_A_START = 4  # in sharing a pitcher's outs between the two
USUAL_START, SHORTEST_START, SHORTEST_RELIEF, LONGEST_RELIEF = 17, 3, 2, 12  # outs
USUAL_EARNED_RUNS, USUAL_RUNNERS = 0.15, 0.45  # for each out
DOUBT_OF_STARTS, DOUBT_OF_RELIEFS, DOUBT_OF_OUTS = 1, 2, 45
RUNS_AN_EARNED_RUN, SR_FOR_ERA = 1.15, 1.75
# His ratings are at least these multiples of what his usual outing costs, and more if he finished games.
ROOM_IN_A_START, ROOM_TO_FINISH, ROOM_IN_RELIEF = 1.05, 0.3, 1.5
LEAST_STAMINA, MOST_SR, MOST_RR = 3, 30, 16

STRANGER = Glove(errors=1.4, range=0.95, arm=0.9)  # where he has no record
USUAL_E = 3
ADVANCES = Rates(single=0.78, double=2.34, triple=3.9, home_run=2.34, walk=0.04, hit_by_pitch=0.04)
# The runs that these rules score in a team's game, by least squares on replays from 1901 to 2023: so many
# for each of its Base Runs, home runs and errors, less a fixed loss and one for its rate of sacrifices.
A_BASE_RUN, A_HOME_RUN, AN_ERROR, LOST_RUNNING, LOST_BUNTING = 0.904, 0.18, 0.74, 0.5, 7.3
FEWEST_ERRORS, MOST_ERRORS = 0.92, 1.12  # as shares of the real ones
HITS_TO_THE_OUTFIELD = 0.9  # of those in the park
FEWEST_CHECKS, MOST_FAILED = 0.001, 0.9  # for each throw that allows an error, and of a position's checks
REFINEMENTS = 4


def running(record: Record, season: TeamSeason, rates: Rates) -> dict[str, str]:
    line, league = record.batting, season.league
    games = season.games or max(one.batting.games for one in season.records) or FULL_SEASON
    scale = max(FULL_SEASON / games, 1)
    strikeouts = rates.strikeout / max(talent.league_rates(league).strikeout, TINY)
    return {
        cards.OBR.key: grade(talent.speed(record, league), *BY_SPEED),
        cards.STL.key: grade(line.steals * scale, *BY_STEALS),
        cards.SAC.key: grade(sacrifice_bunts(line, league) * scale, *BY_SACRIFICES),
        cards.HIT_AND_RUN.key: grade(strikeouts, *BY_STRIKEOUTS),
    }


def _usual_outings(line: Pitching) -> tuple[float, float]:
    """His outs in a start, and in relief."""
    reliefs = max(line.games - line.starts, 0)
    start = talent.against(line.outs, line.starts + reliefs / RELIEFS_A_START, USUAL_START, DOUBT_OF_STARTS)
    starting = min(start, OUTS_A_GAME if line.starts else LONGEST_RELIEF)
    left = line.outs - line.starts * starting
    relieving = talent.against(left, reliefs, start / RELIEFS_A_START, DOUBT_OF_RELIEFS)
    return starting, clamp(relieving, SHORTEST_RELIEF, LONGEST_RELIEF)


def stamina(line: Pitching, league: League) -> dict[str, str]:
    everyone, (starting, relieving) = league.pitching, _usual_outings(line)

    def an_out(own: int, leagues: int, usual: float) -> float:
        return talent.against(
            own, line.outs, leagues / everyone.outs if everyone.outs else usual, DOUBT_OF_OUTS
        )

    earned = an_out(line.earned_runs, everyone.earned_runs, USUAL_EARNED_RUNS)
    runners = an_out(line.hits + line.walks, everyone.hits + everyone.walks, USUAL_RUNNERS)
    by_formula = SR_FOR_ERA * OUTS_A_GAME * earned + runners * starting
    # The formula alone would leave no one the complete games that he pitched.
    cost = RUNS_AN_EARNED_RUN * earned + runners + 1 / 3  # of an out: a point a run, a runner and an inning
    finished = line.complete_games / (line.starts + 2)
    sr = max(by_formula, cost * starting * (ROOM_IN_A_START + ROOM_TO_FINISH * finished))
    return {
        cards.SR.key: str(round(clamp(sr, LEAST_STAMINA, MOST_SR))),
        cards.RR.key: str(round(clamp(ROOM_IN_RELIEF * cost * relieving, LEAST_STAMINA, MOST_RR))),
        cards.INNINGS_A_START.key: f"{max(starting, SHORTEST_START) / 3:.1f}",
        cards.INNINGS_IN_RELIEF.key: f"{relieving / 3:.1f}",
    }


def _errors_wanted(league: League) -> float:
    """As many as give the league its runs. The game's errors cost more than real ones, so often fewer."""
    line, games, real = league.batting, league.pitching.outs / OUTS_A_GAME, talent.league_errors(league)
    if not (games and line.runs):
        return real
    a_game = A_BASE_RUN * runs.base_runs(talent.league_rates(league), ADVANCES)
    a_game -= LOST_RUNNING + LOST_BUNTING * talent.bunts(line, league)
    wanted = (line.runs - games * a_game - A_HOME_RUN * line.home_runs) / AN_ERROR
    return clamp(wanted, FEWEST_ERRORS * real, MOST_ERRORS * real)


def usual_errors(league: League) -> dict[Position, float]:
    """The average E at each position, from its share of the errors and the checks that it gets."""
    rates, errors = talent.league_rates(league), {line.position: line.errors for line in league.fielding}
    throws = league.batting.plate_appearances * len(POSSIBLE) / 20  # those on which the d20 allows an error
    if not (throws and any(errors.get(at) for at in FIELD)):
        return dict.fromkeys(FIELD, USUAL_E)
    hits_to = dict.fromkeys(OUTFIELD, HITS_TO_THE_OUTFIELD * (rates.hit - rates.home_run) / len(OUTFIELD))
    checks = {
        at: throws * max(rates.in_play_out * TESTED[at] + hits_to.get(at, 0), FEWEST_CHECKS) for at in FIELD
    }
    wanted, scale = _errors_wanted(league), 1.0
    for _ in range(REFINEMENTS):  # no one is worse than E10, so other positions make up for any that would be
        scale *= wanted / sum(min(scale * errors.get(at, 0), MOST_FAILED * checks[at]) for at in FIELD)
    return {at: WORST_E * min(scale * errors.get(at, 0) / checks[at], 1) for at in FIELD}


def _positions(record: Record, pitches: bool) -> list[Position]:
    """An outfielder is rated in every field. A player of whom nothing is known may play anywhere."""
    listed = [*record.player.positions, *(line.position for line in record.fielding)] or list(FIELD[1:])
    if any(at in OUTFIELD for at in listed):
        listed += OUTFIELD
    if pitches:
        listed.append(Position.PITCHER)
    return [at for at in dict.fromkeys(listed) if at in FIELD] or [Position.FIRST_BASE]


def fielding(record: Record, league: League, usual: dict[Position, float], pitches: bool) -> dict[str, str]:
    cells: dict[str, str] = {}
    for at in _positions(record, pitches):
        glove = talent.glove(record, league, at) or (STRANGER if record.fielding else Glove())
        cells[cards.ERRORS[at].key] = f"E{min(round(usual[at] * glove.errors), WORST_E)}"
        cells[cards.CLUTCH[at].key] = grade(glove.range, *BY_RANGE)
        if at in OUTFIELD:
            cells.setdefault(cards.OUTFIELD_ARM.key, grade(glove.arm, *BY_ASSISTS))
        elif at is Position.CATCHER:
            caught = glove.arm * (1 - talent.steals_safe(league))
            cells[cards.CATCHER_ARM.key] = grade(caught, *BY_RUNNERS_CAUGHT)
    return cells
