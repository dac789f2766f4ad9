"""Errors whose messages are written for the player."""


class RulesError(ValueError):
    """A play, answer, lineup or file that the rules refuse."""
