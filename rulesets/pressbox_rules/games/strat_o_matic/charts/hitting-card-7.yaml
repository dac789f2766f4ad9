# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 7
columns: [1, 2, 3]
rows:
  2: [foulout (3b), groundball (3b) C, lineout (3b)]
  3: [groundball (1b) C, HOMERUN 1-19 DOUBLE*** 20, groundball (p) C]
  4: [flyball (rf) B, groundball (1b) A, groundball (2b) A++]
  5: [strikeout, DOUBLE** 1-16 SINGLE* 17-20, "flyball (lf) B?"]
  6: [WALK, SINGLE, strikeout]
  7: [strikeout, SINGLE**, strikeout]
  8: [strikeout, SINGLE*, strikeout]
  9: [groundball (1b) A, strikeout, flyball (cf) B]
  10: [groundball (2b) B, popout (ss), flyball (rf) C]
  11: [groundball (1b) C, SINGLE 1-11 lineout (ss) 12-20, groundball (3b) A]
  12: [flyball (lf) B plus injury, lineout (2b) into as many outs as possible, flyball (cf) B]
