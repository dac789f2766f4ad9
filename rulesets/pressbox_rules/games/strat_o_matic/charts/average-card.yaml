# Columns 1 to 3 bat and 4 to 6 pitch. Each side holds half of 1983's rates, less what the X chances allow.
version: 1
title: Average card
columns: [1, 2, 3, 4, 5, 6]
rows:
  2: [SINGLE** 1-12 lineout (ss) 13-20, TRIPLE 1-10 flyball (cf) B 11-20, HBP, SINGLE** 1-12 lineout (ss) 13-20, TRIPLE 1-10 flyball (cf) B 11-20, WALK]
  3: [WALK, flyball (cf) A, foulout (c), FLYBALL (rf) X, groundball (1b) C, GROUNDBALL (1b) X]
  4: [groundball (p) B, groundball (1b) C, popout (ss), CATCHER'S CARD X, HOMERUN 1-15 flyball (cf) B 16-20, flyball (lf) B]
  5: [flyball (lf) B, groundball (ss) A, DOUBLE**, groundball (ss) A, groundball (3b) A, DOUBLE**]
  6: [SINGLE, groundball (3b) A, SINGLE**, SINGLE, SINGLE*, strikeout]
  7: [WALK, strikeout, strikeout, GROUNDBALL (ss) X, GROUNDBALL (2b) X, WALK]
  8: [flyball (rf) C, SINGLE*, flyball (cf) B, strikeout, strikeout, SINGLE**]
  9: [groundball (2b) B, lineout (2b), popout (1b), flyball (rf) C, groundball (2b) B, flyball (cf) B]
  10: [strikeout, flyball (lf) C, HOMERUN 1-15 flyball (cf) B 16-20, popout (1b), FLYBALL (cf) X, GROUNDBALL (3b) X]
  11: [groundball (2b) A++, "flyball (rf) B?", groundball (ss) A, lineout (2b), FLYBALL (lf) X, GROUNDBALL (p) X]
  12: [flyball (lf) B plus injury, lineout (ss) into as many outs as possible, flyball (cf) B, groundball (2b) A, WALK, GROUNDBALL (ss) X]
