# A made-up team.
version: 1
ruleset: scorebook
name: Willow Creek Millers
short: Millers
pitcher: Walt Engle
rotation: [Walt Engle, Frank Mabry, Chet Lomax, Ira Voss]
lineup:
  Roy Castellan: CF
  Ben Ivers: 2B
  Jim Thackery: RF
  Moe Landry: 1B
  Don Pacheco: 3B
  Al Brandt: DH
  Stan Yoder: LF
  Cal Renner: C
  Phil Amato: SS
players:
  - {name: Roy Castellan, bats: L, throws: L, positions: [CF]}
  - {name: Ben Ivers, bats: R, throws: R, positions: [2B]}
  - {name: Jim Thackery, bats: R, throws: R, positions: [RF]}
  - {name: Moe Landry, bats: L, throws: L, positions: [1B]}
  - {name: Don Pacheco, bats: R, throws: R, positions: [3B]}
  - {name: Al Brandt, bats: R, throws: R, positions: [1B]}
  - {name: Stan Yoder, bats: L, throws: L, positions: [LF]}
  - {name: Cal Renner, bats: R, throws: R, positions: [C]}
  - {name: Phil Amato, bats: R, throws: R, positions: [SS]}
  - {name: Bob Ketter, bats: L, throws: R, positions: [C]}
  - {name: Lee Vance, bats: R, throws: R, positions: [2B, SS]}
  - {name: Sid Holloway, bats: R, throws: R, positions: [LF, CF]}
  - {name: Ken Duarte, bats: L, throws: R, positions: [3B, RF]}
  - {name: Walt Engle, bats: R, throws: R, positions: [P]}
  - {name: Frank Mabry, bats: R, throws: R, positions: [P]}
  - {name: Chet Lomax, bats: L, throws: L, positions: [P]}
  - {name: Ira Voss, bats: R, throws: R, positions: [P]}
  - {name: Dan Purcell, bats: R, throws: R, positions: [P]}
  - {name: Gene Sayre, bats: L, throws: L, positions: [P]}
  - {name: Otis Webb, bats: R, throws: R, positions: [P]}
  - {name: Herb Nolte, bats: R, throws: R, positions: [P]}
