"""What carries from one league game to the next."""
