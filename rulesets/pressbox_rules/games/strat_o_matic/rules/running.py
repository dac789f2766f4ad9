"""Runners who try for a base: one more on a hit or a fly, and steals."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, HOME, Event, Move, Play
from pressbox_rules.baseball.running import with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import ROUT, Stakes, rough_stakes, stakes, worth, worth_after
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.cards import AVERAGE_RATINGS
from pressbox_rules.games.strat_o_matic.rules.dice import within
from pressbox_rules.table.asks import Call
from pressbox_rules.table.caches import for_the_latest
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import NO_CARD, Table

TWO_OUT_BONUS = 2
# How often the computer sends a runner of each rating when the odds favour it. A third as often when
# they fall short by no more than NEAR_ENOUGH, and less for the bases after second.
EAGERNESS = {"AAA": 0.6, "AA": 0.4, "A": 0.27, "B": 0.2, "C": 0.12, "D": 0.05, "E": 0.01}
TEMPER = {"second": 1.0, "third": 0.25, "home": 0.03}
NEAR_ENOUGH = 0.1

Group = tuple[int, ...]  # the bases of runners who go together, lead runner first
Grades = tuple[str | None, ...]  # what the cards of the runners on first, second and third say
Throw = tuple[int, float, float]  # a runner's base, the wins lost if he is out, and how much better safe is


def sent(state: State, table: Table, held: Play, start: int, to: int, lead_in: str, bonus: int = 0) -> bool:
    """Whether his manager sends the runner who began on `start`. `held` is the play if he does not."""

    def advice() -> int:
        return worth_trying(state, held, start, _running_top(state, table, start, bonus) / 20)

    if not table.explaining:
        return bool(table.choose(state.batting, "Does he run?", ("Hold", "Try"), (), advice))
    text = f"{lead_in} Does {state.player_on(start).surname} run?"
    options = (f"Hold at {BASE_NAMES[to - 1]}", f"Try for {BASE_NAMES[to]}")
    odds = _running_odds(state, table, start, bonus)
    return bool(table.choose(state.batting, text, options, ("", odds), advice))


def worth_trying(state: State, held: Play, start: int, chance: float) -> bool:
    safe, out = (
        worth_after(state, with_extra_base(held, start)),
        worth_after(state, with_extra_base(held, start, True)),
    )
    return chance * safe + (1 - chance) * out > worth_after(state, held)


def beats_throw(state: State, table: Table, start: int, to: int, bonus: int = 0, lead_in: str = "") -> bool:
    """A d20 within his running rating."""
    top = min(ratings.running(state, table, start) + bonus, 20)
    text = f"{lead_in} {state.player_on(start).surname} runs for {BASE_NAMES[to]}: safe on 1-{top}"
    return within(table, text.lstrip(), top)


def target(state: State, table: Table, text: str) -> int:
    """The batter is out and every runner is going. The base of the one that the defence throws for."""

    def worth_of(base: int) -> float:
        others = plays.advances(other for other in state.occupied if other != base)
        safe, out = (
            worth_after(state, Play(Event.OUT, (plays.BATTER_OUT, Move(base, base + 1, out), *others)))
            for out in (False, True)
        )
        return out + (safe - out) * _running_top(state, table, base) / 20

    odds = {base: _running_odds(state, table, base) for base in state.occupied}
    return _throw_for(state, table, text, odds, worth_of)


def _throw_for(
    state: State, table: Table, text: str, odds: dict[int, str], worth_of: Callable[[int], float]
) -> int:
    bases = list(odds)
    labels = [f"{BASE_NAMES[base + 1].capitalize()}, for {state.player_on(base).surname}" for base in bases]
    details = list(odds.values())
    return bases[
        table.choose(state.fielding, text, labels, details, lambda: bases.index(min(bases, key=worth_of)))
    ]


def _running_top(state: State, table: Table, start: int, bonus: int = 0) -> int:
    return min(ratings.guess_running(state, table, start) + bonus, 20)


def _running_odds(state: State, table: Table, start: int, bonus: int = 0) -> str:
    if not table.explaining or not ratings.is_known(table, state.batting, state.player_on(start), "running"):
        return ""
    return percent(Fraction(_running_top(state, table, start, bonus), 20))


def hit_bonus(state: State) -> int:
    return TWO_OUT_BONUS if state.outs == 2 else 0


@cache
def stealers(on: tuple[int, ...]) -> tuple[Group, ...]:
    """Who may go, of the runners on these bases. The plainest steal is listed first."""
    groups = [(base,) for base in reversed(on) if base + 1 not in on]
    return (*groups, *([on[:2]] if len(on) > 1 else []), *([on] if len(on) > 2 else []))


def steal_call(state: State, table: Table, at: Stakes) -> Call:
    detail = ""
    if table.explaining and len(groups := stealers(state.occupied)) == 1:
        detail = _steal_odds(state, table, groups[0][0])
    return Call(
        "steal", "Steal", state.batting, detail, _urge(state, table, at)[0] if table.advising else 0.0
    )


def called_steal(state: State, table: Table) -> Play:
    groups = stealers(state.occupied)
    labels = [_label(state, group) for group in groups]
    details = [_steal_odds(state, table, group[0]) if len(group) == 1 else "" for group in groups]
    picked = table.choose(
        state.batting, "Who goes?", labels, details, lambda: _urge(state, table, rough_stakes(state))[1]
    )
    return steal(state, table, *groups[picked])


def steal(state: State, table: Table, *bases: int) -> Play:
    """The runners on these bases go, and the defence throws for one of them."""

    def worth_of(base: int) -> float:
        safe, out = _steal_worths(stakes(state), state.occupied, state.outs, bases, base)
        grade = ratings.guess(table, state.batting, state.player_on(base), "stealing")
        return out + (safe - out) * _chance(table.charts["stealing"], base, grade)

    odds = {base: _steal_odds(state, table, base) for base in bases}
    base = _throw_for(state, table, "The runners are going. Where is the throw?", odds, worth_of)
    to = BASE_NAMES[base + 1]
    span = table.look_up("stealing", to, ratings.stealing(state, table, base))
    if within(table, f"{state.player_on(base).surname} steals {to}: safe on {span}", ratings.top_of(span)):
        return running.steal(bases)
    return running.steal(bases, caught=base)


def _label(state: State, group: tuple[int, ...]) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    if len(group) == 3:
        return "Triple steal"
    return f"Double steal of {BASE_NAMES[group[1] + 1]} and {BASE_NAMES[group[0] + 1]}"


def _steal_odds(state: State, table: Table, base: int) -> str:
    runner = state.player_on(base)
    if not table.explaining or not ratings.is_known(table, state.batting, runner, "stealing"):
        return ""
    cell = table.peek(
        "stealing", BASE_NAMES[base + 1], ratings.guess(table, state.batting, runner, "stealing")
    )
    return percent(Fraction(ratings.top_of(cell.text), 20)) if cell else ""


def _chance(chart: Chart, base: int, grade: str) -> float:
    """The house chart speaks for a printed one that has not been read out."""
    return ratings.top_of(chart.cells[BASE_NAMES[base + 1], grade].text) / 20


def _urge(state: State, table: Table, at: Stakes) -> tuple[float, int]:
    """How often to steal, and which of `stealers` go."""
    hand = table.cards[state.batting]
    grades: Grades = ()
    for runner in state.runners:
        grades += (hand.get(runner.player, NO_CARD).cells.get("stealing") if runner else None,)
    return _weigher(table.charts["stealing"])(at, state.occupied, state.outs, grades)


@for_the_latest
def _weigher(chart: Chart) -> Callable[[Stakes, Group, int, Grades], tuple[float, int]]:
    chances = {(base, grade): _chance(chart, base, grade) for base in (1, 2, 3) for grade in EAGERNESS}

    @lru_cache(maxsize=8192)
    def weigh(at: Stakes, on: Group, outs: int, grades: Grades) -> tuple[float, int]:
        urges = []
        for temper, throws in _prospects(at, on, outs):
            gain, often = 1.0, 0.0
            for base, lost, swing in throws:  # the defence will make its best throw
                if (grade := grades[base - 1] or "") not in EAGERNESS:
                    grade = AVERAGE_RATINGS["stealing"]
                if (his := chances[base, grade] * swing - lost) < gain:
                    gain, often = his, EAGERNESS[grade] * (1 if his > 0 else (his > -NEAR_ENOUGH * swing) / 3)
            urges.append((often * temper, gain))
        best = max(urges)
        return best[0], urges.index(best)

    return weigh


@lru_cache(maxsize=4096)
def _prospects(at: Stakes, on: tuple[int, ...], outs: int) -> list[tuple[float, list[Throw]]]:
    now, prospects = worth(at, _bases(on), outs), []
    for group in stealers(on):
        worths = {base: _steal_worths(at, on, outs, group, base) for base in group}
        throws = [(base, now - out, safe - out) for base, (safe, out) in worths.items()]
        prospects.append((TEMPER[BASE_NAMES[group[0] + 1]] * (abs(at[1]) < ROUT), throws))
    return prospects


def _steal_worths(at: Stakes, on: tuple[int, ...], outs: int, group: Group, base: int) -> tuple[float, float]:
    """If the runner who is thrown for is safe, and if he is out."""
    ends = tuple(one + (one in group) for one in on)
    rest = tuple(end for one, end in zip(on, ends, strict=True) if one != base)
    out = worth(at, _bases(rest), outs + 1, rest.count(HOME)) if outs < 2 else worth(at, "---", 3)
    return worth(at, _bases(ends), outs, ends.count(HOME)), out


@cache
def _bases(held: tuple[int, ...]) -> str:
    return "".join(str(base) if base in held else "-" for base in (1, 2, 3))
