"""Who is playing: players, teams, lineups and the set-up of one game."""

from enum import IntEnum
from functools import cached_property

from msgspec import Struct

from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.errors import RulesError

SLOTS = 9
SHORT_NAMES = ("?", "P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "PH", "PR")  # by position


class Side(IntEnum):
    AWAY = 0
    HOME = 1

    @cached_property
    def other(self) -> "Side":
        return SIDES[1 - self]


SIDES = tuple(Side)


class Position(IntEnum):
    """The scorer's numbers, with Retrosheet's for those who do not field."""

    UNKNOWN = 0
    PITCHER = 1
    CATCHER = 2
    FIRST_BASE = 3
    SECOND_BASE = 4
    THIRD_BASE = 5
    SHORTSTOP = 6
    LEFT_FIELD = 7
    CENTRE_FIELD = 8
    RIGHT_FIELD = 9
    DESIGNATED_HITTER = 10
    PINCH_HITTER = 11
    PINCH_RUNNER = 12

    @cached_property
    def short(self) -> str:
        return SHORT_NAMES[self]

    @cached_property
    def words(self) -> str:
        return self.name.lower().replace("_", " ").replace("centre", "center")

    @classmethod
    def named(cls, text: str) -> "Position":
        for position in cls:
            if position and position.short == text.strip().upper():
                return position
        raise RulesError(f"{text!r} is not a position. Use P, C, 1B, 2B, 3B, SS, LF, CF, RF or DH.")


FIELD = tuple(Position(number) for number in range(1, 10))
INFIELD, OUTFIELD = FIELD[2:6], FIELD[6:]  # the pitcher and the catcher are in neither
PITCHER, PINCH_HITTER = Position.PITCHER, Position.PINCH_HITTER


class Player(Struct, frozen=True, omit_defaults=True, dict=True, cache_hash=True):
    """An id is unique within its team only. An empty `bats` or `throws` is unknown."""

    id: str
    name: str
    short: str = ""
    bats: str = ""
    throws: str = ""
    positions: tuple[Position, ...] = ()
    habits: PlayerHabits = PlayerHabits()
    retro_id: str = ""  # Retrosheet's, for a real player

    @cached_property
    def surname(self) -> str:
        if self.short:
            return self.short
        words = [word for word in self.name.split() if word.rstrip(".") not in ("Jr", "Sr", "II", "III")]
        return words[-1] if words else self.id

    @cached_property
    def is_pitcher(self) -> bool:
        return self.positions[:1] == (Position.PITCHER,)


def can_play(player: Player, position: Position) -> bool:
    his = player.positions
    if position in his or not his or position is Position.DESIGNATED_HITTER:
        return True
    return position in OUTFIELD and any(one in OUTFIELD for one in his)


class Spot(Struct, frozen=True):
    player: str
    position: Position


class Lineup(Struct, frozen=True):
    """The batting order. Without a designated hitter the pitcher is in it too."""

    order: tuple[Spot, ...]
    pitcher: str

    @property
    def has_dh(self) -> bool:
        return any(spot.position is Position.DESIGNATED_HITTER for spot in self.order)


class Team(Struct, frozen=True, omit_defaults=True, dict=True):
    id: str
    name: str
    players: tuple[Player, ...]
    lineup: Lineup
    short: str = ""
    rotation: tuple[str, ...] = ()  # the starting pitchers, in turn; the other pitchers are the bullpen
    habits: TeamHabits = TeamHabits()
    retro_id: str = ""  # Retrosheet's, for a real team
    league: str = ""  # a real team's, such as AL

    @property
    def nickname(self) -> str:
        return self.short or self.name

    @cached_property
    def by_id(self) -> dict[str, Player]:
        return {player.id: player for player in reversed(self.players)}

    def player(self, player_id: str) -> Player:
        try:
            return self.by_id[player_id]
        except KeyError:
            raise RulesError(f"{self.name} has no player {player_id!r}.") from None


class Setup(Struct, frozen=True, omit_defaults=True):
    """`date` is YYYY-MM-DD. `info` keeps whatever else a record says, such as the park."""

    teams: tuple[Team, Team]
    innings: int = 9
    home_bats_first: bool = False
    date: str = ""
    info: dict[str, str] = {}
