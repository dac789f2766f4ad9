"""What Baseball Strategy shows beside the play. Its charts decide every play, and its cards none."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.baseball_strategy.rules import bullpen, cards, count, defence, fatigue
from pressbox_rules.games.baseball_strategy.rules.chart_forms import AVERAGE, UNITS
from pressbox_rules.games.baseball_strategy.rules.options import LOSING_PITCHES
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.insight import ROLE, Arm, Insight, Rating, graded
from pressbox_rules.table.table import Table

SWINGS_GOOD, SWINGS_POOR = ["1-12"], ["1-4", "1-7"]
POWER_GOOD, POWER_POOR = ["-3", "-2", "-1"], ["+2", "+3"]
FIELDING_GOOD, FIELDING_POOR = ["3", "4"], ["1", "0", "-1", "-2"]
ROLES = {cards.STARTER: "starter", cards.RELIEVER: "relief", cards.BOTH: "either"}
SPEEDS = {cards.SLOW: "slow", "F0": "fast", "F1": "fast +1", "F2": "fast +2", "F3": "fast +3"}


def _fielding(player: Player, card: Card, position: Position) -> str:
    """Less what it costs him to play out of position."""
    if "fielding" not in card.cells:
        return ""
    lost = defence.penalty(defence.own_positions(player, card), position) if position in FIELD else 0
    return str(int(card.cells["fielding"]) - lost)


class StrategyInsight(Insight):
    result_charts = ("offense", "defense", "long-belt", "steal")

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        average = card.cells.get("average")
        power = f"{cards.PITCHERS_POWER:+}" if player.is_pitcher else card.cells.get("power")
        return (
            graded("Swings", average and f"1-{cards.most_swings(average)}", SWINGS_GOOD, SWINGS_POOR),
            graded("Power", power, POWER_GOOD, POWER_POOR),
            graded("Speed", self.runner(player, card), [SPEEDS["F2"], SPEEDS["F3"]], [SPEEDS[cards.SLOW]]),
            graded("Field", _fielding(player, card, position), FIELDING_GOOD, FIELDING_POOR),
        )

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        grade = graded("Grade", card.cells.get("grade"), [cards.ACE], [cards.SECOND_LINE])
        pitches = f"{fatigue.BY_GRADE[grade.text][0]} to F" if grade.text else ""
        return grade, Rating("Pitches", pitches), Rating(ROLE, ROLES.get(card.cells.get("role", ""), ""))

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        return _fielding(player, card, position)

    def runner(self, player: Player, card: Card) -> str:
        return SPEEDS.get(card.cells.get("speed", ""), "")

    def arm(self, state: State, table: Table) -> Arm:
        if (his := fatigue.known_repertoire(state, table)) is None:
            return Arm(None)
        words = f"has pitches {his.pitches[0]} to F"
        if LOSING_PITCHES not in table.rules:
            return Arm(None, words)
        return Arm(
            (len(his.pitches) - fatigue.FEWEST_PITCHES) / (len(his.whole) - fatigue.FEWEST_PITCHES), words
        )

    def reminders(self, state: State, table: Table) -> list[str]:
        lines = ["Two balls on the batter"] if count.two_balls(state) else []
        if (his := fatigue.known_repertoire(state, table)) and his.no_results > 0:
            lines.append(f"No Results in hand: {his.no_results}")
        if limit := bullpen.note(state, table):
            lines.append(limit)
        qualities = {unit: defence.known_quality(state, table, unit) for unit in UNITS}
        return lines + [
            f"{found.capitalize()} {unit}" for unit, found in qualities.items() if found != AVERAGE
        ]


INSIGHT = StrategyInsight()
