# Columns 1 to 3 bat and 4 to 6 pitch. Written by scripts/fit_strat_o_matic.py.
version: 1
title: Average card, same hand
columns: [1, 2, 3, 4, 5, 6]
rows:
  2: [TRIPLE 1-10 DOUBLE*** 11-20, HBP, lineout (1b), TRIPLE 1-9 DOUBLE** 10-20, WALK, SINGLE* 1-19 lineout (3b) 20]
  3: [groundball (ss) C, WALK, popout (3b), GROUNDBALL (p) X, GROUNDBALL (1b) X, "N-HR 1-10 flyball (lf) B 11-20 [diamond]"]
  4: [SINGLE** 1-17 lineout (3b) 18-20, DOUBLE (cf) 1-17 SINGLE** 18-20, groundball (3b) A++, FLYBALL (cf) X, "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", CATCHER'S CARD X]
  5: [groundball (3b) A, strikeout, groundball (2b) B, groundball (2b) B, "flyball (cf) B [dot]", flyball (rf) B]
  6: [WALK, SINGLE**, flyball (cf) C, strikeout, SINGLE**, flyball (lf) C]
  7: ["strikeout [omega]", "SINGLE (cf) [omega]", strikeout, GROUNDBALL (2b) X, SINGLE (lf), GROUNDBALL (ss) X]
  8: [groundball (ss) C, popout (3b), flyball (lf) B, strikeout, strikeout, flyball (cf) B]
  9: [groundball (ss) A++, groundball (1b) A, groundball (2b) C, WALK, "popout (ss) [dot]", groundball (2b) A]
  10: [flyball (lf) B, "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", flyball (rf) B, N-HR 1-8 DOUBLE (lf) 9-20, GROUNDBALL (3b) X, DOUBLE (lf) 1-9 SINGLE* 10-20]
  11: [groundball (2b) A, HOMERUN 1-12 DOUBLE** 13-20, "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", WALK, FLYBALL (rf) X, FLYBALL (lf) X]
  12: [lineout (3b) into as many outs as possible, WALK, flyball (cf) B plus injury, GROUNDBALL (ss) X, WALK, strikeout]
