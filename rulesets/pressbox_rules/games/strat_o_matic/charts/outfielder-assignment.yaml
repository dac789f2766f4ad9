# A d20 (booklet page 1).
version: 1
title: Outfielder Assignment
columns: [fielder]
rulebook: all
rows:
  1: LF
  2: LF
  3: LF
  4: LF
  5: LF
  6: LF
  7: CF
  8: CF
  9: CF
  10: CF
  11: CF
  12: CF
  13: CF
  14: CF
  15: RF
  16: RF
  17: RF
  18: RF
  19: RF
  20: RF
