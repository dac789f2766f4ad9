"""Each team's record, and the order that the records put the teams in."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from pressbox.storage.leagues import Match


class Standing(Struct):
    """`ahead` is its wins less its losses against each other team."""

    team: int
    wins: int = 0
    losses: int = 0
    ties: int = 0
    scored: int = 0
    allowed: int = 0
    ahead: dict[int, int] = {}

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    @property
    def share(self) -> Fraction:
        """Ties do not count. A team with no decisions ranks as if it were level."""
        return Fraction(self.wins, self.wins + self.losses) if self.wins + self.losses else Fraction(1, 2)

    def behind(self, leader: "Standing") -> float:
        return (leader.wins - self.wins + self.losses - leader.losses) / 2

    def count(self, match: Match, sign: int) -> None:
        """Adds a result, or with a `sign` of -1 takes it away."""
        if match.home == self.team:
            runs, against, other = match.home_runs, match.away_runs, match.away
        else:
            runs, against, other = match.away_runs, match.home_runs, match.home
        self.scored += sign * runs
        self.allowed += sign * against
        if runs > against:
            self.wins += sign
            self.ahead[other] = self.ahead.get(other, 0) + sign
        elif runs < against:
            self.losses += sign
            self.ahead[other] = self.ahead.get(other, 0) - sign
        else:
            self.ties += sign


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    """Level teams are parted by their games with each other, then by run difference, then by runs."""
    records = {one.team: (one.share, one.wins - one.losses) for one in standings}

    def claim(one: Standing) -> tuple[object, ...]:
        between = sum(lead for other, lead in one.ahead.items() if records.get(other) == records[one.team])
        return *records[one.team], between, one.scored - one.allowed, one.scored, -one.team

    return sorted(standings, key=claim, reverse=True)
