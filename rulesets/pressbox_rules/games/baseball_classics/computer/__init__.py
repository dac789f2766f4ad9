"""What the computer manager makes of this game's cards and calls."""
