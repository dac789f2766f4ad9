"""One game in play: its session, the rules run over its steps, and the computer's bench."""
