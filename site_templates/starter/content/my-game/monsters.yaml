- name: Cellar Imp
  level: 2
  hp: 9
  attack: 2d6+3
  skills:
    - {link: Spark, level: 2}
  loot:
    roll: 1d6
    rows:
      - {roll: 1-4, result: Nothing}
      - {roll: 5-6, result: 2d6 copper coins}
