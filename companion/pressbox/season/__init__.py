"""Many games together: leagues, and seasons that the computer replays."""
