# A made-up team with made-up cards.
version: 1
ruleset: statis-pro
name: Prairie Junction Signals
short: Signals
origin: house
pitcher: Sal Quintero
rotation: [Sal Quintero, Drew Falkner, Amos Kirkby, Lev Mirsky]
lineup:
  Lonnie Abara: SS
  Eli Prochaska: LF
  Marco Delacroix: CF
  Boone Tillery: 1B
  Russ Yamada: DH
  Clay Oduya: RF
  Finn Gallardo: 3B
  Hub Wexler: C
  Ari Castellan: 2B
players:
  - name: Lonnie Abara
    bats: R
    positions: [SS]
    card:
      bat: {1bf: 11-12, 1b7: 13-15, 1b8: 16-18, 1b9: 21-23, 2b7: 24-25, 2b8: 26-27, 2b9: 28-31, 3b8: 32, hr: 33-34, deep: 35-36, k: 37-48, w: 51-55, hbp: 56, out: 57-88}
      bd: {2b: 11-16, hr: 17-22}
      cht: RN
      vs: {left: 88, right: 11}
      obr: A
      stl: A
      sac: BB
      hit and run: 1
      cd: {SS: 4}
      e: {SS: 3}
  - name: Eli Prochaska
    bats: L
    positions: [LF, CF]
    card:
      bat: {1bf: 11, 1b7: 12-15, 1b8: 16-21, 1b9: 22-25, 2b7: 26, 2b8: 27-28, 2b9: 31-32, 3b8: 33, hr: 34, deep: 35, k: 36-46, w: 47-54, hbp: 55, out: 56-88}
      bd: {2b: 11-15, hr: 16-17}
      cht: LN
      vs: {left: 12, right: 88}
      obr: B
      stl: B
      sac: AA
      hit and run: 2
      outfield arm: T2
      cd: {LF: 3, CF: 2}
      e: {LF: 1, CF: +1}
  - name: Marco Delacroix
    bats: S
    positions: [CF]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, 2b7: 23-24, 2b8: 25-26, 2b9: 27-28, 3b8: 31, hr: 32-36, deep: 37-38, k: 41-55, w: 56-65, hbp: 66-67, out: 68-88}
      bd: {2b: 11-16, hr: 17-28}
      cht: SP
      vs: {left: --, right: --}
      obr: B
      stl: B
      sac: DD
      hit and run: 1
      outfield arm: T4
      cd: {CF: 4}
      e: {CF: 2}
  - name: Boone Tillery
    bats: L
    positions: [1B]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-17, 2b7: 18-21, 2b8: 22-23, 2b9: 24-25, hr: 26-34, deep: 35-36, k: 37-62, w: 63-72, hbp: 73, out: 74-88}
      bd: {2b: 11-16, hr: 17-34}
      cht: LP
      vs: {left: 14, right: 86}
      obr: D
      stl: E
      sac: DD
      hit and run: 0
      cd: {1B: 4}
      e: {1B: 1}
  - name: Russ Yamada
    bats: R
    positions: [DH, LF]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-17, 2b7: 18-21, 2b8: 22-23, 2b9: 24-25, hr: 26-34, deep: 35-36, k: 37-62, w: 63-72, hbp: 73, out: 74-88}
      bd: {2b: 11-16, hr: 17-34}
      cht: RP
      vs: {left: 86, right: 12}
      obr: E
      stl: E
      sac: DD
      hit and run: 0
      outfield arm: T2
      cd: {LF: 1}
      e: {LF: 4}
  - name: Clay Oduya
    bats: R
    positions: [RF]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: RP
      vs: {left: --, right: --}
      obr: C
      stl: C
      sac: DD
      hit and run: 0
      outfield arm: T4
      cd: {RF: 3}
      e: {RF: 2}
  - name: Finn Gallardo
    bats: L
    positions: [3B]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-16, 1b9: 17-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: LN
      vs: {left: 11, right: 88}
      obr: C
      stl: D
      sac: CC
      hit and run: 0
      cd: {3B: 4}
      e: {3B: 3}
  - name: Hub Wexler
    bats: R
    positions: [C]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: RN
      vs: {left: 88, right: 11}
      obr: E
      stl: E
      sac: CC
      hit and run: 0
      catcher arm: TB
      cd: {C: 3}
      e: {C: 1}
  - name: Ari Castellan
    bats: S
    positions: [2B, SS]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: SN
      vs: {left: --, right: --}
      obr: B
      stl: C
      sac: AA
      hit and run: 1
      cd: {2B: 4, SS: 3}
      e: {2B: 2, SS: +2}
  - name: Ned Sokolov
    bats: R
    positions: [C]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: RN
      vs: {left: --, right: --}
      obr: D
      stl: E
      sac: BB
      hit and run: 0
      catcher arm: TB
      cd: {C: 3}
      e: {C: 2}
  - name: Tavi Moreau
    bats: L
    positions: [CF, LF, RF]
    card:
      bat: {1bf: 11-12, 1b7: 13-15, 1b8: 16-21, 1b9: 22-25, 2b7: 26, 2b8: 27-28, 2b9: 31-32, 3b8: 33, hr: 34, deep: 35, k: 36-46, w: 47-54, hbp: 55, out: 56-88}
      bd: {2b: 11-15, hr: 16-17}
      cht: LN
      vs: {left: 12, right: 88}
      obr: A
      stl: AA
      sac: BB
      hit and run: 1
      outfield arm: T3
      cd: {CF: 3, LF: 4, RF: 3}
      e: {CF: 2, LF: +0, RF: +0}
  - name: Wick Landry
    bats: R
    positions: [2B, 3B, SS]
    card:
      bat: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26, hr: 27-28, deep: 31-32, k: 33-54, w: 55-58, hbp: 61, out: 62-88}
      bd: {2b: 11-15, hr: 16-21}
      cht: RN
      vs: {left: --, right: --}
      obr: C
      stl: C
      sac: BB
      hit and run: 1
      cd: {2B: 3, 3B: 3, SS: 2}
      e: {2B: 3, 3B: +1, SS: +2}
  - name: Burl Hennessy
    bats: L
    positions: [1B, 3B]
    card:
      bat: {1bf: 11, 1b7: 12-13, 1b8: 14-16, 1b9: 17-21, 2b7: 22-23, 2b8: 24-25, 2b9: 26-27, hr: 28-33, deep: 34-35, k: 36-54, w: 55-61, hbp: 62-63, out: 64-88}
      bd: {2b: 11-16, hr: 17-26}
      cht: LP
      vs: {left: 13, right: 88}
      obr: D
      stl: E
      sac: DD
      hit and run: 0
      cd: {1B: 2, 3B: 1}
      e: {1B: 3, 3B: +3}
  - name: Sal Quintero
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-41, w: 42-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-7
      sr: 14
      rr: 5
      ip: {start: 5.8, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Drew Falkner
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, bk: 22, k: 23-42, w: 43-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-8
      sr: 15
      rr: 5
      ip: {start: 5.9, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Amos Kirkby
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-38, w: 41-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 4-7
      sr: 13
      rr: 5
      ip: {start: 5.3, relief: 2.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Lev Mirsky
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-15, 1b8: 16-18, 1b9: 21-23, bk: 24, k: 25-37, w: 38-46, wp: 47, cd-c: 48-51, out: 52-88}
      bat: {1b: 11-16, 2b: 17, k: 18-48, w: 51, out: 52-88}
      pb: 2-5
      sr: 11
      rr: 6
      ip: {start: 4.6, relief: 2.4}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Roy Ballentine
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-22, bk: 23, k: 24-38, w: 41-46, wp: 47, cd-c: 48, out: 51-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 4-7
      sr: 8
      rr: 6
      ip: {start: 3.0, relief: 1.9}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Chet Novak
    throws: R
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
  - name: Dario Pell
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-15, 1b8: 16-18, 1b9: 21-23, bk: 24, k: 25-38, w: 41-46, wp: 47, cd-c: 48-51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-6
      sr: 5
      rr: 5
      ip: {start: 1.5, relief: 1.3}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Sid Everhart
    throws: L
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-14, 1b8: 15-17, 1b9: 18-21, bk: 22, k: 23-42, w: 43-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-8
      sr: 3
      rr: 3
      ip: {start: 1.0, relief: 1.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
  - name: Knox Adeyemi
    throws: R
    positions: [P]
    card:
      pitch: {1bf: 11, 1b7: 12-13, 1b8: 14-15, 1b9: 16-18, bk: 21, k: 22-43, w: 44-47, wp: 48, cd-c: 51, out: 52-88}
      bat: {1b: 11-13, k: 14-48, w: 51, out: 52-88}
      pb: 2-9
      sr: 3
      rr: 3
      ip: {start: 1.0, relief: 1.0}
      obr: E
      stl: E
      cd: {P: 3}
      e: {P: 3}
