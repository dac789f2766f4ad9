"""Stealing or Taking an Extra Base on a Hit. Most tries end with the runner holding."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.expectancy import worth_after
from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    FIRST,
    HOME,
    PLATE_APPEARANCES,
    SECOND,
    THIRD,
    Fact,
    Mark,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.statis_pro import fielding, tactics
from pressbox_rules.games.statis_pro.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.cards import CATCHER_ARM, OBR, STL
from pressbox_rules.games.statis_pro.dice import NUMBERS, roll_number, share, shifted, span
from pressbox_rules.games.statis_pro.ratings import Rating, arm, known_arm, of_runner
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

STEAL_TRIED = "steal tried"
TO_STEAL_THIRD = 6
STEAL_LABELS = {base: f"Steal {BASE_NAMES[base + 1]}" for base in (FIRST, SECOND)}
CATCHER = Position.CATCHER
HEAD_START = 20  # for two out, and again for a hit number that 4 divides
# What the 64 rolls come to when a runner leaves each base.
STEAL_NUMBERS = {FIRST: NUMBERS, SECOND: tuple(shifted(number, TO_STEAL_THIRD) for number in NUMBERS)}


class Try(Enum):
    SAFE = "safe"
    HOLDS = "holds"
    OUT = "out"


def _printed(table: Table, chart: str, column: str, row: str) -> range:
    """Uncited. These charts have no cell that the player is asked for."""
    return span(table.charts[chart].cells[column, row].text)


@lru_cache(512)
def _counts(stealing_from: int | None, safe: range, out: range) -> tuple[int, int]:
    """How many of the 64 rolls are safe, and how many out."""
    numbers = STEAL_NUMBERS[stealing_from] if stealing_from else NUMBERS
    outs = sum([number in out for number in numbers])
    return sum([number in safe and number not in out for number in numbers]), outs


def _odds(safes: int, outs: int) -> str:
    return f"{percent(share(safes))}, {percent(share(outs), 'out')}"


def _is_within(table: Table, chart: str, rating: Rating, number: int) -> bool:
    """In a chart with one range for each grade."""
    (column,) = table.charts[chart].form.columns
    grade = rating.read_if_it_matters(lambda grade: number in _printed(table, chart, column, grade))
    if grade:
        return number in span(table.look_up(chart, column, grade))
    cells = [table.charts[chart].cell(column, word.text) for word in rating.scale.grades.words]
    within = number in span(cells[0].text)
    # That every grade agrees rests on the one that comes nearest to differing.
    nearest = (min if within else max)(cells, key=lambda cell: len(span(cell.text)))
    verdict = f"{column} for {'every' if within else 'no'} {rating.scale.name}"
    table.why.append(f"{number} is {verdict} ({nearest.origin})")
    return within


def steal_call(state: State, table: Table) -> Call | None:
    """Second or third, if it is open, once for each batter."""
    base = stealer(state)
    if base is None or _has_tried(state, table.history):
        return None
    speed = table.card(state.batting, state.player_on(base)).cells.get(STL.key)
    grade, odds, advice = speed or AVERAGE_RATINGS[STL.key], "", 0.0
    often = tactics.STEALS[grade] if table.advising else 0.0
    if table.explaining or often:
        catcher = known_arm(state, table, CATCHER)
        safe = table.charts["steals"].cells["safe", grade].text
        out = table.charts["throws"].cells["out", catcher or AVERAGE_RATINGS[CATCHER_ARM.key]].text
        if table.explaining and speed and catcher:
            odds = _odds(*_counts(base, span(safe), span(out)))
        if often and tactics.gain(state, _endings(state.bases, base, safe, out)) > -tactics.STEALERS_LEEWAY:
            advice = often
    return Call("steal", STEAL_LABELS[base], state.batting, odds, advice)


@lru_cache(256)
def _endings(bases: str, base: int, safe: str, out: str) -> tactics.Endings:
    """Of the times that he gets a jump."""
    safes, outs = _counts(base, span(safe), span(out))
    caught, made_it = bases.replace(str(base), "-"), safes / max(safes + outs, 1)
    return (made_it, f"{caught[:base]}{base + 1}{caught[base + 1 :]}", 0, 0), (1 - made_it, caught, 1, 0)


def stealer(state: State) -> int | None:
    """The base of the one runner who can go."""
    first, second, third = state.runners
    return (None if third else SECOND) if second else FIRST if first else None


def _has_tried(state: State, history: Sequence[Fact]) -> bool:
    for fact in reversed(history):
        if isinstance(fact, Play) and fact.event in PLATE_APPEARANCES:
            break
        if isinstance(fact, Mark) and fact.key == STEAL_TRIED:
            return fact == _tried(state)
    return False


def _tried(state: State) -> Mark:
    return Mark(STEAL_TRIED, f"{state.half} {state.inning}")


def steal(state: State, table: Table, base: int, committed: bool = False) -> list[Fact]:
    """A runner who is `committed`, as on a missed hit and run, cannot hold."""
    name = state.player_on(base).surname
    number = roll_number(table, f"{name} goes for {BASE_NAMES[base + 1]}")
    if base == SECOND:
        table.why.append(
            f"Stealing third: {number} + {TO_STEAL_THIRD} = {number + TO_STEAL_THIRD} (rulebook)"
        )
        number = shifted(number, TO_STEAL_THIRD)
    thrown_out = not committed and _is_within(table, "throws", arm(state, table, CATCHER), number)
    if not thrown_out and _is_within(table, "steals", of_runner(state, table, base, STL), number):
        play = running.steal([base])
    elif thrown_out or committed:
        play = fielding.caught_stealing(base)
    else:
        play = announce("No jump", f"{name} stays at {BASE_NAMES[base]}.")
    return [_tried(state), play]


def extra_bases(state: State, table: Table, play: Play, hit_number: int) -> Play:
    """After a hit to the outfield each runner, lead man first, may try for one more base if it is open."""
    if not state.occupied:
        return play
    head_starts = ["two out"] * (state.outs == 2) + [f"a hit on {hit_number}"] * (hit_number % 4 == 0)
    bases = running.standing(state, play)
    for start in list(bases):
        if start == BATTER or (target := bases[start] + 1) in bases.values():
            break
        if state.outs + play.outs == 3 or play.runs >= (state.runs_to_win or HOME + 1):
            break
        tried = _try_for(state, table, play, start, target, head_starts)
        if tried is Try.HOLDS:
            note = f"{play.note} {state.player_on(start).surname} thinks better of going on."
            play = replace(play, note=note.strip())
        elif tried:
            play = _gone_on(play, start, tried is Try.OUT)
            bases = running.standing(state, play)
    return play


@lru_cache(1024)
def _gone_on(play: Play, start: int, out: bool) -> Play:
    *others, last = running.with_extra_base(play, start, out).moves
    thrown = replace(last, fielders=fielding.throw(play.fielder, last.end)) if out else last
    return replace(play, moves=(*others, thrown))


def _try_for(
    state: State, table: Table, play: Play, start: int, target: int, head_starts: list[str]
) -> Try | None:
    """None when he is not sent."""
    field = play.fielder
    trip = f"{field.short} 1st to 3rd" if target == THIRD else f"{'1st' if start == FIRST else '2nd'} to home"
    speed, thrower = of_runner(state, table, start, OBR), arm(state, table, field)
    name, goal = speed.player.surname, "home" if target == HOME else "third"
    bonus = HEAD_START * len(head_starts)

    def raised(safe: range) -> range:
        return range(safe.start, safe.stop + bonus) if safe else safe

    assumed = thrower.assumed, speed.assumed
    safe = raised(_printed(table, "extra-bases", assumed[0], f"{trip} {assumed[1]}"))
    safes, outs = _counts(None, safe, _printed(table, "throws", "out", assumed[0]))
    odds = _odds(safes, outs) if table.explaining and speed.known and thrower.known else ""

    def advice() -> int:
        """Most tries end with him holding, which costs nothing."""
        holding, there = worth_after(state, play), worth_after(state, _gone_on(play, start, False))
        caught = worth_after(state, _gone_on(play, start, True))
        return int(safes * (there - holding) > outs * (holding - caught))

    hit = "Double" if target - start == 3 else "Single"
    text = f"{hit} to {field.words}. Does {name} try for {goal}?" if table.explaining else ""
    options = (f"Hold at {BASE_NAMES[target - 1]}", f"Try for {goal}")
    if not table.choose(state.batting, text, options, ("", odds), advice):
        return None
    number = roll_number(table, f"{name} tries for {goal}")

    def verdict(strength: str, grade: str) -> Try:
        if number in _printed(table, "throws", "out", strength):
            return Try.OUT
        safe = raised(_printed(table, "extra-bases", strength, f"{trip} {grade}"))
        return Try.SAFE if number in safe else Try.HOLDS

    if not table.explaining and speed.known and thrower.known:
        return verdict(*assumed)
    strength = thrower.read_if_it_matters(lambda one: tuple(verdict(one, grade) for grade in speed.possible))
    if strength and number in span(table.look_up("throws", "out", strength)):
        return Try.OUT
    grade = speed.read_if_it_matters(lambda one: verdict(thrower.possible[0], one))
    found = verdict(thrower.possible[0], speed.possible[0])
    if strength and grade:
        safe = raised(span(table.look_up("extra-bases", strength, f"{trip} {grade}")))
        if bonus and safe:
            table.why.append(f"+{bonus} for {' and '.join(head_starts)}: to {min(safe[-1], 88)} (rulebook)")
    else:
        unread = " or ".join(word for word, known in (("OBR", grade), ("arm", strength)) if not known)
        table.why.append(f"Extra base, {number}: {found.value} with any {unread} (rulebook)")
    return found
