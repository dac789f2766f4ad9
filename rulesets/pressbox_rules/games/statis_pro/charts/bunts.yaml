# One d6 against the batter's Sac rating. The book has no row 6.
version: 1
title: Bunt
columns: [AA, BB, CC, DD]
rulebook: [["*", 1], ["*", 2], ["*", 3], ["*", 4], ["*", 5]]
rows:
  1: [sacrifice, sacrifice, sacrifice, sacrifice]
  2: [sacrifice, sacrifice, sacrifice, sacrifice]
  3: [sacrifice, sacrifice, sacrifice, strikeout]
  4: [sacrifice, sacrifice, strikeout, strikeout]
  5: [sacrifice, strikeout, strikeout, strikeout]
  6: [lead runner out, lead runner out, lead runner out, lead runner out]
