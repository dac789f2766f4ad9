# A made-up team with made-up cards.
version: 1
ruleset: championship-baseball
name: Tidewater Pilots
short: Pilots
origin: house
pitcher: Abe Lindqvist
rotation: [Abe Lindqvist, Rudy Castellan, Milo Thackeray]
lineup:
  Skip Varela: SS
  Ned Ashgrove: LF
  Ike Moreland: 3B
  Bruno Kowalek: DH
  Hal Tennyson: 1B
  Luis Arrendo: RF
  Kit Yamashiro: CF
  Sal Petrakis: C
  Wick Dunleavy: 2B
players:
  - name: Skip Varela
    bats: S
    positions: [SS]
    card:
      speed: 4
      power: 0
      key: {
        1-1: OUT; FLY LF, 1-2: OUT; GB 3RD; RA1, 1-3: OUT; GB SS; RA1,
        1-4: GB SS; SINGLE, 1-5: GB TH INF SINGLE, 1-6: OUT; LD 3RD,
        2-2: OUT; POP SS, 2-3: OUT; FLY RF, 2-4: FLY CF; SINGLE; RA2,
        2-5: OUT; FLY CF; RA1, 2-6: STRIKEOUT, 3-3: OUT; GB SS,
        3-4: SAC BUNT OR WALK, 3-5: FLY CF; SINGLE; RA2, 3-6: OUT; GB SS; RA1,
        4-4: STRIKEOUT, 4-5: WALK, 4-6: FLY CF; SINGLE; RA2,
        5-5: FLY CF; DOUBLE, 5-6: OUT; GB 3RD; DP, 6-6: FLY RF; TRIPLE}
  - name: Ned Ashgrove
    bats: L
    positions: [LF]
    card:
      speed: 3
      power: 1
      key: {
        1-1: OUT; LD SS, 1-2: OUT; FLY RF; RA1, 1-3: OUT; GB SS; RA1,
        1-4: FLY CF; DOUBLE, 1-5: OUT; GB SS; RA1, 1-6: SAC BUNT OR WALK,
        2-2: OUT; FLY CF, 2-3: OUT; GB SS; RA1, 2-4: STRIKEOUT,
        2-5: STRIKEOUT, 2-6: FLY RF; SINGLE; RA2, 3-3: OUT; POP 2ND,
        3-4: OUT; GB 2ND; DP, 3-5: FLY LF; SINGLE; RA2, 3-6: OUT; FLY CF,
        4-4: GB SS; SINGLE, 4-5: FLY CF; SINGLE; RA2, 4-6: FLY LF; SINGLE; RA2,
        5-5: GB TH INF SINGLE, 5-6: WALK, 6-6: FLY LF; DOUBLE}
  - name: Ike Moreland
    bats: R
    positions: [3B]
    card:
      speed: 2
      power: 3
      key: {
        1-1: OUT; LD SS, 1-2: OUT; FLY RF, 1-3: STRIKEOUT,
        1-4: OUT; GB 2ND; RA1, 1-5: GB TH INF SINGLE, 1-6: STRIKEOUT,
        2-2: OUT; FLY LF, 2-3: OUT; GB 2ND; RA1, 2-4: OUT; GB SS; DP,
        2-5: WALK, 2-6: OUT; GB SS; RA1, 3-3: OUT; POP 1ST,
        3-4: FLY LF; SINGLE; RA2, 3-5: GB 2ND; SINGLE, 3-6: FLY CF; SINGLE; RA2,
        4-4: HBP, 4-5: FLY LF; DOUBLE, 4-6: WALK,
        5-5: FLY LF; DOUBLE, 5-6: OUT; FLY CF; RA1, 6-6: HOME RUN}
  - name: Bruno Kowalek
    bats: L
    positions: [DH, RF]
    card:
      speed: 0
      power: 3
      key: {
        1-1: OUT; GB 1ST; DP, 1-2: WALK, 1-3: FLY RF; SINGLE; RA2,
        1-4: FLY RF; SINGLE; RA2, 1-5: OUT; FLY CF; RA1, 1-6: FLY CF; SINGLE; RA2,
        2-2: OUT; FLY LF, 2-3: OUT; GB 2ND; RA1, 2-4: OUT; GB SS; RA1,
        2-5: WALK, 2-6: STRIKEOUT, 3-3: OUT; LD SS,
        3-4: OUT; GB SS; DP, 3-5: STRIKEOUT, 3-6: STRIKEOUT,
        4-4: OUT; FLY RF, 4-5: STRIKEOUT, 4-6: FLY LF; DOUBLE,
        5-5: OUT; POP 3RD, 5-6: HOME RUN, 6-6: GB TH INF SINGLE}
  - name: Hal Tennyson
    bats: L
    positions: [1B]
    card:
      speed: 1
      power: 2
      key: {
        1-1: OUT; FLY RF, 1-2: GB TH INF SINGLE, 1-3: OUT; GB 2ND; RA1,
        1-4: OUT; FLY CF; RA1, 1-5: OUT; GB SS; DP, 1-6: STRIKEOUT,
        2-2: OUT; POP SS, 2-3: FLY CF; SINGLE; RA2, 2-4: FLY RF; DOUBLE,
        2-5: FLY RF; SINGLE; RA2, 2-6: FLY RF; SINGLE; RA2, 3-3: STRIKEOUT,
        3-4: OUT; LD 1ST, 3-5: WALK, 3-6: OUT; GB 3RD; RA1,
        4-4: SAC FLY OR WALK, 4-5: STRIKEOUT, 4-6: OUT; GB SS; RA1,
        5-5: GB SS; SINGLE, 5-6: OUT; FLY CF, 6-6: HOME RUN}
  - name: Luis Arrendo
    bats: R
    positions: [RF]
    card:
      speed: 2
      power: 2
      key: {
        1-1: OUT; FLY CF, 1-2: STRIKEOUT, 1-3: OUT; GB SS; DP,
        1-4: FLY CF; SINGLE; RA2, 1-5: FLY LF; SINGLE; RA2, 1-6: OUT; LD SS,
        2-2: OUT; POP 2ND, 2-3: FLY LF; DOUBLE, 2-4: WALK,
        2-5: OUT; FLY LF; RA1, 2-6: STRIKEOUT, 3-3: OUT; GB SS,
        3-4: OUT; GB 2ND; RA1, 3-5: FLY CF; SINGLE, 3-6: OUT; FLY RF,
        4-4: SAC FLY OR WALK, 4-5: FLY RF; SINGLE; RA2, 4-6: OUT; GB 2ND; RA1,
        5-5: GB TH INF SINGLE, 5-6: STRIKEOUT, 6-6: HOME RUN}
  - name: Kit Yamashiro
    bats: R
    positions: [CF]
    card:
      speed: 3
      power: 1
      key: {
        1-1: OUT; FLY RF; RA1, 1-2: OUT; FLY RF; RA1, 1-3: FLY LF; SINGLE; RA2,
        1-4: FLY LF; SINGLE; RA2, 1-5: OUT; GB 1ST; RA1, 1-6: OUT; FLY LF,
        2-2: STRIKEOUT, 2-3: STRIKEOUT, 2-4: STRIKEOUT,
        2-5: OUT; GB SS; DP, 2-6: OUT; FLY LF, 3-3: TEX LEAGUE SINGLE,
        3-4: OUT; GB SS; RA1, 3-5: GB 2ND; SINGLE, 3-6: OUT; GB 3RD; RA1,
        4-4: FLY CF; DOUBLE, 4-5: WALK, 4-6: FLY LF; SINGLE; RA2,
        5-5: FLY LF; TRIPLE, 5-6: OUT; LD 3RD, 6-6: HOME RUN}
  - name: Sal Petrakis
    bats: R
    positions: [C]
    card:
      speed: 0
      power: 1
      key: {
        1-1: OUT; FLY CF; RA1, 1-2: STRIKEOUT, 1-3: OUT; FLY LF; RA1,
        1-4: OUT; FLY CF, 1-5: OUT; GB SS; DP, 1-6: OUT; LD SS,
        2-2: OUT; POP 2ND, 2-3: OUT; FLY LF, 2-4: GB SS; SINGLE,
        2-5: FLY LF; SINGLE; RA2, 2-6: OUT; GB 2ND; RA1, 3-3: STRIKEOUT,
        3-4: OUT; GB 1ST; RA1, 3-5: OUT; GB 2ND; RA1, 3-6: STRIKEOUT,
        4-4: SAC BUNT OR WALK, 4-5: TEX LEAGUE SINGLE, 4-6: FLY CF; DOUBLE,
        5-5: WALK, 5-6: FLY LF; SINGLE; RA2, 6-6: HOME RUN}
  - name: Wick Dunleavy
    bats: S
    positions: [2B]
    card:
      speed: 2
      power: 0
      key: {
        1-1: OUT; FLY CF; RA1, 1-2: OUT; LD SS, 1-3: STRIKEOUT,
        1-4: OUT; GB SS; RA1, 1-5: OUT; GB 3RD; RA1, 1-6: OUT; FLY LF; RA1,
        2-2: OUT; FLY RF, 2-3: FLY RF; SINGLE; RA2, 2-4: FLY RF; SINGLE; RA2,
        2-5: OUT; GB 3RD; DP, 2-6: OUT; FLY RF, 3-3: OUT; POP 1ST,
        3-4: FLY CF; DOUBLE, 3-5: GB 3RD; SINGLE, 3-6: STRIKEOUT,
        4-4: OUT; GB SS, 4-5: OUT; GB 3RD; RA1, 4-6: SAC BUNT OR WALK,
        5-5: WALK, 5-6: FLY RF; SINGLE; RA2, 6-6: GB TH INF SINGLE}
  - name: Roy Gallantine
    bats: R
    positions: [C, 1B]
    card:
      speed: 1
      power: 1
      key: {
        1-1: OUT; FLY CF, 1-2: TEX LEAGUE SINGLE, 1-3: OUT; FLY CF; RA1,
        1-4: FLY CF; SINGLE; RA2, 1-5: OUT; GB SS; RA1, 1-6: OUT; GB 2ND; DP,
        2-2: OUT; POP 2ND, 2-3: FLY LF; SINGLE; RA2, 2-4: OUT; GB SS; DP,
        2-5: STRIKEOUT, 2-6: OUT; GB SS; RA1, 3-3: SAC BUNT OR WALK,
        3-4: OUT; FLY CF, 3-5: OUT; GB SS; RA1, 3-6: STRIKEOUT,
        4-4: WALK, 4-5: OUT; LD 3RD, 4-6: STRIKEOUT,
        5-5: FLY CF; DOUBLE, 5-6: FLY CF; SINGLE; RA2, 6-6: HOME RUN}
  - name: Finn Obuya
    bats: R
    positions: [2B, SS, 3B]
    card:
      speed: 3
      power: 0
      key: {
        1-1: OUT; FLY LF, 1-2: SAC BUNT OR WALK, 1-3: FLY CF; DOUBLE,
        1-4: STRIKEOUT, 1-5: OUT; GB 2ND; RA1, 1-6: GB TH INF SINGLE,
        2-2: OUT; POP 2ND, 2-3: OUT; FLY CF; RA1, 2-4: FLY RF; SINGLE; RA2,
        2-5: OUT; FLY LF, 2-6: OUT; GB SS; RA1, 3-3: OUT; GB 2ND,
        3-4: FLY CF; SINGLE; RA2, 3-5: OUT; GB SS; DP, 3-6: OUT; LD 1ST,
        4-4: STRIKEOUT, 4-5: OUT; GB SS; RA1, 4-6: FLY LF; SINGLE; RA2,
        5-5: WALK, 5-6: OUT; FLY CF; RA1, 6-6: FLY RF; SINGLE; RA2}
  - name: Zeke Harrowby
    bats: L
    positions: [CF, LF, RF]
    card:
      speed: 3
      power: 1
      key: {
        1-1: OUT; FLY RF, 1-2: FLY RF; SINGLE; RA2, 1-3: STRIKEOUT,
        1-4: OUT; GB 2ND; RA1, 1-5: FLY CF; SINGLE; RA2, 1-6: OUT; GB SS; RA1,
        2-2: OUT; POP 2ND, 2-3: OUT; GB 1ST; DP, 2-4: FLY CF; SINGLE; RA2,
        2-5: WALK, 2-6: OUT; GB SS; RA1, 3-3: SAC BUNT OR WALK,
        3-4: GB TH INF SINGLE, 3-5: OUT; FLY LF, 3-6: STRIKEOUT,
        4-4: GB 1ST; SINGLE, 4-5: STRIKEOUT, 4-6: OUT; FLY LF; RA1,
        5-5: FLY RF; DOUBLE, 5-6: OUT; LD 1ST, 6-6: HOME RUN}
  - {name: Abe Lindqvist, throws: R, positions: [P]}
  - {name: Rudy Castellan, throws: L, positions: [P]}
  - {name: Milo Thackeray, throws: R, positions: [P]}
