# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 8
columns: [1, 2, 3]
rows:
  2: [WALK, flyball (cf) B, groundball (ss) A++]
  3: [strikeout, flyball (lf) B, groundball (p) A]
  4: [HOMERUN 1-15 DOUBLE*** 16-20, "flyball (cf) B?", groundball (ss) A]
  5: [DOUBLE 1-15 SINGLE** 16-20, groundball (1b) B, groundball (ss) C]
  6: [SINGLE*, strikeout, WALK]
  7: [SINGLE, strikeout, strikeout]
  8: [SINGLE**, strikeout, strikeout]
  9: [SINGLE 1-17 lineout (3b) 18-20, "flyball (cf) B?", groundball (2b) A]
  10: [groundball (ss) C, groundball (2b) C, lineout (2b)]
  11: [popout (3b), popout (1b), flyball (cf) B]
  12: [lineout (ss) into as many outs as possible, groundball (1b) A, flyball (cf) B plus injury]
