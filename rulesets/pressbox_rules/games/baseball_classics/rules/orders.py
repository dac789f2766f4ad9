"""What the managers have ordered for this pitch, and what has built up during the at-bat."""

from enum import StrEnum

import msgspec

from pressbox_rules.baseball.facts import Mark
from pressbox_rules.baseball.state import State

Bases = tuple[int, ...]  # of some runners, lead runner first


class Plan(StrEnum):
    SWING = "swing away"
    STEAL = "steal"
    HIT_AND_RUN = "hit and run"
    SACRIFICE = "sacrifice"
    SUICIDE = "suicide squeeze"
    SAFETY = "safety squeeze"


BUNTS = (Plan.SACRIFICE, Plan.SUICIDE, Plan.SAFETY)


class Orders(msgspec.Struct, frozen=True, cache_hash=True):
    """They last for one pitch: page 44 has them declared again after anything that interrupts."""

    plan: Plan = Plan.SWING
    stealing: Bases = ()
    contact: bool = False
    infield_in: bool = False
    held: int = 0  # the base of the runner being held

    def describe(self, roll: str) -> str:
        """A roll's text, followed by the calls that are on."""
        if self == NO_ORDERS:
            return roll
        calls = {
            self.plan.value: self.plan is not Plan.SWING,
            "contact": self.contact,
            "infield in": self.infield_in,
            "holding": self.held,
        }
        return f"{roll} ({', '.join(call for call, on in calls.items() if on)})"


class Count(msgspec.Struct, frozen=True, omit_defaults=True):
    at_bat: str = ""
    strikes: int = 0  # from foul bunts
    pitchouts: int = 0
    pickoffs: int = 0  # those a manager ordered, not the simulator's
    rattled: bool = False  # a Showdown pickoff met a steal
    must_swing: bool = False  # a Showdown steal is over, and the at-bat roll comes next

    def mark(self, state: State, **changes: int) -> Mark:
        changed = msgspec.structs.replace(self, at_bat=_at_bat(state), **changes)
        return Mark("count", msgspec.json.encode(changed).decode())


NO_ORDERS, FRESH_COUNT = Orders(), Count()


def _at_bat(state: State) -> str:
    """Runs, outs and runners add up to one more after each batter, so an old count lapses by itself."""
    return f"{state.half} {state.inning} {state.offence.runs + state.outs + len(state.occupied)}"


def current_count(state: State) -> Count:
    kept = state.marks.get("count")
    return msgspec.json.decode(kept, type=Count) if kept and f'"{_at_bat(state)}"' in kept else FRESH_COUNT
