"""The rulebook, as functions that ask the table."""
