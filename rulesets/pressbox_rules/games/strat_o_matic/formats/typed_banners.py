"""The line over each grid of an advanced side, such as `24% AGAINST LEFT-HAND PITCHERS   Power-N`."""

import re
from typing import NamedTuple

from pressbox_rules.games.strat_o_matic.rules.cards import BASIC

_SHARE = r"\(?\d{1,3}\ ?%\)?"
_PIECE = re.compile(
    rf"""[\s,;:|/=*-]*(?:
        {_SHARE}
      | (?:against|vs?\.?|versus)\ ?(?:
            (?P<hand>left|right)(?:y|ies|[ -]?hand(?:ed|ers?)?)?(?:\ (?:pitch|batt|hitt)(?:ers?|ing))?
          | (?P<letter>[lr])(?:h[pbh]?)?
        )
      | \(?(?:power\ ?[-:=]?\ ?(?P<power>[nw])|(?P<first>[nw])[ -]power)\)?
      | (?P<basic>basic)(?:\ side)? | advanced(?:\ side)?
    )(?!\w)""",
    re.VERBOSE,
)
_BEGINS_AS_ONE = re.compile(rf"(?i)(?:{_SHARE} ?)?(?:against|vs\.?) ?(?:left|right|[lr]h)[^:]*")


class Banner(NamedTuple):
    """Two grids side by side may share a line. Its hands and its powers are each in order."""

    hands: list[str]
    powers: list[str]


def is_mistyped(text: str) -> bool:
    """For a line that is not a banner. Passing over one that was meant to be would give a card one grid."""
    return bool(_BEGINS_AS_ONE.fullmatch(text))


def read_banner(text: str) -> Banner | None:
    """None unless the line holds nothing else."""
    text, banner, at = text.casefold().rstrip(" .:=*-|"), Banner([], []), 0
    while at < len(text):
        if not (piece := _PIECE.match(text, at)):
            return None
        if hand := piece["hand"] or piece["letter"]:
            banner.hands.append(hand[0].upper())
        elif power := piece["power"] or piece["first"]:
            banner.powers.append(power.upper())
        elif piece["basic"]:
            banner.hands.append(BASIC)
        at = piece.end()
    return banner if at else None
