# Safe on a d20 in this range, by the runner's stealing rating. docs/games/strat-o-matic.md gives the method.
version: 1
title: Stealing chart
columns: [second, third, home]
rows:
  AAA: [1-18, 1-16, 1-8]
  AA: [1-17, 1-15, 1-7]
  A: [1-15, 1-13, 1-6]
  B: [1-14, 1-12, 1-5]
  C: [1-13, 1-11, 1-4]
  D: [1-11, 1-9, 1-3]
  E: [1-8, 1-6, 1-2]
