# Two d6, by the batter's grade. On "batter out" the runners move up; on "miss" they must steal.
version: 1
title: Hit-and-run chart
columns: [A, B, C, D]
rows:
  2: [single, single, miss, single]
  3: [single, single, single, single]
  4: [single, single, single, miss]
  5: [batter out, batter out, batter out, miss]
  6: [batter out, batter out, batter out, batter out]
  7: [batter out, batter out, batter out, batter out]
  8: [batter out, batter out, batter out, batter out]
  9: [miss, miss, miss, miss]
  10: [popout, popout, popout, popout]
  11: [single, double play, double play, double play]
  12: [double play, single, strikeout, strikeout]
