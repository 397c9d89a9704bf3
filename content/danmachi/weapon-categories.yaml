defaults:
  source: Weapons
entries:
  - name: Small Melee
    cost: 5,000
    cracks: 1
    properties: [Finesse, Light]

  - name: Small Ranged
    cost: 10,000
    cracks: 1
    properties: [Finesse, Light]

  - name: Medium Melee
    cost: 15,000
    cracks: 2
    properties: [Versatile]

  - name: Medium Ranged
    cost: 30,000
    cracks: 2
    properties: [Versatile]
    note: >-
      The book makes all medium weapons Versatile, and so usable in one hand, but lists the Medium Crossbow and Short
      Bow as Two-Handed.

  - name: Large Melee
    cost: 30,000
    cracks: 2
    properties: [Two-Handed]

  - name: Large Ranged
    cost: 50,000
    cracks: 2
    properties: [Two-Handed]

  - name: Unarmed
