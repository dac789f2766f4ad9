"""Retrosheet's event, roster and TEAM files, to and from Pressbox's facts."""

from pressbox.retrosheet.codes import CREDIT, SOURCE_KEY
from pressbox.retrosheet.reader import RecordedGame, Refused, read_games

__all__ = ["CREDIT", "SOURCE_KEY", "RecordedGame", "Refused", "read_games"]
