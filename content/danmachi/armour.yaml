defaults:
  source: Armour and Shields
entries:
  - name: Unarmoured

  - name: Flexible Chest
    slot: Chest
    cost: 5,000
    defence: 0
    weight: 2
    penalty: 0
    penalty_to: Dodge
    cracks: 1

  - name: Inflexible Chest
    slot: Chest
    cost: 30,000
    defence: 1
    weight: 3
    penalty: -2
    penalty_to: Dodge
    cracks: 1

  - name: Vambrace
    slot: Arms
    cost: 5,000
    defence: 0
    weight: 1
    penalty: -1
    penalty_to: Dexterity
    cracks: 0

  - name: Greaves
    slot: Legs
    cost: 10,000
    defence: 0
    weight: 2
    penalty: -1
    penalty_to: Dexterity
    cracks: 0

  - name: Helmet
    slot: Head
    cost: 25,000
    defence: 1
    weight: 2
    penalty: -1
    penalty_to: Presence and Awareness
    cracks: 1
