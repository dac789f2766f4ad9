version: 1
ruleset: baseball-classics
name: Mill Road Nine
short: Millers
pitcher: Jo Ten
habits:
  relievers: 1.5
  league_complete_games: 0.25
lineup:
  José No: C
  Ada Two: 1B
  Bea Three: 2B
  Cal Four: 3B
  Dee Five: SS
  Eve Six: LF
  Fay Seven: CF
  Gil Eight: RF
  Hal Nine: DH
players:
  - name: José No
    bats: left
    positions: [C, 1B]
    card:
      run: Green
      bat:
        7: [Double]
        10: groundout*
  - name: Ada Two
    habits:
      steals: 0.125
      pinch_runs: 0.2
  - name: Bea Three
  - name: Cal Four
  - name: Dee Five
  - name: Eve Six
  - name: Fay Seven
  - name: Gil Eight
  - name: Hal Nine
  - {name: Jo Ten, throws: L, positions: P}
