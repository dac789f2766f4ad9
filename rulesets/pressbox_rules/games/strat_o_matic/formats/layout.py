"""How a Strat-O-Matic card is laid out, and the guide that is printed with it."""

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cards import BATTING, CELL_FORMS, PITCHING, ROWS, cell_key
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, Result, X, read_cell
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.grid import Grid, PrintedFace
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Entry, Layout, Paper, tone_of


def _tone(text: str) -> str:
    """A cell is coloured as its first result is, whoever fields it."""
    if text == cards.SPLIT:
        return ""
    result = read_cell(text)[0][1]
    plain = str(result if result.word == X else Result(result.word))
    return tone_of(cards.PITCHERS_RESULTS, plain)


def result_entry(card: Card, column: int, row: int) -> Entry:
    key = cell_key(column, row)
    text = card.cells.get(key, "")
    return Entry(str(row), text, key, _tone(text) if text else "")


def _column(cells: Cells, column: int) -> Column:
    """Under a row go the d20 numbers and the fielder that were read out for it."""
    entries: list[Entry] = []
    for row in ROWS:
        key = cell_key(column, row)
        details = {f"{key} on {number}": f"{row} on {number}" for number in WHOLE}
        details[f"{key} fielder"] = f"{row} to"
        read_out = {one: label for one, label in details.items() if one in cells.card.cells}
        entries += [result_entry(cells.card, column, row), *cells.entries(read_out)]
    return Column(str(column), tuple(entries))


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    gloves = {cards.fielding_key(at): f"At {at.short}" for at in cells.positions(player, cards.fielding_key)}
    legs = {"stealing": "Stealing", "running": "Running"}
    arm = {"pow": "POW", "wild pitch": "Wild pitch", "balk": "Balk"}
    sides = [("Batting", BATTING, {}), ("Pitching", PITCHING, arm)]
    (title, columns, ratings), other = sides[::-1] if player.is_pitcher else sides
    faces = [(title, columns, ratings | legs | gloves)]
    if any(cells.has(f"column {column} ") for column in other[1]):
        faces.append(other)
    return cells.complete(
        *(
            CardFace(title, cells.entries(ratings), tuple(_column(cells, column) for column in columns))
            for title, columns, ratings in faces
        )
    )


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "Throw": "A white die and a colored pair.",
        "Which column": "White 1 to 3 is on the batter's card, and 4 to 6 on the pitcher's.",
        "Which row": "The pair's total. Where a cell has ranges, a 20-sided die chooses between them.",
        "A pitcher bats": "With no batting card, on the out-of-role chart.",
        "Steal, bunt": "A steal is safe if the 20-sided die is within the chart's range. "
        "A bunt takes two ordinary dice.",
        "POW": "From that inning of work, three men on in an inning, or four in two, tire him. Then "
        "an out in row 5 of his card, other than an X, is a SINGLE**.",
    },
    "Results": {
        "groundball A": "With a runner on first, a double play. Otherwise the runners hold.",
        "groundball B": "A runner on first is forced, and the others advance. Otherwise they hold.",
        "groundball C": "The batter is out, and all advance.",
        "++": "SINGLE** with the infield in.",
        "flyball A, B, C": "All tag up; only a runner on third does; all hold.",
        "flyball B?": "A runner on third may try: safe if the 20-sided die is within his running.",
        "Stars": "Runners take one base for each star.",
        "SINGLE, DOUBLE": "The lead runner may go on: safe if the 20-sided die is within his running, "
        "+2 with two out.",
        "X": "The 20-sided die on that fielder's X chart, by his rating from 1 (best) to 5.",
        "plus injury": "After the play, the batter rolls on the injury chart.",
    },
}
PAPER = Paper(wide=True, guide=GUIDE)


def _grid(column: int) -> Grid:
    return Grid(str(column), {cell_key(column, row): (str(row),) for row in ROWS})


# Its two banners, and in case those are hidden, ratings and results that the basic side does not have.
ADVANCED_SIDE = r"(?i)(against|vs\.?) ?(left|right)|power ?- ?[NW]\b|\bN-HR|# ?\d[NW][LR]\b"
PRINTED = (
    PrintedFace(
        tuple(map(_grid, BATTING)), back=ADVANCED_SIDE, ratings=("running", "stealing", "fielding {}")
    ),
    PrintedFace(
        tuple(map(_grid, PITCHING)),
        pitching=True,
        back=ADVANCED_SIDE,
        optional=("fielding p", "wild pitch", "balk", "pow"),
    ),
)
