"""The computer's answers to the rules, and what a card is worth by the guessing game that it leads to."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.games.baseball_strategy.computer import boards, plans, prospects
from pressbox_rules.games.baseball_strategy.computer.boards import MOST_REMEMBERED, Board, board_of
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, swinging
from pressbox_rules.games.baseball_strategy.rules import cards, count, defence, fatigue, steals, topics
from pressbox_rules.games.baseball_strategy.rules.options import LEFT_RIGHT
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import Report, Scout, Try
from pressbox_rules.table.table import Table

# A card is weighed against these shares of situations, pitching hands, pitchers and batters.
SITUATIONS = {("---", 0): 0.55, ("1--", 1): 0.3, ("-2-", 2): 0.15}
HANDS = {"L": 0.3, "R": 0.7}
USUAL_PITCHES = {fatigue.BY_GRADE[cards.FIRST_LINE]: 0.4, fatigue.BY_GRADE[cards.SECOND_LINE]: 0.6}
USUAL_SWINGS = {7: 0.4, 10: 0.45, 12: 0.15}
# No one tires inside nine innings, so these only keep a staff's work in its usual shares.
STARTING_OUTS = {cards.ACE: 27, cards.FIRST_LINE: 25, cards.SECOND_LINE: 20}
RELIEF_OUTS = {cards.ACE: 5, cards.FIRST_LINE: 5, cards.SECOND_LINE: 6}
SPEEDS = {cards.SLOW: -0.5, "F0": 0.0, "F1": 0.3, "F2": 0.65, "F3": 1.0}
RUNS_A_FIELDING_POINT = 0.07  # in a game, as it may lift or sink his section of the defence
USUAL_FIELDING = int(cards.AVERAGE_RATINGS["fielding"])
WORTH_A_TRY = 0.02  # the runs that a try for an extra base must gain
WORTH_A_NO_RESULT = 0.2  # the runs that one must save, as it can be used only once


class CardScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        board, cells = board_of(charts), cards.AVERAGE_RATINGS | card.cells
        grade = cells["grade"]
        usual = sum(share * _allowed(board, pitches) for pitches, share in USUAL_PITCHES.items())
        against = {
            throws: sum(
                often * _value(board, prospects.batter_against(player, card, throws, pitches))
                for pitches, often in USUAL_PITCHES.items()
            )
            for throws in HANDS
        }
        batting = sum(share * against[throws] for throws, share in HANDS.items()) - usual
        pitching = None
        if player.is_pitcher or "grade" in card.cells:
            pitching = usual - _allowed(board, fatigue.BY_GRADE[grade], cells["superstar"] == "Yes")
        own = defence.own_positions(player, card)
        above = int(card.cells.get("fielding", 0 if player.is_pitcher else USUAL_FIELDING)) - USUAL_FIELDING
        fielding = {
            position: RUNS_A_FIELDING_POINT * (above - defence.penalty(own, position))
            for position in FIELD[1:]
        }
        speed = SPEEDS[cells["speed"]]
        lengths, split = (STARTING_OUTS[grade], RELIEF_OUTS[grade]), against["L"] - against["R"]
        return Report(batting, pitching, *lengths, speed, fielding, batting_split=split)

    def weariness(self, state: State, table: Table) -> float:
        stint = table.stint(state)
        if not (lost := fatigue.pitches_lost(state, table, stint)):
            return 0.0
        grade = cards.known_grade(table, state.fielding, state.pitcher) or cards.FIRST_LINE
        # A sore arm is left out, as it is no worse than when he came in.
        his = replace(fatigue.repertoire(state, table, stint, grade, lost), lost=lost)
        board = board_of(table.charts)
        return max(_allowed(board, his.pitches) - _allowed(board, his.whole), 0.0)

    def hands_matter(self, rules: frozenset[str]) -> bool:
        return LEFT_RIGHT in rules

    def attempt(self, state: State, table: Table, call: Call) -> Try | None:
        """The book has no bunt, so the call is a steal."""
        return plans.real_runners_try(state, table)

    def choice(self, state: State, table: Table, topic: object) -> int | Sequence[float]:
        match topic:
            case topics.WhichPitch(duel, options):  # the last share is for a barred card, if one is offered
                return (*plans.plan(duel).pitches, 0.0)[:options]
            case topics.WhichSwing(duel, options):
                return (*plans.plan(duel).swings, 0.0)[:options]
            case topics.WhichCall(duel, calls):
                return _how_often(duel, calls)
            case topics.WhoRuns(duel, call):
                runs = plans.plan(duel).runs
                shares = [runs.get(one, 0.0) for one in steals.attempts(state, table) if one.call == call]
                return [share / sum(shares) for share in shares] if any(shares) else 0
            case topics.WhoTries(hit, runners):
                return _best_try(state, table, hit, runners)
            case topics.BarredPitch(result):
                return int(result is not None and worth_after(state, result) < worth_now(state))
            case topics.NoResult(result):
                walk = plays.free_pass(state)
                instead = worth_after(state, walk) if count.two_balls(state) else worth_now(state)
                return int(worth_after(state, result) - instead > _in_wins(state, WORTH_A_NO_RESULT))
        return super().choice(state, table, topic)


def _how_often(duel: topics.Duel, calls: Sequence[str]) -> list[float]:
    shares = dict.fromkeys(calls, 0.0)
    for attempt, share in plans.plan(duel).runs.items():
        # A runner's printed card may have turned out to say that he is slow since the plan was made.
        if attempt in steals.attempts(duel.state, duel.table):
            shares[attempt.call] += share
    if steals.HIT_AND_RUN in shares:
        shares[steals.HIT_AND_RUN] /= 1 - shares[steals.STEAL]
    return list(shares.values())


def _best_try(state: State, table: Table, hit: Play, runners: Sequence[tuple[int, str]]) -> int:
    worths = [worth_after(state, hit) + _in_wins(state, WORTH_A_TRY)]
    for start, speed in runners:
        chance = boards.extra_base_chance(board_of(table.charts), speed)
        safe, out = (worth_after(state, running.with_extra_base(hit, start, out)) for out in (False, True))
        worths.append(chance * safe + (1 - chance) * out)
    return worths.index(max(worths))


def _in_wins(state: State, runs: float) -> float:
    return runs * wins_a_run(stakes(state), state.bases, state.outs)


@lru_cache(MOST_REMEMBERED)
def _value(board: Board, met: Matchup) -> float:
    """The batter's runs in that matchup, over the usual situations."""
    return sum(
        share * swinging(board, replace(met, bases=bases, outs=outs)).value
        for (bases, outs), share in SITUATIONS.items()
    )


@lru_cache(MOST_REMEMBERED)
def _allowed(board: Board, pitches: str, star: bool = False) -> float:
    """The runs that those pitches allow to the usual batters."""
    return sum(
        share * _value(board, Matchup(swings, pitches, star_pitcher=star))
        for swings, share in USUAL_SWINGS.items()
    )


SCOUT = CardScout()
