version: 1
ruleset: baseball-classics
name: Mill Road Nine
id: nine
origin: owner
pitcher: Jo Ten
rotation:
- Jo Ten
lineup:
  b1: C
  ada-one: 1B
  Bea Three: 2B
  Cal Four: 3B
  Dee Five: SS
  Eve Six: LF
  Fay Seven: CF
  Gil Eight: RF
  Jo Ten: P
players:
- name: Ada One
  id: b1
  origin: house
  card:
    run: green
    bat 7: '[Double]'
  owned:
  - bat 7
- name: Ada One
- name: Bea Three
- name: Cal Four
- name: Dee Five
- name: Eve Six
- name: Fay Seven
- name: Gil Eight
- name: Jo Ten
  id: p0
  positions:
  - P
