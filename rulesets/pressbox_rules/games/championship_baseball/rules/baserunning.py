"""The manager's three gambles in "Moving 'Round the Bases": stealing, stretching a hit and tagging up."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, HIT_BASES, HOME, THIRD, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import stakes
from pressbox_rules.games.championship_baseball.computer.advice import LONG_ODDS, keenness
from pressbox_rules.games.championship_baseball.rules.attempts import STEAL, STRETCH, TAG_UP, Attempt
from pressbox_rules.games.championship_baseball.rules.fielding import throw
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table


def steals(state: State, table: Table) -> list[Attempt]:
    """Any runner may steal an empty base. The chart adds home."""
    held = state.occupied
    attempts = [Attempt(state, table, STEAL, base, base + 1) for base in held if base + 1 not in held]
    return [attempt for attempt in attempts if attempt.worth_offering]


def steal_call(state: State, table: Table, attempts: Sequence[Attempt]) -> Call:
    advice = max(_keenness(state, attempts)) if table.advising else 0.0
    if len(attempts) == 1:
        return Call("steal", f"Steal {BASE_NAMES[attempts[0].goal]}", state.batting, attempts[0].odds, advice)
    odds = (f"{BASE_NAMES[attempt.goal]} {attempt.odds}" for attempt in attempts if attempt.odds)
    return Call("steal", "Steal a base", state.batting, ", ".join(odds), advice)


def steal(state: State, table: Table, attempts: Sequence[Attempt]) -> Play:
    def best() -> int:
        ranks = list(zip(_keenness(state, attempts), [one.prospect.chance for one in attempts], strict=True))
        return ranks.index(max(ranks))

    labels, odds = [attempt.label for attempt in attempts], [attempt.odds for attempt in attempts]
    attempt = attempts[table.choose(state.batting, "Who steals?", labels, odds, best)]
    return running.steal([attempt.start], caught=None if attempt.succeeds() else attempt.start)


def stretch(state: State, table: Table, hit: Play) -> Play:
    """The batter alone may try for one more base, if it is empty. Safe, he is credited with it."""
    reached = HIT_BASES[hit.event]
    # Every runner moves on a hit, so the moves show which bases are taken.
    blocked = reached < THIRD and reached + 1 in [move.end for move in hit.moves]
    if reached == HOME or blocked or _is_over(state, hit):
        return hit
    attempt = Attempt(state, table, STRETCH, BATTER, reached + 1)
    question = f"{state.batter.surname} has a {hit.event.value}. Stretch it?" if table.explaining else ""
    if not _pick(state, table, hit, question, f"Stop at {BASE_NAMES[reached]}", [attempt]):
        return hit
    runners = tuple(move for move in hit.moves if move.start != BATTER)
    if attempt.succeeds():
        note = "Inside the park!" if attempt.goal == HOME else f"He stretched a {hit.event.value}."
        moves = (*runners, Move(BATTER, attempt.goal))
        return replace(hit, event=plays.HITS[attempt.goal], moves=moves, note=note)
    out = Move(BATTER, attempt.goal, out=True, fielders=throw(hit.fielder, attempt.goal))
    return replace(hit, moves=(*runners, out))


def tag_up(state: State, table: Table, catch: Play) -> Play:
    """Lead runner first, each with his own die, so that one may take the base that another has left."""
    play, last = catch, HOME
    while not _is_over(state, play):
        held = running.standing(state, play).values()
        free = (base for base in state.occupied if base < last and base + 1 not in held)
        attempts = [Attempt(state, table, TAG_UP, base, base + 1) for base in free]
        question = (
            f"{state.batter.surname} flies out. Tag up?" if play is catch else "Does anyone else tag up?"
        )
        if not (attempt := _pick(state, table, play, question, "Hold", attempts)):
            break
        move = Move(attempt.start, attempt.goal)
        if not attempt.succeeds():
            move = replace(move, out=True, fielders=throw(catch.fielder, attempt.goal))
        sacrifice = play.sacrifice or move.scores
        play, last = replace(play, moves=(*play.moves, move), sacrifice=sacrifice), attempt.start
    return play


def _pick(
    state: State, table: Table, play: Play, question: str, stay: str, attempts: Sequence[Attempt]
) -> Attempt | None:
    """With nothing to offer there is no question."""
    offered = [attempt for attempt in attempts if attempt.worth_offering]
    if not offered:
        return None

    def shares() -> int | list[float]:
        """The lead runner has the first chance, as those behind him are asked again."""
        left, going = 1.0, []
        for keen in _keenness(state, offered, play):
            going.append(left * keen)
            left -= going[-1]
        return [left, *going] if left < 1 else 0

    labels, odds = [attempt.label for attempt in offered], [attempt.odds for attempt in offered]
    picked = table.choose(state.batting, question, [stay, *labels], ["", *odds], shares)
    return offered[picked - 1] if picked else None


def _keenness(state: State, attempts: Sequence[Attempt], play: Play | None = None) -> list[float]:
    """How often the computer makes each try, once `play` has been made."""
    for one in attempts:
        if one.prospect.chance > LONG_ODDS[one.how]:
            break
    else:
        return [0.0] * len(attempts)
    bases, outs, runs, at = state.bases, state.outs, 0, stakes(state)
    if play:
        held = running.standing(state, play).values()
        bases = "".join([str(base) if base in held else "-" for base in (1, 2, 3)])
        outs, runs = outs + play.outs, play.runs
    return [keenness(one.how, one.prospect.chance, at, bases, outs, runs, one.goal - 1) for one in attempts]


def _is_over(state: State, play: Play) -> bool:
    needed = state.runs_to_win
    return state.outs + play.outs >= 3 or (needed is not None and play.runs >= needed)
