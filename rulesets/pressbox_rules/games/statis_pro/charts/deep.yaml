# The numbers on which a Deep drive is a home run, by park.
version: 1
title: Deep drive
columns: [home run]
rulebook: all
rows:
  ARI: 11-56
  ATL: 11-68
  Balt: 11-62
  Bost: 11-76
  CHC: 11-55
  CIN: 11-82
  Cle: 11-66
  Col: 11-86
  CWS: 11-35
  Det: 11-58
  Hou: 11-62
  KC: 11-72
  LAA: 11-48
  LAD: 11-17
  Mia: 11-26
  MIL: 11-48
  Min: 11-48
  NYM: 11-12
  NYY: 11-42
  Oak: 11-13
  Phil: 11-63
  PIT: 11-33
  SD: 11-34
  Sea: 11-22
  SF: 11-23
  STL: 11-26
  TB: 11-26
  Tex: 11-86
  Tor: 11-48
  Wash: 11-83
  Neutral: 11-48
