"""The one error that is shown to people as it stands."""


class PressboxError(Exception):
    """Something the player can put right. The message names the cause."""
