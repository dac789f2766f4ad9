"""The manager's three gambles in "Moving 'Round the Bases": stealing, stretching a hit and tagging up."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, HOME, THIRD, Event, Move, Play
from pressbox_rules.baseball.running import throw
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.championship_baseball.rules.attempts import Attempt
from pressbox_rules.games.championship_baseball.rules.cards import POWER, SPEED
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table

NO_PLAY = Play(Event.NO_PLAY)


class Steal(Attempt):
    column = "steal"

    def play(self, safe: bool) -> Play:
        return running.steal([self.start], caught=None if safe else self.start)


class Stretch(Attempt):
    column = "stretch"

    def play(self, safe: bool) -> Play:
        """A batter who is safe is credited with the longer hit."""
        hit = self.so_far
        runners = [move for move in hit.moves if move.start != BATTER]
        if not safe:
            out = Move(BATTER, self.goal, out=True, fielders=throw(hit.fielder, self.goal))
            return replace(hit, moves=(*runners, out))
        note = "Inside the park!" if self.goal == HOME else f"He stretched a {hit.event.value}."
        return replace(hit, event=plays.HITS[self.goal], moves=(*runners, Move(BATTER, self.goal)), note=note)


class TagUp(Attempt):
    column = "tag up"

    def ratings(self) -> list[tuple[Player, str]]:
        return [(self.runner, SPEED), (self.state.batter, POWER)]

    def play(self, safe: bool) -> Play:
        catch, move = self.so_far, Move(self.start, self.goal)
        if not safe:
            move = replace(move, out=True, fielders=throw(catch.fielder, self.goal))
        return replace(catch, moves=(*catch.moves, move), sacrifice=catch.sacrifice or move.scores)


def steals(state: State, table: Table) -> list[Steal]:
    """Any runner may steal an empty base. The chart adds home."""
    held = state.occupied
    attempts = [Steal(state, table, NO_PLAY, base, base + 1) for base in held if base + 1 not in held]
    return [attempt for attempt in attempts if attempt.worth_offering]


def steal_call(state: State, attempts: Sequence[Steal]) -> Call:
    if len(attempts) == 1:
        return Call("steal", f"Steal {BASE_NAMES[attempts[0].goal]}", state.batting, attempts[0].odds)
    return Call("steal", "Steal", state.batting)


def steal(state: State, table: Table, attempts: Sequence[Steal]) -> Play:
    labels, odds = [attempt.label for attempt in attempts], [attempt.odds for attempt in attempts]
    picked = table.choose(state.batting, "Who steals?", labels, odds, table.consult(state, attempts))
    return attempts[picked].roll()


def stretch(state: State, table: Table, hit: Play) -> Play:
    """The batter alone may try for one more base, if it is empty."""
    reached = HIT_BASES[hit.event]
    # Every runner moves on a hit, so the moves show which bases are taken.
    blocked = reached < THIRD and reached + 1 in [move.end for move in hit.moves]
    if reached == HOME or blocked or running.ends_the_half(state, hit):
        return hit
    attempt = Stretch(state, table, hit, BATTER, reached + 1)
    table.news = hit.event.capitalize()
    question = f"{table.news}. Does {state.batter.surname} stretch it?"
    return (
        attempt.roll() if _pick(state, table, question, f"Stop at {BASE_NAMES[reached]}", [attempt]) else hit
    )


def tag_up(state: State, table: Table, catch: Play) -> Play:
    """In any order, each with his own die, so that one may take the base that another has left."""
    play, question = catch, f"{state.batter.surname} flies out. Tag up?"
    table.news = "Fly ball caught"
    while not running.ends_the_half(state, play):
        held = running.standing(state, play).values()
        free = (base for base in state.occupied if not play.move_from(base) and base + 1 not in held)
        attempts = [TagUp(state, table, play, base, base + 1) for base in free]
        attempt = _pick(state, table, question, "Hold", attempts)
        if attempt is None:
            break
        play, question = attempt.roll(), "Does anyone else tag up?"
        table.news = f"{attempt.runner.surname} is {'out' if play.moves[-1].out else 'safe'}"
    return play


def _pick(
    state: State, table: Table, question: str, stay: str, attempts: Sequence[Attempt]
) -> Attempt | None:
    """The try that the manager picks, if any. With none to offer there is no question."""
    offered = [attempt for attempt in attempts if attempt.worth_offering]
    labels, odds = [attempt.label for attempt in offered], [attempt.odds for attempt in offered]
    picked = table.choose(
        state.batting, question, [stay, *labels], ["", *odds], table.consult(state, offered)
    )
    return offered[picked - 1] if picked else None
