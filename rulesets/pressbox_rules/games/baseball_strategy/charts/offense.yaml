# Swing against pitch. The rows are written by scripts/fit_baseball_strategy.py --fit.
version: 1
title: Offense chart
columns: [A, B, C, D, E, F, G]
rulebook: [[B, swing 4], [E, swing 4],
           [G, swing 3], [G, swing 4], [G, swing 5], [G, swing 7], [G, swing 11], [G, swing 12]]
rows:
  swing 1: [3, 8, 2, 5, 2, 10, 5]
  swing 2: [9, 6, 3, 10, 8, 6, No result]
  swing 3: [6, 3, 8, 6, 2, 3, No result]
  swing 4: [6, 6, 6, 6, 7, 6, No result]
  swing 5: [4, 6, 8, 1, 2, 1, No result]
  swing 6: [2, 9, 6, 5, 4, 8, No result]
  swing 7: [6, 8, 10, 3, 8, 5, No result]
  swing 8: [2, 6, 6, 2, 8, 7, No result]
  swing 9: [10, 9, 8, 7, 2, 10, 2]
  swing 10: [10, 10, 10, 7, 10, 2, No result]
  swing 11: [10, 4, 2, 1, 3, 10, No result]
  swing 12: [10, 8, 6, 3, 8, 3, No result]
