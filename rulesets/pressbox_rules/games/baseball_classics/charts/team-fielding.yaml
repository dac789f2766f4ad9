# The nine fielders' points: green 1, yellow 2, blue 3, red 4.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Team fielding points
columns: [rating]
rulebook: [[rating, 12], [rating, 15], [rating, 20],
  [rating, 25], [rating, 26], [rating, 27], [rating, 28], [rating, 29], [rating, 30],
  [rating, 31], [rating, 32], [rating, 33], [rating, 34], [rating, 35], [rating, 36]]
rows:
  9: [green]
  10: [green]
  11: [green]
  12: [green]
  13: [green]
  14: [yellow]
  15: [yellow]
  16: [yellow]
  17: [yellow]
  18: [yellow]
  19: [blue]
  20: [blue]
  21: [blue]
  22: [blue]
  23: [blue]
  24: [blue]
  25: [red]
  26: [red]
  27: [red]
  28: [red]
  29: [red]
  30: [red]
  31: [red]
  32: [red]
  33: [red]
  34: [red]
  35: [red]
  36: [red]
