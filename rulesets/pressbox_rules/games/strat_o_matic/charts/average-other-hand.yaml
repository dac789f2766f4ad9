# Columns 1 to 3 bat and 4 to 6 pitch. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Average card, other hand
columns: [1, 2, 3, 4, 5, 6]
rows:
  2: [groundball (3b) C, groundball (1b) B, HBP, TRIPLE 1-11 DOUBLE (rf) 12-20, GROUNDBALL (ss) X, WALK]
  3: ["HOMERUN 1-10 flyball (cf) B 11-20 [diamond]", groundball (3b) A++, WALK, FLYBALL (lf) X, FLYBALL (rf) X, GROUNDBALL (p) X]
  4: [popout (3b), groundball (ss) A++, SINGLE* 1-16 lineout (1b) 17-20, GROUNDBALL (3b) X, "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", FLYBALL (cf) X]
  5: [foulout (1b), "flyball (rf) B?", DOUBLE (cf) 1-17 SINGLE* 18-20, groundball (2b) A, flyball (cf) B, DOUBLE (lf) 1-16 SINGLE* 17-20]
  6: [WALK, popout (ss), SINGLE (cf), strikeout, groundball (ss) C, SINGLE*]
  7: ["strikeout [omega]", strikeout, "SINGLE (rf) [omega]", GROUNDBALL (2b) X, WALK, GROUNDBALL (ss) X]
  8: [flyball (rf) B, groundball (p) B, groundball (ss) B, strikeout, groundball (1b) A, SINGLE**]
  9: [groundball (ss) A, groundball (p) A, flyball (rf) B, "flyball (cf) B [dot]", "flyball (rf) C [dot]", SINGLE (rf) 1-19 lineout (2b) 20]
  10: [flyball (rf) B, groundball (3b) C, "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", CATCHER'S CARD X, popout (ss), strikeout]
  11: [HOMERUN 1-13 DOUBLE*** 14-20, groundball (2b) A, WALK, "N-HR 1-10 flyball (rf) B 11-20 [diamond]", N-HR 1-13 DOUBLE*** 14-20, GROUNDBALL (1b) X]
  12: [lineout (ss) into as many outs as possible, flyball (lf) B plus injury, TRIPLE 1-11 DOUBLE** 12-20, popout (3b), "flyball (lf) B?", WALK]
