# Page 36: the games of rest after an outing of so many innings.
version: 1
title: Pitching rest
columns: [starter, reliever]
rulebook: all
rows:
  0 to 1 2/3: [1 game, 0 games]
  2 to 4 2/3: [2 games, 1 game]
  5 to 6 2/3: [3 games, 2 games]
  7 or more: [4 games, 3 games]
