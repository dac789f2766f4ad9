"""One real game in Pressbox's own terms: its teams, its players, and lineups that can be played."""

from msgspec import Struct
from msgspec.structs import replace

from pressbox.retrosheet.codes import NUMBER_KEY, REAL_SCORE_KEY
from pressbox_rules.baseball.teams import Lineup, Team

SHORT_DOUBLEHEADERS = "2020-08-01", "2021-12-31"  # the days on which each game of one had seven innings


class RealSide(Struct, frozen=True, omit_defaults=True):
    """One team on one day. A league saves these."""

    team: str
    lineup: Lineup
    elsewhere: dict[str, str] = {}  # its players who were with another team, and that team's nickname
    unseen: tuple[str, ...] = ()  # its regulars who started no game near that day
    note: str = ""  # why the lineup is not quite the real one

    @property
    def absent(self) -> set[str]:
        return {*self.elsewhere, *self.unseen}

    def on_the_day(self, team: Team) -> Team:
        """With this lineup, and without those who were with another team."""
        players = tuple(one for one in team.players if one.id not in self.elsewhere)
        rotation = tuple(one for one in team.rotation if one not in self.elsewhere)
        return replace(team, players=players, lineup=self.lineup, rotation=rotation)


class RealGame(Struct, frozen=True):
    """`park_of` is the team whose home park it was in, and is empty for any other park."""

    date: str
    number: int  # in a doubleheader, from 1
    sides: tuple[RealSide, RealSide]
    runs: tuple[int, int]
    forfeit: str
    home_bats_first: bool
    park_of: str

    @property
    def info(self) -> dict[str, str]:
        return real_info(self.runs, self.number, self.forfeit)

    @property
    def innings(self) -> int:
        return scheduled_innings(self.date, self.number)


def scheduled_innings(date: str, number: int) -> int:
    """A log has only the outs that were made, which rain and extra innings change."""
    first, last = SHORT_DOUBLEHEADERS
    return 7 if number and first <= date <= last else 9


def real_info(runs: tuple[int, int], number: int, forfeit: str) -> dict[str, str]:
    """What a set-up's info keeps of the real game."""
    return {REAL_SCORE_KEY: f"{runs[0]} {runs[1]} {forfeit}".strip(), NUMBER_KEY: str(number)}
