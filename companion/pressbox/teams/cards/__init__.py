"""The player's own cards and teams: importing, keeping, changing and exporting them."""
