"""This game's cards on paper and in files."""
