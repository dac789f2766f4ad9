"""The book's tables from statistics to ratings: Using Big League Players, and League Play."""

from pressbox_rules.games.baseball_strategy.rules.cards import (
    ACE,
    FIRST_LINE,
    PLATOON_POINTS,
    SECOND_LINE,
    SLOW,
)

POWER_BY_AT_BATS_A_HOME_RUN = {16: "-3", 22: "-2", 30: "-1", 50: "0", 75: "+1", 100: "+2"}
SPEED_BY_AT_BATS_A_STEAL = {10: "F3", 25: "F2", 40: "F1", 60: "F0"}
THROWING_BY_PERCENT_CAUGHT = {50: "3", 30: "2"}
GRADE_BY_EARNED_RUN_AVERAGE = {2.25: ACE, 3.25: FIRST_LINE}
GRADE_BY_WINS_A_LOSS = {3: ACE, 1.5: FIRST_LINE}
FEWEST_DECISIONS = 9
FIELDERS, EXCELLENT_FIELDERS, POOR_FIELDERS = 15, 5, 3  # on a typical team
TYPICAL_FIELDING = 0.978  # the big leagues' average in the book's day
# House: a team has one more excellent fielder for each step in its record, and in its league's fielding.
WINNING_STEP, FIELDING_STEP = 0.05, 0.004
MOST_STEPS, MOST_LEAGUE_STEPS_DOWN = 2, 6


def batting_average(hits: float, at_bats: float) -> str:
    """As a card prints it."""
    return _printed(int(1000 * hits / at_bats + 0.5) if at_bats > 0 else 0)


def average_against(average: str, bats: str, throws: str) -> str:
    """Paragraph 1. House: a switch hitter always gains, and an unknown hand changes nothing."""
    shift = -PLATOON_POINTS if bats == throws else PLATOON_POINTS
    return _printed(round(1000 * float(average)) + (shift if bats else 0))


def _printed(points: int) -> str:
    return "1.000" if points >= 1000 else f".{max(points, 0):03}"


def power_rating(home_runs: float, at_bats: float) -> str:
    """Paragraph 2."""
    return _by_ratio(POWER_BY_AT_BATS_A_HOME_RUN, home_runs, at_bats) or "+3"


def speed_rating(steals: float, at_bats: float) -> str:
    """Paragraph 3."""
    return _by_ratio(SPEED_BY_AT_BATS_A_STEAL, steals, at_bats) or SLOW


def _by_ratio(ratings: dict[int, str], count: float, at_bats: float) -> str | None:
    return next((rating for every, rating in ratings.items() if count > 0 and count * every >= at_bats), None)


def fielding_ratings(winning: float = 0.5, league_fielding: float = TYPICAL_FIELDING) -> list[str]:
    """Paragraph 4: those of a team's fifteen fielders, best first.

    The book varies them by the standings and by judgement, and gives a pennant winner seven excellent ones.
    """
    team = max(-MOST_STEPS, min(round((winning - 0.5) / WINNING_STEP), MOST_STEPS))
    league = round((league_fielding - TYPICAL_FIELDING) / FIELDING_STEP)
    league = max(-MOST_LEAGUE_STEPS_DOWN, min(league, MOST_STEPS))
    excellent, poor = max(EXCELLENT_FIELDERS + team + league, 0), POOR_FIELDERS - min(league, 0) // 2
    return ["4"] + ["3"] * excellent + ["2"] * (FIELDERS - 1 - excellent - poor) + ["1"] * poor


def throwing_rating(caught: float, tries: float) -> str:
    """Paragraph 5."""
    earned = (rating for least, rating in THROWING_BY_PERCENT_CAUGHT.items() if 100 * caught >= least * tries)
    return next(earned, "1") if tries > 0 else "1"


def earned_run_average(earned_runs: float, outs: float) -> float:
    """To two places, as it is published."""
    return round(27 * earned_runs / outs, 2) if outs > 0 else float("inf")


def grade_by_earned_runs(earned_runs: float, outs: float) -> str:
    """League Play, paragraph 3."""
    average = earned_run_average(earned_runs, outs)
    earned = (grade for most, grade in GRADE_BY_EARNED_RUN_AVERAGE.items() if average <= most)
    return next(earned, SECOND_LINE)


def grade_by_decisions(wins: int, losses: int) -> str | None:
    """The same paragraph's other method. None until he has nine decisions."""
    if wins + losses < FEWEST_DECISIONS:
        return None
    earned = (grade for ratio, grade in GRADE_BY_WINS_A_LOSS.items() if wins >= ratio * losses)
    return next(earned, SECOND_LINE)
