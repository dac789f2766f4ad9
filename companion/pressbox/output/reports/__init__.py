"""Reports of a game, to read, print or keep."""

from pressbox.output.reports.exports import FORMATS, Exported, export

__all__ = ["FORMATS", "Exported", "export"]
