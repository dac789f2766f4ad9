"""It has none of its own: it asks what happened."""
