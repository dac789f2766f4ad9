"""The shape of each chart in charts/, and what its cells can say."""

from pressbox_rules.baseball.facts import FIRST, SECOND, THIRD
from pressbox_rules.games.baseball_classics.rules import cards
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, COLOURS, GREEN, RESULTS, ROWS, YELLOW
from pressbox_rules.games.baseball_classics.rules.orders import Plan
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.charts import ChartForm

UNLESS_GREEN = " unless green catcher"
CATCHERS_PART = ("balk", "interference", "dropped strike", "passed ball", "wild pitch")
ACTIONS = (
    *("swing away", "hit batter", "injury", "pickoff", "pitchout", "rain", "argument"),
    *(event + proviso for event in CATCHERS_PART for proviso in ("", UNLESS_GREEN)),
)
STAYS_IN, THIS_GAME = "stays in", "this game"
GAMES_OFF = ("1 game", *(f"{games} games" for games in (2, 3, 4, 5)))
WEEKS_OFF = tuple(f"{games} games" for games in (7, 10, 15, 20, 30, 60))
LAYOFFS = (STAYS_IN, THIS_GAME, *GAMES_OFF, *WEEKS_OFF, "season")
OFFENCE_PLANS = ("swing away", "steal", "hit and run", "bunt", "suicide squeeze", "contact play")
PITCHOUTS = ("first pitchout", "second pitchout", "third pitchout")
DEFENCE_PLANS = ("no play", *PITCHOUTS, "pickoff", "infield in")
# The stealing table's cells on which a runner from each base is safe.
SAFE_ON = {
    FIRST: ("any base", "second or third", "second"),
    SECOND: ("any base", "second or third"),
    THIRD: ("any base",),
}
OVERTHROWN_TO = dict(zip(COLOURS, (2, 3, 4, 5), strict=True))  # the highest pair that is an overthrow
# The bunting table's cells on which each kind is good. A cell that is not a failure either is a foul.
WORKS_ON = {
    Plan.SACRIFICE: ("any bunt", "sacrifice"),
    Plan.SUICIDE: ("any bunt", "suicide squeeze"),
    Plan.SAFETY: ("any bunt",),
}
FAILURES = ("groundout", "popout", "double play")
OUTINGS = ("0 to 1 2/3", "2 to 4 2/3", "5 to 6 2/3", "7 or more")
MOST_BUTTONS = 16  # with more words than this, the last button leads to the rest
FIELDING_POINTS = range(9, 37)  # from nine green fielders to nine red
RUNNERS = {"empty": "bases empty", "any rating": "any runner", **{one: f"{one} Steal" for one in COLOURS}}
WATCHING = {f"{binary} {who}": f"binary {binary}, {RUNNERS[who]}" for binary in "01" for who in RUNNERS}
BATTING_CARDS = {name: name.replace("pitcher-", "card ") for name in cards.PITCHER_CARDS}
TONES = {
    **dict.fromkeys(("safe", "clean", "any base", "any bunt"), "green"),
    **dict.fromkeys(
        ("safe with two out", "second or third", "second", "sacrifice", "suicide squeeze"), "yellow"
    ),
    **dict.fromkeys(("out", "error", *FAILURES), "red"),
}


def _words(*texts: str) -> Vocabulary:
    words = tuple(Word(text, TONES.get(text, "")) for text in texts)
    if len(words) <= MOST_BUTTONS:
        return Vocabulary(words)
    return Vocabulary(words[: MOST_BUTTONS - 1], words[MOST_BUTTONS - 1 :])


CHART_FORMS = {
    "brackets": ChartForm(("result",), tuple(word.text for word in cards.BRACKETED), Vocabulary(cards.PLAIN)),
    "running": ChartForm(COLOURS, ROWS, _words("safe", "safe with two out", "out")),
    "bunting": ChartForm(COLOURS, ROWS, _words("any bunt", "sacrifice", "suicide squeeze", *FAILURES)),
    "stealing": ChartForm((GREEN, YELLOW, BLUE), ROWS, _words(*SAFE_ON[FIRST], "out")),
    "team-fielding": ChartForm(("rating",), tuple(map(str, FIELDING_POINTS)), cards.RATINGS),
    "errors": ChartForm(COLOURS, ROWS, _words("clean", "error")),
    "error-bases": ChartForm(
        tuple(f"{colour} {where}" for where in ("infield", "outfield") for colour in COLOURS),
        ROWS,
        _words("1 base", "2 bases", "3 bases"),
    ),
    "play-action": ChartForm(
        tuple(f"{binary} {runner}" for binary in "01" for runner in ("empty", *COLOURS)),
        ROWS,
        _words(*ACTIONS),
        headings=WATCHING,
    ),
    "injuries": ChartForm(("out for",), ROWS, _words(*LAYOFFS)),
    "showdown": ChartForm(
        OFFENCE_PLANS,
        DEFENCE_PLANS,
        _words("as called", "infield in", "no pitch", "pickoff", "slowed steal", "steal of home"),
        in_the_box=False,  # the box's has nothing to add to page 55
    ),
    "rest": ChartForm(("starter", "reliever"), OUTINGS, _words("0 games", *GAMES_OFF)),
    "pitchers-vs-left": ChartForm(cards.PITCHER_CARDS, ROWS, RESULTS, headings=BATTING_CARDS),
    "pitchers-vs-right": ChartForm(cards.PITCHER_CARDS, ROWS, RESULTS, headings=BATTING_CARDS),
    "stand-ins": ChartForm(("batter", "pitcher", "fielder pitching"), ROWS, RESULTS, in_the_box=False),
}
