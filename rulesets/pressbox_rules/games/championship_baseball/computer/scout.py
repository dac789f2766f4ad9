"""What the computer manager sees in a card. Only keys and speed count: nobody pitches, fields or tires."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.championship_baseball.computer.key_odds import key_rates
from pressbox_rules.games.championship_baseball.rules.attempts import Attempt
from pressbox_rules.games.championship_baseball.rules.baserunning import Steal, TagUp, steals
from pressbox_rules.games.championship_baseball.rules.cards import AVERAGE_RATINGS, PITCHERS_RATINGS, SPEED
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, RUNS, Report, Scout, Try
from pressbox_rules.table.table import Table

# The dice would have the fastest men stretch every hit, as no real ones did. So this is how often it is
# tried when the odds are `CLEAR_EDGE` better than break-even. One that gains `TOO_GOOD` is always tried.
STRETCHES, CLEAR_EDGE = 0.04, 0.05
TOO_GOOD = 0.03  # in chance of winning
LONG_ODDS = 0.5  # a steal or a stretch that is no likelier does not count as a gain


class KeyScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        rates = key_rates(player, card, charts)
        runs = sum(worth * getattr(rates, name) for name, worth in RUNS.items())
        speed = card.cells.get(SPEED, (PITCHERS_RATINGS if player.is_pitcher else AVERAGE_RATINGS)[SPEED])
        return Report(
            batting=runs + RUNS["walk"] * rates.hit_by_pitch - AVERAGE_RUNS,
            pitching=0.0 if Position.PITCHER in player.positions else None,
            speed=int(speed) / int(AVERAGE_RATINGS[SPEED]) - 1,
        )

    def attempt(self, state: State, table: Table, call: Call) -> Try:
        best = max(steals(state, table), key=_rank)
        return Try(best.start, best.chance, 1 - best.chance)

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        return [float(call.name == "steal" and max(map(_gain, steals(state, table))) > 0) for call in offered]

    def choice(self, state: State, table: Table, topic: Sequence[Attempt]) -> int | Sequence[float]:
        """Once a steal is called, one runner must go. Other tries follow the option to stay."""
        if isinstance(topic[0], Steal):
            ranks = [_rank(attempt) for attempt in topic]
            return ranks.index(max(ranks))
        staying, going = 1.0, []
        for attempt in topic:  # the lead runner has the first chance, as those behind him are asked again
            going.append(staying * _keenness(attempt))
            staying -= going[-1]
        return [staying, *going] if any(going) else 0


def _gain(attempt: Attempt) -> float:
    """In chance of winning."""
    chance, state = attempt.chance, attempt.state
    if chance <= LONG_ODDS and not isinstance(attempt, TagUp):
        return 0.0
    safe, out = worth_after(state, attempt.play(safe=True)), worth_after(state, attempt.play(safe=False))
    return chance * safe + (1 - chance) * out - worth_after(state, attempt.so_far) if safe > out else 0.0


def _rank(attempt: Attempt) -> tuple[float, float]:
    return max(_gain(attempt), 0), attempt.chance


def _keenness(attempt: Attempt) -> float:
    """How often to stretch a hit or tag up."""
    if (gain := _gain(attempt)) <= 0:
        return 0.0
    if gain >= TOO_GOOD or isinstance(attempt, TagUp):
        return 1.0
    state = attempt.state
    at_stake = worth_after(state, attempt.play(safe=True)) - worth_after(state, attempt.play(safe=False))
    return STRETCHES * min(gain / at_stake / CLEAR_EDGE, 1)


SCOUT = KeyScout()
