"""The Z Chart of unusual plays. It is reached only with a runner on base."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BATTER, FIRST, SECOND, THIRD, Ball, Event, Fact, Mark, Move, Play
from pressbox_rules.baseball.plays import BATTER_OUT, BATTER_SAFE, advances
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position
from pressbox_rules.games.statis_pro.rules import fatigue, fielding, ratings
from pressbox_rules.games.statis_pro.rules.dice import D6
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

P, C, FIRST_BASE, SECOND_BASE, THIRD_BASE, SS, LF, CF, RF = FIELD
INJURED = "injured "  # begins the key of a mark that keeps a player out for the rest of a series

DOUBLE_PLAY_BALLS = {45: FIRST_BASE, 46: SECOND_BASE, 47: SS, 48: THIRD_BASE, 51: P, 52: P}
# By each range's last number: the fielder, and the worst E that makes the play.
HARD_CHANCES = {
    54: (FIRST_BASE, 3),
    56: (SECOND_BASE, 3),
    58: (SS, 4),
    62: (THIRD_BASE, 5),
    66: (LF, 1),
    72: (CF, 2),
    76: (RF, 2),
}
TOO_SLOW_TO_TURN_TWO = ("CD1", "CD2")
TRIPLE_PLAY_TOTALS = range(2, 7)
LONG_RAIN_DELAYS = (21, 22, 23)
TRIPLE_PLAY_LINERS = {"12-": SS, "1-3": THIRD_BASE, "-23": SECOND_BASE, "123": P}
# Who is hurt, and the bases of the hit that hurts him. With none it is a foul.
INJURIES = {
    78: (P, 1),
    81: (C, 0),
    82: (FIRST_BASE, 0),
    83: (SECOND_BASE, 1),
    84: (SS, 1),
    85: (THIRD_BASE, 0),
    86: (LF, 2),
    87: (CF, 2),
    88: (RF, 2),
}


def unusual_play(state: State, table: Table, number: int) -> Sequence[Fact]:
    table.why.append(f"Z chart, {number} (rulebook)")
    facts: Sequence[Fact]
    if number <= 26:
        facts = _umpires_and_weather(state, number)
    elif 32 <= number <= 36:
        facts = _on_the_bases(state, number)
    elif number <= 44:
        facts = _oddity(state, number)
    elif number in DOUBLE_PLAY_BALLS:
        facts = _double_play_ball(state, table, DOUBLE_PLAY_BALLS[number])
    elif number <= 76:
        by, worst = next(chance for last, chance in HARD_CHANCES.items() if number <= last)
        facts = [_hard_chance(state, table, by, worst)]
    elif number == 77:
        facts = _triple_play_ball(state, table)
    else:
        facts = _injury(state, *INJURIES[number])
    return facts or [announce("Nothing doing", f"Z play {number} needs other runners. Roll again.")]


def _noted(play: Play, note: str) -> Play:
    return replace(play, note=note)


def _name(state: State, position: Position) -> str:
    return running.fielder(state, position).surname


def _eject(state: State, position: Position) -> Mark:
    return must_leave(state.fielding, running.fielder(state, position), "is ejected")


def _eject_batter(state: State) -> Mark:
    return must_leave(state.batting, state.batter, "is ejected")


def _umpires_and_weather(state: State, number: int) -> Sequence[Fact]:
    match number:
        case 11 | 12 | 16:
            position = C if number == 11 else P
            return [_eject(state, position), announce("Ejection", f"{_name(state, position)} is thrown out.")]
        case 13 | 15:
            return [_eject_batter(state), announce("Ejection", f"{state.batter.surname} is thrown out.")]
        case 14:
            note = "The pitcher, catcher and first baseman argue, and all are ejected."
            return [*(_eject(state, one) for one in (P, C, FIRST_BASE)), _noted(plays.hit(state, 1), note)]
        case 17:
            note = f"Ball four is called as {_name(state, P)} licks his fingers."
            return [_noted(plays.free_pass(state), note)]
        case 18:
            return [_ruled_out("The umpire finds his bat illegal.")]
    steps = 2 if number in LONG_RAIN_DELAYS else 1
    return [*fatigue.rain_delay(state, steps), announce("Rain delay", f"Each pitcher's PB drops by {steps}.")]


def _ruled_out(note: str) -> Play:
    """Rule 9.09(b) gives the catcher the putout."""
    return Play(Event.OUT, (replace(BATTER_OUT, fielders=(C,)),), note=note)


def _on_the_bases(state: State, number: int) -> Sequence[Fact]:
    if (THIRD if number == 36 else FIRST) not in state.occupied:
        return ()
    others = [Move(base, base + 1, cause=Event.OTHER_ADVANCE) for base in state.occupied if base != FIRST]
    match number:
        case 32:
            note = f"{_name(state, SS)} disputes it and is ejected."
            return [_eject(state, SS), _noted(running.steal(plays.forced(state)), note)]
        case 33:
            note = f"{state.batter.surname} disputes it and is ejected."
            return [_eject_batter(state), _noted(fielding.caught_stealing(FIRST), note)]
        case 34:
            rundown = Move(FIRST, FIRST, out=True, fielders=(P, FIRST_BASE, SECOND_BASE, FIRST_BASE))
            return [Play(Event.PICKOFF, (*(move for move in others if move.scores), rundown))]
        case 35:
            rundown = Move(FIRST, FIRST, out=True, fielders=(P, FIRST_BASE, SS))
            return [Play(Event.PICKOFF, (rundown, *others))]
    return [running.fielded(running.pickoff(THIRD), Position.UNKNOWN, (C, THIRD_BASE))]


def _oddity(state: State, number: int) -> Sequence[Fact]:
    match number:
        case 27 if FIRST in state.occupied:
            return [_single_and_out(state, SECOND, "The batter had a double, but passed the runner.")]
        case 27:
            return [plays.hit(state, 2)]
        case 28 | 37:
            return [_strike_three_gets_away(state, Event.WILD_PITCH if number == 28 else Event.PASSED_BALL)]
        case 31:
            return [_single_and_out(state, FIRST, "The batter reached second, but never touched first.")]
        case 38:
            return [_single_and_out(state, SECOND, "The batter took too wide a turn at first.")]
        case 41:
            return [_ruled_out("He runs into his own dribbler.")]
        case 42 if state.bases.startswith("12"):
            moves = (Move(FIRST, SECOND, out=True, fielders=(SECOND_BASE,)), BATTER_SAFE)
            return [Play(Event.SINGLE, moves, Ball.GROUND, note="The ball strikes the runner.")]
        case 43:
            return [plays.free_pass(state, Event.INTERFERENCE)]
        case 44:
            return [Play(Event.OUT, (BATTER_OUT,), note="A fan reaches over and spoils the catch.")]
    return ()


def _single_and_out(state: State, where: int, note: str) -> Play:
    """The runners take two bases before the batter is put out."""
    out = Move(BATTER, where, out=True, fielders=(FIRST_BASE,))
    return Play(Event.SINGLE, (*advances(state.occupied, 2), out), note=note)


def _strike_three_gets_away(state: State, pitch: Event) -> Play:
    runners = [replace(move, cause=pitch) for move in advances(state.occupied)]
    may_run = state.outs == 2 or FIRST not in state.occupied
    batter = replace(BATTER_SAFE, cause=pitch) if may_run else BATTER_OUT
    note = "It is a wild pitch." if pitch is Event.WILD_PITCH else "It is a passed ball."
    return Play(Event.STRIKEOUT, (batter, *runners), note=note)


def _double_play_ball(state: State, table: Table, by: Position) -> Sequence[Fact]:
    if FIRST not in state.occupied:
        return ()
    if state.outs < 2 and ratings.clutch(state, table, by).read() not in TOO_SLOW_TO_TURN_TWO:
        return [fielding.double_play(state, by)]
    return [fielding.groundout(by, *advances(state.occupied))]


def _hard_chance(state: State, table: Table, by: Position, worst: int) -> Play:
    made = ratings.error_number(state, table, by) <= worst
    table.why.append(f"A hard chance that takes E{worst} or better (rulebook)")
    note = f"A fine play by {_name(state, by)}." if made else f"It is too much for {_name(state, by)}."
    if by in OUTFIELD:
        return _noted(fielding.catch(by) if made else fielding.hit_to(state, 2, by, runners_take=3), note)
    groundout = fielding.groundout(by, *advances(state.occupied))
    return _noted(groundout if made else fielding.hit_to(state, 1, by), note)


def _triple_play_ball(state: State, table: Table) -> Sequence[Fact]:
    if state.bases not in TRIPLE_PLAY_LINERS:
        return ()
    caught = 1
    if state.outs == 0:
        table.news = "Line drive"
        (total,) = table.roll("Line drive! 2 to 6 is a triple play", (D6, D6))
        caught = 2 if total in TRIPLE_PLAY_TOTALS else 1
        table.why.append(f"A roll of {total}: a {'triple' if caught == 2 else 'double'} play (rulebook)")
    by = TRIPLE_PLAY_LINERS[state.bases]
    return [fielding.catch_and_double_off(by, Ball.LINE, *state.occupied[:caught])]


def _injury(state: State, position: Position, bases: int) -> Sequence[Fact]:
    player = running.fielder(state, position)
    marks = (
        must_leave(state.fielding, player, "is injured"),
        Mark(f"{INJURED}{state.fielding.value} {player.id}", "series"),
    )
    if not bases:
        how = "by a foul tip" if position is C else "going after a foul"
        return [*marks, announce("Injury", f"{player.surname} is hurt {how}.")]
    hit = fielding.hit_to(state, bases, position, note=f"{player.surname} is hurt on the play.")
    return [*marks, replace(hit, ball=Ball.LINE if bases == 1 else None)]
