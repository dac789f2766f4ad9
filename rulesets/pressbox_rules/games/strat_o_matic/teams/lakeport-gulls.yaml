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
