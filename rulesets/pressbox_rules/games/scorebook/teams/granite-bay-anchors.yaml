# A made-up team.
version: 1
ruleset: scorebook
name: Granite Bay Anchors
short: Anchors
pitcher: Dale Ostrow
rotation: [Dale Ostrow, Gil Barrow, Russ Keane, Ed Sandoval]
lineup:
  Eli Marsh: CF
  Tom Quigley: 2B
  Ray Delgado: RF
  Hank Sorensen: 1B
  Lou Abruzzi: 3B
  Carl Whitlock: DH
  Ned Fontaine: LF
  Sam Oyama: C
  Pete Rusk: SS
players:
  - {name: Eli Marsh, bats: R, throws: R, positions: [CF]}
  - {name: Tom Quigley, bats: L, throws: R, positions: [2B]}
  - {name: Ray Delgado, bats: R, throws: R, positions: [RF]}
  - {name: Hank Sorensen, bats: R, throws: R, positions: [1B]}
  - {name: Lou Abruzzi, bats: L, throws: R, positions: [3B]}
  - {name: Carl Whitlock, bats: R, throws: R, positions: [1B]}
  - {name: Ned Fontaine, bats: R, throws: R, positions: [LF]}
  - {name: Sam Oyama, bats: L, throws: R, positions: [C]}
  - {name: Pete Rusk, bats: R, throws: R, positions: [SS]}
  - {name: Joe Tanaka, bats: R, throws: R, positions: [C]}
  - {name: Bud Hollis, bats: L, throws: R, positions: [2B, SS]}
  - {name: Art Novak, bats: R, throws: R, positions: [LF, CF]}
  - {name: Vic Mercer, bats: R, throws: R, positions: [3B, RF]}
  - {name: Dale Ostrow, bats: L, throws: L, positions: [P]}
  - {name: Gil Barrow, bats: R, throws: R, positions: [P]}
  - {name: Russ Keane, bats: R, throws: R, positions: [P]}
  - {name: Ed Sandoval, bats: L, throws: L, positions: [P]}
  - {name: Ted Lyle, bats: R, throws: R, positions: [P]}
  - {name: Max Dorsey, bats: R, throws: R, positions: [P]}
  - {name: Hal Finch, bats: L, throws: L, positions: [P]}
  - {name: Len Crowe, bats: R, throws: R, positions: [P]}
