"""Baseball itself: teams, the facts of a game, the state they add up to, and scoring."""
