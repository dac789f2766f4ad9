"""Which pitches a pitcher has: by his grade (The Pitchers), less his losses and plus his gains."""

from collections.abc import Sequence
from itertools import accumulate

from pressbox_rules.baseball.facts import Fact, Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.charts import D6, GAIN_COLUMNS, GRADES, NO_RESULT, PITCHES
from pressbox_rules.games.baseball_strategy.rules.options import GAINING_PITCHES, LOSING_PITCHES
from pressbox_rules.games.baseball_strategy.rules.outing import TOO_MANY_BASES, TOO_MANY_MEN, Outing
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

RUNNERS, BASES = "Each further runner", "Each two further total bases"
FEWEST_PITCHES = 2  # house: with one there would be nothing to guess, and an inning might never end
SCORELESS_INNINGS = (6, 8)
BY_GRADE = {grade: PITCHES[lacking:] for lacking, grade in enumerate(GRADES)}


def as_he_began(state: State, outing: Outing) -> bool:
    """Most of the time he can have neither gained a pitch nor lost one."""
    inning = state.inning
    if outing.in_trouble or inning > 9:
        return False
    return (
        inning <= SCORELESS_INNINGS[0]
        or not outing.started
        or any(state.offence.line[: SCORELESS_INNINGS[0]])
    )


def whole_range(state: State, table: Table, outing: Outing, grade: str) -> str:
    """With his gains, and before any loss. Best first, without the pitchout."""
    if not (gains := _gains(state, table, outing, grade)):
        return BY_GRADE[grade]
    best = min([BY_GRADE[grade][0], *(gain for gain in gains if gain != NO_RESULT)])
    return PITCHES[PITCHES.index(best) :]


def pitches(state: State, table: Table, outing: Outing, whole: str) -> str:
    """What is left of his whole range."""
    lost = pitches_lost(state, outing) if LOSING_PITCHES in table.rules else 0
    if cards.is_sore(table, state.fielding, state.pitcher):
        table.why.append(f"{state.pitcher.surname} has a sore arm, and loses his best pitch (rulebook)")
        lost += 1
    if not lost:
        return whole
    if len(whole) - lost < FEWEST_PITCHES:
        table.why.append(f"{state.pitcher.surname} keeps his last two pitches (house)")
    return less(whole, lost)


def pitches_lost(state: State, outing: Outing) -> int:
    tired = int(state.marks.get(_key(state, "tired"), 0)) if state.inning > 9 else 0
    return tired + _lost_this_inning(state, outing) if outing.in_trouble else tired


def less(whole: str, lost: int) -> str:
    return whole[min(lost, len(whole) - FEWEST_PITCHES) :]


def no_results(state: State, table: Table, outing: Outing, grade: str) -> int:
    """Those he has earned and not yet used."""
    earned = _gains(state, table, outing, grade).count(NO_RESULT)
    return earned and earned - int(state.marks.get(_key(state, "cancelled"), 0))


def use_no_result(state: State) -> Mark:
    return _one_more(state, "cancelled")


def before_the_pitch(state: State, table: Table, outing: Outing) -> list[Fact]:
    """What Loss of Pitching Effectiveness needs settled first, if anything."""
    if LOSING_PITCHES not in table.rules:
        return []
    return _roll_for_tiring(state, table, outing) or _choose_criterion(state, table, outing)


def _key(state: State, what: str) -> str:
    return f"{what} {state.fielding:d} {state.defence.pitcher}"


def _one_more(state: State, what: str) -> Mark:
    return Mark(_key(state, what), str(int(state.marks.get(_key(state, what), 0)) + 1))


def _gains(state: State, table: Table, outing: Outing, grade: str) -> list[str]:
    """Gain of Pitching Effectiveness. What a starter has earned he keeps."""
    if not outing.started or GAINING_PITCHES not in table.rules:
        return []
    return [
        table.charts["gains"].cell(column, grade).text
        for innings, column in zip(SCORELESS_INNINGS, GAIN_COLUMNS, strict=True)
        if state.inning > innings and not any(state.offence.line[:innings])
    ]


def _criteria_met_first(allowed: Sequence[int]) -> list[str]:
    for men, bases in enumerate(accumulate(allowed), 1):
        if met := [RUNNERS] * (men >= TOO_MANY_MEN) + [BASES] * (bases >= TOO_MANY_BASES):
            return met
    return []


def _lost_this_inning(state: State, outing: Outing) -> int:
    """Paragraph 1: whichever criterion cost him his first pitch is the one that costs him more."""
    allowed = outing.this_inning
    met = _criteria_met_first(allowed)
    if len(met) > 1 and (chosen := _chosen_criterion(state)):
        met = [chosen]
    lost = {RUNNERS: len(allowed) - 3, BASES: (sum(allowed) - 4) // 2}
    return min((lost[criterion] for criterion in met), default=0)


def _chosen_criterion(state: State) -> str | None:
    inning, _, chosen = state.marks.get(_key(state, "criterion"), "").partition(" ")
    return chosen if inning == str(state.inning) else None


def _choose_criterion(state: State, table: Table, outing: Outing) -> list[Fact]:
    met = _criteria_met_first(outing.this_inning)
    if len(met) < 2 or _chosen_criterion(state):
        return []
    text = f"{state.pitcher.surname} loses a pitch. What costs him more?"
    # Most who reach base take only one, so bases come slower, unless they have cost a second pitch already.
    kinder = met.index(BASES if sum(outing.this_inning) < 8 else RUNNERS)
    chosen = met[table.choose(state.fielding, text, met, advice=lambda: kinder)]
    return [Mark(_key(state, "criterion"), f"{state.inning} {chosen}")]


def _roll_for_tiring(state: State, table: Table, outing: Outing) -> list[Fact]:
    """Paragraph 2: a starter rolls at the start of each inning after the ninth."""
    extra, rolled = state.inning - 9, Mark(_key(state, "rolled"), str(state.inning))
    if extra < 1 or not outing.started or state.marks.get(rolled.key) == rolled.value:
        return []
    name = state.pitcher.surname
    (die,) = table.roll(f"{name} tires on {min(extra, 6)}{' or less' * (extra > 1)}", (D6,))
    table.why.append(f"Die {die} in extra inning {extra} (rulebook)")
    if die > extra:
        return [rolled, announce("Still strong", f"{name} keeps his pitches.")]
    return [rolled, _one_more(state, "tired"), announce("Tiring", f"{name} loses his best pitch for good.")]


def note(state: State, table: Table, outing: Outing) -> str | None:
    grade = cards.known_grade(table, state.fielding, state.pitcher)
    if grade is None:
        return None
    saved = no_results(state, table, outing, grade)
    best = pitches(state, table, outing, whole_range(state, table, outing, grade))[0]
    return f"{grade}: {best} to F" + f", No Result x{saved}" * (saved > 0)
