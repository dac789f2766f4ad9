"""The two cards that the book describes, and Pressbox's average ones."""

from collections.abc import Mapping

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.statis_pro.rules.cards import CLUTCH, ERRORS
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.charts import Chart


def _face(key: str, ranges: str) -> dict[str, str]:
    """The cells for a list such as `1b 11-17, 2b 18-26`."""
    return {f"{key} {result}": numbers for result, numbers in map(str.split, ranges.split(","))}


BETTS = Card(
    _face("bat", "1b 11-17, 2b 18-26, hr 27-35, deep 36-37, k 38-41, w 42-48, hbp 51, out 52-88")
    | _face("bd", "2b 11-17, hr 18-35")
    | {"cht": "RP", "vs left": "12", "vs right": "88"}
    | {"obr": "A", "stl": "B", "hit and run": "HR 1", "sac": "DD"},
    Origin.RULEBOOK,
    house=frozenset({"cht"}),
)
FRIED = Card(
    _face("pitch", "1b 11-23, bk 24, k 25-44, w 45-51, wp 52, cd-c 53-54, out 55-88")
    | _face("bat", "1b 11-17, 2b 18-25, hr 26, k 27-48, w 51, out 52-88")
    | {"pb": "2-8", "sr": "14", "rr": "4", "throws": "Left", "cht": "P", "faces pb": "Yes"},
    Origin.RULEBOOK,
)
BUILT_IN = {"betts": BETTS, "fried": FRIED}

AVERAGE_RATINGS = {
    **{"pb": "4-7", "sr": "13", "rr": "4", "ip start": "5.2", "ip relief": "1.1"},
    **{"cht": "RN", "vs left": "--", "vs right": "--"},
    **{"obr": "C", "stl": "C", "hit and run": "HR 0", "sac": "DD"},
    **{"outfield arm": "T3", "catcher arm": "TB"},
    **{scale.key: "E3" for scale in ERRORS.values()},
    **{scale.key: "CD3" for scale in CLUTCH.values()},
}
AVERAGE_BATTER = _face(
    "bat", "1b 11-21, 2b 22-26, 3b8 27, hr 28-32, deep 33-34, k 35-53, w 54-58, hbp 61, out 62-88"
) | _face("bd", "2b 11-16, hr 17-23")
AVERAGE_PITCHER = (
    _face("pitch", "1b 11-21, bk 22, k 23-38, w 41-46, wp 47, cd-c 48, out 51-88")
    | _face("bat", "1b 11-16, 2b 17, k 18-48, w 51, out 52-88")
    | {"cht": "P", "faces pb": "No", "obr": "E", "stl": "E"}
)


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card, good at any position."""
    cells = AVERAGE_PITCHER if player.is_pitcher else AVERAGE_BATTER | {"cht": f"{player.bats or 'R'}N"}
    ratings = AVERAGE_RATINGS | {"throws": "Left" if player.throws == "L" else "Right"}
    if not player.is_pitcher:
        del ratings["pb"]
    return Card(ratings | cells, Origin.HOUSE)
