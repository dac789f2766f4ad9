# Swing against pitch. Found with scripts/fit_baseball_strategy.py --fit, then six cells set by replays.
version: 1
title: Offense chart
columns: [A, B, C, D, E, F, G]
rulebook: [[B, swing 4], [E, swing 4],
           [G, swing 3], [G, swing 4], [G, swing 5], [G, swing 7], [G, swing 11], [G, swing 12]]
rows:
  swing 1: [8, 2, 10, 6, 8, 3, 5]
  swing 2: [2, 3, 10, 3, 6, 4, 9]
  swing 3: [5, 8, 5, 6, 6, 6, No result]
  swing 4: [6, 6, 2, 6, 7, 10, No result]
  swing 5: [9, 4, 5, 3, 2, 2, No result]
  swing 6: [5, 5, 1, 8, 6, 4, 5]
  swing 7: [3, 5, 6, 4, 10, 6, No result]
  swing 8: [8, 5, 10, 4, 7, 4, 9]
  swing 9: [7, 8, 6, 7, 10, 4, 2]
  swing 10: [7, 9, 7, 4, 8, 8, 5]
  swing 11: [2, 10, 8, 1, 8, 3, No result]
  swing 12: [4, 3, 9, 8, 3, 4, No result]
