# Three d6 against the team's fielding rating, after a pair of 2, 3, 11 or 12.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Error table
columns: [green, yellow, blue, red]
rulebook: [[yellow, 11], [red, 16]]
rows:
  3: [error, error, error, error]
  4: [error, error, error, error]
  5: [error, error, error, error]
  6: [clean, error, error, error]
  7: [clean, clean, clean, clean]
  8: [clean, clean, clean, clean]
  9: [clean, clean, clean, clean]
  10: [clean, clean, clean, clean]
  11: [clean, clean, clean, clean]
  12: [clean, clean, clean, clean]
  13: [clean, clean, clean, clean]
  14: [clean, clean, clean, error]
  15: [clean, clean, error, error]
  16: [error, error, error, error]
  17: [clean, error, error, error]
  18: [error, error, error, error]
