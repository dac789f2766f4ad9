"""The screens for the player's own teams and cards."""
