# A made-up team with made-up cards.
version: 1
ruleset: baseball-classics
name: Summit Foxes
short: Foxes
origin: house
pitcher: Cal Winslow
rotation: [Cal Winslow, Dom Petrak, Joel Ashby, Russ Kimura, Art Gilroy]
lineup:
  Dex Marlow: SS
  Arlo Nakai: LF
  Bo Trevino: 1B
  Hank Ostrow: 3B
  Wes Calder: RF
  Moe Dunbar: DH
  Rafe Iglesia: CF
  Tom Bexley: C
  Pip Lanier: 2B
players:
  - name: Dex Marlow
    bats: S
    throws: R
    positions: [SS]
    card:
      bunt: green
      steal: green
      run: green
      field: {SS: yellow}
      bat: {
        3: Strikeout, 4: Flyout*, 5: Triple, 6: Double Play, 7: Strikeout, 8: "[Double]",
        9: Walk, 10: Single, 11: Single, 12: Groundout, 13: Flyout, 14: Groundout*,
        15: Lineout, 16: (Flyout), 17: Double Play, 18: Home Run}
  - name: Arlo Nakai
    bats: L
    throws: R
    positions: [LF]
    card:
      bunt: yellow
      steal: yellow
      run: yellow
      field: {LF: yellow}
      bat: {
        3: Triple, 4: Home Run, 5: Lineout, 6: (Flyout), 7: Groundout*, 8: Groundout,
        9: Flyout, 10: Single, 11: "[Double]", 12: Single, 13: Double Play, 14: Walk,
        15: Strikeout, 16: Single, 17: Strikeout, 18: Walk}
  - name: Bo Trevino
    bats: L
    throws: R
    positions: [1B]
    card:
      bunt: red
      steal: blue
      run: blue
      field: {1B: yellow}
      bat: {
        3: Triple, 4: Walk, 5: Lineout, 6: Groundout*, 7: Double, 8: Single,
        9: Groundout, 10: Strikeout, 11: Walk, 12: Single, 13: Flyout, 14: Home Run,
        15: Double Play, 16: Popout, 17: (Flyout), 18: Double}
  - name: Hank Ostrow
    bats: R
    throws: R
    positions: [3B]
    card:
      bunt: red
      steal: red
      run: blue
      field: {3B: blue}
      bat: {
        3: Single, 4: Home Run, 5: Lineout, 6: Double Play, 7: Groundout, 8: Strikeout,
        9: "[Double]", 10: Strikeout, 11: Single, 12: Walk, 13: Flyout, 14: Home Run,
        15: Groundout*, 16: (Flyout), 17: Strikeout, 18: Home Run}
  - name: Wes Calder
    bats: L
    throws: R
    positions: [RF]
    card:
      bunt: blue
      steal: yellow
      run: yellow
      field: {RF: yellow}
      bat: {
        3: Home Run, 4: Single, 5: Walk, 6: Lineout, 7: Groundout*, 8: Double Play,
        9: Single, 10: "[Double]", 11: Strikeout, 12: Flyout, 13: Groundout, 14: Walk,
        15: Single, 16: Home Run, 17: Single, 18: Strikeout}
  - name: Moe Dunbar
    bats: R
    throws: R
    positions: [DH]
    card:
      bunt: red
      steal: red
      run: red
      bat: {
        3: Triple, 4: Single, 5: (Flyout), 6: Popout, 7: Double, 8: Groundout*,
        9: Groundout, 10: Single, 11: Strikeout, 12: Double Play, 13: Walk, 14: "[Home Run]",
        15: Single, 16: Lineout, 17: Flyout, 18: Strikeout}
  - name: Rafe Iglesia
    bats: R
    throws: R
    positions: [CF]
    card:
      bunt: yellow
      steal: green
      run: green
      field: {CF: green}
      bat: {
        3: Strikeout, 4: Lineout, 5: Home Run, 6: Double, 7: Groundout*, 8: Walk,
        9: Groundout, 10: Single, 11: Strikeout, 12: Flyout, 13: Double Play, 14: Single,
        15: Popout, 16: (Flyout), 17: Double, 18: Home Run}
  - name: Tom Bexley
    bats: R
    throws: R
    positions: [C]
    card:
      bunt: blue
      steal: red
      run: red
      field: {C: yellow}
      bat: {
        3: Flyout*, 4: Lineout, 5: Popout, 6: Groundout*, 7: Flyout, 8: Groundout,
        9: Single, 10: Walk, 11: Strikeout, 12: Strikeout, 13: Home Run, 14: Double,
        15: Double Play, 16: (Flyout), 17: Single, 18: Lineout}
  - name: Pip Lanier
    bats: S
    throws: R
    positions: [2B]
    card:
      bunt: green
      steal: blue
      run: yellow
      field: {2B: yellow}
      bat: {
        3: Triple, 4: (Flyout), 5: Strikeout, 6: Lineout, 7: Popout, 8: Single,
        9: Flyout, 10: Strikeout, 11: Groundout, 12: Double Play, 13: Groundout*, 14: Single,
        15: Walk, 16: Double, 17: Walk, 18: Home Run}
  - name: Zeke Harmon
    bats: R
    throws: R
    positions: [C]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {C: green}
      bat: {
        3: Home Run, 4: Flyout*, 5: Strikeout, 6: Single, 7: Walk, 8: Groundout*,
        9: Single, 10: Flyout, 11: Strikeout, 12: Groundout, 13: Double Play, 14: "[Double]",
        15: Lineout, 16: (Flyout), 17: (Flyout), 18: Triple}
  - name: Al Sato
    bats: R
    throws: R
    positions: [2B, SS, 3B]
    card:
      bunt: green
      steal: blue
      run: yellow
      field: {2B: green, SS: yellow, 3B: yellow}
      bat: {
        3: Strikeout, 4: Walk, 5: Single, 6: (Flyout), 7: Groundout*, 8: Double Play,
        9: Single, 10: "[Double]", 11: Single, 12: Groundout, 13: Flyout, 14: Walk,
        15: Strikeout, 16: Lineout, 17: Home Run, 18: Triple}
  - name: Finn Adeyemi
    bats: L
    throws: R
    positions: [CF, LF, RF]
    card:
      bunt: yellow
      steal: green
      run: green
      field: {CF: yellow, LF: green, RF: yellow}
      bat: {
        3: Strikeout, 4: Flyout*, 5: Triple, 6: Groundout*, 7: Double Play, 8: Flyout,
        9: Groundout, 10: Single, 11: Single, 12: Walk, 13: "[Double]", 14: Strikeout,
        15: (Flyout), 16: Lineout, 17: Lineout, 18: Home Run}
  - name: Roy Stamper
    bats: R
    throws: R
    positions: [1B, LF]
    card:
      bunt: red
      steal: red
      run: red
      field: {1B: blue, LF: red}
      bat: {
        3: Single, 4: Flyout*, 5: Lineout, 6: Groundout*, 7: Flyout, 8: "[Double]",
        9: Strikeout, 10: Strikeout, 11: Single, 12: Walk, 13: Home Run, 14: Groundout,
        15: Double Play, 16: (Flyout), 17: Double, 18: Walk}
  - name: Cal Winslow
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: blue}
      role: starter
      ipg: 8
      batting card: pitcher-2b
      pitch: {
        3: Strikeout, 4: Home Run, 5: Strikeout, 6: (Flyout), 7: Popout, 8: Groundout,
        9: Strikeout, 10: Single, 11: Strikeout, 12: Flyout, 13: Double Play, 14: Groundout*,
        15: Walk, 16: Double, 17: Lineout, 18: Walk}
  - name: Dom Petrak
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: yellow}
      role: starter
      ipg: 7 1/3
      batting card: pitcher-2a
      pitch: {
        3: Double, 4: (Flyout), 5: Double, 6: Strikeout, 7: Walk, 8: Groundout*,
        9: Flyout, 10: Groundout, 11: Strikeout, 12: Double Play, 13: Single, 14: Single,
        15: "[Home Run]", 16: Popout, 17: Strikeout, 18: Double}
  - name: Joel Ashby
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: green}
      role: starter
      ipg: 7
      batting card: pitcher-1a
      pitch: {
        3: Single, 4: Home Run, 5: (Flyout), 6: Single, 7: Strikeout, 8: Groundout*,
        9: Groundout, 10: Strikeout, 11: Single, 12: Flyout, 13: Double Play, 14: Walk,
        15: "[Double]", 16: Popout, 17: Lineout, 18: Double}
  - name: Russ Kimura
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: blue}
      role: starting-relief
      ipg: 6 1/3
      batting card: pitcher-2a
      pitch: {
        3: Home Run, 4: Walk, 5: "[Home Run]", 6: Popout, 7: Groundout*, 8: Single,
        9: Strikeout, 10: Groundout, 11: Flyout, 12: Single, 13: Double Play, 14: Walk,
        15: Double, 16: Strikeout, 17: (Flyout), 18: Lineout}
  - name: Art Gilroy
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: yellow
      steal: red
      run: red
      field: {P: yellow}
      role: starting-relief
      ipg: 5 2/3
      batting card: pitcher-2a
      pitch: {
        3: (Flyout), 4: Groundout*, 5: Home Run, 6: Popout, 7: Double Play, 8: "[Double]",
        9: Single, 10: Strikeout, 11: Groundout, 12: Flyout, 13: Walk, 14: Single,
        15: Groundout*, 16: (Flyout), 17: Flyout*, 18: Triple}
  - name: Len Baptiste
    bats: L
    throws: L
    positions: [P]
    card:
      bunt: blue
      steal: red
      run: red
      field: {P: green}
      role: relief-starting
      ipg: 3
      batting card: pitcher-2a
      pitch: {
        3: Home Run, 4: Home Run, 5: Single, 6: Popout, 7: Double Play, 8: Groundout,
        9: Strikeout, 10: Single, 11: Walk, 12: Strikeout, 13: Flyout, 14: Groundout*,
        15: Double, 16: Walk, 17: (Flyout), 18: Home Run}
  - name: Max Thorne
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: red
      steal: red
      run: red
      field: {P: blue}
      role: reliever
      ipg: 2
      batting card: pitcher-2b
      pitch: {
        3: Walk, 4: Lineout, 5: Popout, 6: Single, 7: Walk, 8: Groundout*,
        9: Single, 10: Strikeout, 11: Groundout, 12: Flyout, 13: Double Play, 14: Strikeout,
        15: Double, 16: (Flyout), 17: Home Run, 18: Home Run}
  - name: Sid Varga
    bats: R
    throws: R
    positions: [P]
    card:
      bunt: red
      steal: red
      run: red
      field: {P: yellow}
      role: reliever
      ipg: 1 1/3
      batting card: pitcher-2a
      pitch: {
        3: Strikeout, 4: Popout, 5: Strikeout, 6: (Flyout), 7: Groundout*, 8: Groundout,
        9: Strikeout, 10: Strikeout, 11: Single, 12: Flyout, 13: Double Play, 14: "[Double]",
        15: Walk, 16: Popout, 17: Home Run, 18: Walk}
