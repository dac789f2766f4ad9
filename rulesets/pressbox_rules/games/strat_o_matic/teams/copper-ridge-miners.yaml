# A made-up team.
version: 1
ruleset: strat-o-matic
name: Copper Ridge Miners
short: Miners
origin: house
pitcher: Amos Redfern
rotation: [Amos Redfern, Lyle Costigan, Pete Zamora, Hoyt Bellamy]
lineup:
  Eli Navarre: CF
  Sonny Brisco: 2B
  Walt Okafor: RF
  Gus Halloran: 1B
  Ray Tamura: 3B
  Lem Pruitt: DH
  Nico Salcedo: LF
  Otis Kemper: C
  Jory Vance: SS
players:
  - name: Eli Navarre
    bats: L
    positions: [CF]
    card:
      fielding cf: 2
      running: 1-16
      stealing: AA
      column 1: {
        2: HOMERUN 1-18 flyball (cf) B 19-20, 3: flyball (cf) A, 4: "flyball (rf) B?",
        5: flyball (rf) C, 6: flyball (lf) B, 7: SINGLE**,
        8: strikeout, 9: WALK, 10: foulout (c),
        11: flyball (lf) C, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: groundball (2b) A++, 4: groundball (3b) A,
        5: DOUBLE** 1-16 flyball (cf) B 17-20, 6: flyball (cf) B, 7: strikeout,
        8: SINGLE, 9: groundball (ss) A, 10: groundball (p) B,
        11: lineout (2b), 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: strikeout, 3: groundball (ss) A, 4: popout (ss),
        5: groundball (1b) C, 6: SINGLE*, 7: WALK,
        8: groundball (2b) B, 9: SINGLE** 1-16 lineout (ss) 17-20, 10: popout (1b),
        11: flyball (cf) B, 12: TRIPLE 1-10 flyball (cf) B 11-20}
  - name: Sonny Brisco
    bats: R
    positions: [2B]
    card:
      fielding 2b: 2
      running: 1-14
      stealing: B
      column 1: {
        2: HBP, 3: groundball (ss) A, 4: groundball (p) B,
        5: groundball (ss) A, 6: flyball (rf) C, 7: strikeout,
        8: SINGLE*, 9: DOUBLE** 1-16 flyball (cf) B 17-20, 10: flyball (cf) B,
        11: foulout (c), 12: flyball (lf) B plus injury}
      column 2: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: HOMERUN 1-11 flyball (cf) B 12-20, 4: popout (ss),
        5: flyball (lf) B, 6: popout (1b), 7: WALK,
        8: SINGLE, 9: groundball (2b) A++, 10: flyball (cf) A,
        11: flyball (lf) C, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: flyball (cf) B, 3: SINGLE** 1-14 lineout (ss) 15-20, 4: groundball (2b) B,
        5: groundball (1b) C, 6: groundball (3b) A, 7: SINGLE**,
        8: strikeout, 9: "flyball (rf) B?", 10: lineout (2b),
        11: WALK, 12: strikeout}
  - name: Walt Okafor
    bats: L
    positions: [RF]
    card:
      fielding rf: 3
      running: 1-13
      stealing: C
      column 1: {
        2: SINGLE* 1-4 lineout (ss) 5-20, 3: groundball (p) B, 4: lineout (2b),
        5: flyball (rf) C, 6: DOUBLE**, 7: WALK,
        8: SINGLE**, 9: groundball (ss) A, 10: flyball (cf) B,
        11: flyball (cf) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (3b) A, 4: groundball (1b) C,
        5: "flyball (rf) B?", 6: SINGLE*, 7: strikeout,
        8: WALK, 9: SINGLE**, 10: popout (ss),
        11: flyball (lf) C, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: DOUBLE 1-15 flyball (cf) B 16-20, 3: popout (1b), 4: groundball (2b) A++,
        5: HOMERUN 1-18 flyball (cf) B 19-20, 6: SINGLE, 7: strikeout,
        8: strikeout, 9: flyball (lf) B, 10: groundball (2b) B,
        11: foulout (c), 12: HBP}
  - name: Gus Halloran
    bats: R
    positions: [1B]
    card:
      fielding 1b: 4
      running: 1-9
      stealing: E
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: foulout (c), 4: groundball (2b) A++,
        5: groundball (1b) C, 6: WALK, 7: strikeout,
        8: SINGLE**, 9: groundball (2b) B, 10: popout (1b),
        11: flyball (cf) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HOMERUN 1-7 flyball (cf) B 8-20, 3: DOUBLE 1-18 flyball (cf) B 19-20, 4: groundball (ss) A,
        5: "flyball (rf) B?", 6: SINGLE*, 7: WALK,
        8: DOUBLE**, 9: groundball (3b) A, 10: strikeout,
        11: flyball (rf) C, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: strikeout, 3: lineout (2b), 4: flyball (cf) B,
        5: flyball (lf) B, 6: HOMERUN, 7: strikeout,
        8: strikeout, 9: SINGLE 1-19 lineout (ss) 20, 10: groundball (p) B,
        11: popout (ss), 12: HBP}
  - name: Ray Tamura
    bats: R
    positions: [3B]
    card:
      fielding 3b: 3
      running: 1-11
      stealing: D
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: flyball (cf) A, 4: "flyball (rf) B?",
        5: lineout (2b), 6: SINGLE 1-18 lineout (ss) 19-20, 7: strikeout,
        8: strikeout, 9: groundball (2b) B, 10: foulout (c),
        11: groundball (p) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: WALK, 3: popout (ss), 4: flyball (cf) B,
        5: flyball (rf) C, 6: DOUBLE** 1-19 flyball (cf) B 20, 7: WALK,
        8: strikeout, 9: groundball (3b) A, 10: groundball (1b) C,
        11: groundball (ss) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: groundball (2b) B, 3: groundball (2b) A++, 4: flyball (lf) C,
        5: HOMERUN 1-16 flyball (cf) B 17-20, 6: flyball (lf) B, 7: SINGLE**,
        8: SINGLE*, 9: groundball (ss) A, 10: popout (1b),
        11: flyball (cf) B, 12: HBP}
  - name: Lem Pruitt
    bats: L
    positions: [DH]
    card:
      fielding 1b: 4
      running: 1-10
      stealing: E
      column 1: {
        2: DOUBLE 1-2 flyball (cf) B 3-20, 3: WALK, 4: lineout (2b),
        5: flyball (cf) B, 6: strikeout, 7: WALK,
        8: SINGLE, 9: groundball (ss) A, 10: groundball (3b) A,
        11: flyball (cf) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (p) B, 4: flyball (rf) C,
        5: HOMERUN 1-17 flyball (cf) B 18-20, 6: flyball (lf) B, 7: strikeout,
        8: SINGLE**, 9: groundball (2b) A++, 10: popout (ss),
        11: flyball (lf) C, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: HBP, 3: foulout (c), 4: groundball (2b) B,
        5: groundball (1b) C, 6: SINGLE*, 7: strikeout,
        8: DOUBLE**, 9: popout (1b), 10: "flyball (rf) B?",
        11: groundball (ss) A, 12: SINGLE** 1-12 lineout (ss) 13-20}
  - name: Nico Salcedo
    bats: S
    positions: [LF]
    card:
      fielding lf: 3
      running: 1-14
      stealing: B
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: strikeout, 4: groundball (p) B,
        5: "flyball (rf) B?", 6: flyball (cf) B, 7: WALK,
        8: SINGLE**, 9: groundball (1b) C, 10: flyball (rf) C,
        11: flyball (lf) C, 12: flyball (lf) B plus injury}
      column 2: {
        2: WALK, 3: foulout (c), 4: popout (ss),
        5: DOUBLE** 1-18 flyball (cf) B 19-20, 6: groundball (ss) A, 7: strikeout,
        8: groundball (3b) A, 9: lineout (2b), 10: flyball (cf) A,
        11: flyball (cf) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: HBP, 3: HOMERUN 1-18 flyball (cf) B 19-20, 4: groundball (2b) A++,
        5: flyball (lf) B, 6: SINGLE, 7: strikeout,
        8: SINGLE*, 9: groundball (2b) B, 10: popout (1b),
        11: groundball (ss) A, 12: SINGLE** 1-12 lineout (ss) 13-20}
  - name: Otis Kemper
    bats: R
    positions: [C]
    card:
      fielding c: 2
      running: 1-8
      stealing: E
      column 1: {
        2: WALK, 3: flyball (cf) A, 4: groundball (p) B,
        5: flyball (cf) B, 6: flyball (lf) B, 7: strikeout,
        8: popout (1b), 9: groundball (3b) A, 10: groundball (1b) C,
        11: groundball (ss) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: flyball (cf) B, 4: SINGLE 1-13 lineout (ss) 14-20,
        5: lineout (2b), 6: groundball (2b) B, 7: strikeout,
        8: groundball (2b) A++, 9: DOUBLE** 1-17 flyball (cf) B 18-20, 10: "flyball (rf) B?",
        11: strikeout, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: groundball (2b) B, 3: foulout (c), 4: flyball (lf) C,
        5: groundball (ss) A, 6: SINGLE**, 7: WALK,
        8: SINGLE*, 9: flyball (rf) C, 10: HOMERUN 1-13 flyball (cf) B 14-20,
        11: popout (ss), 12: TRIPLE 1-10 flyball (cf) B 11-20}
  - name: Jory Vance
    bats: R
    positions: [SS]
    card:
      fielding ss: 1
      running: 1-15
      stealing: A
      column 1: {
        2: HOMERUN 1-9 flyball (cf) B 10-20, 3: DOUBLE** 1-18 flyball (cf) B 19-20, 4: groundball (ss) A,
        5: flyball (rf) C, 6: lineout (2b), 7: SINGLE*,
        8: groundball (2b) B, 9: flyball (cf) A, 10: groundball (1b) C,
        11: flyball (lf) C, 12: flyball (lf) B plus injury}
      column 2: {
        2: strikeout, 3: groundball (2b) B, 4: foulout (c),
        5: groundball (3b) A, 6: groundball (ss) A, 7: WALK,
        8: strikeout, 9: popout (1b), 10: groundball (p) B,
        11: flyball (lf) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: popout (1b), 4: popout (ss),
        5: flyball (cf) B, 6: strikeout, 7: SINGLE**,
        8: flyball (lf) B, 9: groundball (2b) A++, 10: "flyball (rf) B?",
        11: flyball (cf) B, 12: HBP}
  - name: Abe Lindqvist
    bats: R
    positions: [C]
    card:
      fielding c: 3
      running: 1-8
      stealing: E
      column 1: {
        2: HBP, 3: flyball (cf) B, 4: strikeout,
        5: popout (ss), 6: strikeout, 7: SINGLE*,
        8: groundball (3b) A, 9: groundball (1b) C, 10: flyball (rf) C,
        11: groundball (ss) A, 12: flyball (lf) B plus injury}
      column 2: {
        2: groundball (2b) B, 3: HOMERUN 1-13 flyball (cf) B 14-20, 4: DOUBLE** 1-18 flyball (cf) B 19-20,
        5: popout (1b), 6: strikeout, 7: WALK,
        8: flyball (cf) B, 9: foulout (c), 10: groundball (p) B,
        11: flyball (lf) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: flyball (lf) C, 4: "flyball (rf) B?",
        5: groundball (2b) B, 6: flyball (lf) B, 7: SINGLE**,
        8: groundball (ss) A, 9: lineout (2b), 10: groundball (2b) A++,
        11: flyball (cf) A, 12: popout (1b)}
  - name: Milo Farrow
    bats: S
    positions: [SS]
    card:
      fielding ss: 3
      running: 1-14
      stealing: B
      column 1: {
        2: strikeout, 3: foulout (c), 4: groundball (ss) A,
        5: flyball (cf) B, 6: SINGLE*, 7: WALK,
        8: strikeout, 9: popout (1b), 10: flyball (cf) B,
        11: "flyball (rf) B?", 12: flyball (lf) B plus injury}
      column 2: {
        2: WALK, 3: groundball (2b) B, 4: popout (ss),
        5: groundball (2b) A++, 6: lineout (2b), 7: strikeout,
        8: groundball (3b) A, 9: flyball (lf) B, 10: flyball (lf) C,
        11: flyball (cf) A, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: HBP, 3: TRIPLE 1-5 flyball (cf) B 6-20, 4: groundball (p) B,
        5: groundball (1b) C, 6: groundball (ss) A, 7: SINGLE**,
        8: groundball (2b) B, 9: flyball (rf) C, 10: DOUBLE** 1-14 flyball (cf) B 15-20,
        11: SINGLE 1-10 lineout (ss) 11-20, 12: HOMERUN 1-13 flyball (cf) B 14-20}
  - name: Duke Arrieta
    bats: L
    positions: [1B]
    card:
      fielding 1b: 4
      running: 1-9
      stealing: E
      column 1: {
        2: groundball (2b) B, 3: WALK, 4: flyball (lf) B,
        5: "flyball (rf) B?", 6: flyball (cf) B, 7: WALK,
        8: strikeout, 9: groundball (2b) B, 10: SINGLE 1-19 lineout (ss) 20,
        11: groundball (2b) A++, 12: flyball (lf) B plus injury}
      column 2: {
        2: HBP, 3: foulout (c), 4: flyball (lf) C,
        5: groundball (ss) A, 6: SINGLE*, 7: SINGLE**,
        8: popout (1b), 9: lineout (2b), 10: flyball (rf) C,
        11: groundball (p) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (ss) A, 4: popout (ss),
        5: groundball (3b) A, 6: strikeout, 7: strikeout,
        8: DOUBLE** 1-18 flyball (cf) B 19-20, 9: groundball (1b) C, 10: HOMERUN 1-19 flyball (cf) B 20,
        11: flyball (cf) A, 12: flyball (cf) B}
  - name: Kit Solano
    bats: R
    positions: [CF]
    card:
      fielding cf: 2
      running: 1-17
      stealing: A
      column 1: {
        2: WALK, 3: flyball (lf) C, 4: "flyball (rf) B?",
        5: lineout (2b), 6: groundball (3b) A, 7: strikeout,
        8: flyball (rf) C, 9: flyball (lf) B, 10: popout (ss),
        11: foulout (c), 12: flyball (lf) B plus injury}
      column 2: {
        2: HOMERUN 1-13 flyball (cf) B 14-20, 3: groundball (ss) A, 4: flyball (cf) B,
        5: groundball (2b) B, 6: groundball (ss) A, 7: SINGLE**,
        8: popout (1b), 9: groundball (1b) C, 10: groundball (2b) A++,
        11: flyball (lf) B, 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: groundball (2b) B, 4: DOUBLE** 1-14 flyball (cf) B 15-20,
        5: flyball (cf) B, 6: SINGLE*, 7: strikeout,
        8: WALK, 9: groundball (p) B, 10: flyball (cf) A,
        11: SINGLE 1-10 lineout (ss) 11-20, 12: HBP}
  - name: Ned Purcell
    bats: R
    positions: [3B]
    card:
      fielding 3b: 3
      running: 1-11
      stealing: D
      column 1: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: lineout (2b), 4: strikeout,
        5: groundball (3b) A, 6: strikeout, 7: WALK,
        8: strikeout, 9: groundball (p) B, 10: groundball (ss) A,
        11: flyball (cf) B, 12: flyball (lf) B plus injury}
      column 2: {
        2: groundball (2b) B, 3: SINGLE 1-18 lineout (ss) 19-20, 4: foulout (c),
        5: flyball (lf) B, 6: flyball (cf) B, 7: SINGLE*,
        8: groundball (ss) A, 9: groundball (2b) A++, 10: flyball (lf) C,
        11: "flyball (rf) B?", 12: lineout (ss) into as many outs as possible}
      column 3: {
        2: WALK, 3: popout (ss), 4: groundball (1b) C,
        5: DOUBLE** 1-16 flyball (cf) B 17-20, 6: popout (1b), 7: SINGLE**,
        8: groundball (2b) B, 9: flyball (rf) C, 10: flyball (cf) A,
        11: HOMERUN 1-16 flyball (cf) B 17-20, 12: HBP}
  - name: Amos Redfern
    throws: R
    positions: [P]
    card:
      fielding p: 2
      pow: 7
      running: 1-9
      stealing: E
      wild pitch: 4
      balk: 2
      column 4: {
        2: "flyball (rf) B?", 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: flyball (lf) B, 6: WALK, 7: GROUNDBALL (ss) X,
        8: strikeout, 9: popout (1b), 10: groundball (3b) A,
        11: flyball (rf) C, 12: lineout (2b)}
      column 5: {
        2: groundball (2b) A, 3: WALK, 4: HOMERUN 1-14 flyball (cf) B 15-20,
        5: groundball (2b) B, 6: SINGLE**, 7: GROUNDBALL (2b) X,
        8: SINGLE 1-19 lineout (ss) 20, 9: flyball (cf) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (1b) C}
      column 6: {
        2: TRIPLE 1-10 flyball (cf) B 11-20, 3: GROUNDBALL (1b) X, 4: strikeout,
        5: groundball (ss) A, 6: SINGLE*, 7: strikeout,
        8: strikeout, 9: DOUBLE** 1-19 flyball (cf) B 20, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Lyle Costigan
    throws: L
    positions: [P]
    card:
      fielding p: 3
      pow: 6
      running: 1-9
      stealing: E
      wild pitch: 6
      balk: 2
      column 4: {
        2: strikeout, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: groundball (3b) A, 6: DOUBLE** 1-17 flyball (cf) B 18-20, 7: GROUNDBALL (ss) X,
        8: SINGLE, 9: flyball (lf) B, 10: WALK,
        11: SINGLE** 1-15 lineout (ss) 16-20, 12: lineout (2b)}
      column 5: {
        2: groundball (1b) C, 3: flyball (rf) C, 4: HOMERUN 1-16 flyball (cf) B 17-20,
        5: strikeout, 6: SINGLE**, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: groundball (2b) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (2b) A}
      column 6: {
        2: TRIPLE 1-11 flyball (cf) B 12-20, 3: GROUNDBALL (1b) X, 4: popout (1b),
        5: flyball (cf) B, 6: strikeout, 7: WALK,
        8: SINGLE*, 9: groundball (ss) A, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Pete Zamora
    throws: R
    positions: [P]
    card:
      fielding p: 4
      pow: 6
      running: 1-9
      stealing: E
      wild pitch: 5
      balk: 2
      column 4: {
        2: flyball (rf) C, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: groundball (ss) A, 6: DOUBLE** 1-19 flyball (cf) B 20, 7: GROUNDBALL (ss) X,
        8: SINGLE, 9: groundball (2b) B, 10: WALK,
        11: strikeout, 12: groundball (2b) A}
      column 5: {
        2: groundball (1b) C, 3: "flyball (rf) B?", 4: HOMERUN 1-18 flyball (cf) B 19-20,
        5: flyball (cf) B, 6: strikeout, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: popout (1b), 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: TRIPLE 1-13 flyball (cf) B 14-20}
      column 6: {
        2: lineout (2b), 3: GROUNDBALL (1b) X, 4: groundball (3b) A,
        5: SINGLE** 1-16 lineout (ss) 17-20, 6: SINGLE*, 7: SINGLE**,
        8: WALK, 9: flyball (lf) B, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Hoyt Bellamy
    throws: R
    positions: [P]
    card:
      fielding p: 3
      pow: 3
      running: 1-9
      stealing: E
      wild pitch: 6
      balk: 2
      column 4: {
        2: TRIPLE 1-12 flyball (cf) B 13-20, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: flyball (lf) B, 6: strikeout, 7: GROUNDBALL (ss) X,
        8: DOUBLE** 1-18 flyball (cf) B 19-20, 9: popout (1b), 10: strikeout,
        11: SINGLE** 1-14 lineout (ss) 15-20, 12: groundball (2b) A}
      column 5: {
        2: lineout (2b), 3: groundball (1b) C, 4: groundball (3b) A,
        5: groundball (ss) A, 6: strikeout, 7: GROUNDBALL (2b) X,
        8: WALK, 9: flyball (cf) B, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: flyball (rf) C}
      column 6: {
        2: "flyball (rf) B?", 3: GROUNDBALL (1b) X, 4: HOMERUN 1-16 flyball (cf) B 17-20,
        5: WALK, 6: SINGLE*, 7: SINGLE**,
        8: SINGLE, 9: groundball (2b) B, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Curt Ishida
    throws: L
    positions: [P]
    card:
      fielding p: 2
      pow: 2
      running: 1-9
      stealing: E
      wild pitch: 6
      balk: 2
      column 4: {
        2: SINGLE** 1-12 lineout (ss) 13-20, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: strikeout, 6: SINGLE, 7: GROUNDBALL (ss) X,
        8: groundball (2b) B, 9: flyball (lf) B, 10: flyball (rf) C,
        11: groundball (3b) A, 12: lineout (2b)}
      column 5: {
        2: groundball (1b) C, 3: strikeout, 4: popout (1b),
        5: DOUBLE**, 6: strikeout, 7: GROUNDBALL (2b) X,
        8: SINGLE*, 9: WALK, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: TRIPLE 1-10 flyball (cf) B 11-20}
      column 6: {
        2: groundball (2b) A, 3: GROUNDBALL (1b) X, 4: HOMERUN 1-15 flyball (cf) B 16-20,
        5: groundball (ss) A, 6: strikeout, 7: WALK,
        8: SINGLE**, 9: flyball (cf) B, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Stan Merriweather
    throws: R
    positions: [P]
    card:
      fielding p: 3
      pow: 2
      running: 1-9
      stealing: E
      wild pitch: 4
      balk: 2
      column 4: {
        2: groundball (2b) A, 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: popout (1b), 6: groundball (2b) B, 7: GROUNDBALL (ss) X,
        8: WALK, 9: groundball (ss) A, 10: flyball (rf) C,
        11: SINGLE** 1-14 lineout (ss) 15-20, 12: lineout (2b)}
      column 5: {
        2: groundball (1b) C, 3: WALK, 4: HOMERUN 1-16 flyball (cf) B 17-20,
        5: strikeout, 6: SINGLE, 7: GROUNDBALL (2b) X,
        8: SINGLE*, 9: strikeout, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: TRIPLE 1-12 flyball (cf) B 13-20}
      column 6: {
        2: "flyball (rf) B?", 3: GROUNDBALL (1b) X, 4: flyball (lf) B,
        5: flyball (cf) B, 6: DOUBLE** 1-18 flyball (cf) B 19-20, 7: SINGLE**,
        8: strikeout, 9: groundball (3b) A, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
  - name: Jed Kowalik
    throws: R
    positions: [P]
    card:
      fielding p: 3
      pow: 1
      running: 1-9
      stealing: E
      wild pitch: 5
      balk: 2
      column 4: {
        2: lineout (2b), 3: FLYBALL (rf) X, 4: CATCHER'S CARD X,
        5: strikeout, 6: strikeout, 7: GROUNDBALL (ss) X,
        8: SINGLE*, 9: groundball (3b) A, 10: DOUBLE** 1-18 flyball (cf) B 19-20,
        11: popout (1b), 12: TRIPLE 1-6 flyball (cf) B 7-20}
      column 5: {
        2: SINGLE 1-4 lineout (ss) 5-20, 3: HOMERUN 1-16 flyball (cf) B 17-20, 4: flyball (rf) C,
        5: flyball (cf) B, 6: strikeout, 7: GROUNDBALL (2b) X,
        8: strikeout, 9: groundball (ss) A, 10: FLYBALL (cf) X,
        11: FLYBALL (lf) X, 12: groundball (2b) A}
      column 6: {
        2: groundball (1b) C, 3: GROUNDBALL (1b) X, 4: WALK,
        5: groundball (2b) B, 6: WALK, 7: strikeout,
        8: SINGLE**, 9: flyball (lf) B, 10: GROUNDBALL (3b) X,
        11: GROUNDBALL (p) X, 12: GROUNDBALL (ss) X}
