"""What the charts give in each situation, found by running the rules on them.

The defence counts as average, and a cell not yet read off a printed chart counts as the house one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial

from msgspec.structs import replace

from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import bases_text
from pressbox_rules.baseball.teams import Position
from pressbox_rules.computer.outcomes import ANYONE, outcomes, sample_state
from pressbox_rules.games.baseball_strategy.rules import extra_bases, steals, swings
from pressbox_rules.games.baseball_strategy.rules.chart_forms import RESULTS, SWINGS
from pressbox_rules.games.baseball_strategy.rules.options import STEAL_APPEALS, SUPERSTARS
from pressbox_rules.games.baseball_strategy.rules.steals import Attempt
from pressbox_rules.table.caches import for_the_latest
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import LOOK_UP

MOST_REMEMBERED = 6000  # more matchups than a season has
Plays = Mapping[Play | None, float]  # the chance of each, where None is no result


@dataclass(frozen=True)
class Board:
    """The game's charts, as a key for the caches. Boards whose cells read alike are equal."""

    charts: Mapping[str, Chart] = field(compare=False)
    text: str


@for_the_latest
def board_of(charts: Mapping[str, Chart]) -> Board:
    return Board(charts, "|".join(cell.text for chart in charts.values() for cell in chart.cells.values()))


@lru_cache(MOST_REMEMBERED)
def offense_results(board: Board, pitches: str, star_batter: bool, star_pitcher: bool) -> list[list[str]]:
    """A row for each swing, with the result against each pitch."""
    card = Card({"average": "1.000" if star_batter else ".000", "superstar": "Yes" if star_pitcher else "No"})
    state = sample_state("---", 0)
    # A superstar pitcher must be a pitcher by trade.
    staff = replace(state.setup.teams[0], players=(replace(ANYONE, positions=(Position.PITCHER,)),))
    state = state.but(setup=replace(state.setup, teams=(staff, staff)))

    def result(swing: int, pitch: str) -> str:
        rule = partial(swings.offense_result, state, swing=swing, pitch=pitch)
        (found,) = outcomes(rule, board.charts, card, frozenset({SUPERSTARS}))
        return found

    return [[result(int(swing), pitch) for pitch in pitches] for swing in SWINGS]


@lru_cache(MOST_REMEMBERED)
def result_plays(board: Board, park: str, power: int, bases: str, outs: int) -> dict[str, Plays]:
    """For each result on the Offense chart."""
    state, card = sample_state(bases, outs), Card({"power": str(power)})
    state = state.but(setup=replace(state.setup, info={"park": park, LOOK_UP: "yes"}))
    return {
        word.text: outcomes(partial(swings.play, state, result=word.text), board.charts, card)
        for word in RESULTS.words
    }


def running_plays(board: Board, attempt: Attempt, edge: int, pitch: str, bases: str, outs: int) -> Plays:
    """`edge` is the lead runner's speed less the catcher's throwing."""
    rule = partial(steals.play, sample_state(bases, outs), attempt=attempt, pitch=pitch)
    card = Card({"speed": "F3", "throwing": str(3 - edge)})
    return outcomes(rule, board.charts, card, frozenset({STEAL_APPEALS}))


@lru_cache(MOST_REMEMBERED)
def steal_chance(board: Board, base: int, edge: int, pitches: str) -> float:
    """That he is safe, against any of those pitches alike. `edge` is as above."""
    attempt, bases = Attempt(steals.STEAL, (base,)), bases_text({base})
    tries = (running_plays(board, attempt, edge, pitch, bases, 0) for pitch in pitches)
    safe = sum(chance for plays in tries for play, chance in plays.items() if play and not play.outs)
    return safe / len(pitches)


@lru_cache(MOST_REMEMBERED)
def extra_base_chance(board: Board, speed: str) -> float:
    return outcomes(partial(extra_bases.is_safe, speed=speed), board.charts).get(True, 0.0)
