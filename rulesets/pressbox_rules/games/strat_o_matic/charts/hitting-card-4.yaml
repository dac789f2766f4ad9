# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 4
columns: [1, 2, 3]
rows:
  2: [WALK, groundball (2b) C, HOMERUN 1-19 DOUBLE** 20]
  3: [WALK, groundball (3b) C, groundball (1b) B]
  4: [groundball (2b) A++, popout (ss), groundball (2b) C]
  5: [SINGLE* 1-16 lineout (3b) 17-20, groundball (2b) C, strikeout]
  6: [strikeout, strikeout, strikeout]
  7: [SINGLE**, strikeout, strikeout]
  8: [strikeout, strikeout, strikeout]
  9: [strikeout, "flyball (cf) B?", groundball (3b) A]
  10: [popout (1b), flyball (lf) B, groundball (ss) A]
  11: [DOUBLE** 1-16 SINGLE* 17-20, flyball (lf) B, groundball (3b) A]
  12: [lineout (2b) into as many outs as possible, flyball (cf) B plus injury, strikeout]
