"""How a Statis-Pro card is laid out, and the guide that is printed with it."""

from msgspec.structs import replace

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher, has_ranges
from pressbox_rules.games.statis_pro.rules.cards import BATTING, CELL_FORMS, CLUTCH_BATTING, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.dice import NO_RANGE, NUMBERS, span
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.grid import Grid, PrintedFace
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Entry, Layout, Paper, tone_of

PITCHERS_LINE = ("1B", "2B", "HR", "K", "W", "Out")
BATTER = {"cht": "Cht", "vs left": "v left", "vs right": "v right"}
RUNNER = {"obr": "OBR", "stl": "STL"}
TACTICS = {"sac": "Sac", "hit and run": "Hit & run"}
PITCHER = {"pb": "PB", "sr": "SR", "rr": "RR", "ip start": "IP start", "ip relief": "IP relief"}


def _usual(card: Card, face: Face) -> list[str]:
    """A card gives its singles and doubles by field or plain, and not both ways."""
    results = [word.text for word in face.results.words]
    if face is CLUTCH_BATTING:
        return results[:-1]
    for hit in ("1B", "2B"):
        plain = f"{face.key} {hit.casefold()}" in card.cells
        results = [one for one in results if not one.startswith(hit) or (one == hit) == plain]
    return results


def _results(cells: Cells, title: str, face: Face, usual: tuple[str, ...] = ()) -> Column:
    """The ranges, and then any numbers that were read out one at a time."""
    card, keys = cells.card, face.range_keys
    covered = {number for key in keys if key in card.cells for number in span(card.cells[key])}
    whole = covered >= set(NUMBERS) or (face is CLUTCH_BATTING and has_ranges(card, face))
    wanted = usual or _usual(card, face)
    ranges = [
        Entry(result, card.cells.get(key, NO_RANGE if whole else ""), key, tone_of(face.results, result))
        for key, result in keys.items()
        if key in card.cells or result in wanted
    ]
    numbers = {key: str(number) for number in NUMBERS if (key := f"{face.key} {number}") in card.cells}
    ranges = [replace(entry, tone="") if entry.text == NO_RANGE else entry for entry in ranges]
    return Column(title, (*ranges, *cells.entries(numbers)))


def _fielding(cells: Cells, player: Player) -> dict[str, str]:
    positions = cells.positions(player, lambda position: cards.ERRORS[position].key)
    labels = {scales[at].key: scales[at].name for at in positions for scales in (cards.ERRORS, cards.CLUTCH)}
    if any(position >= Position.LEFT_FIELD for position in positions):
        labels[cards.OUTFIELD_ARM.key] = "OF arm"
    if Position.CATCHER in positions:
        labels[cards.CATCHER_ARM.key] = "C arm"
    return labels


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    fielding = Column("Fielding", cells.entries(_fielding(cells, player)))
    fields = (fielding,) if fielding.entries else ()
    arm = PITCHER | ({} if player.throws else {"throws": "Throws"})
    pitching = _results(cells, "Pitching", PITCHING)
    if bats_as_pitcher(card, player):
        line = _results(cells, "Batting", BATTING, PITCHERS_LINE)
        faces_pb = cells.entry("Faces PB", cards.FACES_PB.key)
        if not faces_pb.text and has_ranges(card, BATTING):
            faces_pb = replace(faces_pb, text="No")
        ratings = (*cells.entries(arm | RUNNER), faces_pb)
        return cells.complete(CardFace("Pitching", ratings, (pitching, line, *fields)))
    columns = (_results(cells, "Batting", BATTING), _results(cells, "Clutch (BD)", CLUTCH_BATTING), *fields)
    faces = [CardFace("Batting", cells.entries(BATTER | RUNNER | TACTICS), columns)]
    if player.is_pitcher or cells.has("pitch "):
        faces.insert(0 if player.is_pitcher else 1, CardFace("Pitching", cells.entries(arm), (pitching,)))
    return cells.complete(*faces)


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "Throw": "Two ordinary dice, two 8-sided dice of different colors (tens and ones, which make "
        "a number from 11 to 88) and a 20-sided die.",
        "Which card": "The pitcher's if the ordinary dice total within his PB, or else the batter's.",
        "Out": "The Out chart, by the 20-sided die and the batter's Cht.",
        "An 18 or 19": "On the 20-sided die, an error check. Throw it again: within the fielder's E "
        "is a one-base error.",
        "A 20": "With a runner on, the ordinary dice choose: 2-4 clutch batting (BD), 5-9 clutch defense "
        "(CD), 10-12 the Z chart. With the bases empty an Out is a fly to center.",
        "Stamina": "SR (RR in relief) drops by one for each man on, run and inning. Then PB falls.",
    },
    "Results": {
        "1Bf, 1B7, 2B9": "An infield single, or a hit to that field: 7 left, 8 center, 9 right.",
        "Deep": "A new number within the park's range is a home run. Otherwise it is caught, and "
        "every runner moves up.",
        "BK, WP, CD-C": "With a runner on: a balk if one die shows 1-2, a wild pitch, the catcher's "
        "table. Otherwise an Out.",
        "v left, v right": "11-14 makes hits up to it strikeouts. 85-88 makes outs from it singles.",
    },
    "The other charts": {
        "Steal": "A new number, +6 for third. Safe within his STL's range, out within the catcher's on "
        "the Thrown out chart, and otherwise he holds.",
        "Extra base": "A new number, by OBR and arm, +20 with two out. He is safe, thrown out or holds.",
        "Bunt": "One ordinary die, by the Sac rating.",
        "Not here": "The Z chart and the hit-and-run table are not printed. "
        "The app plays them, and the rulebook has them.",
    },
    "The Out chart": {
        "G6": "A grounder to that fielder: two out with a man on first. Otherwise runners hold.",
        "Gx6": "The lead forced runner is out, or with none the batter.",
        "G6A": "The batter is out, and the runners move up.",
        "F8, L6": "A fly or a liner. The runners hold.",
        "FD7": "A deep fly. A runner on third scores.",
        "?": "The fielder is the first ordinary die.",
    },
}
PAPER = Paper(guide=GUIDE)


def _grid(title: str, face: Face, needs_title: bool = False) -> Grid:
    """The older cards have PB, a passed ball, where CD-C now is. Some print WP after it."""
    words = zip(face.range_keys, face.results.words, strict=True)
    rows = {key: (word.text, *word.aliases) for key, word in words}
    return Grid(
        title, rows | ({"pitch cd-c": ("CD-C", "C-CD", "CD", "PB")} if face is PITCHING else {}), needs_title
    )


def _passed_ball_first(grid: Grid) -> Grid:
    *before, wild_pitch, passed_ball, out = grid.rows.items()
    return Grid(grid.title, dict([*before, passed_ball, wild_pitch, out]))


_PITCHING = _grid("pitching", PITCHING)
PRINTED = (
    PrintedFace((_grid("batting", BATTING), _grid("clutch", CLUTCH_BATTING, needs_title=True)), ranges=True),
    PrintedFace((_PITCHING, _grid("batting", BATTING, needs_title=True)), pitching=True, ranges=True),
    PrintedFace((_passed_ball_first(_PITCHING),), pitching=True, ranges=True),
)
