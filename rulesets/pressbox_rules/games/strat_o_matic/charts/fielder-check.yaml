# A d20 against the tested fielder's rating (booklet page 1).
version: 1
title: Fielder Check
columns: [1, 2, 3, 4, 5]
rulebook: all
rows:
  1: [A, A, B, B, C]
  2: [A, A, B, B, C]
  3: [A, A, B, B, C]
  4: [A, A, B, C, C]
  5: [A, A, B, C, C]
  6: [A, A, B, C, C]
  7: [A, A, B, C, C]
  8: [A, A, B, C, C]
  9: [A, A, B, C, C]
  10: [A, A, B, C, C]
  11: [A, B, C, C, C]
  12: [A, B, C, C, C]
  13: [A, B, C, C, C]
  14: [A, B, C, C, C]
  15: [A, B, C, C, C]
  16: [A, B, C, C, C]
  17: [A, B, C, C, C]
  18: [B, B, C, C, C]
  19: [B, B, C, C, C]
  20: [B, B, C, C, C]
