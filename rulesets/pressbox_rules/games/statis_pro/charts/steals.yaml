# The runner's safe numbers, by STL. docs/games/statis-pro.md gives the method for E.
version: 1
title: Steal
columns: [safe]
rulebook: [[safe, AA], [safe, A], [safe, B], [safe, C], [safe, D]]
rows:
  AA: 11-48
  A: 11-42
  B: 11-34
  C: 11-26
  D: 11-18
  E: 11-12
