# Three d6. Any cell but "stays in" ends his game; a number is the games he misses after it.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Injury table
columns: [out for]
rows:
  3: [60 games]
  4: [10 games]
  5: [3 games]
  6: [this game]
  7: [stays in]
  8: [stays in]
  9: [stays in]
  10: [stays in]
  11: [stays in]
  12: [stays in]
  13: [stays in]
  14: [stays in]
  15: [stays in]
  16: [1 game]
  17: [5 games]
  18: [30 games]
