"""One turn: a manager's call, or else the five dice, whose card they fall on and what it says."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Ball, Event, Fact, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import OUTFIELD, Position
from pressbox_rules.games.statis_pro.rules import (
    bunts,
    cards,
    clutch,
    errors,
    fielding,
    outs,
    steals,
    z_chart,
)
from pressbox_rules.games.statis_pro.rules.card_lookup import has_ranges, known_result, read_result
from pressbox_rules.games.statis_pro.rules.cards import BATTING, HIGH_SPLITS, LOW_SPLITS, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.chart_forms import NEUTRAL
from pressbox_rules.games.statis_pro.rules.dice import (
    D6,
    NUMBERS,
    SPECIAL_D20,
    Throw,
    roll_number,
    span,
    throw_five,
)
from pressbox_rules.games.statis_pro.rules.extra_bases import extra_bases
from pressbox_rules.games.statis_pro.rules.fatigue import current_pb
from pressbox_rules.games.statis_pro.rules.hit_and_run import AFTER_A_FOUL, hit_and_run, hit_and_run_call
from pressbox_rules.games.statis_pro.rules.ratings import of_batter, pitcher_is_up, throws_left
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

BEST_PB = span(cards.PB_LADDER[0])
HITS = ("1B", "2B", "3B", "HR")
PLATOON_SINGLE = "1B, runners take two"
NEWS = cards.IN_WORDS | {PLATOON_SINGLE: "Single", "Out": "Ball in play"}
BALKS_ON = (1, 2)  # of a d6
# What a 20 with anyone on base leads to, by the total of the two d6.
CLUTCH_BATTING_TOTALS, CLUTCH_DEFENCE_TOTALS, Z_PLAY_TOTALS = span("2-4"), span("5-9"), span("10-12")


def play(state: State, table: Table) -> Sequence[Fact]:
    match table.call(*_runners_calls(state, table), walk_call(state)):
        case "walk":
            return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
        case "steal":
            return steals.steal(state, table)
        case "hit-and-run":
            return hit_and_run(state, table) or _swing(state, table, lowered_by=AFTER_A_FOUL)
        case "bunt":
            return bunts.bunt(state, table)
    return _swing(state, table)


def _runners_calls(state: State, table: Table) -> Iterable[Call]:
    if not state.occupied:
        return ()
    calls = steals.steal_call(state, table), hit_and_run_call(state, table), bunts.bunt_call(state, table)
    return filter(None, calls)


def _swing(state: State, table: Table, lowered_by: int = 0) -> Sequence[Fact]:
    """`lowered_by` comes off the PB roll."""
    text = f"{state.batter.surname} against {state.pitcher.surname}"
    if lowered_by:
        table.news = "Fouled off"
        text = f"{table.news}. The hit and run is off, and {lowered_by} comes off the PB roll"
    throw = throw_five(table, text)
    if throw.d20 == SPECIAL_D20 and state.occupied:
        return _twenty(state, table, throw)
    total = max(throw.total - lowered_by, BEST_PB.start)
    face = PITCHING if _is_on_pitchers_card(state, table, total) else BATTING
    return [_play_for(state, table, _result(state, table, face, throw.number), throw)]


def _twenty(state: State, table: Table, throw: Throw) -> Sequence[Fact]:
    """A 20 with anyone on base sets the PB aside."""
    roll = f"A 20, with {throw.total} on the two dice"
    if throw.total in CLUTCH_BATTING_TOTALS:
        table.why.append(f"{roll}: clutch batting (rulebook)")
        return [clutch.batting(state, table, throw.number)]
    if throw.total in CLUTCH_DEFENCE_TOTALS:
        (first, second), by = throw.d6s, clutch.tested(throw.d6s)
        table.why.append(f"{roll}: clutch defense (rulebook)")
        table.why.append(f"A {first} and a {second} pick the fielder: {by.words} (rulebook)")
        table.news = f"Hit to {running.fielder(state, by).surname}"
        return [clutch.defence(state, table, by, throw.number)]
    table.why.append(f"{roll}: Z play (rulebook)")
    table.news = "Unusual play"
    return z_chart.unusual_play(state, table, throw.number)


def _is_on_pitchers_card(state: State, table: Table, total: int) -> bool:
    if total in BEST_PB and pitcher_is_up(state, table) and not _faces_pb(state, table):
        table.why.append("A pitcher at bat skips the PB roll (rulebook)")
        return False
    if not table.explaining and _is_above_his_card(state, table, total):
        return False
    pb = current_pb(state, table) if total in BEST_PB else None
    on_pitchers = pb is not None and total in span(pb)
    if table.explaining:
        table.why.append(f"PB roll {total}: the {'pitcher' if on_pitchers else 'batter'}'s card (rulebook)")
    return on_pitchers


def _is_above_his_card(state: State, table: Table, total: int) -> bool:
    """Tiring never raises the top of a PB, so for such a total it need not be worked out."""
    printed = table.card(state.fielding, state.pitcher).cells.get(cards.PB.key)
    return printed is not None and total >= span(printed).stop


def _faces_pb(state: State, table: Table) -> bool:
    """Pitcher at Bat: all but the best hitters among them go straight to their own line."""
    batter, scale = state.batter, cards.FACES_PB
    card = table.card(state.batting, batter)
    if scale.key not in card.cells and has_ranges(card, BATTING):
        return False
    question = f"Is {batter.surname} one of the few pitchers who bat against the PB?"
    return table.read(state.batting, batter, scale.key, scale.grades, question).text == "Yes"


def _result(state: State, table: Table, face: Face, number: int) -> str:
    side, player = (state.fielding, state.pitcher) if face is PITCHING else (state.batting, state.batter)
    if number in LOW_SPLITS or number in HIGH_SPLITS:
        known = known_result(table.card(side, player), player, face, number)
        # An unread card is not asked about, since every card begins with hits and ends with outs.
        changeable = known is None or is_changeable(known.text, number)
        if changeable and (changed := _left_or_right(state, table, number)):
            return changed
    return read_result(table, side, player, face, number)


def is_changeable(result: str, number: int) -> bool:
    """Right vs. Left: the batter's Cht number can change a low hit or a high out, on either card."""
    return result.startswith(HITS) if number in LOW_SPLITS else result == "Out"


