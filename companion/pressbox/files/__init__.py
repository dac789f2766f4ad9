"""Plumbing for the player's files: the data folder, safe writes, and spreadsheets."""
