"""The rules of baseball and of the table games. No clock, randomness or device."""
