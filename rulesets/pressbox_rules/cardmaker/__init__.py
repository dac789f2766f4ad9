"""What the games share in making cards from statistics."""
