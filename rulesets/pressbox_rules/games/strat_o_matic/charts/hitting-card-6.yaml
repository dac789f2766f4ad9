# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 6
columns: [1, 2, 3]
rows:
  2: [flyball (rf) B, flyball (rf) B, groundball (2b) A++]
  3: [HOMERUN 1-16 DOUBLE** 17-20, groundball (p) A, WALK]
  4: [flyball (lf) B, flyball (lf) C, DOUBLE 1-15 SINGLE** 16-20]
  5: [flyball (cf) A, groundball (1b) C, SINGLE* 1-18 lineout (ss) 19-20]
  6: [strikeout, strikeout, SINGLE**]
  7: [strikeout, strikeout, SINGLE]
  8: [strikeout, strikeout, strikeout]
  9: [popout (1b), groundball (1b) A, groundball (2b) A]
  10: [flyball (lf) B, groundball (3b) C, strikeout]
  11: [foulout (c), groundball (ss) A++, WALK]
  12: [flyball (cf) B plus injury, groundball (ss) B, lineout (1b) into as many outs as possible]
