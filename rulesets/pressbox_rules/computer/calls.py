"""How often the computer makes each call that it is offered.

It steals, bunts and walks a batter about as often as the real men did, at the best moments. A player with no
real figures runs and bunts as one with his card might have. Every other call goes by the odds.
"""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SLOTS
from pressbox_rules.computer import moments
from pressbox_rules.computer.scouting import LAST_TWO, Scouting, innings_left
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.table.asks import Call
from pressbox_rules.table.parts.scout import Try
from pressbox_rules.table.table import Table

STEAL, BUNT, WALK = "steal", "bunt", "walk"

TIMES_ON_FIRST = 0.235  # a plate appearance
# Replays offer fewer moments to bunt than `moments` reckons on, and more to walk a man. These even that out.
MORE_BUNTS, FEWER_WALKS = 1.1, 0.85
# Real managers walk fewer men early than the odds explain. This is how keen they are, by the innings to come.
KEEN_TO_WALK = (1.45, 1.45, 1.45, 1.1, 0.9, 0.7, 0.6, 0.45, 0.35)
HOPELESS = 0.4  # a runner who is safe on no more of his tries than this is never sent
# With no figures: the bases stolen for each time on first by one who is safe 70% of the time, and how many
# times more for each ten points better.
USUAL_STEALS, FOR_TEN_POINTS, MOST_STEALS = 0.065, 2.2, 0.3
# With no figures: the sacrifices a plate appearance of an average batter who never fails, and of a pitcher.
USUAL_BUNTS, PITCHERS_BUNTS = 0.012, 0.1
NEVER_BUNTS = 0.04  # runs a plate appearance above average

WORTH_A_WALK = 0.008  # in chance of winning
FIRST_BASE_OPEN = ("-2-", "--3", "-23")
BETTER_ON_DECK = 0.05  # runs a plate appearance; no one is walked to get to a man so much better


def steal_share(state: State, attempt: Try) -> float:
    if attempt.success <= HOPELESS:
        return 0.0
    if (steals := state.player_on(attempt.base).habits.steals) is None:
        steals = min(USUAL_STEALS * FOR_TEN_POINTS ** (10 * attempt.success - 7), MOST_STEALS)
    keener = max(1 + attempt.edge, 0)  # a catcher who is ten points easier is run on a tenth more often
    return moments.STEALS.share(state, keener * steals * TIMES_ON_FIRST / attempt.works)


def bunt_share(state: State, attempt: Try, batting: float = 0.0) -> float:
    """`batting` is how good he is, as in a scout's report. It counts only if he has no figures."""
    if not attempt.works:
        return 0.0
    batter = state.batter
    if (bunts := batter.habits.bunts) is None:
        usual = PITCHERS_BUNTS if batter.is_pitcher else USUAL_BUNTS * max(1 - batting / NEVER_BUNTS, 0)
        bunts = usual * attempt.success**2
    times = moments.PITCHERS_BUNTS if batter.is_pitcher else moments.BUNTS
    return times.share(state, MORE_BUNTS * bunts / attempt.works)


def has_figures(state: State, call: Call) -> bool:
    """Whether the computer would be following a real manager in making that call, or in not making it."""
    if call.name == STEAL:
        return all(state.player_on(base).habits.steals is not None for base in state.occupied)
    habits = state.batter.habits
    return {BUNT: habits.bunts, WALK: habits.intentional_walks}.get(call.name) is not None


class Caller(Scouting):
    def share(self, state: State, table: Table, call: Call) -> float:
        """How often it makes that call here."""
        name, scout = call.name, self.ruleset.scout
        if name == WALK:
            return self._walk_share(state, table) if state.bases in moments.WALKS.made else 0.0
        if name in (STEAL, BUNT) and (attempt := scout.attempt(state, table, call)):
            if name == STEAL:
                return steal_share(state, attempt)
            if state.batter.habits.bunts is not None:
                return bunt_share(state, attempt)
            return bunt_share(state, attempt, self.report(table, state.batting, state.batter).batting)
        return call.advice or scout.calls(state, table, (call,))[0]

    def advice(self, state: State, table: Table, call: Call) -> float:
        """How often to make it by the odds alone. The table must have been `advising`."""
        return call.advice or float(call.name == WALK and self._walk_pays(state, table))

    def _walk_share(self, state: State, table: Table) -> float:
        walks = state.batter.habits.intentional_walks
        if walks is None:
            return float(self._walk_pays(state, table))
        given = state.team(state.fielding).habits.intentional_walks
        share = walks and moments.WALKS.share(state, FEWER_WALKS * walks * (1 if given is None else given))
        if not share or _second_thought(table) or self._weaker_on_deck(state, table) < -BETTER_ON_DECK:
            return 0.0
        to_come = min(max(innings_left(state), 0), len(KEEN_TO_WALK) - 1)
        return min(share * KEEN_TO_WALK[to_come], 1)

    def _walk_pays(self, state: State, table: Table) -> bool:
        """It does so late, with first base open, to face a much weaker batter or set up a force."""
        if state.bases not in FIRST_BASE_OPEN or innings_left(state) > LAST_TWO:
            return False
        gain = self._weaker_on_deck(state, table) * wins_a_run(stakes(state), state.bases, state.outs)
        cost = worth_after(state, plays.free_pass(state)) - worth_now(state)
        return gain - cost > WORTH_A_WALK

    def _weaker_on_deck(self, state: State, table: Table) -> float:
        """By how many runs a plate appearance."""
        side, offence = state.batting, state.offence
        on_deck = state.team(side).player(offence.order[offence.due_up % SLOTS].player)
        return self.report(table, side, state.batter).batting - self.report(table, side, on_deck).batting


def _second_thought(table: Table) -> bool:
    """Whether nothing has changed since the call was last offered, as after a pickoff throw."""
    last = table.history[-1] if table.history else None
    return isinstance(last, Play) and last.event is Event.NO_PLAY
