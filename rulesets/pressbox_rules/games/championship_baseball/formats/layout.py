"""How a Championship Baseball card is laid out, and the hit markers and guide that are printed with it."""

from collections.abc import Sequence

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.championship_baseball.rules.cards import CELL_FORMS, PAIRS, POWER, SPEED
from pressbox_rules.games.championship_baseball.rules.markers import CAUGHT_OR_HIT, MARKERS, PLACES
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.grid import Grid, PrintedFace
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Layout, Paper, Piece, option_named


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    if player.is_pitcher and not cells.has("key "):  # the box's pitchers have no key
        return cells.complete(CardFace("Pitching", (), ()))
    columns = tuple(
        Column(f"{pairs[0]} to {pairs[-1]}", cells.entries({f"key {pair}": pair for pair in pairs}))
        for pairs in (PAIRS[:11], PAIRS[11:])
    )
    title = "Pitching" if player.is_pitcher else "Batting"
    return cells.complete(CardFace(title, cells.entries({SPEED: "Speed", POWER: "Power"}), columns))


def _answer(options: Sequence[str], shown: Sequence[str]) -> str | None:
    """Where the only question is whether it was caught, that takes both a marker and a space."""
    if tuple(options) != CAUGHT_OR_HIT:
        return option_named(options, shown)
    marker, space = option_named(MARKERS, shown), option_named(PLACES, shown)
    if marker is None or space is None:
        return None
    caught, hit = CAUGHT_OR_HIT
    return caught if MARKERS.index(marker) == PLACES.index(space) else hit


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "Before the throw": "The batter's manager lays a hit marker face down. The other puts each "
        "fielder on space 1, 2 or 3, or lays one space card for them all.",
        "Throw": "Two dice. Read the batter's key, low die first. A pitcher uses the stand-in key.",
        "Running": "To stretch a hit, steal or tag up, one die plus his speed must reach the total on "
        "the baserunning chart. Tagging up adds the batter's power.",
    },
    "The key": {
        "OUT": "The runners hold. On OUT; FLY they may tag up.",
        "RA1, RA2": "Every runner takes one base, or two.",
        "DP": "The batter and the runner nearest first are out. The others take a base.",
        "A hit to a fielder": "Turn up the marker. If he is on that space, the ball is caught.",
        "Other hits": "GB TH INF SINGLE, TEX LEAGUE SINGLE and HOME RUN cannot be caught.",
        "SAC OR WALK": "The sacrifice with a runner on and fewer than two out. Otherwise the walk.",
    },
}
PAPER = Paper(
    guide=GUIDE,
    pieces=(
        *(Piece(name, "Hit marker", name[-1], "Caught if the fielder is on this space") for name in MARKERS),
        *(Piece(name, "Fielder's space", name[-1], "Where the fielder stands") for name in PLACES),
    ),
    pieces_name="Hit markers",
    answer=_answer,
)

# The publisher's cards have pictures of dice for labels, and its pitchers have no key.
PRINTED = (
    PrintedFace((Grid("key", {f"key {pair}": (pair,) for pair in PAIRS}),), unlabelled_lanes=3),
    PrintedFace((), pitching=True),
)
