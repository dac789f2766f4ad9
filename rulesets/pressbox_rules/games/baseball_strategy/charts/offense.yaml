# Swing against pitch. The rows are written by scripts/fit_baseball_strategy.py --fit.
version: 1
title: Offense chart
columns: [A, B, C, D, E, F, G]
rulebook: [[B, swing 4], [E, swing 4],
           [G, swing 3], [G, swing 4], [G, swing 5], [G, swing 7], [G, swing 11], [G, swing 12]]
rows:
  swing 1: [3, 8, 5, 2, 8, 8, 5]
  swing 2: [6, 3, 2, 5, 8, 6, No result]
  swing 3: [2, 6, 6, 5, 8, 3, No result]
  swing 4: [10, 6, 6, 6, 7, 6, No result]
  swing 5: [4, 9, 10, 1, 4, 4, No result]
  swing 6: [4, 6, 3, 8, 4, 6, No result]
  swing 7: [8, 2, 8, 4, 8, 7, No result]
  swing 8: [10, 8, 6, 6, 4, 7, No result]
  swing 9: [3, 2, 10, 10, 3, 2, 2]
  swing 10: [9, 10, 3, 2, 6, 8, No result]
  swing 11: [2, 3, 2, 4, 1, 8, No result]
  swing 12: [2, 4, 6, 3, 4, 3, No result]
