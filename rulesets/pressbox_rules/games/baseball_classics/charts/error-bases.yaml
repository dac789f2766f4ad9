# Three d6 against the team's fielding rating and the kind of play.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Bases on error
columns: [green infield, yellow infield, blue infield, red infield, green outfield, yellow outfield, blue outfield, red outfield]
rulebook: [[red infield, 7]]
rows:
  3: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  4: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  5: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  6: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  7: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  8: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  9: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  10: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 1 base]
  11: [1 base, 1 base, 1 base, 1 base, 1 base, 1 base, 2 bases, 2 bases]
  12: [1 base, 1 base, 1 base, 1 base, 2 bases, 2 bases, 2 bases, 2 bases]
  13: [1 base, 1 base, 1 base, 1 base, 2 bases, 2 bases, 2 bases, 2 bases]
  14: [1 base, 1 base, 2 bases, 2 bases, 2 bases, 2 bases, 2 bases, 2 bases]
  15: [2 bases, 2 bases, 2 bases, 2 bases, 2 bases, 2 bases, 2 bases, 3 bases]
  16: [2 bases, 2 bases, 2 bases, 2 bases, 2 bases, 3 bases, 3 bases, 3 bases]
  17: [2 bases, 2 bases, 2 bases, 2 bases, 3 bases, 3 bases, 3 bases, 3 bases]
  18: [2 bases, 2 bases, 2 bases, 2 bases, 3 bases, 3 bases, 3 bases, 3 bases]
