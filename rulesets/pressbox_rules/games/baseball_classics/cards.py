"""What Baseball Classics' dice, cards and charts can say."""

from collections.abc import Mapping

from pressbox_rules.baseball.teams import Player
from pressbox_rules.table.asks import Die, Vocabulary, Word
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.charts import Chart, ChartForm

BINARY = Die("binary")
THREE_D6 = (Die("d6", "odd"), Die("d6", "pair"), Die("d6", "pair"))
ROWS = tuple(str(total) for total in range(3, 19))

PLAIN = (
    Word("Single", "green", ("1B",)),
    Word("Double", "green", ("2B",)),
    Word("Triple", "green", ("3B",)),
    Word("Home Run", "green", ("HR",)),
    Word("Walk", "yellow", ("BB", "W")),
    Word("Strikeout", "blue", ("K", "SO")),
    Word("Groundout", "red", ("GO",)),
    Word("Groundout*", "red", ("GO*",)),
    Word("Flyout", "red"),
    Word("(Flyout)", "red"),
    Word("Flyout*", "red"),
    Word("Popout", "red"),
    Word("Lineout", "red"),
    Word("Double Play", "red", ("DP",)),
    Word("Triple Play", "red", ("TP",)),
)
# Page 17 lists these eight after "such as", so any result may be bracketed; they are shown first.
OFTEN_BRACKETED = ("Single", "Double", "Triple", "Home Run", "Walk", "Strikeout", "Double Play", "(Flyout)")
BRACKETED = tuple(
    Word(f"[{word.text}]", word.tone, tuple(f"[{alias}]" for alias in word.aliases))
    for word in sorted(PLAIN, key=lambda word: word.text not in OFTEN_BRACKETED)
)
RESULTS = Vocabulary(PLAIN, BRACKETED, "[Bracketed]")

COLOURS = ("green", "yellow", "blue", "red")
RATINGS = Vocabulary(tuple(Word(colour, colour) for colour in COLOURS))
HANDS = Vocabulary((Word("Left", "red", ("L",)), Word("Right", "green", ("R",))))
RUNNING = Vocabulary((Word("safe"), Word("safe with two out"), Word("out")))
PITCHER_CARDS = tuple(f"pitcher-{number}{version}" for number in "1234" for version in "ab")
BATTING_CARDS = Vocabulary(tuple(Word(name) for name in PITCHER_CARDS))

CELL_FORMS = {
    **{f"{face} {row}": RESULTS for face in ("bat", "pitch") for row in ROWS},
    "run": RATINGS,
    "throws": HANDS,
    "batting card": BATTING_CARDS,
}
CHART_FORMS = {
    "brackets": ChartForm(("result",), tuple(word.text for word in BRACKETED), Vocabulary(PLAIN)),
    "running": ChartForm(COLOURS, ROWS, RUNNING),
    "pitchers-vs-left": ChartForm(PITCHER_CARDS, ROWS, RESULTS),
    "pitchers-vs-right": ChartForm(PITCHER_CARDS, ROWS, RESULTS),
    "stand-ins": ChartForm(("batter", "pitcher", "fielder pitching"), ROWS, RESULTS, in_the_box=False),
}
BUILT_IN = {name: Card({"batting card": name}, Origin.RULEBOOK) for name in PITCHER_CARDS}


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card. A pitcher bats with the one that page 10 calls the usual."""
    face, column = ("pitch", "pitcher") if player.is_pitcher else ("bat", "batter")
    cells = {f"{face} {row}": charts["stand-ins"].cell(column, row).text for row in ROWS}
    batting = {"batting card": "pitcher-2a"} if player.is_pitcher else {}
    return Card(cells | batting | {"run": "yellow", "throws": "Right"}, Origin.HOUSE)
