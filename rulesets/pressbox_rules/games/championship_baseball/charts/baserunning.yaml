# The total that a runner needs: one die and his speed, and the batter's power too when he tags up.
version: 1
title: Baserunning
columns: [stretch, steal, tag up]
rulebook: all
rows:
  second: [6, 6, 11]
  third: [7, 7, 10]
  home: [9, 9, 9]
