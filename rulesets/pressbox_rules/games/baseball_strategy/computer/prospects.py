"""What a batter's card and a pitcher's come to when both sides guess as well as they can."""

from collections.abc import Mapping

from msgspec.structs import replace

from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_strategy.computer.advice import LIKE_POWER
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, Solver, solver
from pressbox_rules.games.baseball_strategy.rules import cards
from pressbox_rules.games.baseball_strategy.rules.charts import NO_RESULT, PASSED_BALL
from pressbox_rules.games.baseball_strategy.rules.grades import average_against
from pressbox_rules.games.baseball_strategy.rules.outcomes import plays_for, situation
from pressbox_rules.games.baseball_strategy.rules.pitchers import BY_GRADE
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart


def batter_against(player: Player, card: Card, throws: str, pitches: str) -> Matchup:
    """Under the advanced rules. An unknown cell counts as average."""
    cells = cards.AVERAGE_RATINGS | card.cells
    average, star = cells["average"], cards.is_superstar(cells["average"])
    if player.is_pitcher:
        return Matchup(cards.most_swings(average), pitches, cards.PITCHERS_POWER, star_batter=star)
    if not cards.BANDS.has(average):
        average = average_against(average, player.bats, throws)
    average = cells.get(cards.SPLITS[throws], average)
    return Matchup(cards.most_swings(average), pitches, int(cells["power"]), star_batter=star)


def on_base(batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]) -> float:
    """Leading off."""
    player, cells = pitcher[0], pitcher[1].cells
    pitches = BY_GRADE[cells.get("grade", cards.FIRST_LINE if player.is_pitcher else cards.SECOND_LINE)]
    met = batter_against(*batter, player.throws or cells.get("throws", "R")[0], pitches)
    like = LIKE_POWER[f"{met.power:+}" if met.power else "0"]
    met = replace(met, star_pitcher=cells.get("superstar") == "Yes")
    return _on_base(solver(charts), replace(met, power=like), met.power)


def _on_base(board: Solver, met: Matchup, power: int) -> float:
    _, swings, pitches = board.swinging(met)
    chances = {
        result: sum(map(_reaches, said)) / len(said)
        for result, said in board.wordings(met.park, power).items()
    }
    again = 1.0 if met.two_balls else _on_base(board, replace(met, two_balls=True), power)
    chances |= {PASSED_BALL: again, NO_RESULT: again}
    rows = board.results(met.pitches, met.star_batter, met.star_pitcher)
    return sum(
        swung * pitched * chances[result]
        for swung, row in zip(swings, rows, strict=False)
        for pitched, result in zip(pitches, row, strict=True)
    )


def _reaches(wording: str) -> bool:
    (play,) = plays_for(wording, situation("---", 0)).values()
    return play.event in HIT_BASES or play.event in FREE_PASSES
