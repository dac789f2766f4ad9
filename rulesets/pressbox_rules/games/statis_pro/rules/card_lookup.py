"""Finding a number on a card, and asking only when it cannot be worked out."""

from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import BATTING, CHT, CLUTCH_BATTING, Face
from pressbox_rules.games.statis_pro.rules.dice import span
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.table import Table

# Pitcher at Bat: every pitcher's batting line ends this way.
END_OF_A_PITCHERS_LINE = {48: "K", 51: "W", 52: "Out"}


def bats_as_pitcher(card: Card, player: Player) -> bool:
    """A pitcher who has a batter's Cht, as a two-way player does, bats like anyone else."""
    return card.cells[CHT.key] == cards.PITCHER_AT_BAT if CHT.key in card.cells else player.is_pitcher


def has_ranges(card: Card, face: Face) -> bool:
    return not card.cells.keys().isdisjoint(face.range_keys)


def skips_pb(card: Card, player: Player) -> bool:
    """Whether he bats with no PB roll, as far as his card is known."""
    return bats_as_pitcher(card, player) and card.cells.get(cards.FACES_PB.key) != "Yes"


def read_result(table: Table, side: Side, player: Player, face: Face, number: int) -> str:
    if table.explaining:
        table.turn_to(side, player, f"{face.key} {number}")
    cell = known_result(table.card(side, player), player, face, number)
    if cell is None:
        question = f"What does {player.surname}'s {face.name} say for {number}?"
        cell = table.read(side, player, f"{face.key} {number}", face.results, question)
    return table.cite(f"{player.surname}'s {face.name}, {number}", cell) if table.explaining else cell.text


@remembered
def listed_results(card: Card, face: Face) -> dict[int, Cell | None]:
    """The result of each number that is in a range or has been read out. None is for one in two ranges."""
    results: dict[int, Cell | None] = {}
    for key, result in face.range_keys.items():
        if numbers := card.cell(key):
            cell = Cell(result, numbers.origin)
            for number in span(numbers.text):
                results[number] = None if number in results else cell
    for key in card.cells.keys() & face.number_keys.keys():
        results[face.number_keys[key]] = card.cell(key)
    return results


def known_result(card: Card, player: Player, face: Face, number: int) -> Cell | None:
    """None means that the player must be asked."""
    listed = listed_results(card, face)
    if number in listed:
        return listed[number]
    if face is CLUTCH_BATTING and has_ranges(card, face):
        return Cell("Foul", card.origin)
    if face is CLUTCH_BATTING and bats_as_pitcher(card, player):
        return Cell("Foul", Origin.HOUSE)  # his card has no BD line
    read_out = {one: card.cells[key] for key, one in face.number_keys.items() if key in card.cells}
    if face is BATTING and bats_as_pitcher(card, player) and not has_ranges(card, face):
        if number >= min(END_OF_A_PITCHERS_LINE):
            return Cell(END_OF_A_PITCHERS_LINE.get(number, "Out"), Origin.RULEBOOK)
        read_out = END_OF_A_PITCHERS_LINE | read_out
    return _between(read_out, face, number)


def _between(read_out: dict[int, str], face: Face, number: int) -> Cell | None:
    """Results come in a fixed order, so a number between two alike is known, as is one past an Out."""
    order = face.results.words
    below = read_out.get(max((one for one in read_out if one < number), default=0), order[0].text)
    above = read_out.get(min((one for one in read_out if one > number), default=0), order[-1].text)
    return Cell(below, Origin.OWNER) if below == above else None
