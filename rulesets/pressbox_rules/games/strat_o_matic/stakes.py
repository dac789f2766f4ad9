"""The stakes that calls before the pitch are weighed at, with those that hardly differ taken together."""

from pressbox_rules.baseball.expectancy import Stakes, stakes
from pressbox_rules.baseball.state import State

ROUT = 5  # runs
LATE, EARLY = 6, 11  # half-innings to come: any more than LATE are taken as EARLY


def rough_stakes(state: State) -> Stakes:
    halves, lead = stakes(state)
    return EARLY if halves > LATE else halves, ROUT if lead > ROUT else -ROUT if lead < -ROUT else lead
