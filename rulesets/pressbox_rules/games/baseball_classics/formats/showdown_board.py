"""The Showdown Manager as a page to play from. What a result becomes is asked of the rules themselves."""

from collections.abc import Iterator, Mapping

from pressbox_rules.games.baseball_classics.rules import cards, steals
from pressbox_rules.games.baseball_classics.rules.at_bat import showdown_change
from pressbox_rules.games.baseball_classics.rules.chart_forms import DEFENCE_PLANS, OFFENCE_PLANS, PITCHOUTS
from pressbox_rules.games.baseball_classics.rules.orders import FRESH_COUNT, NO_ORDERS, Count, Orders
from pressbox_rules.games.baseball_classics.rules.showdown import LABELS, count_after
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.extras import Board, BoardRow

AS_CALLED = {
    "swing away": "Swing away",
    "steal": "Steal",
    "hit and run": "Hit and run",
    "bunt": "Bunt",
    "suicide squeeze": "Suicide squeeze",
    "contact play": "Swing away",
}
INSTEAD = {
    "no pitch": ("No pitch", "Pick again."),
    "pickoff": ("Pickoff throw", "Then pick again."),
    "slowed steal": ("Steal, one rating lower",),
    "steal of home": ("Steal of home", "The runner on third must try."),
}
BUNTS = ("bunt", "suicide squeeze")
RUN_SCORES = "On a Groundout, the runner on third scores."
RUNNER_OUT = "On a Groundout, the runner on third is out."
BUNT_WITH_THE_INFIELD_IN = ("A popout is a double play.", "A double play is a popout.")
STAYS_DOWN = "is a groundout, and the runner on third holds unless forced."
LASTING = {
    "second pitchout": "A sacrifice or safety bunt's double play, or a suicide squeeze's popout, "
    + STAYS_DOWN,
    "third pitchout": f"Any bunt's double play or popout {STAYS_DOWN}",
    "pickoff": "On the pitcher's card, a result in [brackets] or a Triple Play is a Single. "
    "From the second pickoff on, Groundout* is a Walk.",
}
HOW = {
    "To play": "With a runner on, each manager hides a die with the number of his pick on top. Show them "
    "together, and read the box where the two meet. A shaded line lasts until the at-bat ends, whatever is "
    "picked next. It overrules a box, except for a bunt with the infield in.",
    "Offense": "Pick 4 only with fewer than two out. 5, 6 and a safety bunt also need a runner on third.",
    "Defense": f"Take the pitchouts in order, each once in an at-bat, and at most {steals.MOST_PICKOFFS} "
    "pickoffs (a house rule).",
    "Steal": "Three dice on the stealing chart, for the runner whom the defense throws at. Any others are "
    "safe. A runner who is lowered to red is out. The batter then swings away, with no new picks.",
    "Pickoff throw": "The defense names a runner and throws three dice. Three alike get him.",
    "Bunt": "Three dice on the bunting chart. After a foul, pick again. A double play is a popout on which "
    "the lead runner is out too.",
    "Hit and run": "Runners take two bases on a Single, and move up on a grounder with only the batter out. "
    "A Lineout gets as many outs as it can. On a Strikeout, the lead runner must steal his base.",
    "Double Play": "With no runner on first, it counts as a Groundout.",
}


def _changes(orders: Orders, count: Count) -> list[str]:
    becomes = {word.text: showdown_change(word.text, orders, count)[0] for word in cards.PLAIN}
    return [f"{result} is a {changed}." for result, changed in becomes.items() if changed != result]


def _lines(offence: str, defence: str, consequence: str) -> Iterator[str]:
    playing_in = consequence == "infield in" and offence != "steal"
    if consequence in INSTEAD:
        yield from INSTEAD[consequence]
    else:
        yield AS_CALLED[offence] + (", infield in" if playing_in else "")
    if playing_in and offence in BUNTS:
        yield from BUNT_WITH_THE_INFIELD_IN
    elif playing_in:
        yield RUNNER_OUT
        yield from _changes(Orders(infield_in=True), FRESH_COUNT)
    elif offence == "contact play" and consequence == "as called":
        yield RUN_SCORES
    if defence == "pickoff" and consequence != "pickoff":
        yield from _changes(NO_ORDERS, count_after(FRESH_COUNT, offence, defence))


def _lasting(defence: str) -> str:
    pitchouts = PITCHOUTS.index(defence) + 1 if defence in PITCHOUTS else 0
    sentences = [*_changes(NO_ORDERS, Count(pitchouts=pitchouts)), LASTING.get(defence, "")]
    return f"For the rest of the at-bat: {' '.join(sentences)}" if any(sentences) else ""


def _label(plan: str) -> str:
    return LABELS.get(plan, plan.capitalize())


def showdown_board(charts: Mapping[str, Chart]) -> Board:
    chart, rows = charts["showdown"], []
    for defence in DEFENCE_PLANS:
        cells = (
            tuple(_lines(offence, defence, chart.cell(offence, defence).text)) for offence in OFFENCE_PLANS
        )
        rows.append(BoardRow(_label(defence), tuple(cells), _lasting(defence)))
    origins = frozenset(cell.origin for cell in chart.cells.values())
    return Board("Offense", "Defense", tuple(map(_label, OFFENCE_PLANS)), tuple(rows), HOW, origins)
