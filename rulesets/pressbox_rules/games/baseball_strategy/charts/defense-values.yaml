# The lowest fielding total that earns each quality. Anything less is poor.
version: 1
title: Defense values
columns: [lowest average, lowest excellent]
rulebook: [[lowest average, infield], [lowest excellent, infield], [lowest excellent, outfield]]
rows:
  infield: [10, 12]
  outfield: [7, 9]
  catcher: [2, 3]
