- name: Encounters
  roll: 2d6
  rows:
    - {roll: 2-6, result: Dripping water}
    - {roll: 7-10, result: "1d4 [[Cellar Imp|cellar imps]]"}
    - {roll: 11-12, result: A lost cat}
