"""When a pitcher is tired.

POW, his point of weakness, is a house rule, with one count for the basic side and one for the advanced. The
booklet lowers it, and tires pitchers outright whether or not tiring is on.
"""

from msgspec import Struct

from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import BATTER, FREE_PASSES, HIT_BASES, Event, Mark, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.strat_o_matic.rules import marks, ratings
from pressbox_rules.games.strat_o_matic.rules.switches import ADVANCED_SIDE, TIRING
from pressbox_rules.table.table import Table

WEAK_ROW = 5  # an out in this row of a tired pitcher's basic side is a SINGLE**
STARTERS_POW, RELIEVERS_POW = "6", "2"  # for a card that states none
IN_ONE_INNING, IN_TWO_INNINGS = 3, 4  # the hits and free passes that tire him from his POW inning on
INNINGS_PAST_POW = 4  # by then he is tired however well he pitches
ALLOWED = {*HIT_BASES, *FREE_PASSES} - {Event.INTENTIONAL_WALK, Event.INTERFERENCE}
# The advanced side's limits, each by the innings that it spans. Hits and walks count from his POW inning on.
HITS_AND_WALKS, RUNS = {1: 3, 2: 4, 3: 5}, {1: 5, 2: 6, 3: 7}
HIT_OR_WALK = {*HIT_BASES, Event.WALK}
ANY_POW = 99  # higher than any
# How long the booklet tires him: for good, or for the inning unless he allows a runner, or a run.
FOR_GOOD, UNLESS_RUNNER, UNLESS_RUN = "for good", "runner", "run"
LONGEST_NAME = 14  # so that the note fits beside the field


class Wear(Struct, frozen=True):
    """What a stint has taken out of a pitcher."""

    outs: int = 0
    allowed_in: tuple[int, ...] = ()  # the inning of each hit or free pass
    overcome: int = 0  # the highest POW at which those would have tired him

    @property
    def inning(self) -> int:
        """Which of his own innings he is in. The umpire may take away more outs than he has made."""
        return max(self.outs, 0) // 3 + 1


class Strain(Struct, frozen=True):
    """The same, as the advanced side counts it."""

    outs: int = 0
    allowed_in: tuple[tuple[int, int], ...] = ()  # the game's inning and his own, for each hit or walk
    runs_in: tuple[int, ...] = ()  # the inning of each run
    overcome: int = 0


def tire(state: State, side: Side, pitcher: Player, spell: str = FOR_GOOD) -> Mark:
    return marks.put(marks.TIRED, side, pitcher, f"{spell} in {state.inning}")


def is_tired(state: State, table: Table) -> bool:
    """His POW is asked for only once it could matter."""
    if tired_outright(state, table):
        return True
    overcome = _pow_overcome(state, table) if TIRING in table.rules else 0
    if overcome in (0, ANY_POW):
        return bool(overcome)
    usual = _usual_pow(state, table)
    return overcome >= int(
        ratings.rating(table, state.fielding, state.pitcher, _pow_key(state, table), usual)
    )


def seems_tired(state: State, table: Table) -> bool:
    """This asks no question: a POW that is not known is taken to be the usual one."""
    if tired_outright(state, table):
        return True
    if TIRING not in table.rules:
        return False
    point = _guess_pow(state, table)
    # Only runs wear anyone down before the game reaches that inning.
    too_early = state.inning + _pow_lost(state) < point and table.stint(state).runs < RUNS[1]
    return not too_early and _pow_overcome(state, table) >= point


def known_pow(state: State, table: Table) -> int | None:
    """As the game has lowered it. None while it is still on the printed card, or if tiring is off."""
    if TIRING not in table.rules or not ratings.is_known(table, state.fielding, state.pitcher, "pow"):
        return None
    return max(_guess_pow(state, table) - _pow_lost(state), 1)


def known_tired(state: State, table: Table) -> bool:
    if known_pow(state, table):
        return seems_tired(state, table)
    return tired_outright(state, table) or (TIRING in table.rules and _pow_overcome(state, table) == ANY_POW)


