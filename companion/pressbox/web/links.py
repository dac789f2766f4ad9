"""The four links. Whoever has a link's secret has its role, and nothing else."""

import secrets
from collections.abc import Sequence
from enum import Enum
from operator import eq

from pressbox_rules.baseball.teams import Side

LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # no l, o, 0 or 1, as a TV's link has to be typed
SECRET_LETTERS = 26  # 130 bits


class Role(Enum):
    WATCH = "watch"
    AWAY = "away"
    HOME = "home"
    FILES = "files"

    @property
    def side(self) -> Side | None:
        return {Role.AWAY: Side.AWAY, Role.HOME: Side.HOME}.get(self)


class Links:
    """Each secret is new, unless the watching link's is given."""

    def __init__(self, watching: str = "") -> None:
        self.secrets = {role: _new_secret() for role in Role}
        self._teams: Sequence[str] = ()
        if watching:
            self.secrets[Role.WATCH] = watching

    def role_of(self, secret: str) -> Role | None:
        given = secret.encode(errors="replace")
        known = self.secrets.items()
        return next((role for role, own in known if secrets.compare_digest(own.encode(), given)), None)

    def withdraw(self, role: Role) -> None:
        """A new link takes its place."""
        self.secrets[role] = _new_secret()

    def follow(self, teams: Sequence[str]) -> None:
        """The names of a new game's teams. A manager's link goes with his team if it has changed sides."""
        stayed, moved = any(map(eq, teams, self._teams)), any(map(eq, teams, self._teams[::-1]))
        self._teams = teams
        if moved and not stayed:
            away, home = self.secrets[Role.AWAY], self.secrets[Role.HOME]
            self.secrets = self.secrets | {Role.AWAY: home, Role.HOME: away}  # at once: a thread is reading


def _new_secret() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(SECRET_LETTERS))