def split_result(split: str, number: int) -> str | None:
    """A low Cht number makes strikeouts up to it, and a high one makes singles from it on."""
    if split == cards.NO_SPLIT:
        return None
    if int(split) in LOW_SPLITS:
        return "K" if number <= int(split) else None
    return PLATOON_SINGLE if number >= int(split) else None


def _left_or_right(state: State, table: Table, number: int) -> str | None:
    """What the batter's Cht makes of the number against this pitcher, if it changes it."""
    left, right = of_batter(state, table, cards.VS_LEFT), of_batter(state, table, cards.VS_RIGHT)
    if left.known == right.known == cards.NO_SPLIT or pitcher_is_up(state, table):
        return None
    hand, split = ("left", left) if throws_left(state, table) else ("right", right)
    changed = split_result(split.ask(), number)
    if changed:
        split.read(called=f"{state.batter.surname} against a {hand}-hander")
        table.why.append(f"That makes {number} a {NEWS[changed].lower()} (rulebook)")
    return changed


def _play_for(state: State, table: Table, result: str, throw: Throw) -> Play:
    table.news = NEWS[result]
    match result:
        case "K":
            return plays.strikeout()
        case "W":
            return plays.free_pass(state)
        case "HBP":
            return plays.free_pass(state, Event.HIT_BY_PITCH)
        case "HR":
            return plays.hit(state, 4)
        case "Deep":
            return deep_drive(state, table)
        case "BK" if state.occupied and _balks(state, table):
            return running.all_move_up(state, Event.BALK)
        case "WP" if state.occupied:
            return running.all_move_up(state, Event.WILD_PITCH)
        case "CD-C" if state.occupied:
            return clutch.catcher(state, table, roll_number(table, "A test for the catcher"))
        case "Out" | "BK" | "WP" | "CD-C":
            table.news = NEWS["Out"]
            return outs.out(state, table, throw)
    return _hit(state, table, result, throw)


def _balks(state: State, table: Table) -> bool:
    (d6,) = table.roll(f"Does {state.pitcher.surname} balk? He does on 1 or 2", (D6,))
    table.why.append(f"Balk check, a roll of {d6}: {'a balk' if d6 in BALKS_ON else 'an Out'} (rulebook)")
    return d6 in BALKS_ON


def deep_drive(state: State, table: Table) -> Play:
    """A home run, or caught so far out that every runner moves up."""
    home_runs = table.look_up("deep", "home run", state.setup.info.get("park", NEUTRAL))
    if roll_number(table, f"Deep drive! It is gone on {home_runs}") in span(home_runs):
        return plays.hit(state, 4)
    return replace(plays.batter_out(Ball.FLY, *plays.advances(state.occupied)), note="Caught at the wall.")


def _hit(state: State, table: Table, result: str, throw: Throw) -> Play:
    bases, field = int(result[0]), _field(table, result, throw.number)
    if throw.d20 in errors.POSSIBLE:
        return errors.check_hit(state, table, bases, field)
    if result == PLATOON_SINGLE:
        return fielding.hit_to(state, bases, field, runners_take=2)
    if not field:
        return fielding.hit_to(state, bases, field, note="It never leaves the infield.")
    play = fielding.hit_to(state, bases, field)
    return extra_bases(state, table, play, throw.number) if state.occupied else play


def _field(table: Table, result: str, number: int) -> Position:
    """UNKNOWN is the infield. Where the card names no field, the ones die of the number does."""
    if result == "1Bf":
        return Position.UNKNOWN
    if result[-1].isdigit():
        return Position(int(result[-1]))
    infield = result == "1B" and number == NUMBERS[0]
    field = Position.UNKNOWN if infield else OUTFIELD[(number % 10 - 1) % len(OUTFIELD)]
    table.why.append(f"{number} sends it to {'the infield' if infield else field.words} (house)")
    return field
