# Swing against pitch. Written by scripts/fit_baseball_strategy.py --fit --steps 10000 --seed 1
version: 1
title: Offense chart
columns: [A, B, C, D, E, F, G]
rulebook: [[B, swing 4], [E, swing 4],
           [G, swing 3], [G, swing 4], [G, swing 5], [G, swing 7], [G, swing 11], [G, swing 12]]
rows:
  swing 1: [2, 2, 2, 1, 10, 5, 5]
  swing 2: [5, 3, 2, 5, 4, 6, 9]
  swing 3: [6, 4, 3, 8, 2, 8, No result]
  swing 4: [10, 6, 10, 4, 7, 6, No result]
  swing 5: [4, 2, 6, 3, 8, 5, No result]
  swing 6: [6, 7, 8, 9, 6, 5, 5]
  swing 7: [5, 6, 4, 4, 6, 7, No result]
  swing 8: [2, 2, 3, 10, 6, 2, 9]
  swing 9: [6, 5, 10, 7, 8, 5, 2]
  swing 10: [7, 9, 10, 5, 5, 2, 5]
  swing 11: [10, 3, 10, 5, 7, 10, No result]
  swing 12: [2, 2, 2, 7, 3, 6, No result]
