# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 2
columns: [1, 2, 3]
rows:
  2: [HOMERUN 1-6 SINGLE* 7-20, flyball (cf) C, groundball (1b) A]
  3: [WALK, "flyball (cf) B?", groundball (2b) A]
  4: [SINGLE 1-16 lineout (3b) 17-20, popout (3b), groundball (2b) C]
  5: [strikeout, strikeout, groundball (3b) A]
  6: [strikeout, strikeout, strikeout]
  7: [strikeout, strikeout, strikeout]
  8: [strikeout, strikeout, strikeout]
  9: [strikeout, groundball (ss) B, popout (ss)]
  10: [flyball (cf) A, groundball (2b) C, flyball (rf) B]
  11: [strikeout, flyball (rf) B, groundball (2b) A]
  12: [DOUBLE** 1-11 SINGLE* 12-20, flyball (lf) B plus injury, lineout (ss) into as many outs as possible]
