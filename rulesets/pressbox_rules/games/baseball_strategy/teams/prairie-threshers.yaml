# A made-up team with made-up cards.
version: 1
ruleset: baseball-strategy
name: Prairie Threshers
short: Threshers
origin: house
pitcher: Silas Rooke
rotation: [Silas Rooke, Mateo Ferrand, Wade Ostrow, Pax Lindgate]
lineup:
  Jory Mbeki: SS
  Finn Castellow: CF
  Arlo Benavente: 3B
  Dutch Harkavy: 1B
  Rollo Pickard: LF
  Ames Okonski: DH
  Tomas Wren: RF
  Burl Santangel: C
  Ned Fairlamb: 2B
players:
  - name: Jory Mbeki
    bats: S
    throws: R
    positions: [SS]
    card: {average: .279, vs left: .275, vs right: .281, power: +3, speed: F3,
           fielding: 3}
  - name: Finn Castellow
    bats: L
    throws: R
    positions: [CF]
    card: {average: .294, vs left: .262, vs right: .306, power: +1, speed: F2,
           fielding: 4}
  - name: Arlo Benavente
    bats: R
    throws: R
    positions: [3B]
    card: {average: .309, vs left: .329, vs right: .301, power: -2, speed: F0,
           fielding: 3}
  - name: Dutch Harkavy
    bats: L
    throws: R
    positions: [1B]
    card: {average: .268, vs left: .236, vs right: .280, power: -2, speed: Slow,
           fielding: 2}
  - name: Rollo Pickard
    bats: R
    throws: R
    positions: [LF]
    card: {average: .274, vs left: .294, vs right: .266, power: -1, speed: Slow,
           fielding: 2}
  - name: Ames Okonski
    bats: R
    throws: R
    positions: [DH]
    card: {average: .249, vs left: .269, vs right: .241, power: -1, speed: Slow,
           fielding: 1, position: 1B}
  - name: Tomas Wren
    bats: L
    throws: R
    positions: [RF]
    card: {average: .243, vs left: .211, vs right: .255, power: 0, speed: F1,
           fielding: 3}
  - name: Burl Santangel
    bats: R
    throws: R
    positions: [C]
    card: {average: .236, vs left: .256, vs right: .228, power: 0, speed: Slow,
           fielding: 2, throwing: 1}
  - name: Ned Fairlamb
    bats: R
    throws: R
    positions: [2B]
    card: {average: .222, vs left: .242, vs right: .214, power: +2, speed: F1,
           fielding: 2}
  - name: Ozias Trent
    bats: R
    throws: R
    positions: [C]
    card: {average: .198, vs left: .218, vs right: .190, power: +2, speed: Slow,
           fielding: 3, throwing: 3}
  - name: Hank Velde
    bats: L
    throws: R
    positions: [1B]
    card: {average: .261, vs left: .229, vs right: .273, power: 0, speed: Slow,
           fielding: 2}
  - name: Lupe Arrieta
    bats: R
    throws: R
    positions: [SS, 2B, 3B, 1B]
    card: {average: .207, vs left: .227, vs right: .199, power: +3, speed: F1,
           fielding: 3, position: Infielder}
  - name: Shep Cordray
    bats: L
    throws: R
    positions: [SS, 2B, 3B, 1B]
    card: {average: .244, vs left: .212, vs right: .256, power: +1, speed: F0,
           fielding: 2, position: Infielder}
  - name: Ivo Marsh
    bats: S
    throws: R
    positions: [CF, LF, RF]
    card: {average: .228, vs left: .224, vs right: .230, power: +2, speed: F2,
           fielding: 3, position: Outfielder}
  - name: Clem Youngblut
    bats: R
    throws: R
    positions: [CF, LF, RF]
    card: {average: .252, vs left: .272, vs right: .244, power: -1, speed: Slow,
           fielding: 1, position: Outfielder}
  - name: Silas Rooke
    bats: L
    throws: L
    positions: [P]
    card: {grade: Ace, role: Starter, superstar: Yes, average: .110, speed: Slow, fielding: 0}
  - name: Mateo Ferrand
    bats: R
    throws: R
    positions: [P]
    card: {grade: 1st line, role: Starter, superstar: No, average: .147, speed: Slow, fielding: 0}
  - name: Wade Ostrow
    bats: R
    throws: R
    positions: [P]
    card: {grade: 1st line, role: Starter, superstar: No, average: .184, speed: Slow, fielding: 1}
  - name: Pax Lindgate
    bats: L
    throws: L
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .141, speed: Slow, fielding: 0}
  - name: Orrin Sayle
    bats: R
    throws: R
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .178, speed: Slow, fielding: 0}
  - name: Teddy Kuroda
    bats: R
    throws: R
    positions: [P]
    card: {grade: 2nd line, role: Both, superstar: No, average: .135, speed: Slow, fielding: 0}
  - name: Zeke Almanzo
    bats: R
    throws: R
    positions: [P]
    card: {grade: Ace, role: Reliever, superstar: No, average: .172, speed: Slow, fielding: 1}
  - name: Hugh Pardee
    bats: R
    throws: R
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .129, speed: Slow, fielding: 0}
  - name: Lon Tibbets
    bats: L
    throws: L
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .166, speed: Slow, fielding: 0}
  - name: Cleon Ash
    bats: L
    throws: L
    positions: [P]
    card: {grade: 1st line, role: Reliever, superstar: No, average: .123, speed: Slow, fielding: 0}
