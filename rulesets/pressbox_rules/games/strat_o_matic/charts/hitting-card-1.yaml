# The cards run from 1, the worst, to 8. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Pitchers' hitting card 1
columns: [1, 2, 3]
rows:
  2: [WALK, flyball (lf) B, groundball (ss) A++]
  3: [SINGLE 1-12 lineout (ss) 13-20, groundball (2b) A++, groundball (1b) C]
  4: [strikeout, flyball (cf) A, groundball (ss) C]
  5: [strikeout, popout (1b), strikeout]
  6: [strikeout, strikeout, strikeout]
  7: [strikeout, strikeout, strikeout]
  8: [strikeout, strikeout, strikeout]
  9: [strikeout, "flyball (cf) B?", strikeout]
  10: [groundball (3b) B, groundball (ss) A, foulout (1b)]
  11: [groundball (2b) A, groundball (ss) A, flyball (rf) B]
  12: [flyball (rf) B plus injury, lineout (3b) into as many outs as possible, popout (ss)]
