"""The four links. Whoever has a link's secret has its role, and nothing else."""

import secrets
from enum import Enum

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
    """They are kept nowhere but here, so they end when sharing does."""

    def __init__(self) -> None:
        self.secrets = {role: _new_secret() for role in Role}

    def role_of(self, secret: str) -> Role | None:
        given = secret.encode(errors="replace")
        return next((one for one in Role if secrets.compare_digest(self.secrets[one].encode(), given)), None)

    def withdraw(self, role: Role) -> None:
        """A new link takes its place."""
        self.secrets[role] = _new_secret()


def _new_secret() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(SECRET_LETTERS))
