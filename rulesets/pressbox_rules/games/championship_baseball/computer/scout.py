"""What the computer manager sees in a card. Only keys and speed count: nobody pitches, fields or tires."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.worth import worth_after
from pressbox_rules.games.championship_baseball.computer.key_odds import key_rates
from pressbox_rules.games.championship_baseball.rules.attempts import Attempt
from pressbox_rules.games.championship_baseball.rules.baserunning import Steal, Stretch, TagUp, steals
from pressbox_rules.games.championship_baseball.rules.cards import AVERAGE_RATINGS, PITCHERS_RATINGS, SPEED
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, RUNS, Report, Scout
from pressbox_rules.table.table import Table

# The dice would have the fastest men run every time, as no real ones did. So these are how often a try
# is made when its odds are `CLEAR_EDGE` better than break-even. One that gains `TOO_GOOD` is always made.
KEENNESS = {Steal.column: 0.45, Stretch.column: 0.04}
CLEAR_EDGE = 0.05
TOO_GOOD = 0.03  # in chance of winning
LONG_ODDS = {Steal.column: 0.5, Stretch.column: 0.5, TagUp.column: 0.0}  # a try no likelier is never made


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

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        return [
            max(map(_keenness, steals(state, table))) if call.name == "steal" else 0.0 for call in offered
        ]

    def choice(self, state: State, table: Table, topic: Sequence[Attempt]) -> int | Sequence[float]:
        """Once a steal is called, one runner must go. Other tries follow the option to stay."""
        if isinstance(topic[0], Steal):
            ranks = [(_keenness(attempt), attempt.chance) for attempt in topic]
            return ranks.index(max(ranks))
        staying, going = 1.0, []
        for attempt in topic:  # the lead runner has the first chance, as those behind him are asked again
            going.append(staying * _keenness(attempt))
            staying -= going[-1]
        return [staying, *going] if any(going) else 0


def _keenness(attempt: Attempt) -> float:
    """How often to make the try, by the chance of winning that it stands to gain or lose."""
    chance, state = attempt.chance, attempt.state
    if chance <= LONG_ODDS[attempt.column]:
        return 0.0
    safe, out = worth_after(state, attempt.play(safe=True)), worth_after(state, attempt.play(safe=False))
    gain = chance * safe + (1 - chance) * out - worth_after(state, attempt.so_far)
    if gain <= 0 or safe <= out:
        return 0.0
    if gain >= TOO_GOOD or isinstance(attempt, TagUp):
        return 1.0
    edge = gain / (safe - out)
    return KEENNESS[attempt.column] * min(edge / CLEAR_EDGE, 1)


SCOUT = KeyScout()
