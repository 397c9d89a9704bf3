- name: Weapon Ranges
  columns: [Distance, Attack roll]
  rows:
    - [Up to short range, "+1"]
    - [Up to medium range, No change]
    - [Up to long range, "-2"]
  source: Weapons
