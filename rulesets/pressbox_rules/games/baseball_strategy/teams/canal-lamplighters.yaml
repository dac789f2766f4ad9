# A made-up team with made-up cards.
version: 1
ruleset: baseball-strategy
name: Canal Lamplighters
short: Lamplighters
origin: house
pitcher: Anders Falk
rotation: [Anders Falk, Luis Corvalan, Hoyt Brannock, Kip Yarrow]
lineup:
  Remy Achterberg: CF
  Dov Pellerin: 2B
  Cyrus Obuya: RF
  Bram Kessock: 1B
  Lyle Marchetto: DH
  Otis Varnado: 3B
  Enzo Halloway: LF
  Judd Rasmark: C
  Pico Lindqvar: SS
players:
  - name: Remy Achterberg
    bats: L
    throws: R
    positions: [CF]
    card: {average: .288, vs left: .256, vs right: .300, power: +2, speed: F3,
           fielding: 3}
  - name: Dov Pellerin
    bats: S
    throws: R
    positions: [2B]
    card: {average: .272, vs left: .268, vs right: .274, power: +2, speed: F1,
           fielding: 3}
  - name: Cyrus Obuya
    bats: L
    throws: R
    positions: [RF]
    card: {average: .352, vs left: .320, vs right: .364, power: -1, speed: F0,
           fielding: 3}
  - name: Bram Kessock
    bats: R
    throws: R
    positions: [1B]
    card: {average: .281, vs left: .301, vs right: .273, power: -3, speed: Slow,
           fielding: 2}
  - name: Lyle Marchetto
    bats: L
    throws: R
    positions: [DH]
    card: {average: .262, vs left: .230, vs right: .274, power: -1, speed: Slow,
           fielding: 1, position: 1B}
  - name: Otis Varnado
    bats: R
    throws: R
    positions: [3B]
    card: {average: .246, vs left: .266, vs right: .238, power: 0, speed: Slow,
           fielding: 2}
  - name: Enzo Halloway
    bats: L
    throws: R
    positions: [LF]
    card: {average: .238, vs left: .206, vs right: .250, power: +1, speed: F2,
           fielding: 2}
  - name: Judd Rasmark
    bats: R
    throws: R
    positions: [C]
    card: {average: .229, vs left: .249, vs right: .221, power: +1, speed: Slow,
           fielding: 3, throwing: 2}
  - name: Pico Lindqvar
    bats: R
    throws: R
    positions: [SS]
    card: {average: .214, vs left: .234, vs right: .206, power: +3, speed: F1,
           fielding: 3}
  - name: Abel Thrush
    bats: L
    throws: R
    positions: [C]
    card: {average: .205, vs left: .173, vs right: .217, power: +1, speed: Slow,
           fielding: 2, throwing: 3}
  - name: Cal Dunmore
    bats: R
    throws: R
    positions: [1B]
    card: {average: .255, vs left: .275, vs right: .247, power: -1, speed: Slow,
           fielding: 1}
  - name: Wick Sorrel
    bats: S
    throws: R
    positions: [SS, 2B, 3B, 1B]
    card: {average: .194, vs left: .190, vs right: .196, power: +3, speed: F2,
           fielding: 4, position: Infielder}
  - name: Noel Ibarrola
    bats: R
    throws: R
    positions: [SS, 2B, 3B, 1B]
    card: {average: .236, vs left: .256, vs right: .228, power: +2, speed: F0,
           fielding: 2, position: Infielder}
  - name: Tad Quillen
    bats: R
    throws: R
    positions: [CF, LF, RF]
    card: {average: .241, vs left: .261, vs right: .233, power: +2, speed: F3,
           fielding: 3, position: Outfielder}
  - name: Moss Everly
    bats: L
    throws: R
    positions: [CF, LF, RF]
    card: {average: .258, vs left: .226, vs right: .270, power: 0, speed: Slow,
           fielding: 1, position: Outfielder}
  - name: Anders Falk
    bats: R
    throws: R
    positions: [P]
    card: {grade: Ace, role: Starter, superstar: No, average: .110, speed: Slow, fielding: 0}
  - name: Luis Corvalan
    bats: L
    throws: L
    positions: [P]
    card: {grade: 1st line, role: Starter, superstar: No, average: .147, speed: Slow, fielding: 0}
  - name: Hoyt Brannock
    bats: R
    throws: R
    positions: [P]
    card: {grade: 1st line, role: Starter, superstar: No, average: .184, speed: Slow, fielding: 1}
  - name: Kip Yarrow
    bats: R
    throws: R
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .141, speed: Slow, fielding: 0}
  - name: Sol Wexford
    bats: L
    throws: L
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .178, speed: Slow, fielding: 0}
  - name: Emmet Daku
    bats: R
    throws: R
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .135, speed: Slow, fielding: 0}
  - name: Rafe Tolliver
    bats: R
    throws: R
    positions: [P]
    card: {grade: Ace, role: Reliever, superstar: No, average: .172, speed: Slow, fielding: 1}
  - name: Gil Nakashi
    bats: L
    throws: L
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .129, speed: Slow, fielding: 0}
  - name: Bo Stroud
    bats: R
    throws: R
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .166, speed: Slow, fielding: 0}
  - name: Vic Amsel
    bats: L
    throws: L
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .123, speed: Slow, fielding: 0}
