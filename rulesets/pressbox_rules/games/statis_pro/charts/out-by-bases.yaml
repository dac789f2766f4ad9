# The printed Out chart goes by who is on base. The book lost it, so every cell falls back on out.yaml.
version: 1
title: Printed Out chart
columns: [bases empty, 1st, 2nd, 3rd, 1st and 2nd, 1st and 3rd, 2nd and 3rd, bases loaded]
rows:
  1: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  2: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  3: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  4: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  5: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  6: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  7: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  8: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  9: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  10: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  11: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  12: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  13: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  14: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  15: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  16: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
  17: [by batter, by batter, by batter, by batter, by batter, by batter, by batter, by batter]
