# Three d6 against the runner's Run rating. docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Running table
columns: [green, yellow, blue, red]
rulebook: [[green, 7], [yellow, 4], [yellow, 11]]
rows:
  3: [safe, safe, safe, safe with two out]
  4: [safe, safe with two out, safe with two out, safe with two out]
  5: [safe, safe, safe, safe]
  6: [safe, safe, safe, out]
  7: [out, out, out, out]
  8: [safe, safe, out, out]
  9: [safe, safe, safe, safe]
  10: [safe, safe, safe, safe]
  11: [safe, safe, safe, safe]
  12: [safe, safe, safe, safe]
  13: [safe, safe, safe, out]
  14: [safe, out, out, out]
  15: [safe with two out, safe with two out, safe with two out, safe with two out]
  16: [safe, safe, safe with two out, safe with two out]
  17: [safe, safe, safe with two out, safe with two out]
  18: [safe, safe, safe, safe]
