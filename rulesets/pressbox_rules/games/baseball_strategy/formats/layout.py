"""How a Baseball Strategy card is laid out, and the pitch cards and guide that are printed with it."""

from collections.abc import Sequence

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.baseball_strategy.rules.cards import CELL_FORMS, SWINGS_UP_TO, points
from pressbox_rules.games.baseball_strategy.rules.chart_forms import GRADES, PITCHES, PITCHOUT
from pressbox_rules.games.baseball_strategy.rules.duel import DECKS, pitch_name
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.layout import CardFace, Cells, Column, Entry, Layout, Paper, Piece

BARRED = "A card he may not use"


def _swings(average: Entry) -> Entry:
    allowed = (f"1-{most}" for top, most in SWINGS_UP_TO.items() if points(average.text) <= top)
    return Entry(average.label, next(allowed) if average.text else "")


def _layout(player: Player, card: Card) -> tuple[CardFace, ...]:
    cells = Cells(card, CELL_FORMS)
    hits = not player.is_pitcher or cells.has("vs ")
    splits = {"vs left": "v left", "vs right": "v right"} if hits else {}
    averages = cells.entries({"average": "Overall"} | splits)
    batting = (Column("Average", averages), Column("Swings", tuple(map(_swings, averages))))
    ratings = {"power": "Power"} if hits or "power" in card.cells else {}
    ratings |= {"speed": "Speed", "fielding": "Fielding"}
    if Position.CATCHER in player.positions or not player.positions:
        ratings["throwing"] = "Throwing"
    if not player.positions:
        ratings["position"] = "Position"
    if Position.PITCHER not in player.positions:
        return cells.complete(CardFace("Batting", cells.entries(ratings), batting))
    grade = cells.entry("Grade", "grade")
    best = [Entry("Pitches", f"{PITCHES[GRADES.index(grade.text)]} to F")] if grade.text in GRADES else []
    rest = {"role": "Role", "superstar": "Superstar"} | ({} if player.throws else {"throws": "Throws"})
    pitching = Column("Pitching", (grade, *best, *cells.entries(rest)))
    title = "Pitching" if player.is_pitcher else "Batting"
    return cells.complete(CardFace(title, cells.entries(ratings), (pitching, *batting)))


def _pitch_card(pitch: str) -> Piece:
    """There are enough for any solitaire deck, and so for two managers who pass one set between them."""
    who = {
        "A": "An ace only",
        "B": "An ace or a first-line pitcher",
        PITCHOUT: "The pitchout, with a runner on",
    }
    copies = max(deck.count(pitch) for deck in DECKS.values())
    return Piece(pitch_name(pitch), "Pitch", pitch, who.get(pitch, "Any pitcher"), copies)


def _answer(options: Sequence[str], shown: Sequence[str]) -> str | None:
    return next((option for option in (shown[-1], BARRED) if option in options), None)


LAYOUT: Layout = _layout
GUIDE = {
    "An at-bat": {
        "The pitch": "The defense lays a pitch card face down: A to F for an ace, B to F for a "
        "first-line pitcher, C to F for the rest. G, the pitchout, needs a runner on.",
        "The swing": "The offense calls one of the swings on the batter's card, or a steal.",
        "The result": "Turn the card up. The Offense chart gives a number, and the Defense chart "
        "the play. A 7 is a long belt: one die plus his power, on the Long Belt table.",
        "A steal": "Fast runners only. The Steal chart's 13 to 15 are second, third and home, 16 a "
        "double steal and 17 a hit and run.",
        "Two balls": "A passed ball or a no result. Another straight after it is a walk.",
        "Defense": "Add up fielding for the infield with the pitcher, the outfield and the catcher.",
    },
    "Solitaire decks": dict(zip(GRADES, map(" ".join, DECKS.values()), strict=True)),
}
PAPER = Paper(
    guide=GUIDE,
    pieces=tuple(map(_pitch_card, PITCHES + PITCHOUT)),
    pieces_name="Pitch cards",
    answer=_answer,
)
