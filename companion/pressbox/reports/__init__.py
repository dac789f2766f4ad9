"""Reports of a game, to read, print or keep."""
