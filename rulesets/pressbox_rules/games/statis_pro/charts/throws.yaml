# The numbers on which an outfielder (T2 to T5) or a catcher (TA to TC) throws the runner out.
version: 1
title: Thrown out
columns: [out]
rulebook: all
rows:
  T2: 87-88
  T3: 85-88
  T4: 83-88
  T5: 81-88
  TA: 74-88
  TB: 78-88
  TC: 84-88
