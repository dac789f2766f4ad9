"""How a team used its pitchers. The figures do not say outright, so some of it is inferred."""

from collections.abc import Sequence
from math import sqrt

from pressbox_rules.baseball.stats import Pitching, TeamSeason

Rates = dict[str, float]  # by the name of a habit

OUTS_A_GAME = 27
RELIEF_OUTS = 10.2  # in a game that the starter does not finish, which has hardly changed since 1901
LEAST_RELIEF = 0.9  # of the team's usual outing, for a man who also started: the rest is off his starts
# So many of the team's are added to a pitcher's own, so that a few games count for little.
USUAL_STARTS, USUAL_OUTS = 1, 60
# Complete games begin above the first of these lengths of start, and all would be at the second.
NEVER_FINISHES, ALWAYS_FINISHES = 18, 26
START_IN_RELIEFS = 4  # a start is about as long as this many relief appearances
THREE_BATTER_RULE = 2020  # its first season


def _reliefs(line: Pitching) -> int:
    return max(line.games - line.starts, 0)


def _games(season: TeamSeason) -> int:
    return max(season.games, 1)


def pitchers(season: TeamSeason) -> dict[str, Rates]:
    staff = {one.player.id: one.pitching for one in season.records if one.pitching and one.pitching.games}
    lines = list(staff.values())
    starts, reliefs = sum(line.starts for line in lines), sum(map(_reliefs, lines))
    outs, runs = sum(line.outs for line in lines), sum(line.runs for line in lines)
    if not outs:
        return {}
    finished = _finished(lines)
    relief = outs / (reliefs + START_IN_RELIEFS * starts)
    if starts >= 0.9 * season.games:  # the whole staff is here
        relief = min(RELIEF_OUTS * starts * (1 - finished), outs / 2) / max(reliefs, 1)
    relief = max(relief, 1)
    start = max((outs - relief * reliefs) / max(starts, 1), relief)
    counted = any(line.complete_games for line in lines)

    def rates(line: Pitching) -> Rates:
        starting, relieving = _lengths(line, start, relief)
        found = {
            "runs_allowed": OUTS_A_GAME * (line.runs + USUAL_OUTS * runs / outs) / (line.outs + USUAL_OUTS),
            "reliefs": _reliefs(line) / _games(season),
            "relief_outs": relieving,
            "saves": line.saves / _games(season),
        }
        if line.starts:
            own = line.complete_games if counted or not finished else line.starts * _by_length(starting)
            found["start_outs"] = starting
            found["complete_games"] = (own + USUAL_STARTS * finished) / (line.starts + USUAL_STARTS)
        return found

    return {player: rates(line) for player, line in staff.items()}


def _lengths(line: Pitching, start: float, relief: float) -> tuple[float, float]:
    """His outs in a start and in relief, from their sum and the team's usual ones.

    A man who did both and went longer than usual mostly did so in relief. A shorter one was an opener.
    """
    starts, reliefs = line.starts, _reliefs(line)
    if not (starts and reliefs):
        outs = line.outs / line.games
        return (min(outs, OUTS_A_GAME), relief) if starts else (start, outs)
    usual = start * starts + relief * reliefs
    stretch = line.outs / usual
    if stretch > 1:
        start = min(start * stretch ** (start * starts / usual), OUTS_A_GAME)
        return start, (line.outs - start * starts) / reliefs
    relief *= max(stretch, LEAST_RELIEF)
    return max((line.outs - relief * reliefs) / starts, 3), relief


def _finished(lines: Sequence[Pitching]) -> float:
    """The share of starts. With none at all, a file may have left them out, so the innings must tell."""
    starts, reliefs = sum(line.starts for line in lines), sum(map(_reliefs, lines))
    if complete := sum(line.complete_games for line in lines):
        return min(complete / max(starts, 1), 1)
    return _by_length(sum(line.outs for line in lines) / max(starts + reliefs / START_IN_RELIEFS, 1))


def _by_length(outs_a_start: float) -> float:
    length = max(outs_a_start - NEVER_FINISHES, 0) / (ALWAYS_FINISHES - NEVER_FINISHES)
    return min(length * sqrt(length), 1)


def relievers_a_game(season: TeamSeason) -> float:
    lines = [one.pitching for one in season.records if one.pitching]
    return sum(map(_reliefs, lines)) / max(sum(line.starts for line in lines), 1)


def team(season: TeamSeason) -> Rates:
    lines, league = [one.pitching for one in season.records if one.pitching], season.league.pitching
    found: Rates = {"fewest_batters": 3} if season.league.year >= THREE_BATTER_RULE else {}
    if any(line.starts for line in lines):
        found["relievers"] = relievers_a_game(season)
        found["league_complete_games"] = _finished([league] if league.complete_games else lines)
        found["closers_saves"] = max(line.saves for line in lines) / _games(season)
    return found


def relief_batters(line: Pitching) -> float:
    """Those whom he faced in relief."""
    return line.batters * _reliefs(line) / max(_reliefs(line) + START_IN_RELIEFS * line.starts, 1)
