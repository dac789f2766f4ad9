"""Results as they are typed in a terminal game."""

import re

from msgspec.structs import replace

from pressbox.devices.events import Thrown
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HOME
from pressbox_rules.baseball.results import End, Kind, Result
from pressbox_rules.baseball.state import State
from pressbox_rules.errors import RulesError

HELP = """  result single      the whole play, with no dice; `result` alone lists the kinds
  result double-play 6-4-3
  result single 9, second to home, first out at third"""
STARTS = {"batter": BATTER} | {BASE_NAMES[base]: base for base in range(FIRST, HOME)}
RUNNER = re.compile(rf"({'|'.join(STARTS)}) (to|out at) ({'|'.join(BASE_NAMES[FIRST:])})")


def typed_result(state: State, line: str) -> Result:
    """`result KIND [FIELDERS]`. After a comma may come a runner who did not go as is usual, or `error`."""
    head, *clauses = line.casefold().split(",")
    kind, _, fielders = " ".join(head.split()[1:]).partition(" ")
    if kind not in tuple(Kind):
        raise RulesError(f"After `result` comes one of: {', '.join(Kind)}.")
    if fielders and not re.fullmatch(r"[1-9]([- ]?[1-9])*", fielders):
        raise RulesError(f"Fielders are numbers from 1 to 9, as in 6-4-3, not {fielders[:20]!r}.")
    result = Result(Kind(kind), tuple(int(digit) for digit in fielders if digit.isdigit()))
    for clause in (" ".join(clause.split()) for clause in clauses):
        if clause == "error":
            result = replace(result, error=True)
        elif runner := RUNNER.fullmatch(clause):
            start, how, base = runner.groups()
            result = result.with_runner(state, End(STARTS[start], BASE_NAMES.index(base), how != "to"))
        else:
            raise RulesError(
                f"{clause[:30]!r} is not like `second to home`, `batter out at third` or `error`."
            )
    return result


def dice_words(thrown: Thrown) -> str:
    dice = (f"{die.colour.name} {die.value}{'' if die.sure else '?'}".strip() for die in thrown.dice)
    return f"The {thrown.source} reads: {', '.join(dice) or 'no dice'}."
