# Two d6. On "batter out" the runners move up. docs/games/strat-o-matic.md gives the method.
version: 1
title: Bunting chart, grade C
columns: [sacrifice, squeeze]
rows:
  2: [single, single]
  3: [single, single]
  4: [batter out, lead runner out]
  5: [batter out, batter out]
  6: [batter out, batter out]
  7: [batter out, batter out]
  8: [batter out, batter out]
  9: [lead runner out, lead runner out]
  10: [popout, popout]
  11: [strikeout, double play]
  12: [double play, strikeout]
