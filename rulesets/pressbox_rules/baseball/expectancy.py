"""What a situation is worth to the team at bat, for a manager to weigh."""

from functools import cache

from pressbox_rules.baseball.facts import HOME, Play
from pressbox_rules.baseball.scoring.chances import fitted_model
from pressbox_rules.baseball.state import State

# In a rout every move has the same chance of winning, so runs decide.
WINS_A_SPARE_RUN = 0.002
WIDEST_LEAD = 12
Stakes = tuple[int, int]  # half-innings to come, and the lead of the team at bat


def stakes(state: State) -> Stakes:
    """All that `worth` takes from a state, so advice can be cached by it."""
    lead = state.offence.runs - state.defence.runs
    if not -WIDEST_LEAD <= lead <= WIDEST_LEAD:
        lead = WIDEST_LEAD if lead > 0 else -WIDEST_LEAD
    innings = state.setup.innings - state.inning
    return (2 * innings if innings > 0 else 0) + (not state.bottom), lead


@cache
def runs_to_come(bases: str, outs: int) -> float:
    """In this half-inning, on average."""
    return (
        0 if outs > 2 else sum(n * chance for n, chance in enumerate(fitted_model().runs[f"{outs} {bases}"]))
    )


@cache
def worth(at: Stakes, bases: str, outs: int, runs: int = 0) -> float:
    """The batting team's chance of winning once `runs` are in. `outs` may be 3."""
    halves, lead = at
    model, sign = fitted_model(), -1 if halves % 2 else 1
    now = sign * (lead + runs)
    last = model.between(halves, now) if outs > 2 else model.after(f"{outs} {bases}", halves, now)
    if not halves and now > 0:
        return 1.0
    spare = WINS_A_SPARE_RUN * (runs + runs_to_come(bases, outs)) * (abs(lead) > 4)
    return (last if sign > 0 else 1 - last) + spare


def worth_now(state: State) -> float:
    return worth(stakes(state), state.bases, state.outs)


def worth_after(state: State, play: Play) -> float:
    """Without applying the play, which need not be settled."""
    held, outs, runs = set(state.occupied).difference([move.start for move in play.moves]), state.outs, 0
    for move in play.moves:
        if move.out:
            outs += 1
            if outs == 3:
                return worth(stakes(state), "---", 3, 0 if move.force or move.end == 1 > move.start else runs)
        elif move.end == HOME:
            runs += 1
        else:
            held.add(move.end)
    return worth(stakes(state), "".join([str(n) if n in held else "-" for n in (1, 2, 3)]), outs, runs)


@cache
def wins_a_run(at: Stakes, bases: str, outs: int) -> float:
    """What a run's worth of better batting is worth here. About 0.1 is usual."""
    walked = bases.replace("-", str(bases.index("-") + 1), 1) if "-" in bases else bases
    results = (
        (0.2, "1" + ("2" if "1" in bases else "-") + "-", bases.count("2") + bases.count("3")),
        (0.1, walked, int(bases == "123")),
        (0.04, "---", 4 - bases.count("-")),
    )
    swing = sum(
        share * (worth(at, left, outs, runs) - worth(at, bases, outs + 1)) for share, left, runs in results
    )
    return swing / 0.28  # the same results' runs above an out, on average
