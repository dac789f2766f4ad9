"""Teams made from the player's own files of statistics."""
