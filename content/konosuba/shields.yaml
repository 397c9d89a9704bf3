- name: Round shield
  level: 1
  weight: 2
  phys_def: +3
  mag_def: 0
  action_mod: -1
  slot: One
  value: 100
  classes: [Warrior, Priest, Thief]
  source: pp. 188-189

- name: Kite shield
  level: 2
  weight: 2
  phys_def: +4
  mag_def: 0
  action_mod: -1
  slot: One
  value: 150
  classes: [Warrior, Priest]
  source: pp. 188-189

- name: High-quality shield
  level: 3
  weight: 3
  phys_def: +5
  mag_def: 0
  action_mod: -1
  slot: One
  value: 400
  classes: [Warrior, Priest]
  source: pp. 188-189

- name: Fine shield
  level: 4
  weight: 3
  phys_def: +6
  mag_def: 0
  action_mod: -1
  slot: One
  value: 650
  classes: [Warrior, Priest]
  source: pp. 188-189

- name: Holy shield
  level: 6
  weight: 3
  phys_def: +6
  mag_def: +1
  action_mod: -1
  slot: One
  value: 1300
  classes: [Priest]
  source: pp. 188-189

- name: Mithril shield
  level: 8
  weight: 4
  phys_def: +9
  mag_def: 0
  action_mod: -1
  slot: One
  value: 2900
  classes: [Warrior, Priest]
  source: pp. 188-189

- name: Reflect shield
  level: 10
  weight: 4
  phys_def: +8
  mag_def: +2
  action_mod: -4
  slot: One
  value: 6800
  classes: [Warrior, Priest]
  source: pp. 188-189
