"""The ratings on the advanced side, from a player's statistics."""

from collections.abc import Mapping

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.scales import clamp, grade
from pressbox_rules.games.strat_o_matic.cardmaker import grades
from pressbox_rules.games.strat_o_matic.rules.card_odds import AVERAGE_FIELDER
from pressbox_rules.games.strat_o_matic.rules.dice import D20_SIDES
from pressbox_rules.games.strat_o_matic.rules.rating_forms import (
    ADVANCED_AVERAGES,
    ARMS,
    ERROR_RATINGS,
    USUAL_ERRORS,
    errors_key,
    signed,
)

SEASONS_OUTS = 162 * talent.OUTS_A_GAME
# The better the stealer, the more often he gets a lead. Only those who lean far are picked off.
LEADS = {
    "AAA": "*2-9/12",
    "AA": "*2-8/12",
    "A": "*2-7/12",
    "B": "2-6,11/-",
    "C": "2-6/-",
    "D": "2-5/-",
    "E": "2-4/-",
}
SAFE_NUMBERS, WITHOUT_A_LEAD = (7, 19), 4  # faces of the d20
# As multiples of the league's rate: sacrifices that earn C, B and A, and strikeouts that cost B, C and D.
SACRIFICES, STRIKEOUTS = (0.3, 1.0, 2.5), (0.5, 0.85, 1.3)
# Faces of the d20 taken from a runner, by a man with twice the league's assists or runners caught.
OUTFIELD_ARM, CATCHERS_ARM = 6, 7
HOLDS = {"L": -2, "R": 1}  # no season's statistics have pickoffs, so it goes by his hand
DOUBT_OF_PASSED_BALLS = 600  # outs
STARTERS_RELIEF_POW = "3"
RANGE_STRETCH = 2.5  # so that range alone spreads the regulars over all five ratings


def at_bat(record: Record, league: League, stealing: str) -> dict[str, str]:
    usual = max(talent.bunts(league.batting, league), 0.001)
    bunting = grade(talent.bunting(record, league, usual) / usual, SACRIFICES, "DCBA")
    strikeouts = talent.batting_rates(record, league).strikeout / talent.league_rates(league).strikeout
    _, safe = talent.stealing(record, league)
    return {
        "lead": lead(stealing, round(clamp(D20_SIDES * safe, *SAFE_NUMBERS))),
        # A pitcher bunts often because he cannot hit, and not because he is good at it.
        "bunting": max(bunting, "B") if record.player.is_pitcher else bunting,
        "hit and run": grade(strikeouts, STRIKEOUTS, "ABCD"),
    }


def lead(stealing: str, safe_number: int) -> str:
    return f"{LEADS[stealing]} ({safe_number}-{safe_number - WITHOUT_A_LEAD})"


def usual_errors(league: League, position: Position) -> float:
    """In 162 games."""
    line = talent.fielding_at(position, league)
    return SEASONS_OUTS * line.errors / line.outs if line and line.outs else USUAL_ERRORS[position]


def ranges(record: Record, league: League, fielding: Mapping[Position, int]) -> dict[Position, int]:
    """His basic `fielding` counts his errors, and his league's. His range leaves them to his e number."""
    gloves = {line.position: talent.glove(record, league, line.position) for line in record.fielding}
    rated = {
        position: _range(grades.reach(glove, position))
        for position, glove in gloves.items()
        if glove and position in FIELD
    }
    return dict(fielding) | rated


def _range(reach: float) -> int:
    return round(clamp(AVERAGE_FIELDER - RANGE_STRETCH * reach, grades.BEST, grades.WORST))


def in_the_field(record: Record, league: League) -> dict[str, str]:
    """Only where he played or is listed. Elsewhere he has no e number, and so plays the basic X chart."""
    cells: dict[str, str] = {}
    played = [line.position for line in record.fielding]
    for position in dict.fromkeys(at for at in (*played, *record.player.positions) if at in FIELD):
        glove = talent.glove(record, league, position) or talent.Glove()
        errors = min(usual_errors(league, position) * glove.errors, ERROR_RATINGS[-1])
        cells[errors_key(position)] = str(round(errors))
        if position in OUTFIELD:
            cells.setdefault("outfield arm", _arm(OUTFIELD_ARM, glove.arm))
        elif position is Position.CATCHER:
            cells |= {
                "catcher arm": _arm(CATCHERS_ARM, glove.arm),
                "passed ball": _passed_balls(record, league),
            }
    return cells


def on_the_mound(record: Record, point: str) -> dict[str, str]:
    """`point` is his POW."""
    cells = {"hold": signed(HOLDS.get(record.player.throws, 0))}
    return cells | {"relief pow": STARTERS_RELIEF_POW} if point > STARTERS_RELIEF_POW else cells


def _arm(faces: int, multiple: float) -> str:
    return signed(round(clamp(faces * (1 - multiple), ARMS[0], ARMS[-1])))


def _passed_balls(record: Record, league: League) -> str:
    own, everyone = (talent.fielding_at(Position.CATCHER, whose) for whose in (record, league))
    if not (everyone and everyone.outs and everyone.passed_balls):
        return ADVANCED_AVERAGES["passed ball"]
    rate = everyone.passed_balls / everyone.outs
    if own and own.passed_balls is not None:
        rate = talent.against(own.passed_balls, own.outs, rate, DOUBT_OF_PASSED_BALLS)
    return grades.check_number("passed ball", rate)
