"""Taking the Extra Base: after a hit, each fast runner and the batter may try for one more."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, HOME, REMEMBERED_PLAYS, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import stakes, wins_a_run, worth
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Solver
from pressbox_rules.games.baseball_strategy.computer.play_values import left_by
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.charts import D6, SAFE
from pressbox_rules.games.baseball_strategy.rules.field import in_the_field
from pressbox_rules.games.baseball_strategy.rules.options import EXTRA_BASE
from pressbox_rules.games.baseball_strategy.rules.outcomes import situation
from pressbox_rules.table.odds import chart_chance, percent
from pressbox_rules.table.table import Table

WORTH_A_TRY = 0.02  # runs


def tries(state: State, table: Table, play: Play) -> Play:
    if EXTRA_BASE not in table.rules:
        return play
    tried: set[int] = set()
    while going := _next_to_try(state, table, play, tried):
        start, end = going
        runner = state.player_on(start)
        speed = cards.cited(table, state.batting, runner, "speed")
        (die,) = table.roll(
            f"{play.event.value.capitalize()}. {runner.surname} tries for {BASE_NAMES[end]}", (D6,)
        )
        safe = table.look_up("extra-base", speed, die) == SAFE
        play = running.with_extra_base(play, start, not safe)
        # Behind a throw at another runner he has only taken the base, not stretched his hit (rule 9.06(b)).
        if start == BATTER and safe and not tried:
            play = replace(play, event=plays.HITS[end])
        tried.add(start)
    return play


@lru_cache(REMEMBERED_PLAYS)
def _with_room(play: Play, bases: str, outs: int) -> list[tuple[int, int]]:
    """Each who has an open base ahead: where he began, and that base."""
    ends = running.standing(situation(bases, outs), play) if outs + play.outs < 3 else {}
    return [(start, end + 1) for start, end in ends.items() if end + 1 not in ends.values()]


def _next_to_try(state: State, table: Table, play: Play, tried: set[int]) -> tuple[int, int] | None:
    """The base he began on and the one he tries for."""
    needed, going = state.runs_to_win, []
    if needed is not None and play.runs >= needed:
        return None
    for start, end in _with_room(play, state.bases, state.outs):
        if start not in tried:
            speed = cards.text(table, state.batting, state.player_on(start), "speed")
            if speed != cards.SLOW:
                going.append((start, end, speed))
    if not going:
        return None
    text, options, details = "Try for an extra base?", [BASE_NAMES[end] for _, end, _ in going], []
    if table.explaining:
        hit = f"{play.event.value.capitalize()} by {state.batter.surname}. {text}"
        text = "Anyone else for an extra base?" if tried else hit
        options = [f"{state.player_on(start).surname} tries for {BASE_NAMES[end]}" for start, end, _ in going]
        chances = (chart_chance(table, "extra-base", speed, (D6,), SAFE.__eq__) for _, _, speed in going)
        details = ["", *map(percent, chances)]
    taken = table.choose(
        state.batting, text, ["Hold", *options], details, lambda: _best_try(state, table, play, going)
    )
    return going[taken - 1][:2] if taken else None


@lru_cache(16)
def _safe_chance(board: Solver, speed: str) -> float:
    chart = board.charts["extra-base"]
    return [chart.cell(speed, row).text for row in chart.form.rows].count(SAFE) / len(D6.faces)


@lru_cache(REMEMBERED_PLAYS)
def _endings(play: Play, bases: str, outs: int, start: int) -> list[tuple[str, int, int]]:
    """If he is safe, and if he is out."""
    return [left_by(running.with_extra_base(play, start, out), bases, outs) for out in (False, True)]


def _best_try(state: State, table: Table, play: Play, going: Sequence[tuple[int, int, str]]) -> int:
    at, bases, outs = stakes(state), state.bases, state.outs
    board = in_the_field(state, table).board
    worths = [worth(at, *left_by(play, bases, outs)) + WORTH_A_TRY * wins_a_run(at, bases, outs)]
    for start, _, speed in going:
        chance, (safe, out) = _safe_chance(board, speed), _endings(play, bases, outs, start)
        worths.append(chance * worth(at, *safe) + (1 - chance) * worth(at, *out))
    return worths.index(max(worths))


def out_at_home(play: Play) -> bool:
    return any(
        move.out and move.end == HOME and not move.force for move in play.moves if play.event in HIT_BASES
    )
