# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 3
columns: [1, 2, 3]
rows:
  2: [HOMERUN 1-13 DOUBLE** 14-20, groundball (ss) B, DOUBLE** 1-15 SINGLE* 16-20]
  3: [WALK, groundball (1b) A, flyball (lf) B]
  4: [flyball (cf) B, groundball (ss) C, foulout (c)]
  5: [strikeout, groundball (1b) A, strikeout]
  6: [strikeout, strikeout, strikeout]
  7: [SINGLE**, strikeout, strikeout]
  8: [strikeout, strikeout, strikeout]
  9: [strikeout, flyball (rf) C, flyball (cf) B]
  10: [groundball (2b) A++, groundball (3b) B, groundball (ss) C]
  11: [strikeout, popout (ss), flyball (lf) B]
  12: [flyball (rf) B plus injury, lineout (2b) into as many outs as possible, SINGLE** 1-16 lineout (3b) 17-20]
