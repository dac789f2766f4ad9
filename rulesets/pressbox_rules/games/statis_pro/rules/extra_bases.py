"""Taking an Extra Base on a Hit: one roll of the two d8, against the arm and then the runner's OBR."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import (
    BASE_NAMES,
    BATTER,
    FIRST,
    HOME,
    THIRD,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import stakes, worth
from pressbox_rules.games.statis_pro.computer import tactics
from pressbox_rules.games.statis_pro.rules import fielding
from pressbox_rules.games.statis_pro.rules.base_running import counts, odds_in_words, printed
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.cards import OBR, OUTFIELD_ARM
from pressbox_rules.games.statis_pro.rules.dice import roll_number, span
from pressbox_rules.games.statis_pro.rules.ratings import Rating, arm, known_arm, of_runner, runners_name
from pressbox_rules.table.table import Table

HEAD_START = 20  # for two out, and again for a hit number that 4 divides


class Try(Enum):
    SAFE = "safe"
    HOLDS = "holds"
    OUT = "out"


class Chance(NamedTuple):
    """A runner with an open base ahead of him, and the play if he goes for it."""

    start: int
    target: int
    trip: str  # as the chart's rows have it
    options: tuple[str, str]
    safe: Play
    out: Play
    endings: tuple[tactics.Ending, ...]  # if he holds, is safe and is out


def extra_bases(state: State, table: Table, play: Play, hit_number: int) -> Play:
    """After a hit to the outfield each runner, lead man first, may try for one more base if it is open."""
    ahead, notes = HOME, ""
    while chance := _next_chance(play, ahead):
        _, outs, runs = chance.endings[0]
        if state.outs + outs == 3 or runs >= (state.runs_to_win or HOME + 1):
            break
        tried, ahead = _try_for(state, table, play, chance, hit_number), chance.start
        if tried is Try.HOLDS:
            notes += f" {runners_name(state, table, chance.start)} thinks better of going on."
        elif tried:
            play = chance.safe if tried is Try.SAFE else chance.out
    return replace(play, note=notes.strip()) if notes else play


@lru_cache(1024)
def _next_chance(play: Play, ahead: int) -> Chance | None:
    """For the leading runner of those who began behind that base."""
    ends = _standing(play)
    start = max((start for start in ends if start < ahead), default=BATTER)
    if start == BATTER or (target := ends[start] + 1) in ends.values():
        return None
    to_home = f"{'1st' if start == FIRST else '2nd'} to home"
    trip = f"{play.fielder.short} 1st to 3rd" if target == THIRD else to_home
    options = f"Hold at {BASE_NAMES[target - 1]}", f"Try for {BASE_NAMES[target]}"
    safe, out = _gone_on(play, start, False), _gone_on(play, start, True)
    return Chance(start, target, trip, options, safe, out, tuple(map(_ending, (play, safe, out))))


def _standing(hit: Play) -> dict[int, int]:
    """The base of each who is still on one, by where he began. Everyone moves on a hit."""
    return {move.start: move.end for move in hit.moves if not move.out and move.end < HOME}


def _ending(hit: Play) -> tactics.Ending:
    ends = _standing(hit).values()
    return "".join(str(base) if base in ends else "-" for base in (1, 2, 3)), hit.outs, hit.runs


def _gone_on(play: Play, start: int, out: bool) -> Play:
    *others, last = running.with_extra_base(play, start, out).moves
    thrown = replace(last, fielders=fielding.throw(play.fielder, last.end)) if out else last
    return replace(play, moves=(*others, thrown))


def _raised(safe: range, bonus: int) -> range:
    return range(safe.start, safe.stop + bonus) if safe else safe


def _ranges(table: Table, chance: Chance, strength: str, grade: str, bonus: int) -> tuple[range, range]:
    """The numbers on which he is safe, and those on which he is out first."""
    safe = printed(table, "extra-bases", strength, f"{chance.trip} {grade}")
    return _raised(safe, bonus), printed(table, "throws", "out", strength)


def _verdict(number: int, safe: range, out: range) -> Try:
    return Try.OUT if number in out else Try.SAFE if number in safe else Try.HOLDS


def _is_worth_it(state: State, chance: Chance, safes: int, outs: int) -> bool:
    """Most tries end with him holding, which costs nothing."""
    at, before = stakes(state), state.outs
    holding, there, caught = [
        worth(at, left if before + made < 3 else "---", before + made, runs)
        for left, made, runs in chance.endings
    ]
    return safes * (there - holding) > outs * (holding - caught)


def _try_for(state: State, table: Table, play: Play, chance: Chance, hit_number: int) -> Try | None:
    """None when he is not sent."""
    runner, goal = state.player_on(chance.start), BASE_NAMES[chance.target]
    grade = table.card(state.batting, runner).cells.get(OBR.key)
    strength = known_arm(state, table, play.fielder)
    head_starts = ["two out"] * (state.outs == 2) + [f"a hit on {hit_number}"] * (hit_number % 4 == 0)
    assumed = strength or AVERAGE_RATINGS[OUTFIELD_ARM.key], grade or AVERAGE_RATINGS[OBR.key]
    safe, out = _ranges(table, chance, *assumed, HEAD_START * len(head_starts))
    safes, outs = counts(safe, out)
    text = odds = ""
    hit = "Double" if chance.target - chance.start == 3 else "Single"
    if table.explaining:
        text = f"{hit} to {play.fielder.words}. Does {runner.surname} try for {goal}?"
        odds = odds_in_words(safes, outs) if grade and strength else ""
    if not table.choose(
        state.batting, text, chance.options, ("", odds), lambda: int(_is_worth_it(state, chance, safes, outs))
    ):
        return None
    number = roll_number(table, f"{hit}. {runner.surname} tries for {goal}")
    if not table.explaining and grade and strength:
        return _verdict(number, safe, out)
    speed, thrower = of_runner(state, table, chance.start, OBR), arm(state, table, play.fielder)
    return _looked_up(table, chance, speed, thrower, head_starts, number)


def _looked_up(
    table: Table, chance: Chance, speed: Rating, thrower: Rating, head_starts: list[str], number: int
) -> Try:
    """With the reasons, and asking for a rating only if the number turns on it."""
    bonus = HEAD_START * len(head_starts)

    def verdict(strength: str, grade: str) -> Try:
        return _verdict(number, *_ranges(table, chance, strength, grade, bonus))

    strength = thrower.read_if_it_matters(lambda one: tuple(verdict(one, grade) for grade in speed.possible))
    if strength and number in span(table.look_up("throws", "out", strength)):
        return Try.OUT
    grade = speed.read_if_it_matters(lambda one: verdict(thrower.possible[0], one))
    found = verdict(thrower.possible[0], speed.possible[0])
    if strength and grade:
        safe = _raised(span(table.look_up("extra-bases", strength, f"{chance.trip} {grade}")), bonus)
        if bonus and safe:
            table.why.append(f"+{bonus} for {' and '.join(head_starts)}: to {min(safe[-1], 88)} (rulebook)")
    else:
        unread = " or ".join(word for word, known in (("OBR", grade), ("arm", strength)) if not known)
        table.why.append(f"Extra base, {number}: {found.value} with any {unread} (rulebook)")
    return found
