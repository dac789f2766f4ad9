"""A team's ledger in a league: who is resting, hurt or suspended, and until when.

The books count in games, not days.
"""

from collections import defaultdict

from pressbox_rules.baseball.teams import Team
from pressbox_rules.table.parts.carry import Ledger

RESTING, INJURED = "resting", "injured"
SEASON = 9999  # games, so that he misses the playoffs too


def games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def games_to_go(count: int) -> str:
    if count > SEASON // 2:
        return "the season"
    return "1 more game" if count == 1 else f"{count} more games"


def games_in(layoff: str) -> int:
    """The games that a chart's cell stands for, such as `3 games`. One with no figure costs him no more."""
    if layoff == "season":
        return SEASON
    figure = layoff.partition(" ")[0]
    return int(figure) if figure.isdecimal() else 0


class OpenLedger:
    """A ledger opened at one game. Its notes are kept by their kind, and then by a player's id.

    A layoff is kept as the last game that he misses, so it runs out even past games left unfinished.
    """

    def __init__(self, ledger: Ledger, team: Team, game: int) -> None:
        self.team, self.game = team, game
        self.news: list[str] = []
        self.notes: dict[str, dict[str, str]] = defaultdict(dict)
        for key, value in ledger.items():
            kind, _, player = key.partition(" ")
            self.notes[kind][player] = value

    def games_left(self, kind: str) -> dict[str, int]:
        """The games that each player with that kind of layoff must still miss, counting this one."""
        left = {player: int(last) - self.game + 1 for player, last in self.notes[kind].items()}
        return {player: count for player, count in left.items() if count > 0 and player in self.team.by_id}

    def lay_off(self, kind: str, player: str, count: int) -> None:
        """For that many games after this one. It never shortens a layoff that he has."""
        if count > 0:
            self.notes[kind][player] = str(max(self.game + count, int(self.notes[kind].get(player, 0))))

    def tell(self, player: str, words: str) -> None:
        if player in self.team.by_id:
            self.news.append(f"{self.team.by_id[player].name} {words}.")

    def drop_served(self, *kinds: str) -> None:
        for kind in kinds:
            self.notes[kind] = {one: last for one, last in self.notes[kind].items() if int(last) > self.game}

    def close(self) -> Ledger:
        return {f"{kind} {one}": text for kind, notes in self.notes.items() for one, text in notes.items()}
