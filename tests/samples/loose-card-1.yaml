version: 1
ruleset: statis-pro
origin: owner
cards:
- name: Pitcher batting 1
  card:
    bat k: 11-68
    bat out: 71-88
    cht: P
