"""One throw of the five dice: whose card it is on, and what that card says."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Ball, Event, Fact, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro.rules import cards, clutch, errors, fielding, outs, z_chart
from pressbox_rules.games.statis_pro.rules.card_lookup import (
    bats_as_pitcher,
    has_ranges,
    known_result,
    read_result,
)
from pressbox_rules.games.statis_pro.rules.cards import BATTING, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.chart_forms import NEUTRAL
from pressbox_rules.games.statis_pro.rules.dice import D6, Throw, roll_number, span, throw_five
from pressbox_rules.games.statis_pro.rules.digest import digest_of
from pressbox_rules.games.statis_pro.rules.extra_bases import extra_bases
from pressbox_rules.games.statis_pro.rules.matchup import Matchup
from pressbox_rules.games.statis_pro.rules.ratings import of_batter, throws_left
from pressbox_rules.games.statis_pro.rules.stamina import current_pb
from pressbox_rules.table.table import Table

BEST_PB = span(cards.PB_LADDER[0])
HITS = ("1B", "2B", "3B", "HR")
PLATOON_SINGLE = "1B, runners take two"
HITS_TO_A_FIELD = {
    "1Bf": (1, Position.UNKNOWN),
    **{f"{bases}B{field:d}": (bases, field) for bases in (1, 2, 3) for field in fielding.OUTFIELD},
}
STRIKEOUT = plays.strikeout()


def swing(state: State, table: Table, met: Matchup, lowered_by: int = 0) -> Sequence[Fact]:
    """`lowered_by` comes off the PB roll."""
    throw = throw_five(table, _prompt(state, lowered_by) if table.explaining else "")
    (first, second), number = throw.d6s, throw.number
    if throw.d20 == 20 and state.occupied:
        return _twenty(state, table, throw)
    total = max(first + second - lowered_by, 2) if lowered_by else first + second
    if table.explaining or not (result := _at_a_glance(met, total, number)):
        result = _result(
            state, table, PITCHING if _is_on_pitchers_card(state, table, total) else BATTING, number
        )
    if result == "Out":
        return [outs.out(state, table, throw, met.batter.cht)]
    return [STRIKEOUT if result == "K" else _play_for(state, table, result, throw)]


def _at_a_glance(met: Matchup, total: int, number: int) -> str:
    """The usual throw, on whole cards and with no reasons to give. Empty for any other."""
    if number not in met.batter.plain_numbers or not met.pitcher.has_stamina:
        return ""
    on_pitchers = met.batter.faces_pb and met.pb and total in span(met.pb)
    return met.pitcher.pitch[number] if on_pitchers else met.batter.bat[number]


def _prompt(state: State, lowered_by: int) -> str:
    text = f"{state.batter.surname} against {state.pitcher.surname}"
    return f"Fouled off. {text}, PB roll -{lowered_by}" if lowered_by else text


def _twenty(state: State, table: Table, throw: Throw) -> Sequence[Fact]:
    """A 20 with anyone on base sets the PB aside."""
    kind = "clutch batting" if throw.total <= 4 else "clutch defence" if throw.total <= 9 else "Z play"
    table.why.append(f"d20 20 with 2d6 {throw.total}: {kind} (rulebook)")
    if throw.total <= 4:
        return [clutch.batting(state, table, throw.number)]
    if throw.total <= 9:
        return [clutch.defence(state, table, throw)]
    return z_chart.unusual_play(state, table, throw.number)


def _is_on_pitchers_card(state: State, table: Table, total: int) -> bool:
    if total in BEST_PB and not _faces_pb(state, table):
        table.why.append("A pitcher at bat skips the PB roll (rulebook)")
        return False
    pb = current_pb(state, table) if total in BEST_PB else None
    on_pitchers = pb is not None and total in span(pb)
    if table.explaining:
        table.why.append(f"PB roll {total}: the {'pitcher' if on_pitchers else 'batter'}'s card (rulebook)")
    return on_pitchers


def _faces_pb(state: State, table: Table) -> bool:
    """Pitcher at Bat: all but the best hitters among them go straight to their own line."""
    batter, scale = state.batter, cards.FACES_PB
    card = table.card(state.batting, batter)
    if not bats_as_pitcher(card, batter):
        return True
    if scale.key not in card.cells and has_ranges(card, BATTING):
        return False
    question = f"Is {batter.surname} one of the few pitchers who bat against the PB?"
    return table.read(state.batting, batter, scale.key, scale.grades, question).text == "Yes"


def _result(state: State, table: Table, face: Face, number: int) -> str:
    side, player = (state.fielding, state.pitcher) if face is PITCHING else (state.batting, state.batter)
    whole = digest_of(table, side, player)
    plain = (whole.pitch if face is PITCHING else whole.bat)[number]
    if number <= 14 or number >= 85:
        if not (known := plain):
            cell = known_result(table.card(side, player), player, face, number)
            known = cell.text if cell else ""
        # An unread card is not asked for: every card begins with hits and ends with outs.
        changeable = not known or known.startswith(HITS if number <= 14 else "Out")
        if changeable and (changed := _left_or_right(state, table, number)):
            return changed
    return plain if plain and not table.explaining else read_result(table, side, player, face, number)


def _left_or_right(state: State, table: Table, number: int) -> str | None:
    """Right vs. Left: the batter's Cht numbers change a hit or an out, on either card."""
    card = table.card(state.batting, state.batter)
    no_splits = card.cells.get(cards.VS_LEFT.key) == card.cells.get(cards.VS_RIGHT.key) == cards.NO_SPLIT
    if no_splits or bats_as_pitcher(card, state.batter):
        return None
    hand, scale = ("left", cards.VS_LEFT) if throws_left(state, table) else ("right", cards.VS_RIGHT)
    cell = of_batter(state, table, scale).ask()
    if cell.text == cards.NO_SPLIT or not (number <= int(cell.text) <= 14 or number >= int(cell.text) >= 85):
        return None
    changed = "K" if number <= 14 else PLATOON_SINGLE
    table.cite(f"{state.batter.surname} against a {hand}-hander", cell)
    table.why.append(f"That makes {number} a {changed} (rulebook)")
    return changed


