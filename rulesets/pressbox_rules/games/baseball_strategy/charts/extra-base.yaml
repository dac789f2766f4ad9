# One die against the runner's speed. Every cell is house.
version: 1
title: Extra Base table
columns: [F0, F1, F2, F3]
rows:
  1: [Safe, Safe, Safe, Safe]
  2: [Out, Safe, Safe, Safe]
  3: [Out, Out, Safe, Safe]
  4: [Out, Out, Out, Safe]
  5: [Out, Out, Out, Out]
  6: [Out, Out, Out, Out]
