"""Team and card files."""
