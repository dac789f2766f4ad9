"""What lasts over a season: who plays each day, and who must rest."""
