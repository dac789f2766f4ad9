# A made-up team with made-up cards.
version: 1
ruleset: baseball-classics
name: Harbor Herons
short: Herons
origin: house
pitcher: Eli Castell
rotation: [Eli Castell, Jon Mabry, Wade Ennis, Hugh Tierney, Ned Sorley]
lineup:
  Milo Okafor: CF
  Teo Vance: 2B
  Ray Delacruz: RF
  Gus Brandt: 1B
  Hal Whitlock: DH
  Ike Moreno: 3B
  Sam Tanaka: LF
  Walt Pruitt: C
  Nico Ferris: SS
players:
  - name: Milo Okafor
    bats: L
    throws: R
    positions: [CF]
    card:
      bunt: green
      steal: green
      run: green
      field: {CF: green}
      bat: {
        3: Home Run, 4: Flyout, 5: Flyout, 6: Lineout, 7: "[Double]", 8: Double Play,
        9: Groundout, 10: Single, 11: Single, 12: Walk, 13: Strikeout, 14: Groundout*,
        15: "[Triple]", 16: (Flyout), 17: Flyout*, 18: Double}
  - name: Teo Vance
    bats: S
    throws: R
    positions: [2B]
    card:
      bunt: green
      steal: yellow
      run: green
      field: {2B: yellow}
      bat: {
        3: (Flyout), 4: Lineout, 5: Walk, 6: Single, 7: Double, 8: Single,
        9: Double Play, 10: Flyout, 11: Single, 12: Groundout, 13: Groundout*, 14: Strikeout,
        15: Walk, 16: Popout, 17: Home Run, 18: Triple}
  - name: Ray Delacruz
    bats: R
    throws: R
    positions: [RF]
    card:
      bunt: blue
      steal: yellow
      run: yellow
      field: {RF: yellow}
      bat: {
        3: Triple, 4: Walk, 5: Popout, 6: Double Play, 7: Double, 8: Single,
        9: Single, 10: Strikeout, 11: Walk, 12: Flyout, 13: Groundout, 14: Home Run,
        15: Groundout*, 16: Lineout, 17: (Flyout), 18: Double}
  - name: Gus Brandt
    bats: L
    throws: R
    positions: [1B]
    card:
      bunt: red
      steal: red
      run: red
      field: {1B: blue}
      bat: {
        3: Single, 4: (Flyout), 5: Lineout, 6: Groundout*, 7: "[Double]", 8: Groundout,
        9: Strikeout, 10: Strikeout, 11: Single, 12: Walk, 13: Home Run, 14: Flyout,
        15: Double Play, 16: Double, 17: (Flyout), 18: Walk}
  - name: Hal Whitlock
    bats: R
    throws: R
    positions: [DH]
    card:
      bunt: red
      steal: red
      run: red
      bat: {
        3: Walk, 4: Lineout, 5: "[Double]", 6: Groundout*, 7: Groundout, 8: "[Home Run]",
        9: Walk, 10: Strikeout, 11: Single, 12: Strikeout, 13: "[Home Run]", 14: Double Play,
        15: Double, 16: (Flyout), 17: Popout, 18: Single}
  - name: Ike Moreno
    bats: R
    throws: R
    positions: [3B]
    card:
      bunt: blue
      steal: blue
      run: blue
      field: {3B: yellow}
      bat: {
        3: Home Run, 4: (Flyout), 5: Home Run, 6: Walk, 7: Double, 8: Single,
        9: Double Play, 10: Strikeout, 11: Groundout, 12: Flyout, 13: Single, 14: Groundout*,
        15: Popout, 16: Walk, 17: Walk, 18: Strikeout}
  - name: Sam Tanaka
    bats: L
    throws: R
    positions: [LF]
    card:
      bunt: yellow
      steal: blue
      run: yellow
      field: {LF: yellow}
      bat: {
        3: Double, 4: (Flyout), 5: Lineout, 6: Popout, 7: Walk, 8: Single,
        9: Double Play, 10: Groundout, 11: Strikeout, 12: Flyout, 13: Single, 14: Groundout*,
        15: Double, 16: Home Run, 17: Walk, 18: Double}
  - name: Walt Pruitt
    bats: R
    throws: R
    positions: [C]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {C: green}
      bat: {
        3: Triple, 4: Strikeout, 5: Single, 6: Lineout, 7: Walk, 8: Groundout*,
        9: Groundout, 10: Strikeout, 11: Single, 12: Flyout, 13: Double Play, 14: Popout,
        15: (Flyout), 16: Double, 17: Strikeout, 18: Home Run}
  - name: Nico Ferris
    bats: R
    throws: R
    positions: [SS]
    card:
      bunt: green
      steal: yellow
      run: yellow
      field: {SS: green}
      bat: {
        3: Home Run, 4: Walk, 5: Strikeout, 6: Walk, 7: (Flyout), 8: Groundout*,
        9: Groundout, 10: Single, 11: Strikeout, 12: Flyout, 13: Double Play, 14: "[Double]",
        15: Lineout, 16: Single, 17: Popout, 18: Triple}
  - name: Abe Kessler
    bats: L
    throws: R
    positions: [C]
    card:
      bunt: blue
      steal: red
      run: red
      field: {C: blue}
      bat: {
        3: Strikeout, 4: Flyout, 5: Double, 6: Lineout, 7: Single, 8: Walk,
        9: Groundout, 10: Strikeout, 11: Single, 12: Double Play, 13: Groundout*, 14: "[Home Run]",
        15: "[Double]", 16: (Flyout), 17: "[Double]", 18: Strikeout}
  - name: Lou Amado
    bats: S
    throws: R
    positions: [SS, 2B, 3B]
    card:
      bunt: green
      steal: green
      run: green
      field: {SS: yellow, 2B: green, 3B: yellow}
      bat: {
        3: Home Run, 4: Strikeout, 5: Lineout, 6: (Flyout), 7: Walk, 8: Groundout*,
        9: Flyout, 10: Groundout, 11: Strikeout, 12: Single, 13: Double Play, 14: "[Double]",
        15: Single, 16: Flyout*, 17: Strikeout, 18: Triple}
  - name: Cy Hollis
    bats: R
    throws: R
    positions: [LF, CF, RF]
    card:
      bunt: yellow
      steal: green
      run: green
      field: {LF: green, CF: yellow, RF: green}
      bat: {
        3: Home Run, 4: Flyout*, 5: (Flyout), 6: Flyout, 7: Strikeout, 8: "[Double]",
        9: Walk, 10: Single, 11: Single, 12: Groundout, 13: Double Play, 14: Groundout*,
        15: "[Triple]", 16: Lineout, 17: (Flyout), 18: Strikeout}
  - name: Ben Rourke
    bats: L
    throws: R
    positions: [1B, RF]
    card:
      bunt: red
      steal: red
      run: blue
      field: {1B: yellow, RF: blue}
      bat: {
        3: Single, 4: Walk, 5: (Flyout), 6: Groundout*, 7: Groundout, 8: "[Home Run]",
        9: "[Double]", 10: Strikeout, 11: Single, 12: Strikeout, 13: Walk, 14: Double Play,
        15: "[Home Run]", 16: Lineout, 17: Home Run, 18: Walk}
  - name: Eli Castell
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: yellow}
      role: starter
      ipg: 8 1/3
      batting card: pitcher-2a
      pitch: {
        3: Walk, 4: Strikeout, 5: (Flyout), 6: Popout, 7: "[Double]", 8: Double Play,
        9: Strikeout, 10: Strikeout, 11: Single, 12: Flyout, 13: Groundout, 14: Groundout*,
        15: Walk, 16: Strikeout, 17: Home Run, 18: Single}
  - name: Jon Mabry
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: green}
      role: starter
      ipg: 7 2/3
      batting card: pitcher-1a
      pitch: {
        3: Single, 4: Home Run, 5: Single, 6: Double, 7: Walk, 8: Groundout*,
        9: Groundout, 10: Strikeout, 11: Single, 12: Flyout, 13: Double Play, 14: Strikeout,
        15: Popout, 16: Lineout, 17: (Flyout), 18: Walk}
  - name: Wade Ennis
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: yellow}
      role: starter
      ipg: 7 1/3
      batting card: pitcher-2a
      pitch: {
        3: Double, 4: (Flyout), 5: Single, 6: Strikeout, 7: Walk, 8: Groundout*,
        9: Flyout, 10: Single, 11: Strikeout, 12: Groundout, 13: Double Play, 14: "[Double]",
        15: Popout, 16: "[Home Run]", 17: Lineout, 18: Home Run}
  - name: Hugh Tierney
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: yellow}
      role: starting-relief
      ipg: 6 2/3
      batting card: pitcher-2b
      pitch: {
        3: Walk, 4: Home Run, 5: Lineout, 6: Double, 7: Single, 8: Double Play,
        9: Groundout, 10: Flyout, 11: Strikeout, 12: Single, 13: Groundout*, 14: Walk,
        15: Popout, 16: Strikeout, 17: (Flyout), 18: Single}
  - name: Ned Sorley
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: blue}
      role: starting-relief
      ipg: 6
      batting card: pitcher-2a
      pitch: {
        3: Double, 4: (Flyout), 5: "[Double]", 6: Single, 7: Groundout*, 8: Double Play,
        9: Flyout, 10: Strikeout, 11: Single, 12: Groundout, 13: Walk, 14: "[Home Run]",
        15: Popout, 16: Double, 17: Single, 18: (Flyout)}
  - name: Vic Lindo
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: yellow}
      role: relief-starting
      ipg: 3 1/3
      batting card: pitcher-1a
      pitch: {
        3: Walk, 4: Home Run, 5: Walk, 6: Groundout*, 7: Groundout, 8: Strikeout,
        9: Flyout, 10: Single, 11: Strikeout, 12: Walk, 13: "[Double]", 14: Double Play,
        15: Popout, 16: Single, 17: (Flyout), 18: Home Run}
  - name: Kit Yarrow
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: red
      steal: red
      run: red
      field: {P: yellow}
      role: reliever
      ipg: 1 2/3
      batting card: pitcher-2b
      pitch: {
        3: Single, 4: Strikeout, 5: (Flyout), 6: Strikeout, 7: Groundout*, 8: Double Play,
        9: Groundout, 10: Strikeout, 11: Single, 12: Flyout, 13: "[Double]", 14: Walk,
        15: Popout, 16: Single, 17: Home Run, 18: Walk}
  - name: Otto Quill
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: red
      steal: red
      run: red
      field: {P: blue}
      role: reliever
      ipg: 1 1/3
      batting card: pitcher-2b
      pitch: {
        3: Flyout*, 4: Home Run, 5: (Flyout), 6: Walk, 7: Groundout*, 8: Groundout,
        9: Single, 10: Strikeout, 11: Strikeout, 12: Flyout, 13: Double Play, 14: "[Double]",
        15: Popout, 16: Strikeout, 17: Single, 18: Walk}