def _play_for(state: State, table: Table, result: str, throw: Throw) -> Play:
    if result in HITS_TO_A_FIELD:
        return _hit(state, table, result, throw)
    match result:
        case "W":
            return plays.free_pass(state)
        case "HBP":
            return plays.free_pass(state, Event.HIT_BY_PITCH)
        case "HR":
            return plays.hit(state, 4)
        case "Deep":
            return _deep(state, table)
        case "BK" if state.occupied and _balks(state, table):
            return running.all_move_up(state, Event.BALK)
        case "WP" if state.occupied:
            return running.all_move_up(state, Event.WILD_PITCH)
        case "CD-C" if state.occupied:
            return clutch.catcher(state, table, roll_number(table, "A test for the catcher"))
        case "BK" | "WP" | "CD-C":
            return outs.out(state, table, throw)
    return _hit(state, table, result, throw)


def _balks(state: State, table: Table) -> bool:
    (d6,) = table.roll(f"Does {state.pitcher.surname} balk? He does on 1 or 2", (D6,))
    table.why.append(f"Balk check, d6 {d6}: {'a balk' if d6 <= 2 else 'an Out'} (rulebook)")
    return d6 <= 2


def _deep(state: State, table: Table) -> Play:
    """A home run, or caught so far out that every runner moves up."""
    home_runs = table.look_up("deep", "home run", state.setup.info.get("park", NEUTRAL))
    if roll_number(table, f"Deep drive! It is gone on {home_runs}") in span(home_runs):
        return plays.hit(state, 4)
    return replace(plays.batter_out(Ball.FLY, *plays.advances(state.occupied)), note="Caught at the wall.")


def _hit(state: State, table: Table, result: str, throw: Throw) -> Play:
    bases, field = HITS_TO_A_FIELD.get(result) or (int(result[0]), _field(table, result, throw.number))
    if throw.d20 in errors.POSSIBLE:
        return errors.check_hit(state, table, bases, field)
    if result == PLATOON_SINGLE:
        return fielding.hit_to(state, bases, field, runners_take=2)
    if not field:
        return fielding.hit_to(state, bases, field, note="It never leaves the infield.")
    play = fielding.hit_to(state, bases, field)
    return extra_bases(state, table, play, throw.number) if state.occupied else play


def _field(table: Table, result: str, number: int) -> Position:
    """UNKNOWN is the infield. Where the card names no field, the number already thrown does."""
    infield = result == "1B" and number == 11
    field = Position.UNKNOWN if infield else fielding.OUTFIELD[(number % 10 - 1) % 3]
    table.why.append(f"{number} sends it to {'the infield' if infield else field.words} (house)")
    return field
