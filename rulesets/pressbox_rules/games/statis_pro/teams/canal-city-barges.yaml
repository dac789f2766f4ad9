# A made-up team with made-up cards.
version: 1
ruleset: statis-pro
name: Canal City Barges
short: Barges
origin: house
pitcher: Milo Stroud
rotation: [Milo Stroud, Ben Achterberg, Cy Dunleavy, Paco Irizarry]
lineup:
  Remy Okafor: CF
  Teo Vandermeer: 2B
  Gus Halloran: RF
  Ike Brannock: 1B
  Nico Salcedo: 3B
  Walt Pruitt: DH
  Jody Kessler: LF
  Abe Lindqvist: C
  Sonny Maravich: SS
players:
  - name: Remy Okafor
    bats: L
    positions: [CF, LF]
    card:
      bat: {1bf: 11-12, 1b7: 13-15, 1b8: 16-21, 1b9: 22-25, 2b7: 26, 2b8: 27-28, 2b9: 31-32, 3b8: 33, hr: 34, deep: 35, k: 36-46, w: 47-54, hbp: 55, out: 56-88}
      bd: {2b: 11-15, hr: 16-17}
      cht: LN
      vs: {left: 12, right: 88}
      obr: A
      stl: AA
      sac: AA
      hit and run: 2
      outfield arm: T3
      cd: {CF: 4, LF: 4}
      e: {CF: 1, LF: +1}
  - name: Teo Vandermeer
    bats: R
    positions: [2B, SS]
    card:
      bat: {1bf: 11, 1b7: 12-15, 1b8: 16-18, 1b9: 21-23, 2b7: 24-25, 2b8: 26-27, 2b9: 28-31, 3b8: 32, hr: 33-34, deep: 35-36, k: 37-48, w: 51-55, hbp: 56, out: 57-88}
      bd: {2b: 11-16, hr: 17-22}
      cht: RN
      vs: {left: --, right: --}
      obr: B
      stl: B
      sac: BB
      hit and run: 1
      cd: {2B: 3, SS: 2}
      e: {2B: 2, SS: +2}
  - name: Gus Halloran
    bats: L
    positions: [RF]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, 2b7: 23-24, 2b8: 25-26, 2b9: 27-28, 3b8: 31, hr: 32-36, deep: 37-38, k: 41-55, w: 56-65, hbp: 66-67, out: 68-88}
      bd: {2b: 11-16, hr: 17-28}
      cht: LP
      vs: {left: 13, right: 87}
      obr: C
      stl: C
      sac: DD
      hit and run: 1
      outfield arm: T5
      cd: {RF: 4}
      e: {RF: 2}
  - name: Ike Brannock
    bats: R
    positions: [1B]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-17, 2b7: 18-21, 2b8: 22-23, 2b9: 24-25, hr: 26-34, deep: 35-36, k: 37-62, w: 63-72, hbp: 73, out: 74-88}
      bd: {2b: 11-16, hr: 17-34}
      cht: RP
      vs: {left: 87, right: 12}
      obr: E
      stl: E
      sac: DD
      hit and run: 0
      cd: {1B: 2}
      e: {1B: 2}
  - name: Nico Salcedo
    bats: S
    positions: [3B, 1B]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: SN
      vs: {left: --, right: --}
      obr: C
      stl: D
      sac: CC
      hit and run: 0
      cd: {3B: 3, 1B: 2}
      e: {3B: 4, 1B: +1}
  - name: Walt Pruitt
    bats: L
    positions: [DH, 1B]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-17, 2b7: 18-21, 2b8: 22-23, 2b9: 24-25, hr: 26-34, deep: 35-36, k: 37-62, w: 63-72, hbp: 73, out: 74-88}
      bd: {2b: 11-16, hr: 17-34}
      cht: LP
      vs: {left: 12, right: 88}
      obr: D
      stl: E
      sac: DD
      hit and run: 0
      cd: {1B: 1}
      e: {1B: 4}
  - name: Jody Kessler
    bats: R
    positions: [LF]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: RN
      vs: {left: 88, right: 11}
      obr: C
      stl: C
      sac: DD
      hit and run: 0
      outfield arm: T2
      cd: {LF: 2}
      e: {LF: 2}
  - name: Abe Lindqvist
    bats: R
    positions: [C]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: RN
      vs: {left: --, right: --}
      obr: E
      stl: E
      sac: CC
      hit and run: 0
      catcher arm: TA
      cd: {C: 4}
      e: {C: 1}
  - name: Sonny Maravich
    bats: S
    positions: [SS, 2B]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: SN
      vs: {left: --, right: --}
      obr: B
      stl: B
      sac: AA
      hit and run: 1
      cd: {SS: 5, 2B: 4}
      e: {SS: 3, 2B: +0}
  - name: Lou Tabor
    bats: L
    positions: [C]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-16, 1b9: 17-21, 2b7: 22, 2b8: 23-24, 2b9: 25-26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: LN
      vs: {left: 12, right: 88}
      obr: E
      stl: E
      sac: CC
      hit and run: 0
      catcher arm: TC
      cd: {C: 2}
      e: {C: 2}
  - name: Kit Fennimore
    bats: S
    positions: [CF, LF, RF]
    card:
      bat: {1bf: 11-12, 1b7: 13-16, 1b8: 17-22, 1b9: 23-25, 2b7: 26-27, 2b8: 28-31, 2b9: 32, 3b8: 33, hr: 34, deep: 35, k: 36-46, w: 47-54, hbp: 55, out: 56-88}
      bd: {2b: 11-15, hr: 16-17}
      cht: SN
      vs: {left: --, right: --}
      obr: A
      stl: A
      sac: BB
      hit and run: 1
      outfield arm: T3
      cd: {CF: 3, LF: 3, RF: 3}
      e: {CF: 2, LF: +0, RF: +1}
  - name: Ossie Crane
    bats: R
    positions: [SS, 2B, 3B]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: RN
      vs: {left: --, right: --}
      obr: B
      stl: C
      sac: BB
      hit and run: 1
      cd: {SS: 3, 2B: 3, 3B: 3}
      e: {SS: 4, 2B: +0, 3B: +1}
  - name: Dell Hartigan
    bats: R
    positions: [1B, RF]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: RP
      vs: {left: 87, right: 11}
      obr: D
      stl: D
      sac: DD
      hit and run: 0
      outfield arm: T3
      cd: {1B: 3, RF: 2}
      e: {1B: 3, RF: +1}
  - name: Milo Stroud
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-41, w: 42-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-7
      sr: 14
      rr: 5
      ip: {start: 5.6, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Ben Achterberg
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-13, 1b8: 14-16, 1b9: 17-21, bk: 22, k: 23-42, w: 43-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-8
      sr: 15
      rr: 5
      ip: {start: 6.1, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Cy Dunleavy
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-38, w: 41-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 4-7
      sr: 13
      rr: 5
      ip: {start: 5.2, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Paco Irizarry
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-23, bk: 24, k: 25-38, w: 41-46, wp: 47, cd-c: 48-51, out: 52-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-6
      sr: 12
      rr: 6
      ip: {start: 4.8, relief: 2.3}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Hal Whitlock
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-38, w: 41-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 4-7
      sr: 8
      rr: 6
      ip: {start: 3.0, relief: 1.8}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Otis Renner
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-41, w: 42-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-7
      sr: 4
      rr: 4
      ip: {start: 1.0, relief: 1.2}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Van Sorrell
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-23, bk: 24, k: 25-38, w: 41-46, wp: 47, cd-c: 48-51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-6
      sr: 5
      rr: 5
      ip: {start: 1.5, relief: 1.4}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Ezra Malloy
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-13, 1b8: 14-16, 1b9: 17-21, bk: 22, k: 23-42, w: 43-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-8
      sr: 3
      rr: 3
      ip: {start: 1.0, relief: 1.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Jun Takeda
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-18, bk: 21, k: 22-43, w: 44-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-9
      sr: 3
      rr: 3
      ip: {start: 1.0, relief: 0.9}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
