# The die plus the batter's power, by the size of the park.
version: 1
title: Long Belt table
columns: [small, average, large]
rulebook: [["*", 0 or less], ["*", 7 or more], [small, 4], [small, 6]]
rows:
  0 or less: [Home run, Home run, Home run]
  1: [Home run, Home run, Home run]
  2: [Home run, Home run, "Double, runners score"]
  3: [Home run, "Double, runners score", "Double, runners score"]
  4: [Home run, Double, Double]
  5: [Double, Double, Triple]
  6: [Double, Triple, Triple]
  7 or more: [Single, Single, Single]
