"""How a Strat-O-Matic card is laid out, and the guide that is printed with it."""

from collections.abc import Iterator

from pressbox_rules.baseball.teams import OUTFIELD, Player, Position
from pressbox_rules.games.strat_o_matic.formats.extras import ADVANCED_CHARTS
from pressbox_rules.games.strat_o_matic.formats.short_forms import as_printed
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.cards import (
    BASIC,
    BATTING,
    CELL_FORMS,
    HANDS,
    PITCHING,
    ROWS,
    Columns,
    cell_key,
)
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, OMEGA, read_marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, Result, X
from pressbox_rules.games.strat_o_matic.rules.rating_forms import (
    errors_key,
    fielding_key,
    power_key,
    range_key,
)
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Entry, Layout, Paper, tone_of

TITLES = {BATTING: "Batting", PITCHING: "Pitching"}
BANNERS = {BASIC: "", "L": "vs. lefties", "R": "vs. righties"}
# The labels of what may be read out for a row, by the ends of their keys.
DETAILS = {"unmarked": "says", **{f"on {number}": f"on {number}" for number in WHOLE}, "fielder": "to"}
DETAILS |= {OMEGA: OMEGA, DOT: DOT}
LEGS = {"stealing": "Stealing", "running": "Running"}
ARM = {"pow": "POW", "wild pitch": "Wild pitch", "balk": "Balk"}
BAT = {"lead": "Lead", "bunting": "Bunting", "hit and run": "Hit & run"}


def _tone(text: str) -> str:
    """A cell is coloured as its first result is, whoever fields it."""
    split = () if text in ("", cards.SPLIT) else read_marked(text).split
    if not split:
        return ""
    result = split[0].result
    plain = str(result if result.word == X else Result(result.word))
    return tone_of(cards.ADVANCED_PITCHERS, plain)


def result_entry(card: Card, column: int, row: int, hand: str = BASIC) -> Entry:
    key = cell_key(column, row, hand)
    text = card.cells.get(key, "")
    if hand and text not in ("", cards.SPLIT):
        label, words = as_printed(row, read_marked(text))
        return Entry(label, words or card.cells.get(f"{key} unmarked", ""), key, _tone(text))
    return Entry(str(row), text, key, _tone(text))


def _column(cells: Cells, column: int, hand: str) -> Column:
    """Under a row go the d20 numbers, the fielder and the marks that were read out for it."""
    entries: list[Entry] = []
    for row in ROWS:
        key = cell_key(column, row, hand)
        details = {f"{key} {end}": f"{row} {label}" for end, label in DETAILS.items()}
        entries += [result_entry(cells.card, column, row, hand), *cells.entries(_known(cells, details))]
    return Column(str(column), tuple(entries))


def _known(cells: Cells, labels: dict[str, str]) -> dict[str, str]:
    return {key: label for key, label in labels.items() if key in cells.card.cells}


def _has(cells: Cells, columns: Columns, hand: str) -> bool:
    return not cells.card.cells.keys().isdisjoint(cards.GRIDS[columns, hand])


def _basic_ratings(player: Player, cells: Cells, columns: Columns, is_his_own: bool) -> dict[str, str]:
    gloves = {fielding_key(at): f"At {at.short}" for at in cells.positions(player, fielding_key)}
    return (ARM if columns == PITCHING else {}) | (LEGS | gloves if is_his_own else {})


def _advanced_ratings(player: Player, cells: Cells, columns: Columns, hand: str) -> dict[str, str]:
    """A pitcher's power is that of his own batting, so it does not go with the grid."""
    powers = {one: {power_key(one): power_key(one).capitalize()} for one in HANDS}
    if columns == BATTING:
        ratings = powers[hand] | LEGS | BAT
    else:
        ratings = {"pow": "POW"} | _known(cells, {"relief pow": "Relief POW"}) | {"hold": "Hold"} | ARM
        ratings |= {"hitting card": "Hitting card"} if not _has(cells, BATTING, BASIC) else {}
        ratings |= _known(cells, {"hitting card": "Hitting card"} | powers["L"] | powers["R"] | LEGS | BAT)
    # Where he is not listed and has no e number, he fields by the basic side.
    has_basic = _has(cells, columns, BASIC)
    positions = cells.positions(player, errors_key if has_basic else fielding_key)
    ranged = [at for at in positions if range_key(at) in cells.card.cells]
    word = "Range" if has_basic or ranged else "At"  # a card's only side must give its basic fielding
    for at in positions:
        glove = range_key(at) if at in ranged else fielding_key(at)
        ratings |= {glove: f"{word} {at.short}", errors_key(at): f"Errors {at.short}"}
    if Position.CATCHER in positions:
        ratings |= {"catcher arm": "Catcher arm", "passed ball": "Passed ball"}
    if set(OUTFIELD).intersection(positions):
        ratings["outfield arm"] = "Outfield arm"
    return ratings


def _faces(player: Player, cells: Cells, columns: Columns, is_his_own: bool) -> Iterator[CardFace]:
    """The sides that the card has. One with neither has the basic side to fill in."""
    advanced = any(_has(cells, columns, hand) for hand in HANDS)
    shown = [BASIC] if _has(cells, columns, BASIC) or (is_his_own and not advanced) else []
    for hand in (*shown, *HANDS) if advanced else shown:
        if hand:
            ratings = _advanced_ratings(player, cells, columns, hand)
        else:
            ratings = _basic_ratings(player, cells, columns, is_his_own)
        grid = tuple(_column(cells, column, hand) for column in columns)
        yield CardFace(TITLES[columns], cells.entries(ratings), grid, BANNERS[hand])


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    own, other = (PITCHING, BATTING) if player.is_pitcher else (BATTING, PITCHING)
    return cells.complete(*_faces(player, cells, own, True), *_faces(player, cells, other, False))


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "Throw": "A white die and a colored pair.",
        "Which column": "White 1 to 3 is on the batter's card, and 4 to 6 on the pitcher's.",
        "Which row": "The pair's total. Where a cell has ranges, a 20-sided die chooses between them.",
        "A pitcher bats": "With no batting card, on the out-of-role chart.",
        "Steal, bunt": "A steal is safe if the 20-sided die is within the chart's range. "
        "A bunt takes two ordinary dice.",
        "POW": "Optional. From that inning of work, three men on in an inning, or four in two, tire him. "
        "Then an out in row 5 of his card, other than an X, is a SINGLE**.",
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
PAPER = Paper(wide=True, guide=GUIDE, apart=ADVANCED_CHARTS)
