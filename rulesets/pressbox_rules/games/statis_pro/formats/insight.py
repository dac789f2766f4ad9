"""What Statis-Pro shows beside the play."""

from itertools import groupby

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.statis_pro.rules import cards, fatigue
from pressbox_rules.games.statis_pro.rules.card_lookup import known_result
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.games.statis_pro.rules.ratings import WORST_E, e_number
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.insight import Arm, Insight, Lit, Rating, at_position, graded, outs_from_now
from pressbox_rules.table.parts.layout import Column, Entry, tone_of
from pressbox_rules.table.table import Table

ERROR_KEYS = {position: scale.key for position, scale in cards.ERRORS.items()}
SURE_HANDS, POOR_HANDS = ["E0", "E1", "E2"], [f"E{number}" for number in range(6, WORST_E + 1)]
GOOD_PB, POOR_PB = cards.PB_LADDER[:3], cards.PB_LADDER[5:]


def _errors(player: Player, card: Card, position: Position) -> str:
    grade = at_position(player, card, ERROR_KEYS, position)
    return f"E{e_number(player, card, grade)}" if grade else ""


class StatisProInsight(Insight):
    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        return (
            graded("Run", card.cells.get(cards.OBR.key), ["A", "B"], ["D", "E"]),
            graded("Steal", card.cells.get(cards.STL.key), ["AA", "A", "B"], ["D", "E"]),
            graded("Bunt", card.cells.get(cards.SAC.key), ["AA", "BB"], ["DD"]),
            graded("Field", _errors(player, card, position), SURE_HANDS, POOR_HANDS),
        )

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        stamina = (Rating(scale.name, card.cells.get(scale.key, "")) for scale in (cards.SR, cards.RR))
        return (graded("PB", card.cells.get(cards.PB.key), GOOD_PB, POOR_PB), *stamina)

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        return _errors(player, card, position)

    def runner(self, player: Player, card: Card) -> str:
        return card.cells.get(cards.OBR.key, "")

    def arm(self, state: State, table: Table) -> Arm:
        """The gauge shows whichever runs out first, points or innings. The words prefer his points."""
        cells, work = table.card(state.fielding, state.pitcher).cells, fatigue.workload(state, table)
        endurance, average = cells.get(work.role.endurance.key), cells.get(work.role.average.key)
        if work.fatigue(endurance, average):
            return Arm(0.0, "tired")
        shares, words = [], []
        if endurance:
            points = int(endurance) - work.spent
            shares.append(points / int(endurance))
            words.append(f"{points} of {endurance} points left")
        if average:
            outs = 3 * work.role.innings_allowed(average)
            shares.append(1 - max(work.outs, 0) / outs)
            words.append(f"tires {outs_from_now(state, outs - work.outs)}")
        return Arm(min(shares), words[0]) if shares else Arm(None)

    def reminders(self, state: State, table: Table) -> list[str]:
        """His PB, which decides whose card is read, and his limit in innings."""
        cells, work = table.card(state.fielding, state.pitcher).cells, fatigue.workload(state, table)
        endurance, average = cells.get(work.role.endurance.key), cells.get(work.role.average.key)
        lines = []
        if printed := cells.get(cards.PB.key):
            now = fatigue.known_pb(state, table, printed)
            lines.append(f"PB {now}" if now == printed else f"PB {now or 'gone'}, down from {printed}")
        if endurance and average and not work.fatigue(endurance, average):
            outs = 3 * work.role.innings_allowed(average) - work.outs
            lines.append(f"Tires {outs_from_now(state, outs)} at the latest")
        return lines

    def column(self, player: Player, card: Card, key: str) -> Lit:
        """Numbers with one result share a row, as they do on the printed card."""
        face = next(face for face in cards.FACES if key in face.number_keys)
        cells = {number: known_result(card, player, face, number) for number in NUMBERS}
        results = {number: cell.text if cell else "" for number, cell in cells.items()}
        rolled = face.number_keys[key]
        # The number that is about to be read out has a row to itself.
        rows = [
            list(numbers)
            for _, numbers in groupby(NUMBERS, key=lambda number: results[number] or number == rolled)
        ]
        entries = tuple(_entry(face, numbers, results[numbers[0]]) for numbers in rows)
        lit, cell = next(at for at, numbers in enumerate(rows) if rolled in numbers), cells[rolled]
        title = f"{player.name}, clutch" if face is cards.CLUTCH_BATTING else player.name
        return Lit(Column(title, entries), lit, cell.origin if cell else card.origin)


def _entry(face: cards.Face, numbers: list[int], result: str) -> Entry:
    label = f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
    return Entry(label, cards.IN_WORDS.get(result, result), tone=tone_of(face.results, result))


INSIGHT = StatisProInsight()
