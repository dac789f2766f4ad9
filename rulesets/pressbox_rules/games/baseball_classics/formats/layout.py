"""How a Baseball Classics card is laid out, and the guide that is printed with it."""

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_classics.rules.cards import CELL_FORMS, GLOVES, ROWS
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.grid import Grid, PrintedFace
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Layout, Paper


def _rows(cells: Cells, face: str, title: str) -> tuple[Column, ...]:
    return tuple(
        Column(f"{title} {rows[0]}-{rows[-1]}", cells.entries({f"{face} {row}": row for row in rows}))
        for rows in (ROWS[:8], ROWS[8:])
    )


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    gloves = {GLOVES[at]: f"Field {at.short}" for at in cells.positions(player, GLOVES.__getitem__)}
    skills = {"bunt": "Bunt", "steal": "Steal", "run": "Run"} | gloves
    arm = {"role": "Role", "ipg": "IPG"} | ({} if player.throws else {"throws": "Throws"})
    faces = []
    bats = cells.has("bat ") or not (player.is_pitcher or "batting card" in card.cells)
    if bats:
        faces.append(CardFace("Batting", cells.entries(skills), _rows(cells, "bat", "Batting")))
    if player.is_pitcher or cells.has("pitch ") or not bats:
        ratings = arm if bats else arm | {"batting card": "Bats with"} | skills
        pitching = CardFace("Pitching", cells.entries(ratings), _rows(cells, "pitch", "Pitching"))
        faces.insert(0 if player.is_pitcher else len(faces), pitching)
    return cells.complete(*faces)


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "Throw": "A binary die and three ordinary dice. For the binary die, a fourth will do: odd is 1.",
        "Which card": "0 reads the pitcher's card, and 1 the batter's.",
        "Which row": "The total of the three ordinary dice.",
        "A pitcher bats": "On the pitcher batting card that his own card names.",
        "Ratings": "Green is best, then yellow, blue and red. Each picks a column of a chart.",
    },
    "Results": {
        "Hits": "Runners take as many bases as the batter.",
        "[Brackets]": "Throw the binary die again. The result stands if it names the same card. If "
        "not, a batter's goes by the brackets chart, and a pitcher's is a Triple Play.",
        "Groundout": "A runner on first alone is forced. With more on, the defense chooses a forced "
        "runner or the batter. With no force the batter is out, and the runners hold.",
        "Groundout*": "The batter is out, and the runners move up.",
        "Double Play": "Needs a runner on first. Otherwise it is a groundout.",
        "(Flyout)": "A runner on third scores. A lead runner on second may try the running table.",
        "Flyout*": "Runners on second and third move up.",
        "Triple Play": "A lineout into as many outs as possible.",
        "Other outs": "The runners hold.",
    },
    "The charts": {
        "Running": "Three dice against the Run rating, for an extra base or a tag.",
        "Bunt, steal": "Three dice against that rating. A red runner may not steal.",
        "Errors": "When the matching pair make 2, 3, 11 or 12: three dice against the team's fielding. "
        "Green is 1 point, yellow 2, blue 3 and red 4.",
        "The rest": "Optional rules, which the rulebook explains.",
    },
}
PAPER = Paper(guide=GUIDE)

PRINTED = (
    PrintedFace((Grid("batting", {f"bat {row}": (row,) for row in ROWS}),)),
    PrintedFace((Grid("pitching", {f"pitch {row}": (row,) for row in ROWS}),), pitching=True),
)
