"""The roof, and heavy rain that may end the game (booklet pages 3, 5 and 11)."""

from pressbox_rules.baseball.facts import Fact, GameCalled, Mark
from pressbox_rules.baseball.parks import has_roof
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.games.strat_o_matic.rules import marks
from pressbox_rules.games.strat_o_matic.rules.dice import D6
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

PARKS = {
    "outdoors": "Open air",
    "indoors": "Under a roof",
    "hitters": "A hitters' park",
    "pitchers": "A pitchers' park",
    "short-left": "Short in left field",
    "short-right": "Short in right field",
}
# Once the game is official it is called at once, or from then on whenever two dice match.
CERTAIN, ON_DOUBLES, ROLLING = "certain", "doubles", "rolling"
TOP_OF_FIFTH = 8  # the half-innings played before it


def home_park(host: TeamSeason) -> dict[str, str]:
    return {"park": "indoors"} if has_roof(host) else {}


def park_of(state: State) -> str:
    park = state.setup.info.get("park", "")
    return park if park in PARKS else "outdoors"


def is_indoors(state: State) -> bool:
    return state.setup.info.get("park") == "indoors"


def heavy_rain(state: State, kind: str) -> Mark:
    """More rain never makes the game safer."""
    already = state.marks.get(marks.HEAVY_RAIN, "").partition(" ")[0]
    return _watch(state, kind if kind == CERTAIN else already or kind)


def between_halves(state: State, table: Table) -> list[Fact]:
    """What the rain does once a half-inning has ended."""
    kind, _, seen = state.marks.get(marks.HEAVY_RAIN, "").partition(" ")
    if not kind or int(seen) == _halves_played(state):
        return []
    ended, lead = _halves_played(state) - 1, state.offence.runs - state.defence.runs
    official = (ended == TOP_OF_FIFTH and lead > 0) or (ended > TOP_OF_FIFTH and lead != 0)
    if not official and kind != ROLLING:
        return [_watch(state, kind)]
    if kind != CERTAIN:
        one, other = table.roll("Heavy rain: the game is called on doubles", (D6,), (D6,))
        if one != other:
            return [_watch(state, ROLLING), announce("Play on", "The umpires keep going in the rain.")]
    table.why.append("Heavy rain ends an official game (rulebook)")
    return [GameCalled("rain")]


def _halves_played(state: State) -> int:
    return 2 * (state.inning - 1) + (1 if state.bottom else 0)


def _watch(state: State, kind: str) -> Mark:
    """The mark keeps the kind of rain, and the half-inning in which it was last looked at."""
    return Mark(marks.HEAVY_RAIN, f"{kind} {_halves_played(state)}")
