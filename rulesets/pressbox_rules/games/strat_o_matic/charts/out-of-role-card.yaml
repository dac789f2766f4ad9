# Columns 1 to 3 bat and 4 to 6 pitch. It is for a pitcher at bat, or a fielder who pitches.
version: 1
title: Out-of-role card
columns: [1, 2, 3, 4, 5, 6]
rows:
  2: [WALK, TRIPLE 1-10 flyball (cf) B 11-20, HBP, groundball (1b) C, groundball (3b) A, flyball (rf) C]
  3: [groundball (p) B, DOUBLE** 1-4 flyball (cf) B 5-20, "flyball (rf) B?", FLYBALL (rf) X, flyball (lf) B, GROUNDBALL (1b) X]
  4: [lineout (2b), popout (1b), SINGLE** 1-14 lineout (ss) 15-20, CATCHER'S CARD X, strikeout, DOUBLE 1-16 flyball (cf) B 17-20]
  5: [groundball (2b) B, strikeout, flyball (lf) B, SINGLE**, SINGLE, flyball (cf) B]
  6: [strikeout, strikeout, groundball (ss) A, WALK, DOUBLE**, SINGLE]
  7: [strikeout, strikeout, strikeout, GROUNDBALL (ss) X, GROUNDBALL (2b) X, WALK]
  8: [strikeout, strikeout, strikeout, SINGLE**, HOMERUN 1-16 flyball (cf) B 17-20, SINGLE*]
  9: [flyball (cf) B, strikeout, strikeout, WALK, SINGLE*, groundball (ss) A]
  10: [strikeout, groundball (2b) A++, groundball (3b) A, SINGLE**, FLYBALL (cf) X, GROUNDBALL (3b) X]
  11: [groundball (1b) C, popout (ss), flyball (rf) C, TRIPLE 1-11 flyball (cf) B 12-20, FLYBALL (lf) X, GROUNDBALL (p) X]
  12: [flyball (lf) B plus injury, lineout (ss) into as many outs as possible, HOMERUN 1-4 flyball (cf) B 5-20, popout (1b), groundball (2b) B, GROUNDBALL (ss) X]
