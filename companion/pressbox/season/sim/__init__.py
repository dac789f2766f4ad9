"""Series and seasons played by the computer, and how they compare with the real ones."""
