# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 5
columns: [1, 2, 3]
rows:
  2: [lineout (ss), groundball (2b) B, SINGLE** 1-10 lineout (3b) 11-20]
  3: [HOMERUN 1-13 DOUBLE 14-20, foulout (c), WALK]
  4: [groundball (3b) A, groundball (3b) A, groundball (1b) B]
  5: [groundball (3b) C, groundball (p) C, strikeout]
  6: [strikeout, strikeout, SINGLE**]
  7: [strikeout, strikeout, SINGLE*]
  8: [strikeout, strikeout, strikeout]
  9: ["flyball (lf) B?", groundball (2b) A++, strikeout]
  10: [flyball (cf) B, flyball (rf) C, popout (2b)]
  11: [DOUBLE** 1-15 SINGLE* 16-20, groundball (1b) A++, WALK]
  12: [flyball (cf) B plus injury, groundball (3b) C, lineout (1b) into as many outs as possible]
