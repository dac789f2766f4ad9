"""Errors: an 18 or 19 on the d20, with an Out or a hit, tests a fielder."""

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Ball, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.games.statis_pro.rules import fielding
from pressbox_rules.games.statis_pro.rules.dice import D6, D20
from pressbox_rules.games.statis_pro.rules.ratings import WORST_E, error_number
from pressbox_rules.table.odds import chances
from pressbox_rules.table.table import Table

POSSIBLE = (18, 19)
# The fielder for each total of the 2d6, from 2 up.
_FIELDERS = ("1B", "1B", "P", "CF", "3B", "SS", "2B", "LF", "C", "RF", "SS")
HIT_TO = dict(enumerate(map(Position.named, _FIELDERS), start=2))
VERDICTS = ("no error", "one-base error", "two-base error")  # by the bases given
# Each fielder's share of the checks that the 2d6 decide.
TESTED = {
    at: float(sum(chance for total, chance in chances(D6, D6).items() if HIT_TO[total] is at)) for at in FIELD
}


def check_out(state: State, table: Table) -> Play:
    """If the fielder makes the play, every runner moves up."""
    table.news = "Possible error"
    by = _roll_for_fielder(table)
    table.news = f"Hit to {running.fielder(state, by).surname}"
    in_the_air = by in OUTFIELD
    if bases := _bases_given(state, table, by):
        return running.reach_on_error(state, bases, by, Ball.FLY if in_the_air else Ball.GROUND)
    moves = plays.advances(state.occupied)
    return fielding.catch(by, *moves) if in_the_air else fielding.groundout(by, *moves)


def check_hit(state: State, table: Table, bases: int, field: Position) -> Play:
    """The hit stands either way. Fielded cleanly, it gives no one an extra base."""
    play = fielding.hit_to(state, bases, field)
    if running.wins_the_game(state, play):
        return play
    by = field or _roll_for_fielder(table)
    play = fielding.hit_to(state, bases, by)
    extra = _bases_given(state, table, by)
    return running.with_error(state, play, extra, by) if extra else play


def _roll_for_fielder(table: Table) -> Position:
    (total,) = table.roll("Possible error. Who is it hit to?", (D6, D6))
    table.why.append(f"Error check, a roll of {total}: hit to {HIT_TO[total].words} (rulebook)")
    return HIT_TO[total]


def _bases_given(state: State, table: Table, by: Position) -> int:
    """1 to 10 may be a one-base error and 11 to 20 a two-base one, on the same scale."""
    rating = error_number(state, table, by)
    name = running.fielder(state, by).surname
    (d20,) = table.roll(f"Can {name} ({by.short}, E{rating}) handle it?", (D20,))
    half, place = divmod(d20 - 1, WORST_E)
    bases = half + 1 if place < rating else 0
    table.why.append(f"A roll of {d20} against E{rating}: {VERDICTS[bases]} (rulebook)")
    return bases
