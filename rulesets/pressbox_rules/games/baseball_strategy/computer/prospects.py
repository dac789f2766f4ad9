"""What a batter's card and a pitcher's come to when both sides guess as well as they can."""

from collections.abc import Mapping

from msgspec.structs import replace

from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, Play
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_strategy.computer import boards
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, swinging
from pressbox_rules.games.baseball_strategy.computer.plans import LIKE_POWER
from pressbox_rules.games.baseball_strategy.rules import cards, count
from pressbox_rules.games.baseball_strategy.rules.fatigue import BY_GRADE
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart


def batter_against(player: Player, card: Card, throws: str, pitches: str) -> Matchup:
    """Under the advanced rules. An unknown cell counts as average."""
    cells = cards.AVERAGE_RATINGS | card.cells
    average, star = cells["average"], cards.is_superstar(cells["average"])
    if player.is_pitcher:
        return Matchup(cards.most_swings(average), pitches, cards.PITCHERS_POWER, star_batter=star)
    if split := cards.known_split(player, Card(cells), throws):
        _, cell = split
        average = cell.text
    return Matchup(cards.most_swings(average), pitches, int(cells["power"]), star_batter=star)


def on_base(batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]) -> float:
    """The chance that he reaches by a hit or a free pass, leading off."""
    player, card = pitcher
    grade = card.cells.get("grade", cards.FIRST_LINE if player.is_pitcher else cards.SECOND_LINE)
    met = batter_against(*batter, player.throws or card.cells.get("throws", "R")[0], BY_GRADE[grade])
    return _on_base(boards.board_of(charts), replace(met, star_pitcher=card.cells.get("superstar") == "Yes"))


def _on_base(board: boards.Board, met: Matchup) -> float:
    _, swings, pitches = swinging(board, replace(met, power=LIKE_POWER[met.power]))
    after_a_ball = 1.0 if met.two_balls else _on_base(board, replace(met, two_balls=True))

    def reaches(play: Play | None) -> float:
        if play is None or play.event in count.STILL_UP:
            return after_a_ball
        return float(play.event in HIT_BASES or play.event in FREE_PASSES)

    chances = {
        result: sum(chance * reaches(play) for play, chance in plays.items())
        for result, plays in boards.result_plays(board, met.park, met.power, met.bases, met.outs).items()
    }
    rows = boards.offense_results(board, met.pitches, met.star_batter, met.star_pitcher)
    return sum(
        swung * pitched * chances[result]
        for swung, row in zip(swings, rows, strict=False)
        for pitched, result in zip(pitches, row, strict=True)
    )
