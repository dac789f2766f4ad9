# Three d6 against the runner's Steal rating. Red may not steal.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Stealing table
columns: [green, yellow, blue]
rulebook: [[green, 8], [green, 10], [green, 14], [yellow, 8]]
rows:
  3: [any base, any base, any base]
  4: [any base, any base, any base]
  5: [second, out, out]
  6: [out, out, out]
  7: [second or third, second, second]
  8: [any base, out, out]
  9: [any base, any base, second or third]
  10: [second or third, second or third, second or third]
  11: [second or third, second or third, second or third]
  12: [second or third, second or third, second]
  13: [out, out, out]
  14: [second, second, out]
  15: [second or third, second or third, out]
  16: [out, out, out]
  17: [second or third, second or third, second or third]
  18: [any base, second or third, second or third]