def note(state: State, table: Table) -> str:
    name = state.pitcher.surname[:LONGEST_NAME]
    if known_tired(state, table):
        return f"{name} is tired"
    if (point := known_pow(state, table)) is None:
        return ""
    wear = table.stint(state).tally(_add_wear, Wear())
    return f"{name}: inning {wear.inning}, POW {point}"


def tired_outright(state: State, table: Table) -> bool:
    """Whether a rare play has tired him, whatever his POW."""
    if not marks.of(state, marks.TIRED, state.fielding, state.pitcher):
        return False
    key, spells = marks.key(marks.TIRED, state.fielding, state.pitcher), set()
    for moment in table.stint(state).moments:
        fact, inning = moment.fact, moment.before.inning
        if isinstance(fact, Mark) and fact.key == key:
            spells.add(fact.value)
        elif isinstance(fact, Play):
            reached = any(move.start == BATTER and not move.out for move in fact.moves)
            if reached and f"{UNLESS_RUNNER} in {inning}" in spells:
                return True
            if fact.runs and f"{UNLESS_RUN} in {inning}" in spells:
                return True
    return any(spell.startswith(FOR_GOOD) or spell.endswith(f" in {state.inning}") for spell in spells)


def _pow_overcome(state: State, table: Table) -> int:
    """He is tired if his POW is no higher than this."""
    if ADVANCED_SIDE in table.rules:
        return table.stint(state).tally(_add_strain, Strain()).overcome
    wear = table.stint(state).tally(_add_wear, Wear())
    return max(wear.overcome, wear.inning + _pow_lost(state) - INNINGS_PAST_POW)


def _add_wear(wear: Wear, moment: Moment) -> Wear:
    allowed_in, overcome = wear.allowed_in, wear.overcome
    if isinstance(moment.fact, Play) and moment.fact.event in ALLOWED:
        inning = moment.before.inning
        allowed_in += (inning,)
        in_this, in_last = allowed_in.count(inning), allowed_in.count(inning - 1)
        if in_this >= IN_ONE_INNING or in_this + in_last >= IN_TWO_INNINGS:
            overcome = wear.inning + _pow_lost(moment.before)
    return Wear(wear.outs + moment.outs, allowed_in, overcome)


def _add_strain(strain: Strain, moment: Moment) -> Strain:
    allowed_in, runs_in, overcome = strain.allowed_in, strain.runs_in, strain.overcome
    inning = moment.before.inning
    if isinstance(moment.fact, Play) and moment.fact.event in HIT_OR_WALK:
        allowed_in += ((inning, max(strain.outs, 0) // 3 + 1 + _pow_lost(moment.before)),)
        for innings, limit in HITS_AND_WALKS.items():
            if len(allowed_in) >= limit:
                began_in, his_own = allowed_in[-limit]
                if began_in > inning - innings:
                    overcome = max(overcome, his_own)
    if moment.runs > 0:
        runs_in += (inning,) * moment.runs
        if any(
            len(runs_in) >= limit and runs_in[-limit] > inning - innings for innings, limit in RUNS.items()
        ):
            overcome = ANY_POW
    return Strain(strain.outs + moment.outs, allowed_in, runs_in, overcome)


def _pow_lost(state: State) -> int:
    return marks.amount(state, marks.POW_LOST, state.fielding, state.pitcher)


def _pow_key(state: State, table: Table) -> str:
    """A starter's card may have a second POW, for relief."""
    has_two = ratings.stated(table.card(state.fielding, state.pitcher), "relief pow")
    return "relief pow" if has_two and not table.stint(state).started else "pow"


def _guess_pow(state: State, table: Table) -> int:
    card = table.card(state.fielding, state.pitcher)
    return int(ratings.stated(card, _pow_key(state, table)) or _usual_pow(state, table))


def _usual_pow(state: State, table: Table) -> str:
    return STARTERS_POW if table.stint(state).started else RELIEVERS_POW
