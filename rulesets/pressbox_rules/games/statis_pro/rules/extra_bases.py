"""Taking an Extra Base on a Hit: one roll of the two d8, against the arm and then the runner's OBR."""

from dataclasses import dataclass
from enum import Enum

from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, FIRST, THIRD, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.statis_pro.rules.cards import OBR
from pressbox_rules.games.statis_pro.rules.dice import (
    NUMBERS,
    Rolls,
    chart_range,
    count_rolls,
    roll_number,
    span,
)
from pressbox_rules.games.statis_pro.rules.ratings import arm, of_runner, runners_name
from pressbox_rules.table.table import Table

HEAD_START = 20  # added to the safe range for two out, and again for a hit number that 4 divides


class Verdict(Enum):
    SAFE = "safe"
    HOLDS = "holds"
    OUT = "out"


def extra_bases(state: State, table: Table, hit: Play, hit_number: int) -> Play:
    """After a hit to the outfield each runner, lead man first, may try for one more base if it is open."""
    head_starts = ["two out"] if state.outs == 2 else []
    if hit_number % 4 == 0:
        head_starts.append(f"a hit on {hit_number}")
    notes = []
    for start in state.occupied:
        if running.ends_the_half(state, hit):
            break
        standing = running.standing(state, hit)
        if start not in standing or standing[start] + 1 in standing.values():
            continue
        extra = ExtraBase(state, table, hit, start, standing[start] + 1, head_starts)
        verdict = extra.offer()
        if verdict is Verdict.HOLDS:
            notes.append(f"{runners_name(state, table, start)} thinks better of going on.")
        elif verdict:
            hit = extra.play(out=verdict is Verdict.OUT)
    return replace(hit, note=" ".join(notes)) if notes else hit


@dataclass
class ExtraBase:
    """The runner who began the hit on `start` has an open base, `goal`, ahead of him."""

    state: State
    table: Table
    hit: Play
    start: int
    goal: int
    head_starts: list[str]  # the reason for each

    def __post_init__(self) -> None:
        self._speed = of_runner(self.state, self.table, self.start, OBR)
        self._arm = arm(self.state, self.table, self.hit.fielder)

    def rolls(self) -> Rolls:
        """A rating that is not known counts as average."""
        return count_rolls(*self._ranges(self._arm.assumed, self._speed.assumed))

    def play(self, out: bool) -> Play:
        """The hit once he has gone on."""
        play = running.with_extra_base(self.hit, self.start, out)
        if not out:
            return play
        *others, his = play.moves
        return replace(play, moves=(*others, replace(his, fielders=running.throw(play.fielder, self.goal))))

    def offer(self) -> Verdict | None:
        """His manager chooses whether to send him. None means that he was not sent."""
        state, table, goal = self.state, self.table, BASE_NAMES[self.goal]
        name, hit = self._speed.player.surname, self.hit.event.capitalize()
        table.news = f"{hit} to {self.hit.fielder.words}"
        text = f"{table.news}. Does {name} try for {goal}?"
        options = f"Hold at {BASE_NAMES[self.goal - 1]}", f"Try for {goal}"
        odds = self.rolls().words if table.explaining and self._speed.known and self._arm.known else ""
        if not table.choose(state.batting, text, options, ("", odds), table.consult(state, self)):
            return None
        table.news = hit
        return self._look_up(roll_number(table, f"{hit}. {name} tries for {goal}"))

    def _look_up(self, number: int) -> Verdict:
        """A rating is asked for only if the number turns on it."""
        table, speed, thrower = self.table, self._speed, self._arm

        def verdict(strength: str, grade: str) -> Verdict:
            safe, out = self._ranges(strength, grade)
            if number in out:
                return Verdict.OUT
            return Verdict.SAFE if number in safe else Verdict.HOLDS

        strength = thrower.read_if_it_matters(lambda one: tuple(verdict(one, obr) for obr in speed.possible))
        if strength and number in span(table.look_up("throws", "out", strength)):
            return Verdict.OUT
        grade = speed.read_if_it_matters(lambda one: verdict(thrower.assumed, one))
        found = verdict(thrower.assumed, speed.assumed)
        if strength and grade:
            safe = self._raised(span(table.look_up("extra-bases", strength, self._row(grade))))
            if self.head_starts and safe:
                bonus, reasons = HEAD_START * len(self.head_starts), " and ".join(self.head_starts)
                table.why.append(f"+{bonus} for {reasons}: safe to {min(safe[-1], NUMBERS[-1])} (rulebook)")
        else:
            unread = " or ".join(word for word, known in (("OBR", grade), ("arm", strength)) if not known)
            table.why.append(f"Extra base, {number}: {found.value} with any {unread} (rulebook)")
        return found

    def _ranges(self, strength: str, grade: str) -> tuple[range, range]:
        """The numbers on which he is safe, and those on which he is thrown out."""
        safe = chart_range(self.table, "extra-bases", strength, self._row(grade))
        return self._raised(safe), chart_range(self.table, "throws", "out", strength)

    def _row(self, grade: str) -> str:
        if self.goal == THIRD:
            return f"{self.hit.fielder.short} 1st to 3rd {grade}"
        return f"{'1st' if self.start == FIRST else '2nd'} to home {grade}"

    def _raised(self, safe: range) -> range:
        return range(safe.start, safe.stop + HEAD_START * len(self.head_starts)) if safe else safe
