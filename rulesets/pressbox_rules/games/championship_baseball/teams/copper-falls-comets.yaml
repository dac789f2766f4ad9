# A made-up team with made-up cards.
version: 1
ruleset: championship-baseball
name: Copper Falls Comets
short: Comets
origin: house
pitcher: Vern Halloway
rotation: [Vern Halloway, Nico Ferrante, Stu Pemberly]
lineup:
  Jory Quill: CF
  Benny Okafor: 2B
  Lyle Sandoval: RF
  Gus Tarrant: 1B
  Ray Dombeck: DH
  Emil Navarre: 3B
  Cy Whitlock: LF
  Otto Brandvold: C
  Paco Linares: SS
players:
  - name: Jory Quill
    bats: L
    positions: [CF]
    card:
      speed: 4
      power: 0
      key: {
        1-1: OUT; LD SS, 1-2: OUT; GB SS; RA1, 1-3: SAC BUNT OR WALK,
        1-4: FLY RF; SINGLE; RA2, 1-5: FLY CF; DOUBLE, 1-6: WALK,
        2-2: OUT; FLY CF, 2-3: FLY RF; SINGLE, 2-4: OUT; FLY RF,
        2-5: OUT; FLY RF; RA1, 2-6: STRIKEOUT, 3-3: OUT; POP 2ND,
        3-4: OUT; GB SS; RA1, 3-5: FLY RF; SINGLE; RA2, 3-6: OUT; GB 2ND; RA1,
        4-4: GB 1ST; SINGLE, 4-5: STRIKEOUT, 4-6: OUT; GB 1ST; DP,
        5-5: TEX LEAGUE SINGLE, 5-6: FLY RF; SINGLE; RA2, 6-6: FLY RF; TRIPLE}
  - name: Benny Okafor
    bats: S
    positions: [2B]
    card:
      speed: 3
      power: 0
      key: {
        1-1: OUT; FLY LF, 1-2: STRIKEOUT, 1-3: GB 2ND; SINGLE,
        1-4: OUT; LD 3RD, 1-5: OUT; GB 3RD; RA1, 1-6: OUT; GB SS; DP,
        2-2: OUT; POP 3RD, 2-3: FLY CF; DOUBLE, 2-4: OUT; FLY LF,
        2-5: OUT; GB 2ND; RA1, 2-6: FLY RF; SINGLE; RA2, 3-3: OUT; GB SS,
        3-4: SAC BUNT OR WALK, 3-5: FLY LF; SINGLE; RA2, 3-6: OUT; FLY LF; RA1,
        4-4: STRIKEOUT, 4-5: FLY LF; SINGLE; RA2, 4-6: OUT; GB 1ST; RA1,
        5-5: WALK, 5-6: FLY LF; SINGLE; RA2, 6-6: TEX LEAGUE SINGLE}
  - name: Lyle Sandoval
    bats: L
    positions: [RF]
    card:
      speed: 2
      power: 2
      key: {
        1-1: OUT; FLY CF, 1-2: OUT; GB 1ST; RA1, 1-3: FLY LF; SINGLE; RA2,
        1-4: WALK, 1-5: OUT; GB SS; RA1, 1-6: GB TH INF SINGLE,
        2-2: SAC FLY OR WALK, 2-3: STRIKEOUT, 2-4: OUT; GB 2ND; RA1,
        2-5: FLY RF; SINGLE; RA2, 2-6: OUT; FLY CF; RA1, 3-3: WALK,
        3-4: OUT; LD 2ND, 3-5: FLY LF; SINGLE; RA2, 3-6: FLY RF; DOUBLE,
        4-4: GB 1ST; SINGLE, 4-5: OUT; FLY RF, 4-6: OUT; GB 2ND; DP,
        5-5: FLY LF; DOUBLE, 5-6: STRIKEOUT, 6-6: HOME RUN}
  - name: Gus Tarrant
    bats: R
    positions: [1B]
    card:
      speed: 0
      power: 3
      key: {
        1-1: OUT; GB 2ND; DP, 1-2: FLY CF; SINGLE; RA2, 1-3: WALK,
        1-4: OUT; GB SS; RA1, 1-5: FLY LF; SINGLE; RA2, 1-6: HOME RUN,
        2-2: OUT; LD 1ST, 2-3: OUT; FLY CF; RA1, 2-4: WALK,
        2-5: OUT; GB SS; DP, 2-6: FLY LF; DOUBLE, 3-3: OUT; FLY LF,
        3-4: STRIKEOUT, 3-5: STRIKEOUT, 3-6: STRIKEOUT,
        4-4: STRIKEOUT, 4-5: OUT; FLY RF, 4-6: GB 2ND; SINGLE,
        5-5: HBP, 5-6: OUT; GB 2ND; RA1, 6-6: GB TH INF SINGLE}
  - name: Ray Dombeck
    bats: R
    positions: [DH, 1B]
    card:
      speed: 1
      power: 3
      key: {
        1-1: OUT; POP 2ND, 1-2: WALK, 1-3: FLY CF; DOUBLE,
        1-4: FLY RF; SINGLE; RA2, 1-5: OUT; LD 3RD, 1-6: OUT; FLY CF,
        2-2: WALK, 2-3: OUT; FLY LF, 2-4: FLY RF; SINGLE; RA2,
        2-5: OUT; GB 1ST; RA1, 2-6: OUT; GB 2ND; RA1, 3-3: GB 1ST; SINGLE,
        3-4: OUT; FLY CF; RA1, 3-5: STRIKEOUT, 3-6: STRIKEOUT,
        4-4: GB TH INF SINGLE, 4-5: OUT; GB SS; DP, 4-6: STRIKEOUT,
        5-5: FLY CF; DOUBLE, 5-6: FLY CF; SINGLE; RA2, 6-6: HOME RUN}
  - name: Emil Navarre
    bats: R
    positions: [3B]
    card:
      speed: 2
      power: 2
      key: {
        1-1: OUT; FLY LF; RA1, 1-2: FLY LF; SINGLE; RA2, 1-3: WALK,
        1-4: FLY RF; DOUBLE, 1-5: OUT; GB 3RD; RA1, 1-6: OUT; GB 3RD; DP,
        2-2: OUT; FLY CF, 2-3: STRIKEOUT, 2-4: OUT; GB 3RD; RA1,
        2-5: OUT; LD 2ND, 2-6: TEX LEAGUE SINGLE, 3-3: OUT; POP SS,
        3-4: FLY RF; SINGLE; RA2, 3-5: OUT; FLY RF, 3-6: OUT; GB SS; RA1,
        4-4: STRIKEOUT, 4-5: OUT; FLY RF; RA1, 4-6: STRIKEOUT,
        5-5: SAC FLY OR WALK, 5-6: FLY RF; SINGLE; RA2, 6-6: HOME RUN}
  - name: Cy Whitlock
    bats: L
    positions: [LF]
    card:
      speed: 2
      power: 1
      key: {
        1-1: OUT; FLY RF, 1-2: OUT; GB 2ND; DP, 1-3: FLY RF; SINGLE,
        1-4: OUT; GB SS; RA1, 1-5: FLY RF; DOUBLE, 1-6: GB TH INF SINGLE,
        2-2: OUT; POP 1ST, 2-3: OUT; GB 1ST; RA1, 2-4: FLY CF; SINGLE; RA2,
        2-5: STRIKEOUT, 2-6: OUT; GB SS; RA1, 3-3: OUT; GB SS,
        3-4: OUT; FLY CF; RA1, 3-5: OUT; LD 1ST, 3-6: WALK,
        4-4: STRIKEOUT, 4-5: FLY RF; SINGLE; RA2, 4-6: STRIKEOUT,
        5-5: SAC BUNT OR WALK, 5-6: OUT; FLY LF, 6-6: HOME RUN}
  - name: Otto Brandvold
    bats: R
    positions: [C]
    card:
      speed: 0
      power: 1
      key: {
        1-1: OUT; FLY CF; RA1, 1-2: OUT; LD 2ND, 1-3: STRIKEOUT,
        1-4: OUT; GB SS; DP, 1-5: OUT; FLY CF, 1-6: OUT; FLY LF; RA1,
        2-2: SAC BUNT OR WALK, 2-3: OUT; GB 2ND; RA1, 2-4: FLY LF; SINGLE; RA2,
        2-5: OUT; FLY LF, 2-6: FLY CF; SINGLE, 3-3: WALK,
        3-4: OUT; GB SS; RA1, 3-5: FLY CF; SINGLE; RA2, 3-6: FLY CF; SINGLE; RA2,
        4-4: TEX LEAGUE SINGLE, 4-5: STRIKEOUT, 4-6: STRIKEOUT,
        5-5: FLY LF; DOUBLE, 5-6: OUT; GB 2ND; RA1, 6-6: HOME RUN}
  - name: Paco Linares
    bats: R
    positions: [SS]
    card:
      speed: 3
      power: 0
      key: {
        1-1: OUT; FLY RF; RA1, 1-2: OUT; FLY CF, 1-3: OUT; LD SS,
        1-4: OUT; GB SS; RA1, 1-5: OUT; GB SS; RA1, 1-6: OUT; GB SS; DP,
        2-2: OUT; POP SS, 2-3: SAC BUNT OR WALK, 2-4: GB 2ND; SINGLE,
        2-5: STRIKEOUT, 2-6: FLY RF; SINGLE; RA2, 3-3: WALK,
        3-4: OUT; FLY CF, 3-5: OUT; FLY RF; RA1, 3-6: STRIKEOUT,
        4-4: TEX LEAGUE SINGLE, 4-5: OUT; GB SS; RA1, 4-6: FLY RF; SINGLE; RA2,
        5-5: FLY LF; DOUBLE, 5-6: FLY LF; SINGLE; RA2, 6-6: FLY LF; TRIPLE}
  - name: Walt Kessering
    bats: L
    positions: [C, 1B]
    card:
      speed: 0
      power: 1
      key: {
        1-1: OUT; FLY RF, 1-2: STRIKEOUT, 1-3: OUT; GB 2ND; DP,
        1-4: OUT; LD 1ST, 1-5: FLY CF; SINGLE; RA2, 1-6: OUT; FLY RF,
        2-2: SAC BUNT OR WALK, 2-3: OUT; GB 2ND; RA1, 2-4: STRIKEOUT,
        2-5: OUT; FLY CF; RA1, 2-6: OUT; GB 2ND; DP, 3-3: WALK,
        3-4: FLY RF; SINGLE; RA2, 3-5: OUT; GB 2ND; RA1, 3-6: STRIKEOUT,
        4-4: TEX LEAGUE SINGLE, 4-5: FLY CF; SINGLE; RA2, 4-6: OUT; GB 2ND; RA1,
        5-5: FLY RF; DOUBLE, 5-6: FLY CF; SINGLE; RA2, 6-6: HOME RUN}
  - name: Dom Achterberg
    bats: S
    positions: [SS, 2B, 3B]
    card:
      speed: 3
      power: 0
      key: {
        1-1: OUT; FLY RF; RA1, 1-2: FLY RF; SINGLE; RA2, 1-3: OUT; GB SS; RA1,
        1-4: FLY RF; SINGLE; RA2, 1-5: OUT; GB SS; RA1, 1-6: SAC BUNT OR WALK,
        2-2: STRIKEOUT, 2-3: OUT; FLY CF; RA1, 2-4: OUT; LD 2ND,
        2-5: OUT; GB 3RD; DP, 2-6: GB 1ST; SINGLE, 3-3: WALK,
        3-4: OUT; FLY CF, 3-5: OUT; POP SS, 3-6: OUT; GB 1ST; RA1,
        4-4: GB SS; SINGLE, 4-5: OUT; FLY RF, 4-6: STRIKEOUT,
        5-5: TEX LEAGUE SINGLE, 5-6: FLY LF; SINGLE; RA2, 6-6: FLY LF; DOUBLE}
  - name: Teo Marchand
    bats: R
    positions: [LF, CF, RF]
    card:
      speed: 4
      power: 1
      key: {
        1-1: OUT; POP 1ST, 1-2: OUT; GB 3RD; RA1, 1-3: FLY RF; SINGLE; RA2,
        1-4: OUT; FLY RF; RA1, 1-5: OUT; FLY CF, 1-6: STRIKEOUT,
        2-2: STRIKEOUT, 2-3: FLY LF; DOUBLE, 2-4: OUT; FLY LF,
        2-5: OUT; GB 2ND; RA1, 2-6: TEX LEAGUE SINGLE, 3-3: SAC BUNT OR WALK,
        3-4: OUT; LD 1ST, 3-5: FLY RF; SINGLE; RA2, 3-6: STRIKEOUT,
        4-4: WALK, 4-5: OUT; GB 3RD; DP, 4-6: FLY LF; SINGLE; RA2,
        5-5: GB 3RD; SINGLE, 5-6: OUT; GB 1ST; RA1, 6-6: FLY LF; TRIPLE}
  - {name: Vern Halloway, throws: R, positions: [P]}
  - {name: Nico Ferrante, throws: L, positions: [P]}
  - {name: Stu Pemberly, throws: R, positions: [P]}
