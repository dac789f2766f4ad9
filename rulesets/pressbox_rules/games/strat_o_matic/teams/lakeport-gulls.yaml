# A made-up team.
version: 1
ruleset: strat-o-matic
name: Lakeport Gulls
short: Gulls
origin: house
pitcher: Gil Thackeray
rotation: [Gil Thackeray, Rolf Medina, Ward Ellery, Chet Novak]
lineup:
  Teo Marchetti: SS
  Cy Whitlock: LF
  Ike Delacroix: CF
  Boone Rasmussen: 1B
  Hal Yoshida: DH
  Vic Amador: RF
  Russ Tolliver: 3B
  Sal Brannigan: C
  Perry Quill: 2B
players:
  - name: Teo Marchetti
    bats: S
    positions: [SS]
    card:
      fielding ss: 2
      running: 1-17
      stealing: AA
      column 1: {
        2: HOMERUN 1-13 flyball (cf) B 14-20, 3: SINGLE** 1-14 lineout (ss) 15-20, 4: lineout (2b),
        5: groundball (2b) A++, 6: flyball (rf) C, 7: SINGLE**,
        8: flyball (lf) B, 9: groundball (ss) A, 10: DOUBLE** 1-18 flyball (cf) B 19-20,
        11: groundball (ss) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: strikeout, 4: groundball (1b) C,
        5: popout (1b), 6: SINGLE, 7: WALK,
        8: SINGLE*, 9: flyball (cf) B, 10: flyball (lf) C,
        11: foulout (c), 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (p) B, 4: popout (ss),
        5: groundball (3b) A, 6: WALK, 7: strikeout,
        8: groundball (2b) B, 9: strikeout, 10: flyball (cf) A,
        11: "flyball (rf) B?", 12: flyball (cf) B}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: D
      errors ss: 20
      power vs left: N
      power vs right: N
      hit and run: C
      lead: '*2-8/12 (17-13)'
      vs left column 1: {
        2: HBP, 3: TRIPLE 1-4 SINGLE** 5-20, 4: SINGLE** 1-17 lineout (2b) 18-20, 5: flyball (cf) A,
        6: SINGLE (rf), 7: "SINGLE* [omega]", 8: groundball (3b) B, 9: flyball (rf) B,
        10: groundball (ss) B, 11: DOUBLE** 1-15 SINGLE** 16-20, 12: WALK}
      vs left column 2: {
        2: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]", 3: groundball (3b) A, 4: popout (ss), 5: groundball (ss) A++,
        6: "flyball (lf) B?", 7: strikeout, 8: groundball (2b) C, 9: groundball (1b) A,
        10: flyball (cf) B, 11: popout (1b), 12: lineout (2b) into as many outs as possible}
      vs left column 3: {
        2: HOMERUN 1 DOUBLE*** 2-20, 3: strikeout 1-10 popout (ss) 11-20, 4: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 5: popout (1b),
        6: WALK, 7: "strikeout [omega]", 8: WALK, 9: flyball (rf) C,
        10: groundball (1b) A, 11: groundball (1b) A, 12: flyball (rf) B plus injury}
      vs right column 1: {
        2: HOMERUN 1-2 DOUBLE*** 3-20, 3: strikeout, 4: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 5: foulout (1b),
        6: WALK, 7: "strikeout [omega]", 8: WALK, 9: flyball (lf) B,
        10: groundball (1b) B, 11: flyball (lf) A, 12: flyball (lf) B plus injury}
      vs right column 2: {
        2: HBP, 3: TRIPLE 1-4 SINGLE* 5-20, 4: SINGLE** 1-15 lineout (ss) 16-20, 5: popout (3b),
        6: SINGLE**, 7: "SINGLE (cf) [omega]", 8: groundball (3b) A, 9: groundball (ss) C,
        10: groundball (3b) C, 11: DOUBLE** 1-15 SINGLE* 16-20, 12: WALK}
      vs right column 3: {
        2: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]", 3: flyball (cf) C, 4: groundball (3b) A, 5: groundball (p) A++,
        6: flyball (lf) B, 7: strikeout, 8: groundball (3b) A, 9: flyball (cf) A,
        10: groundball (2b) C, 11: flyball (cf) C, 12: lineout (1b) into as many outs as possible}
  - name: Cy Whitlock
    bats: L
    positions: [LF]
    card:
      fielding lf: 3
      running: 1-14
      stealing: B
      column 1: {
        2: SINGLE* 1-19 lineout (ss) 20, 3: flyball (lf) C, 4: groundball (2b) B,
        5: "flyball (rf) B?", 6: flyball (rf) C, 7: strikeout,
        8: SINGLE**, 9: DOUBLE** 1-19 flyball (cf) B 20, 10: popout (1b),
        11: groundball (ss) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: groundball (p) B, 4: groundball (1b) C,
        5: lineout (2b), 6: flyball (lf) B, 7: WALK,
        8: SINGLE*, 9: flyball (cf) B, 10: groundball (2b) A++,
        11: flyball (cf) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: strikeout, 3: HOMERUN 1-13 flyball (cf) B 14-20, 4: foulout (c),
        5: groundball (ss) A, 6: SINGLE**, 7: strikeout,
        8: SINGLE, 9: popout (ss), 10: groundball (3b) A,
        11: WALK, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: A
      errors lf: 8
      outfield arm: 0
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '2-6,11/- (14-10)'
      vs left column 1: {
        2: HOMERUN 1-13 TRIPLE 14-20, 3: DOUBLE*** 1-11 SINGLE** 12-20, 4: groundball (p) A, 5: groundball (3b) A++,
        6: WALK, 7: "strikeout [omega]", 8: groundball (2b) A, 9: flyball (lf) A,
        10: popout (3b), 11: flyball (cf) C, 12: lineout (2b) into as many outs as possible}
      vs left column 2: {
        2: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 3: "flyball (rf) B?", 4: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 5: groundball (1b) C,
        6: groundball (1b) A, 7: strikeout, 8: flyball (rf) B, 9: groundball (3b) B,
        10: lineout (3b), 11: groundball (2b) C, 12: flyball (cf) B plus injury}
      vs left column 3: {
        2: HBP, 3: WALK, 4: SINGLE* 1-15 lineout (3b) 16-20, 5: popout (ss),
        6: SINGLE**, 7: "SINGLE (cf) [omega]", 8: SINGLE*, 9: flyball (rf) B,
        10: strikeout, 11: TRIPLE 1 DOUBLE** 2-20, 12: WALK}
      vs right column 1: {
        2: HBP, 3: WALK, 4: DOUBLE** 1-16 SINGLE (lf) 17-20, 5: groundball (ss) C,
        6: SINGLE (rf), 7: "SINGLE* [omega]", 8: SINGLE**, 9: "flyball (lf) B?",
        10: SINGLE** 1-17 lineout (2b) 18-20, 11: TRIPLE 1-4 DOUBLE (cf) 5-20, 12: flyball (rf) B plus injury}
      vs right column 2: {
        2: HOMERUN 1-18 TRIPLE 19-20, 3: groundball (2b) A++, 4: flyball (cf) B, 5: lineout (1b),
        6: groundball (p) A, 7: strikeout, 8: groundball (2b) A, 9: groundball (1b) A++,
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: flyball (lf) A, 12: lineout (3b) into as many outs as possible}
      vs right column 3: {
        2: WALK, 3: strikeout 1-10 popout (1b) 11-20, 4: flyball (cf) C, 5: groundball (1b) C,
        6: WALK, 7: "strikeout [omega]", 8: popout (3b), 9: flyball (lf) B,
        10: groundball (2b) A++, 11: groundball (1b) C, 12: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]"}
  - name: Ike Delacroix
    bats: R
    positions: [CF]
    card:
      fielding cf: 2
      running: 1-15
      stealing: A
      column 1: {
        2: flyball (lf) C, 3: strikeout, 4: SINGLE** 1-16 lineout (ss) 17-20,
        5: flyball (cf) B, 6: SINGLE*, 7: DOUBLE**,
        8: strikeout, 9: groundball (ss) A, 10: groundball (p) B,
        11: flyball (lf) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (cf) A, 4: "flyball (rf) B?",
        5: groundball (3b) A, 6: SINGLE, 7: strikeout,
        8: HOMERUN 1-16 flyball (cf) B 17-20, 9: groundball (1b) C, 10: WALK,
        11: popout (ss), 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: lineout (2b), 4: groundball (2b) A++,
        5: popout (1b), 6: strikeout, 7: WALK,
        8: SINGLE**, 9: flyball (rf) C, 10: groundball (2b) B,
        11: foulout (c), 12: groundball (ss) A}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors cf: 5
      outfield arm: -1
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '*2-7/12 (15-11)'
      vs left column 1: {
        2: HBP, 3: SINGLE** 1-12 lineout (ss) 13-20, 4: HOMERUN 1-14 DOUBLE*** 15-20, 5: SINGLE*,
        6: "SINGLE* [omega]", 7: DOUBLE (cf) 1-18 SINGLE** 19-20, 8: SINGLE (lf), 9: groundball (ss) A++,
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: groundball (3b) A++, 12: lineout (3b) into as many outs as possible}
      vs left column 2: {
        2: TRIPLE 1-11 DOUBLE*** 12-20, 3: groundball (ss) A++, 4: strikeout, 5: flyball (cf) A,
        6: WALK, 7: strikeout, 8: WALK, 9: groundball (1b) C,
        10: popout (2b), 11: groundball (1b) A, 12: groundball (1b) A}
      vs left column 3: {
        2: flyball (cf) C, 3: foulout (3b), 4: flyball (cf) B, 5: flyball (rf) C,
        6: "groundball (ss) A [omega]", 7: strikeout, 8: flyball (lf) B, 9: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]",
        10: groundball (p) C, 11: groundball (2b) C, 12: flyball (lf) B plus injury}
      vs right column 1: {
        2: SINGLE* 1-18 lineout (1b) 19-20, 3: groundball (3b) C, 4: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 5: flyball (lf) B,
        6: flyball (lf) C, 7: strikeout, 8: groundball (ss) A++, 9: groundball (p) A,
        10: lineout (1b), 11: flyball (cf) B, 12: groundball (3b) A}
      vs right column 2: {
        2: HBP, 3: WALK, 4: flyball (cf) C, 5: SINGLE**,
        6: "SINGLE* [omega]", 7: DOUBLE (lf) 1-17 SINGLE (lf) 18-20, 8: SINGLE**, 9: groundball (2b) C,
        10: groundball (2b) C, 11: WALK, 12: lineout (2b) into as many outs as possible}
      vs right column 3: {
        2: TRIPLE 1-8 DOUBLE** 9-20, 3: HOMERUN 1-19 TRIPLE 20, 4: groundball (ss) A, 5: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]",
        6: WALK, 7: strikeout, 8: "strikeout [omega]", 9: groundball (ss) B,
        10: flyball (lf) B, 11: strikeout, 12: flyball (rf) B plus injury}
  - name: Boone Rasmussen
    bats: L
    positions: [1B]
    card:
      fielding 1b: 3
      running: 1-10
      stealing: E
      column 1: {
        2: SINGLE** 1-12 lineout (ss) 13-20, 3: groundball (2b) A++, 4: groundball (3b) A,
        5: flyball (lf) B, 6: SINGLE**, 7: WALK,
        8: HOMERUN 1-19 flyball (cf) B 20, 9: flyball (rf) C, 10: strikeout,
        11: groundball (p) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: popout (ss), 4: flyball (cf) B,
        5: popout (1b), 6: SINGLE*, 7: WALK,
        8: strikeout, 9: "flyball (rf) B?", 10: groundball (2b) B,
        11: flyball (cf) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: strikeout, 3: foulout (c), 4: groundball (1b) C,
        5: strikeout, 6: DOUBLE**, 7: strikeout,
        8: SINGLE, 9: groundball (ss) A, 10: lineout (2b),
        11: DOUBLE 1-14 flyball (cf) B 15-20, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors 1b: 11
      power vs left: N
      power vs right: N
      hit and run: D
      lead: '2-4/- (8-4)'
      vs left column 1: {
        2: WALK, 3: groundball (2b) C, 4: "flyball (lf) B?", 5: groundball (2b) A,
        6: WALK, 7: "strikeout [omega]", 8: WALK, 9: popout (ss),
        10: groundball (2b) A, 11: popout (ss), 12: flyball (rf) B plus injury}
      vs left column 2: {
        2: HBP, 3: groundball (1b) A, 4: HOMERUN 1-14 DOUBLE** 15-20, 5: DOUBLE (lf) 1-18 SINGLE (cf) 19-20,
        6: SINGLE**, 7: "SINGLE* [omega]", 8: strikeout, 9: SINGLE* 1-16 lineout (1b) 17-20,
        10: flyball (lf) B, 11: lineout (3b), 12: lineout (ss) into as many outs as possible}
      vs left column 3: {
        2: TRIPLE 1-8 DOUBLE*** 9-20, 3: groundball (1b) A++, 4: flyball (cf) B, 5: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]",
        6: strikeout, 7: strikeout, 8: groundball (2b) C, 9: groundball (2b) C,
        10: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 11: flyball (lf) B, 12: groundball (ss) A++}
      vs right column 1: {
        2: SINGLE** 1-12 lineout (3b) 13-20, 3: groundball (1b) B, 4: lineout (2b), 5: groundball (2b) A,
        6: "strikeout [omega]", 7: strikeout, 8: groundball (2b) B, 9: groundball (ss) A,
        10: flyball (cf) C, 11: flyball (cf) B, 12: "flyball (rf) B?"}
      vs right column 2: {
        2: HBP, 3: WALK, 4: HOMERUN 1-16 DOUBLE*** 17-20, 5: SINGLE**,
        6: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]", 7: DOUBLE (rf) 1-19 SINGLE* 20, 8: "SINGLE* [omega]", 9: SINGLE (rf),
        10: flyball (lf) B, 11: strikeout, 12: lineout (2b) into as many outs as possible}
      vs right column 3: {
        2: TRIPLE 1-10 DOUBLE*** 11-20, 3: groundball (p) C, 4: popout (1b), 5: flyball (cf) A,
        6: WALK, 7: strikeout, 8: WALK, 9: groundball (2b) C,
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: groundball (2b) A++, 12: flyball (cf) B plus injury}
  - name: Hal Yoshida
    bats: R
    positions: [DH]
    card:
      fielding 1b: 5
      running: 1-9
      stealing: E
      column 1: {
        2: WALK, 3: popout (ss), 4: lineout (2b),
        5: groundball (p) B, 6: strikeout, 7: WALK,
        8: flyball (cf) B, 9: groundball (3b) A, 10: foulout (c),
        11: flyball (cf) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: strikeout, 4: groundball (1b) C,
        5: flyball (rf) C, 6: SINGLE*, 7: strikeout,
        8: strikeout, 9: HOMERUN 1-19 flyball (cf) B 20, 10: flyball (lf) B,
        11: groundball (2b) A++, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: flyball (cf) B, 3: "flyball (rf) B?", 4: popout (1b),
        5: groundball (ss) A, 6: SINGLE**, 7: DOUBLE** 1-18 flyball (cf) B 19-20,
        8: groundball (2b) B, 9: SINGLE 1-19 lineout (ss) 20, 10: flyball (lf) C,
        11: groundball (ss) A, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors 1b: 15
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '2-4/- (8-4)'
      vs left column 1: {
        2: HBP, 3: WALK, 4: strikeout, 5: groundball (2b) A,
        6: "SINGLE* [omega]", 7: DOUBLE** 1-18 SINGLE** 19-20, 8: SINGLE**, 9: groundball (3b) A++,
        10: groundball (2b) B, 11: HOMERUN 1-19 TRIPLE 20, 12: WALK}
      vs left column 2: {
        2: TRIPLE 1-9 DOUBLE** 10-20, 3: SINGLE (rf) 1-15 lineout (1b) 16-20, 4: flyball (lf) B, 5: foulout (c),
        6: WALK, 7: strikeout, 8: "flyball (lf) C [omega]", 9: flyball (rf) B,
        10: groundball (ss) B, 11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      vs left column 3: {
        2: flyball (cf) B, 3: groundball (3b) C, 4: popout (1b), 5: flyball (lf) B,
        6: groundball (p) A, 7: strikeout, 8: groundball (ss) C, 9: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]",
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: flyball (cf) B, 12: flyball (cf) B plus injury}
      vs right column 1: {
        2: TRIPLE 1-6 DOUBLE*** 7-20, 3: strikeout, 4: groundball (ss) B, 5: flyball (lf) A,
        6: WALK, 7: "strikeout [omega]", 8: strikeout, 9: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]",
        10: groundball (ss) A, 11: flyball (lf) B, 12: flyball (cf) B plus injury}
      vs right column 2: {
        2: SINGLE* 1-16 lineout (1b) 17-20, 3: foulout (c), 4: flyball (lf) B, 5: "flyball (cf) B?",
        6: flyball (cf) B, 7: strikeout, 8: groundball (3b) C, 9: groundball (p) A,
        10: foulout (c), 11: groundball (ss) B, 12: groundball (ss) A}
      vs right column 3: {
        2: HBP, 3: WALK, 4: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 5: groundball (3b) A++,
        6: DOUBLE (rf) 1-18 SINGLE* 19-20, 7: "SINGLE* [omega]", 8: SINGLE**, 9: popout (ss),
        10: groundball (ss) A, 11: HOMERUN 1-18 TRIPLE 19-20, 12: lineout (1b) into as many outs as possible}
  - name: Vic Amador
    bats: R
    positions: [RF]
    card:
      fielding rf: 3
      running: 1-12
      stealing: C
      column 1: {
        2: groundball (2b) B, 3: popout (ss), 4: groundball (p) B,
        5: strikeout, 6: DOUBLE** 1-18 flyball (cf) B 19-20, 7: SINGLE**,
        8: popout (1b), 9: flyball (rf) C, 10: "flyball (rf) B?",
        11: groundball (2b) A++, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (lf) C, 4: flyball (cf) A,
        5: groundball (ss) A, 6: SINGLE 1-18 lineout (ss) 19-20, 7: WALK,
        8: SINGLE*, 9: flyball (cf) B, 10: groundball (1b) C,
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: lineout (2b), 4: foulout (c),
        5: flyball (lf) B, 6: groundball (3b) A, 7: strikeout,
        8: strikeout, 9: groundball (2b) B, 10: HOMERUN 1-18 flyball (cf) B 19-20,
        11: flyball (cf) B, 12: WALK}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors rf: 8
      outfield arm: 0
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '2-6/- (13-9)'
      vs left column 1: {
        2: TRIPLE 1-11 DOUBLE (cf) 12-20, 3: groundball (3b) B, 4: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]", 5: popout (2b),
        6: WALK, 7: "strikeout [omega]", 8: groundball (3b) C, 9: groundball (3b) C,
        10: flyball (rf) A, 11: groundball (ss) A, 12: flyball (cf) B plus injury}
      vs left column 2: {
        2: groundball (ss) B, 3: groundball (3b) A, 4: groundball (3b) C, 5: flyball (cf) B,
        6: groundball (ss) A++, 7: strikeout, 8: "flyball (cf) B?", 9: popout (3b),
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: flyball (cf) B, 12: lineout (ss) into as many outs as possible}
      vs left column 3: {
        2: HBP, 3: WALK, 4: SINGLE* 1-17 lineout (3b) 18-20, 5: DOUBLE** 1-19 SINGLE* 20,
        6: SINGLE*, 7: "SINGLE** [omega]", 8: groundball (ss) A, 9: groundball (2b) A,
        10: foulout (c), 11: HOMERUN 1-13 DOUBLE*** 14-20, 12: WALK}
      vs right column 1: {
        2: TRIPLE 1-10 DOUBLE*** 11-20, 3: SINGLE**, 4: groundball (3b) A, 5: flyball (cf) C,
        6: WALK, 7: "strikeout [omega]", 8: groundball (3b) A, 9: popout (ss),
        10: groundball (ss) A++, 11: flyball (lf) C, 12: groundball (3b) A}
      vs right column 2: {
        2: HBP, 3: WALK, 4: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 5: DOUBLE** 1-15 SINGLE (lf) 16-20,
        6: SINGLE*, 7: "SINGLE (cf) [omega]", 8: flyball (lf) B, 9: strikeout,
        10: groundball (p) C, 11: HOMERUN 1-12 DOUBLE*** 13-20, 12: flyball (lf) B plus injury}
      vs right column 3: {
        2: flyball (lf) B, 3: groundball (2b) A++, 4: popout (ss), 5: flyball (lf) B,
        6: groundball (3b) C, 7: strikeout, 8: groundball (3b) B, 9: groundball (1b) C,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: groundball (3b) A, 12: lineout (3b) into as many outs as possible}
  - name: Russ Tolliver
    bats: R
    positions: [3B]
    card:
      fielding 3b: 2
      running: 1-11
      stealing: D
      column 1: {
        2: HBP, 3: popout (ss), 4: popout (1b),
        5: flyball (rf) C, 6: SINGLE*, 7: WALK,
        8: groundball (ss) A, 9: strikeout, 10: lineout (2b),
        11: flyball (cf) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: WALK, 3: groundball (p) B, 4: foulout (c),
        5: DOUBLE** 1-19 flyball (cf) B 20, 6: flyball (cf) B, 7: strikeout,
        8: flyball (lf) B, 9: groundball (3b) A, 10: SINGLE 1-19 lineout (ss) 20,
        11: groundball (1b) C, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: groundball (2b) B, 3: flyball (cf) A, 4: flyball (lf) C,
        5: "flyball (rf) B?", 6: strikeout, 7: SINGLE**,
        8: groundball (2b) B, 9: groundball (2b) A++, 10: HOMERUN 1-15 flyball (cf) B 16-20,
        11: groundball (ss) A, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors 3b: 18
      power vs left: N
      power vs right: N
      hit and run: A
      lead: '2-5/- (11-7)'
      vs left column 1: {
        2: TRIPLE 1-11 DOUBLE*** 12-20, 3: groundball (1b) A, 4: flyball (lf) B, 5: groundball (ss) C,
        6: WALK, 7: "strikeout [omega]", 8: groundball (3b) B, 9: groundball (ss) C,
        10: groundball (ss) A, 11: groundball (3b) A, 12: flyball (lf) B plus injury}
      vs left column 2: {
        2: HBP, 3: WALK, 4: popout (ss), 5: DOUBLE** 1-16 SINGLE (cf) 17-20,
        6: SINGLE*, 7: "SINGLE** [omega]", 8: flyball (lf) C, 9: flyball (lf) B,
        10: lineout (ss), 11: HOMERUN 1-13 DOUBLE*** 14-20, 12: WALK}
      vs left column 3: {
        2: SINGLE (lf) 1-6 lineout (1b) 7-20, 3: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 4: flyball (rf) B, 5: groundball (1b) A++,
        6: "flyball (lf) B?", 7: strikeout, 8: groundball (ss) A, 9: groundball (ss) A++,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: popout (3b), 12: lineout (ss) into as many outs as possible}
      vs right column 1: {
        2: HBP, 3: WALK, 4: DOUBLE** 1-16 SINGLE** 17-20, 5: strikeout,
        6: SINGLE**, 7: "SINGLE* [omega]", 8: groundball (3b) A, 9: groundball (ss) B,
        10: foulout (1b), 11: HOMERUN 1-12 DOUBLE*** 13-20, 12: flyball (cf) B plus injury}
      vs right column 2: {
        2: TRIPLE 1-10 DOUBLE (cf) 11-20, 3: popout (1b), 4: flyball (cf) B, 5: flyball (cf) B,
        6: WALK, 7: "strikeout [omega]", 8: groundball (1b) B, 9: flyball (rf) C,
        10: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 11: groundball (2b) C, 12: lineout (1b) into as many outs as possible}
      vs right column 3: {
        2: SINGLE (lf) 1-15 lineout (1b) 16-20, 3: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 4: groundball (ss) C, 5: groundball (ss) A,
        6: flyball (rf) C, 7: strikeout, 8: flyball (lf) B, 9: groundball (2b) C,
        10: groundball (1b) A++, 11: groundball (ss) A++, 12: popout (1b)}
  - name: Sal Brannigan
    bats: L
    positions: [C]
    card:
      fielding c: 3
      running: 1-9
      stealing: E
      column 1: {
        2: WALK, 3: foulout (c), 4: groundball (p) B,
        5: groundball (ss) A, 6: SINGLE*, 7: SINGLE**,
        8: popout (1b), 9: groundball (3b) A, 10: popout (ss),
        11: flyball (cf) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (lf) C, 4: SINGLE 1-19 lineout (ss) 20,
        5: groundball (1b) C, 6: flyball (cf) B, 7: strikeout,
        8: groundball (2b) B, 9: DOUBLE** 1-17 flyball (cf) B 18-20, 10: groundball (2b) A++,
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: HOMERUN 1-18 flyball (cf) B 19-20, 4: strikeout,
        5: flyball (rf) C, 6: flyball (lf) B, 7: WALK,
        8: strikeout, 9: "flyball (rf) B?", 10: lineout (2b),
        11: flyball (cf) A, 12: groundball (2b) B}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: A
      errors c: 12
      catcher arm: +1
      passed ball: 3
      power vs left: N
      power vs right: N
      hit and run: A
      lead: '2-4/- (8-4)'
      vs left column 1: {
        2: HBP, 3: WALK, 4: "flyball (cf) B?", 5: strikeout,
        6: SINGLE*, 7: "SINGLE (rf) [omega]", 8: flyball (lf) A, 9: groundball (ss) A,
        10: popout (ss), 11: DOUBLE (lf) 1-17 SINGLE* 18-20, 12: lineout (2b) into as many outs as possible}
      vs left column 2: {
        2: HOMERUN 1-11 DOUBLE (lf) 12-20, 3: groundball (2b) C, 4: groundball (ss) B, 5: groundball (ss) B,
        6: WALK, 7: "strikeout [omega]", 8: flyball (cf) C, 9: flyball (rf) B,
        10: groundball (1b) A, 11: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 12: TRIPLE 1-8 DOUBLE (rf) 9-20}
      vs left column 3: {
        2: SINGLE (cf) 1-17 lineout (2b) 18-20, 3: groundball (2b) A, 4: groundball (2b) A, 5: flyball (lf) B,
        6: foulout (c), 7: strikeout, 8: groundball (1b) A++, 9: groundball (3b) C,
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: groundball (p) C, 12: flyball (cf) B plus injury}
      vs right column 1: {
        2: HOMERUN 1-18 TRIPLE 19-20, 3: strikeout, 4: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 5: groundball (1b) A,
        6: WALK, 7: "strikeout [omega]", 8: flyball (cf) C, 9: popout (1b),
        10: popout (2b), 11: groundball (2b) B, 12: lineout (2b) into as many outs as possible}
      vs right column 2: {
        2: HBP, 3: WALK, 4: DOUBLE**, 5: groundball (ss) C,
        6: SINGLE**, 7: "SINGLE (lf) [omega]", 8: groundball (ss) A++, 9: groundball (2b) B,
        10: groundball (1b) A, 11: SINGLE* 1-11 lineout (2b) 12-20, 12: flyball (lf) B plus injury}
      vs right column 3: {
        2: TRIPLE 1-8 DOUBLE** 9-20, 3: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 4: flyball (rf) B, 5: groundball (ss) A++,
        6: flyball (rf) B, 7: strikeout, 8: groundball (2b) A, 9: flyball (rf) B,
        10: groundball (1b) C, 11: "flyball (cf) B?", 12: groundball (2b) C}
  - name: Perry Quill
    bats: R
    positions: [2B]
    card:
      fielding 2b: 3
      running: 1-13
      stealing: C
      column 1: {
        2: popout (1b), 3: flyball (cf) A, 4: SINGLE 1-19 lineout (ss) 20,
        5: flyball (cf) B, 6: flyball (lf) B, 7: SINGLE**,
        8: SINGLE*, 9: popout (1b), 10: groundball (2b) A++,
        11: groundball (ss) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: groundball (p) B, 4: DOUBLE** 1-14 flyball (cf) B 15-20,
        5: groundball (1b) C, 6: groundball (3b) A, 7: WALK,
        8: strikeout, 9: lineout (2b), 10: flyball (cf) B,
        11: flyball (lf) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: HOMERUN 1-9 flyball (cf) B 10-20, 3: flyball (lf) C, 4: foulout (c),
        5: groundball (ss) A, 6: groundball (2b) B, 7: strikeout,
        8: flyball (rf) C, 9: "flyball (rf) B?", 10: popout (ss),
        11: groundball (2b) B, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: D
      errors 2b: 17
      power vs left: N
      power vs right: N
      hit and run: C
      lead: '2-6/- (13-9)'
      vs left column 1: {
        2: WALK, 3: popout (3b), 4: lineout (3b), 5: foulout (3b),
        6: WALK, 7: "strikeout [omega]", 8: flyball (lf) B, 9: groundball (ss) A,
        10: flyball (lf) B, 11: groundball (1b) A, 12: HOMERUN 1-9 TRIPLE 10-20}
      vs left column 2: {
        2: groundball (2b) A, 3: groundball (3b) B, 4: flyball (cf) B, 5: groundball (2b) B,
        6: groundball (3b) A++, 7: groundball (3b) A, 8: flyball (cf) B, 9: flyball (rf) C,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: flyball (lf) C, 12: flyball (cf) B plus injury}
      vs left column 3: {
        2: HBP, 3: SINGLE (cf) 1-14 lineout (ss) 15-20, 4: DOUBLE*** 1-16 SINGLE** 17-20, 5: groundball (2b) B,
        6: SINGLE**, 7: "SINGLE (rf) [omega]", 8: groundball (p) C, 9: groundball (2b) C,
        10: groundball (ss) A, 11: strikeout, 12: lineout (1b) into as many outs as possible}
      vs right column 1: {
        2: WALK, 3: groundball (3b) C, 4: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 5: groundball (ss) B,
        6: WALK, 7: "strikeout [omega]", 8: flyball (cf) B, 9: groundball (p) C,
        10: groundball (1b) A, 11: flyball (rf) C, 12: HOMERUN 1-9 DOUBLE*** 10-20}
      vs right column 2: {
        2: TRIPLE 1-10 DOUBLE (rf) 11-20, 3: flyball (cf) B, 4: flyball (cf) C, 5: groundball (3b) A,
        6: groundball (3b) A, 7: flyball (cf) B, 8: foulout (c), 9: flyball (cf) A,
        10: groundball (ss) B, 11: groundball (ss) A, 12: flyball (lf) B plus injury}
      vs right column 3: {
        2: HBP, 3: DOUBLE** 1-10 SINGLE** 11-20, 4: groundball (ss) C, 5: groundball (ss) A++,
        6: SINGLE**, 7: "SINGLE* [omega]", 8: strikeout, 9: popout (3b),
        10: groundball (ss) C, 11: SINGLE** 1-4 lineout (2b) 5-20, 12: lineout (1b) into as many outs as possible}
  - name: Mack Dubois
    bats: R
    positions: [C]
    card:
      fielding c: 2
      running: 1-8
      stealing: E
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: HOMERUN 1-13 flyball (cf) B 14-20, 4: groundball (1b) C,
        5: groundball (p) B, 6: WALK, 7: SINGLE**,
        8: groundball (ss) A, 9: popout (ss), 10: "flyball (rf) B?",
        11: groundball (2b) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: flyball (lf) B, 3: foulout (c), 4: DOUBLE** 1-16 flyball (cf) B 17-20,
        5: flyball (rf) C, 6: flyball (lf) B, 7: strikeout,
        8: groundball (2b) B, 9: groundball (2b) A++, 10: flyball (lf) C,
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: WALK, 3: flyball (cf) B, 4: flyball (cf) A,
        5: groundball (3b) A, 6: SINGLE* 1-17 lineout (ss) 18-20, 7: flyball (cf) B,
        8: strikeout, 9: popout (1b), 10: lineout (2b),
        11: strikeout, 12: HBP}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors c: 9
      catcher arm: -2
      passed ball: 2
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '2-4/- (8-4)'
      vs left column 1: {
        2: HOMERUN 1-16 TRIPLE 17-20, 3: groundball (3b) A++, 4: groundball (ss) C, 5: groundball (2b) A,
        6: groundball (2b) A++, 7: groundball (1b) C, 8: flyball (rf) C, 9: popout (2b),
        10: flyball (rf) B, 11: "flyball (lf) B?", 12: flyball (lf) B plus injury}
      vs left column 2: {
        2: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]", 3: popout (3b), 4: groundball (3b) A, 5: groundball (3b) A,
        6: WALK, 7: "strikeout [omega]", 8: flyball (lf) B, 9: foulout (1b),
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: flyball (lf) A, 12: lineout (3b) into as many outs as possible}
      vs left column 3: {
        2: HBP, 3: TRIPLE 1-4 DOUBLE** 5-20, 4: SINGLE** 1-17 lineout (1b) 18-20, 5: strikeout,
        6: flyball (rf) B, 7: "SINGLE** [omega]", 8: groundball (2b) C, 9: groundball (ss) B,
        10: groundball (2b) A, 11: DOUBLE*** 1-11 SINGLE* 12-20, 12: WALK}
      vs right column 1: {
        2: HOMERUN 1-16 TRIPLE 17-20, 3: flyball (cf) B, 4: groundball (2b) B, 5: groundball (ss) A,
        6: groundball (p) A++, 7: strikeout, 8: flyball (lf) C, 9: groundball (p) A,
        10: groundball (2b) B, 11: "flyball (cf) B?", 12: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]"}
      vs right column 2: {
        2: HBP, 3: TRIPLE 1-3 DOUBLE** 4-20, 4: groundball (3b) A, 5: flyball (rf) B,
        6: groundball (2b) C, 7: "SINGLE* [omega]", 8: lineout (ss), 9: popout (2b),
        10: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 11: DOUBLE*** 1-7 SINGLE** 8-20, 12: flyball (cf) B plus injury}
      vs right column 3: {
        2: WALK, 3: SINGLE** 1-15 lineout (2b) 16-20, 4: groundball (3b) A++, 5: groundball (1b) C,
        6: WALK, 7: "strikeout [omega]", 8: groundball (2b) B, 9: "flyball (rf) B?",
        10: flyball (lf) B, 11: strikeout 1-10 popout (1b) 11-20, 12: lineout (1b) into as many outs as possible}
  - name: Zeke Harlan
    bats: S
    positions: [2B]
    card:
      fielding 2b: 2
      running: 1-14
      stealing: B
      column 1: {
        2: HOMERUN 1-9 flyball (cf) B 10-20, 3: flyball (cf) B, 4: groundball (ss) A,
        5: "flyball (rf) B?", 6: groundball (1b) C, 7: strikeout,
        8: strikeout, 9: flyball (lf) B, 10: groundball (p) B,
        11: SINGLE 1-10 lineout (ss) 11-20, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: foulout (c), 4: flyball (cf) A,
        5: popout (ss), 6: groundball (ss) A, 7: WALK,
        8: SINGLE*, 9: popout (1b), 10: flyball (rf) C,
        11: groundball (2b) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: DOUBLE** 1-18 flyball (cf) B 19-20, 4: lineout (2b),
        5: groundball (2b) A++, 6: flyball (cf) B, 7: SINGLE**,
        8: groundball (2b) B, 9: groundball (3b) A, 10: flyball (lf) C,
        11: flyball (lf) B, 12: WALK}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors 2b: 13
      power vs left: N
      power vs right: N
      hit and run: D
      lead: '2-6,11/- (14-10)'
      vs left column 1: {
        2: DOUBLE (rf) 1-6 SINGLE** 7-20, 3: popout (1b), 4: groundball (ss) A++, 5: flyball (rf) C,
        6: groundball (1b) B, 7: strikeout, 8: popout (3b), 9: flyball (lf) B,
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: groundball (2b) A, 12: flyball (lf) B plus injury}
      vs left column 2: {
        2: HBP, 3: WALK, 4: groundball (ss) C, 5: SINGLE** 1-18 lineout (3b) 19-20,
        6: groundball (ss) C, 7: "SINGLE (cf) [omega]", 8: "flyball (lf) B?", 9: flyball (cf) B,
        10: groundball (2b) B, 11: groundball (2b) A++, 12: lineout (2b) into as many outs as possible}
      vs left column 3: {
        2: HOMERUN 1-7 DOUBLE (rf) 8-20, 3: groundball (p) A++, 4: groundball (2b) A, 5: groundball (ss) C,
        6: WALK, 7: "strikeout [omega]", 8: groundball (2b) A, 9: flyball (lf) B,
        10: popout (2b), 11: groundball (2b) A, 12: TRIPLE 1-9 DOUBLE** 10-20}
      vs right column 1: {
        2: HBP, 3: WALK, 4: groundball (1b) B, 5: SINGLE** 1-17 lineout (1b) 18-20,
        6: groundball (1b) A, 7: "SINGLE (cf) [omega]", 8: groundball (2b) A, 9: foulout (c),
        10: flyball (cf) B, 11: strikeout 1-10 popout (1b) 11-20, 12: flyball (rf) B plus injury}
      vs right column 2: {
        2: HOMERUN 1-8 DOUBLE** 9-20, 3: lineout (ss), 4: groundball (2b) A, 5: popout (2b),
        6: WALK, 7: "strikeout [omega]", 8: groundball (2b) C, 9: flyball (lf) C,
        10: groundball (ss) C, 11: flyball (lf) C, 12: lineout (1b) into as many outs as possible}
      vs right column 3: {
        2: TRIPLE 1-9 DOUBLE*** 10-20, 3: flyball (lf) B, 4: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 5: flyball (cf) B,
        6: flyball (lf) B, 7: strikeout, 8: groundball (p) A++, 9: groundball (3b) C,
        10: groundball (ss) C, 11: groundball (3b) A++, 12: DOUBLE (rf) 1-7 SINGLE** 8-20}
  - name: Lou Castellan
    bats: L
    positions: [RF]
    card:
      fielding rf: 4
      running: 1-11
      stealing: D
      column 1: {
        2: groundball (2b) B, 3: flyball (cf) B, 4: lineout (2b),
        5: flyball (lf) B, 6: DOUBLE** 1-17 flyball (cf) B 18-20, 7: WALK,
        8: popout (1b), 9: groundball (ss) A, 10: groundball (2b) A++,
        11: groundball (p) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (lf) C, 4: groundball (1b) C,
        5: flyball (cf) B, 6: SINGLE*, 7: SINGLE**,
        8: SINGLE 1-18 lineout (ss) 19-20, 9: groundball (3b) A, 10: "flyball (rf) B?",
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: popout (ss), 4: flyball (cf) A,
        5: strikeout, 6: strikeout, 7: strikeout,
        8: flyball (rf) C, 9: groundball (2b) B, 10: HOMERUN 1-16 flyball (cf) B 17-20,
        11: foulout (c), 12: WALK}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors rf: 9
      outfield arm: +1
      power vs left: N
      power vs right: N
      hit and run: C
      lead: '2-5/- (11-7)'
      vs left column 1: {
        2: groundball (ss) A, 3: flyball (lf) B, 4: groundball (ss) B, 5: groundball (1b) B,
        6: flyball (lf) B, 7: strikeout, 8: flyball (cf) B, 9: groundball (ss) A,
        10: groundball (1b) A++, 11: lineout (2b), 12: flyball (rf) B plus injury}
      vs left column 2: {
        2: HBP, 3: WALK, 4: SINGLE (lf) 1-18 lineout (ss) 19-20, 5: popout (2b),
        6: SINGLE**, 7: "SINGLE (rf) [omega]", 8: strikeout, 9: groundball (1b) A,
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: HOMERUN 1-11 DOUBLE** 12-20, 12: TRIPLE 1-8 DOUBLE** 9-20}
      vs left column 3: {
        2: flyball (cf) C, 3: "HOMERUN 1-10 flyball (rf) B 11-20 [diamond]", 4: groundball (p) C, 5: popout (ss),
        6: WALK, 7: "strikeout [omega]", 8: groundball (p) A, 9: groundball (3b) C,
        10: flyball (lf) C, 11: DOUBLE (cf) 1-19 SINGLE* 20, 12: lineout (1b) into as many outs as possible}
      vs right column 1: {
        2: popout (1b), 3: groundball (1b) A, 4: strikeout, 5: groundball (ss) A,
        6: popout (ss), 7: strikeout, 8: flyball (cf) C, 9: groundball (2b) C,
        10: groundball (ss) B, 11: flyball (rf) B, 12: flyball (cf) B plus injury}
      vs right column 2: {
        2: HBP, 3: WALK, 4: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 5: flyball (rf) A,
        6: SINGLE (lf), 7: "SINGLE** [omega]", 8: groundball (ss) A, 9: groundball (1b) A++,
        10: "HOMERUN 1-10 flyball (cf) B 11-20 [diamond]", 11: HOMERUN 1-10 DOUBLE** 11-20, 12: TRIPLE 1-10 DOUBLE** 11-20}
      vs right column 3: {
        2: groundball (3b) A, 3: flyball (rf) B, 4: DOUBLE (rf), 5: flyball (rf) B,
        6: WALK, 7: "strikeout [omega]", 8: groundball (p) C, 9: foulout (1b),
        10: SINGLE* 1-18 lineout (1b) 19-20, 11: groundball (1b) A, 12: lineout (2b) into as many outs as possible}
  - name: Finn Ortega
    bats: R
    positions: [LF]
    card:
      fielding lf: 3
      running: 1-16
      stealing: A
      column 1: {
        2: WALK, 3: groundball (2b) B, 4: flyball (cf) A,
        5: groundball (ss) A, 6: flyball (lf) B, 7: SINGLE*,
        8: "flyball (rf) B?", 9: groundball (2b) B, 10: DOUBLE** 1-15 flyball (cf) B 16-20,
        11: flyball (lf) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (cf) B, 4: foulout (c),
        5: popout (1b), 6: strikeout, 7: SINGLE**,
        8: WALK, 9: groundball (p) B, 10: groundball (2b) A++,
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: HOMERUN 1-18 flyball (cf) B 19-20, 3: TRIPLE 1-5 flyball (cf) B 6-20, 4: popout (ss),
        5: lineout (2b), 6: flyball (rf) C, 7: strikeout,
        8: flyball (cf) B, 9: groundball (3b) A, 10: groundball (1b) C,
        11: flyball (lf) C, 12: strikeout}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors lf: 8
      outfield arm: -1
      power vs left: N
      power vs right: N
      hit and run: C
      lead: '*2-7/12 (15-11)'
      vs left column 1: {
        2: HBP, 3: TRIPLE 1-6 DOUBLE** 7-20, 4: strikeout, 5: SINGLE** 1-19 lineout (ss) 20,
        6: flyball (rf) C, 7: "SINGLE* [omega]", 8: groundball (ss) C, 9: groundball (3b) B,
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: DOUBLE** 1-6 SINGLE (cf) 7-20, 12: flyball (rf) B plus injury}
      vs left column 2: {
        2: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 3: groundball (3b) A, 4: groundball (ss) A++, 5: groundball (3b) A,
        6: groundball (2b) A, 7: flyball (cf) B, 8: flyball (lf) A, 9: lineout (3b),
        10: popout (1b), 11: groundball (p) A++, 12: lineout (2b) into as many outs as possible}
      vs left column 3: {
        2: WALK, 3: flyball (lf) C, 4: groundball (3b) B, 5: flyball (lf) B,
        6: WALK, 7: "strikeout [omega]", 8: groundball (1b) C, 9: popout (3b),
        10: groundball (3b) A, 11: groundball (ss) A++, 12: HOMERUN 1-8 DOUBLE*** 9-20}
      vs right column 1: {
        2: WALK, 3: groundball (ss) A, 4: popout (1b), 5: groundball (3b) C,
        6: WALK, 7: "strikeout [omega]", 8: flyball (cf) B, 9: flyball (lf) B,
        10: groundball (ss) A, 11: flyball (cf) B, 12: HOMERUN 1-8 DOUBLE (cf) 9-20}
      vs right column 2: {
        2: HBP, 3: TRIPLE 1-5 DOUBLE** 6-20, 4: SINGLE* 1-18 lineout (ss) 19-20, 5: groundball (2b) A++,
        6: groundball (ss) C, 7: "SINGLE (lf) [omega]", 8: flyball (cf) C, 9: flyball (lf) B,
        10: groundball (1b) C, 11: DOUBLE*** 1 SINGLE** 2-20, 12: flyball (rf) B plus injury}
      vs right column 3: {
        2: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 3: groundball (2b) C, 4: "SINGLE* 1-10 lineout (1b) 11-20 [triangle]", 5: flyball (rf) C,
        6: groundball (ss) B, 7: strikeout, 8: foulout (c), 9: groundball (2b) A,
        10: groundball (3b) A, 11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
  - name: Bud Sorrel
    bats: R
    positions: [1B]
    card:
      fielding 1b: 4
      running: 1-9
      stealing: E
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: SINGLE 1-10 lineout (ss) 11-20, 4: foulout (c),
        5: groundball (1b) C, 6: groundball (2b) B, 7: WALK,
        8: strikeout, 9: flyball (cf) B, 10: groundball (3b) A,
        11: "flyball (rf) B?", 12: flyball (lf) B plus injury}
      column 2: {
        2: WALK, 3: flyball (cf) A, 4: flyball (lf) C,
        5: flyball (rf) C, 6: SINGLE*, 7: strikeout,
        8: strikeout, 9: flyball (lf) B, 10: popout (1b),
        11: lineout (2b), 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: groundball (2b) B, 3: flyball (cf) B, 4: groundball (ss) A,
        5: HOMERUN 1-16 flyball (cf) B 17-20, 6: groundball (ss) A, 7: SINGLE**,
        8: DOUBLE** 1-18 flyball (cf) B 19-20, 9: groundball (p) B, 10: popout (ss),
        11: groundball (2b) A++, 12: HBP}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: D
      errors 1b: 13
      power vs left: N
      power vs right: N
      hit and run: B
      lead: '2-4/- (8-4)'
      vs left column 1: {
        2: strikeout, 3: popout (2b), 4: flyball (lf) A, 5: groundball (ss) C,
        6: groundball (2b) A++, 7: strikeout, 8: groundball (3b) A, 9: foulout (c),
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: groundball (ss) B, 12: lineout (1b) into as many outs as possible}
      vs left column 2: {
        2: WALK, 3: groundball (3b) B, 4: flyball (lf) B, 5: flyball (rf) B,
        6: WALK, 7: "strikeout [omega]", 8: groundball (ss) A, 9: flyball (lf) C,
        10: popout (3b), 11: flyball (rf) B, 12: TRIPLE 1-7 DOUBLE*** 8-20}
      vs left column 3: {
        2: HBP, 3: WALK, 4: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 5: SINGLE** 1-18 lineout (2b) 19-20,
        6: DOUBLE (cf) 1-17 SINGLE (cf) 18-20, 7: "SINGLE* [omega]", 8: flyball (lf) B, 9: groundball (3b) A++,
        10: groundball (ss) C, 11: HOMERUN 1-18 TRIPLE 19-20, 12: flyball (lf) B plus injury}
      vs right column 1: {
        2: popout (2b), 3: groundball (1b) B, 4: "HOMERUN 1-10 flyball (lf) B 11-20 [diamond]", 5: popout (3b),
        6: groundball (3b) C, 7: strikeout, 8: flyball (cf) A, 9: foulout (1b),
        10: groundball (ss) B, 11: groundball (2b) C, 12: groundball (2b) B}
      vs right column 2: {
        2: TRIPLE 1-4 DOUBLE** 5-20, 3: groundball (ss) A++, 4: groundball (2b) A, 5: flyball (cf) C,
        6: WALK, 7: "strikeout [omega]", 8: flyball (cf) B, 9: groundball (ss) A,
        10: flyball (cf) B, 11: flyball (lf) B, 12: lineout (3b) into as many outs as possible}
      vs right column 3: {
        2: HBP, 3: WALK, 4: groundball (p) A++, 5: DOUBLE** 1-18 SINGLE** 19-20,
        6: SINGLE** 1-16 lineout (1b) 17-20, 7: "SINGLE* [omega]", 8: strikeout, 9: groundball (ss) A,
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: HOMERUN 1-17 TRIPLE 18-20, 12: flyball (lf) B plus injury}
  - name: Gil Thackeray
    throws: L
    positions: [P]
    card:
      fielding p: 3
      pow: 7
      running: 1-9
      stealing: E
      wild pitch: 4
      balk: 2
      column 4: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: groundball (2b) B, 6: strikeout, 7: GROUNDBALL (ss) X,
        8: strikeout, 9: flyball (lf) B, 10: HOMERUN 1-15 flyball (cf) B 16-20,
        11: lineout (2b), 12: WALK}
      column 5: {
        2: strikeout, 3: groundball (1b) C, 4: popout (1b),
        5: groundball (ss) A, 6: SINGLE**, 7: GROUNDBALL (2b) X,
        8: SINGLE*, 9: flyball (cf) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (2b) A}
      column 6: {
        2: SINGLE** 1-12 lineout (ss) 13-20, 3: GROUNDBALL (1b) X, 4: flyball (rf) C,
        5: groundball (3b) A, 6: SINGLE, 7: WALK,
        8: strikeout, 9: DOUBLE**, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors p: 16
      hold: -2
      hitting card: 3
      vs left column 4: {
        2: TRIPLE 1-6 DOUBLE** 7-20, 3: GROUNDBALL (1b) X, 4: GROUNDBALL (3b) X, 5: popout (3b),
        6: strikeout, 7: GROUNDBALL (ss) X, 8: strikeout, 9: WALK,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: FLYBALL (lf) X, 12: strikeout}
      vs left column 5: {
        2: strikeout, 3: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 4: SINGLE (rf) 1-19 lineout (1b) 20, 5: groundball (ss) A,
        6: groundball (ss) B, 7: GROUNDBALL (2b) X, 8: popout (3b), 9: flyball (cf) B,
        10: CATCHER'S CARD X, 11: FLYBALL (rf) X, 12: strikeout}
      vs left column 6: {
        2: GROUNDBALL (ss) X, 3: GROUNDBALL (p) X, 4: FLYBALL (cf) X, 5: "flyball (lf) B [dot]",
        6: SINGLE**, 7: SINGLE (rf), 8: strikeout, 9: "flyball (lf) A [dot]",
        10: DOUBLE (rf) 1-16 SINGLE* 17-20, 11: WALK, 12: N-HR 1-19 TRIPLE 20}
      vs right column 4: {
        2: WALK, 3: GROUNDBALL (p) X, 4: FLYBALL (cf) X, 5: DOUBLE (rf) 1-16 SINGLE* 17-20,
        6: SINGLE (cf), 7: GROUNDBALL (2b) X, 8: SINGLE**, 9: SINGLE* 1-18 lineout (ss) 19-20,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: FLYBALL (lf) X, 12: GROUNDBALL (ss) X}
      vs right column 5: {
        2: TRIPLE 1-11 DOUBLE** 12-20, 3: GROUNDBALL (1b) X, 4: GROUNDBALL (3b) X, 5: groundball (3b) A,
        6: strikeout, 7: GROUNDBALL (ss) X, 8: strikeout, 9: "flyball (rf) B [dot]",
        10: "groundball (ss) A [dot]", 11: "N-HR 1-10 flyball (lf) B 11-20 [diamond]", 12: "flyball (cf) C [dot]"}
      vs right column 6: {
        2: lineout (ss), 3: N-HR 1-13 DOUBLE*** 14-20, 4: flyball (lf) B, 5: groundball (2b) C,
        6: strikeout, 7: WALK, 8: popout (1b), 9: flyball (lf) B,
        10: CATCHER'S CARD X, 11: FLYBALL (rf) X, 12: groundball (ss) A}
  - name: Rolf Medina
    throws: R
    positions: [P]
    card:
      fielding p: 2
      pow: 6
      running: 1-9
      stealing: E
      wild pitch: 6
      balk: 2
      column 4: {
        2: groundball (1b) C, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: strikeout, 6: WALK, 7: GROUNDBALL (ss) X,
        8: SINGLE, 9: groundball (2b) B, 10: flyball (lf) B,
        11: strikeout, 12: SINGLE** 1-12 lineout (ss) 13-20}
      column 5: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (3b) A, 4: HOMERUN 1-15 flyball (cf) B 16-20,
        5: groundball (ss) A, 6: SINGLE**, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: strikeout, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: lineout (2b)}
      column 6: {
        2: flyball (rf) C, 3: GROUNDBALL (1b) X, 4: popout (1b),
        5: DOUBLE**, 6: SINGLE*, 7: WALK,
        8: strikeout, 9: flyball (cf) B, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors p: 12
      hold: 0
      hitting card: 4
      vs left column 4: {
        2: WALK, 3: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 4: FLYBALL (cf) X, 5: DOUBLE (lf) 1-16 SINGLE (lf) 17-20,
        6: SINGLE*, 7: GROUNDBALL (2b) X, 8: SINGLE**, 9: SINGLE (rf) 1-19 lineout (1b) 20,
        10: GROUNDBALL (3b) X, 11: FLYBALL (rf) X, 12: WALK}
      vs left column 5: {
        2: foulout (1b), 3: GROUNDBALL (1b) X, 4: strikeout, 5: flyball (cf) B,
        6: strikeout, 7: WALK, 8: groundball (2b) B, 9: "flyball (cf) B? [dot]",
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: GROUNDBALL (p) X, 12: groundball (2b) A}
      vs left column 6: {
        2: TRIPLE 1-11 DOUBLE*** 12-20, 3: N-HR 1-13 DOUBLE (lf) 14-20, 4: WALK, 5: groundball (3b) A,
        6: strikeout, 7: GROUNDBALL (ss) X, 8: strikeout, 9: "popout (ss) [dot]",
        10: CATCHER'S CARD X, 11: FLYBALL (lf) X, 12: GROUNDBALL (ss) X}
      vs right column 4: {
        2: WALK, 3: GROUNDBALL (p) X, 4: WALK, 5: popout (ss),
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: WALK,
        10: GROUNDBALL (3b) X, 11: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 12: TRIPLE 1-9 DOUBLE*** 10-20}
      vs right column 5: {
        2: strikeout, 3: FLYBALL (rf) X, 4: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 5: flyball (lf) B,
        6: strikeout, 7: GROUNDBALL (ss) X, 8: flyball (cf) B, 9: "groundball (ss) A [dot]",
        10: CATCHER'S CARD X, 11: FLYBALL (lf) X, 12: flyball (cf) C}
      vs right column 6: {
        2: WALK, 3: WALK, 4: N-HR 1-8 DOUBLE (rf) 9-20, 5: DOUBLE** 1-7 SINGLE (rf) 8-20,
        6: SINGLE**, 7: SINGLE*, 8: strikeout, 9: "groundball (2b) B [dot]",
        10: FLYBALL (cf) X, 11: GROUNDBALL (1b) X, 12: GROUNDBALL (ss) X}
  - name: Ward Ellery
    throws: R
    positions: [P]
    card:
      fielding p: 3
      pow: 5
      running: 1-9
      stealing: E
      wild pitch: 4
      balk: 2
      column 4: {
        2: "flyball (rf) B?", 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: groundball (2b) B, 6: SINGLE*, 7: GROUNDBALL (ss) X,
        8: DOUBLE** 1-19 flyball (cf) B 20, 9: flyball (rf) C, 10: groundball (3b) A,
        11: lineout (2b), 12: TRIPLE 1-13 flyball (cf) B 14-20}
      column 5: {
        2: SINGLE* 1-4 lineout (ss) 5-20, 3: popout (1b), 4: groundball (1b) C,
        5: groundball (ss) A, 6: SINGLE, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: flyball (lf) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (2b) A}
      column 6: {
        2: WALK, 3: GROUNDBALL (1b) X, 4: HOMERUN 1-18 flyball (cf) B 19-20,
        5: flyball (cf) B, 6: SINGLE**, 7: WALK,
        8: strikeout, 9: SINGLE**, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors p: 16
      hold: +1
      hitting card: 1
      vs left column 4: {
        2: "strikeout [dot]", 3: FLYBALL (lf) X, 4: "N-HR 1-10 flyball (rf) B 11-20 [diamond]", 5: groundball (3b) C,
        6: groundball (1b) A, 7: strikeout, 8: flyball (cf) B, 9: SINGLE** 1-6 lineout (ss) 7-20,
        10: FLYBALL (cf) X, 11: FLYBALL (rf) X, 12: "groundball (p) A [dot]"}
      vs left column 5: {
        2: WALK, 3: GROUNDBALL (1b) X, 4: SINGLE**, 5: SINGLE*,
        6: DOUBLE (cf), 7: GROUNDBALL (2b) X, 8: SINGLE (lf), 9: SINGLE**,
        10: "SINGLE* 1-10 lineout (3b) 11-20 [triangle]", 11: WALK, 12: DOUBLE*** 1 SINGLE* 2-20}
      vs left column 6: {
        2: "strikeout [dot]", 3: GROUNDBALL (p) X, 4: CATCHER'S CARD X, 5: lineout (ss),
        6: "flyball (rf) B? [dot]", 7: GROUNDBALL (ss) X, 8: flyball (rf) B, 9: WALK,
        10: GROUNDBALL (3b) X, 11: N-HR 1-13 TRIPLE 14-20, 12: GROUNDBALL (ss) X}
      vs right column 4: {
        2: WALK, 3: FLYBALL (rf) X, 4: GROUNDBALL (3b) X, 5: DOUBLE (lf) 1-16 SINGLE (cf) 17-20,
        6: SINGLE**, 7: SINGLE (cf), 8: SINGLE*, 9: "flyball (rf) B [dot]",
        10: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 11: FLYBALL (lf) X, 12: WALK}
      vs right column 5: {
        2: GROUNDBALL (ss) X, 3: GROUNDBALL (p) X, 4: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 5: flyball (cf) C,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: WALK,
        10: FLYBALL (cf) X, 11: GROUNDBALL (1b) X, 12: WALK}
      vs right column 6: {
        2: TRIPLE 1-12 DOUBLE*** 13-20, 3: N-HR 1-11 DOUBLE** 12-20, 4: CATCHER'S CARD X, 5: groundball (3b) B,
        6: flyball (rf) B, 7: GROUNDBALL (ss) X, 8: groundball (ss) A, 9: "popout (1b) [dot]",
        10: flyball (lf) B, 11: strikeout 1-10 popout (2b) 11-20, 12: SINGLE** 1-8 lineout (1b) 9-20}
  - name: Chet Novak
    throws: R
    positions: [P]
    card:
      fielding p: 4
      pow: 3
      running: 1-9
      stealing: E
      wild pitch: 5
      balk: 2
      column 4: {
        2: WALK, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: strikeout, 6: DOUBLE** 1-19 flyball (cf) B 20, 7: GROUNDBALL (ss) X,
        8: SINGLE*, 9: groundball (2b) B, 10: groundball (3b) A,
        11: flyball (rf) C, 12: WALK}
      column 5: {
        2: TRIPLE 1-12 flyball (cf) B 13-20, 3: groundball (1b) C, 4: HOMERUN 1-17 flyball (cf) B 18-20,
        5: popout (1b), 6: SINGLE, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: groundball (ss) A, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: lineout (2b)}
      column 6: {
        2: groundball (2b) A, 3: GROUNDBALL (1b) X, 4: flyball (lf) B,
        5: strikeout, 6: flyball (cf) B, 7: WALK,
        8: SINGLE**, 9: SINGLE** 1-16 lineout (ss) 17-20, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: C
      errors p: 19
      hold: +2
      hitting card: 1
      vs left column 4: {
        2: WALK, 3: WALK, 4: CATCHER'S CARD X, 5: DOUBLE** 1-19 SINGLE (cf) 20,
        6: SINGLE**, 7: GROUNDBALL (2b) X, 8: SINGLE*, 9: SINGLE (cf),
        10: "groundball (p) A [dot]", 11: FLYBALL (rf) X, 12: WALK}
      vs left column 5: {
        2: TRIPLE 1-13 DOUBLE** 14-20, 3: N-HR 1-11 DOUBLE*** 12-20, 4: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 5: lineout (3b),
        6: strikeout, 7: strikeout, 8: "flyball (cf) B? [dot]", 9: WALK,
        10: GROUNDBALL (3b) X, 11: FLYBALL (lf) X, 12: groundball (ss) C}
      vs left column 6: {
        2: flyball (cf) C, 3: GROUNDBALL (1b) X, 4: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 5: groundball (ss) B,
        6: flyball (cf) B, 7: GROUNDBALL (ss) X, 8: groundball (1b) C, 9: SINGLE* 1-15 lineout (2b) 16-20,
        10: FLYBALL (cf) X, 11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      vs right column 4: {
        2: TRIPLE 1-11 DOUBLE** 12-20, 3: GROUNDBALL (p) X, 4: N-HR 1-10 DOUBLE (cf) 11-20, 5: popout (1b),
        6: strikeout, 7: GROUNDBALL (2b) X, 8: "groundball (2b) A [dot]", 9: WALK,
        10: CATCHER'S CARD X, 11: WALK, 12: "strikeout [dot]"}
      vs right column 5: {
        2: GROUNDBALL (ss) X, 3: GROUNDBALL (1b) X, 4: DOUBLE (cf) 1-17 SINGLE* 18-20, 5: flyball (lf) C,
        6: flyball (lf) A, 7: strikeout, 8: flyball (lf) B, 9: strikeout 1-5 popout (1b) 6-20,
        10: FLYBALL (cf) X, 11: FLYBALL (lf) X, 12: "strikeout [dot]"}
      vs right column 6: {
        2: WALK, 3: FLYBALL (rf) X, 4: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 5: SINGLE (lf),
        6: SINGLE**, 7: GROUNDBALL (ss) X, 8: SINGLE (rf), 9: SINGLE* 1-9 lineout (3b) 10-20,
        10: GROUNDBALL (3b) X, 11: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 12: WALK}
  - name: Manny Oakes
    throws: L
    positions: [P]
    card:
      fielding p: 3
      pow: 2
      running: 1-9
      stealing: E
      wild pitch: 6
      balk: 2
      column 4: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: groundball (2b) B, 6: strikeout, 7: GROUNDBALL (ss) X,
        8: SINGLE**, 9: flyball (cf) B, 10: groundball (3b) A,
        11: flyball (rf) C, 12: groundball (2b) A}
      column 5: {
        2: SINGLE** 1-12 lineout (ss) 13-20, 3: popout (1b), 4: strikeout,
        5: flyball (lf) B, 6: SINGLE*, 7: GROUNDBALL (2b) X,
        8: SINGLE, 9: DOUBLE**, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: lineout (2b)}
      column 6: {
        2: groundball (1b) C, 3: GROUNDBALL (1b) X, 4: HOMERUN 1-15 flyball (cf) B 16-20,
        5: WALK, 6: strikeout, 7: WALK,
        8: strikeout, 9: groundball (ss) A, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: B
      errors p: 16
      hold: -2
      hitting card: 2
      vs left column 4: {
        2: WALK, 3: GROUNDBALL (1b) X, 4: WALK, 5: popout (3b),
        6: strikeout, 7: GROUNDBALL (ss) X, 8: strikeout, 9: WALK,
        10: CATCHER'S CARD X, 11: FLYBALL (rf) X, 12: N-HR 1-19 TRIPLE 20}
      vs left column 5: {
        2: TRIPLE 1-6 DOUBLE** 7-20, 3: GROUNDBALL (p) X, 4: DOUBLE** 1-16 SINGLE** 17-20, 5: "flyball (lf) B?",
        6: strikeout, 7: GROUNDBALL (2b) X, 8: flyball (rf) B, 9: groundball (1b) C,
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 12: "groundball (1b) A [dot]"}
      vs left column 6: {
        2: WALK, 3: "groundball (2b) C [dot]", 4: FLYBALL (cf) X, 5: SINGLE (rf) 1-14 lineout (2b) 15-20,
        6: SINGLE**, 7: SINGLE (cf), 8: strikeout, 9: "groundball (2b) A [dot]",
        10: GROUNDBALL (3b) X, 11: FLYBALL (lf) X, 12: GROUNDBALL (ss) X}
      vs right column 4: {
        2: WALK, 3: GROUNDBALL (p) X, 4: GROUNDBALL (3b) X, 5: flyball (rf) B,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: WALK,
        10: WALK, 11: FLYBALL (lf) X, 12: TRIPLE 1-11 DOUBLE*** 12-20}
      vs right column 5: {
        2: WALK, 3: FLYBALL (rf) X, 4: FLYBALL (cf) X, 5: DOUBLE (cf) 1-16 SINGLE** 17-20,
        6: SINGLE (cf), 7: GROUNDBALL (ss) X, 8: SINGLE*, 9: SINGLE** 1-18 lineout (2b) 19-20,
        10: "groundball (ss) A [dot]", 11: N-HR 1-13 DOUBLE*** 14-20, 12: WALK}
      vs right column 6: {
        2: GROUNDBALL (ss) X, 3: GROUNDBALL (1b) X, 4: CATCHER'S CARD X, 5: flyball (lf) B,
        6: "groundball (ss) C [dot]", 7: strikeout, 8: flyball (cf) C, 9: groundball (2b) C,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 12: strikeout}
  - name: Dell Prentiss
    throws: R
    positions: [P]
    card:
      fielding p: 2
      pow: 2
      running: 1-9
      stealing: E
      wild pitch: 5
      balk: 2
      column 4: {
        2: groundball (2b) A, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: flyball (lf) B, 6: strikeout, 7: GROUNDBALL (ss) X,
        8: SINGLE*, 9: SINGLE, 10: groundball (1b) C,
        11: flyball (rf) C, 12: TRIPLE 1-11 flyball (cf) B 12-20}
      column 5: {
        2: "flyball (rf) B?", 3: WALK, 4: SINGLE** 1-17 lineout (ss) 18-20,
        5: popout (1b), 6: strikeout, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: groundball (2b) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (3b) A}
      column 6: {
        2: lineout (2b), 3: GROUNDBALL (1b) X, 4: HOMERUN 1-16 flyball (cf) B 17-20,
        5: flyball (cf) B, 6: SINGLE**, 7: WALK,
        8: DOUBLE** 1-17 flyball (cf) B 18-20, 9: groundball (ss) A, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: A
      errors p: 12
      hold: +2
      hitting card: 3
      vs left column 4: {
        2: groundball (ss) A, 3: FLYBALL (lf) X, 4: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 5: groundball (2b) A,
        6: popout (1b), 7: WALK, 8: flyball (rf) B, 9: "groundball (2b) A [dot]",
        10: FLYBALL (cf) X, 11: N-HR 1-15 TRIPLE 16-20, 12: GROUNDBALL (ss) X}
      vs left column 5: {
        2: TRIPLE 1-2 DOUBLE (lf) 3-20, 3: "N-HR 1-10 flyball (rf) B 11-20 [diamond]", 4: strikeout, 5: flyball (cf) C,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: "flyball (lf) A [dot]",
        10: CATCHER'S CARD X, 11: GROUNDBALL (p) X, 12: flyball (lf) B}
      vs left column 6: {
        2: WALK, 3: FLYBALL (rf) X, 4: SINGLE* 1-8 lineout (2b) 9-20, 5: DOUBLE (rf) 1-18 SINGLE* 19-20,
        6: SINGLE*, 7: GROUNDBALL (ss) X, 8: SINGLE**, 9: SINGLE (rf),
        10: GROUNDBALL (3b) X, 11: GROUNDBALL (1b) X, 12: WALK}
      vs right column 4: {
        2: TRIPLE 1-10 DOUBLE*** 11-20, 3: GROUNDBALL (p) X, 4: DOUBLE** 1-18 SINGLE (cf) 19-20, 5: flyball (cf) B,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: "flyball (cf) B? [dot]",
        10: flyball (cf) A, 11: N-HR 1-13 DOUBLE (cf) 14-20, 12: SINGLE (lf) 1-5 lineout (1b) 6-20}
      vs right column 5: {
        2: WALK, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X, 5: SINGLE*,
        6: SINGLE (lf), 7: GROUNDBALL (ss) X, 8: SINGLE**, 9: "groundball (3b) A [dot]",
        10: GROUNDBALL (3b) X, 11: "N-HR 1-10 flyball (lf) B 11-20 [diamond]", 12: WALK}
      vs right column 6: {
        2: strikeout, 3: GROUNDBALL (1b) X, 4: FLYBALL (cf) X, 5: groundball (3b) A,
        6: strikeout, 7: WALK, 8: flyball (rf) B, 9: popout (1b),
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: FLYBALL (lf) X, 12: GROUNDBALL (ss) X}
  - name: Rex Aldana
    throws: R
    positions: [P]
    card:
      fielding p: 3
      pow: 1
      running: 1-9
      stealing: E
      wild pitch: 4
      balk: 2
      column 4: {
        2: groundball (1b) C, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: strikeout, 6: flyball (lf) B, 7: GROUNDBALL (ss) X,
        8: strikeout, 9: flyball (cf) B, 10: SINGLE 1-7 lineout (ss) 8-20,
        11: WALK, 12: lineout (2b)}
      column 5: {
        2: TRIPLE 1-7 flyball (cf) B 8-20, 3: HOMERUN 1-17 flyball (cf) B 18-20, 4: strikeout,
        5: groundball (ss) A, 6: SINGLE**, 7: GROUNDBALL (2b) X,
        8: SINGLE*, 9: groundball (2b) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (2b) A}
      column 6: {
        2: flyball (rf) C, 3: GROUNDBALL (1b) X, 4: DOUBLE** 1-19 flyball (cf) B 20,
        5: groundball (3b) A, 6: strikeout, 7: strikeout,
        8: WALK, 9: popout (1b), 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      # The advanced side. Written by scripts/fit_strat_o_matic.py.
      bunting: D
      errors p: 16
      hold: 0
      hitting card: 4
      vs left column 4: {
        2: N-HR 1-15 TRIPLE 16-20, 3: flyball (cf) B, 4: groundball (1b) A, 5: flyball (cf) B,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: groundball (ss) B, 9: popout (1b),
        10: "SINGLE* 1-10 lineout (2b) 11-20 [triangle]", 11: "N-HR 1-10 flyball (cf) B 11-20 [diamond]", 12: TRIPLE 1-3 DOUBLE*** 4-20}
      vs left column 5: {
        2: WALK, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X, 5: flyball (lf) C,
        6: strikeout, 7: strikeout, 8: strikeout, 9: WALK,
        10: GROUNDBALL (3b) X, 11: GROUNDBALL (1b) X, 12: WALK}
      vs left column 6: {
        2: WALK, 3: FLYBALL (lf) X, 4: DOUBLE** 1-15 SINGLE** 16-20, 5: "flyball (rf) B [dot]",
        6: SINGLE (cf), 7: GROUNDBALL (ss) X, 8: SINGLE* 1-17 lineout (1b) 18-20, 9: "groundball (2b) C [dot]",
        10: FLYBALL (cf) X, 11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
      vs right column 4: {
        2: N-HR 1-13 DOUBLE*** 14-20, 3: FLYBALL (lf) X, 4: GROUNDBALL (3b) X, 5: flyball (cf) B,
        6: flyball (cf) B, 7: GROUNDBALL (ss) X, 8: popout (ss), 9: "flyball (cf) C [dot]",
        10: groundball (ss) A, 11: GROUNDBALL (1b) X, 12: TRIPLE 1-6 DOUBLE** 7-20}
      vs right column 5: {
        2: WALK, 3: DOUBLE (lf) 1-15 SINGLE** 16-20, 4: CATCHER'S CARD X, 5: strikeout,
        6: strikeout, 7: SINGLE*, 8: strikeout, 9: "groundball (2b) C [dot]",
        10: FLYBALL (cf) X, 11: GROUNDBALL (p) X, 12: WALK}
      vs right column 6: {
        2: WALK, 3: "N-HR 1-10 flyball (rf) B 11-20 [diamond]", 4: SINGLE** 1-17 lineout (2b) 18-20, 5: groundball (p) A,
        6: strikeout, 7: GROUNDBALL (2b) X, 8: strikeout, 9: WALK,
        10: "SINGLE* 1-10 lineout (ss) 11-20 [triangle]", 11: FLYBALL (rf) X, 12: GROUNDBALL (ss) X}
