# Swing against pitch. Last written by scripts/fit_baseball_strategy.py --fit --polish --steps 4000 --seed 1
version: 1
title: Offense chart
columns: [A, B, C, D, E, F, G]
rulebook: [[B, swing 4], [E, swing 4],
           [G, swing 3], [G, swing 4], [G, swing 5], [G, swing 7], [G, swing 11], [G, swing 12]]
rows:
  swing 1: [10, 2, 2, 2, 8, 3, 5]
  swing 2: [5, 5, 6, 3, 8, 6, 9]
  swing 3: [10, 6, 5, 4, 8, 10, No result]
  swing 4: [8, 6, 4, 2, 7, 6, No result]
  swing 5: [2, 4, 5, 3, 10, 4, No result]
  swing 6: [2, 5, 1, 2, 10, 10, 5]
  swing 7: [3, 2, 10, 2, 3, 10, No result]
  swing 8: [6, 3, 10, 6, 7, 2, 9]
  swing 9: [10, 2, 6, 9, 10, 9, 2]
  swing 10: [7, 2, 7, 8, 4, 10, 5]
  swing 11: [8, 10, 8, 5, 8, 3, No result]
  swing 12: [2, 5, 9, 10, 3, 8, No result]
