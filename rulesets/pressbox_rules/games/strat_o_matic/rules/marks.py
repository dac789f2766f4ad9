"""What the game remembers from one play to the next. Leagues read the injuries and suspensions."""

from pressbox_rules.baseball.facts import Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Side

# These are about the whole game.
HEAVY_RAIN = "heavy rain"
WET_FIELD = "wet field"
WARNED = "benches warned"
ROLL_STANDS = "roll stands"  # an at-bat roll that waits while a wild pitch or the like is played
# These are each about one player.
HURT = "hurt"  # until the injury chart is rolled: "leaves" or "may stay"
INJURED = "injured"  # games he misses after this one
EJECTED = "ejected"
SUSPENDED = "suspended"  # games
HOBBLED = "hobbled"  # the running that he had lost before
RUNNING_LOST = "running lost"
POW_LOST = "pow lost"
TIRED = "tired"
DISGRUNTLED = "disgruntled"


def key(what: str, side: Side, player: Player) -> str:
    return f"{what} {side:d} {player.id}"


def of(state: State, what: str, side: Side, player: Player) -> str:
    return state.marks.get(key(what, side, player), "") if state.marks else ""


def amount(state: State, what: str, side: Side, player: Player) -> int:
    return int(of(state, what, side, player) or 0)


def put(what: str, side: Side, player: Player, value: object = "yes") -> Mark:
    return Mark(key(what, side, player), str(value))


def add(state: State, what: str, side: Side, player: Player, more: int) -> Mark:
    return put(what, side, player, amount(state, what, side, player) + more)
