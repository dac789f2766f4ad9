"""Retrosheet's event, roster and TEAM files, to and from Pressbox's facts.

`reader` cuts a file into `records`, and reads each game with `read_setup` and `read_facts`. `writer` does the
reverse. A play's event field, such as `64(1)3/GDP`, is read by `parse_event` and written by `spell_event`.
"""

from pressbox.retrosheet.codes import CREDIT, SOURCE_KEY
from pressbox.retrosheet.reader import RecordedGame, Refused, read_games

__all__ = ["CREDIT", "SOURCE_KEY", "RecordedGame", "Refused", "read_games"]
