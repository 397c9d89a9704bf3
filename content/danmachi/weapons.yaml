defaults:
  source: Weapons
entries:
  - name: Knife
    category: Small Melee
    attack_power: 1d6
    weight: 1
    properties: [Fast]

  - name: Light Axe
    category: Small Melee
    attack_power: 1d6!
    weight: 2
    properties: [Deadly]

  - name: Mace
    category: Small Melee
    attack_power: 1d6+1
    weight: 2
    properties: [Forceful]

  - name: Staff
    category: Small Melee
    attack_power: 1d8
    weight: 3
    properties: [protective-weapon]

  - name: Small Blade
    category: Small Melee
    attack_power: 1d8
    weight: 2
    properties: [Accurate]

  - name: Small Crossbow
    category: Small Ranged
    attack_power: 1d8!
    weight: 3
    range: {short: 5, medium: 10, long: 25}
    properties: [Range, Deadly]

  - name: Sling
    category: Small Ranged
    attack_power: 1d6
    weight: 1
    range: {short: 6, medium: 12, long: 30}
    properties: [Range, Fast]

  - name: Small Thrown
    category: Small Ranged
    cost: 100
    attack_power: 1d6
    weight: 0.1
    range: {short: 3, medium: 6, long: 15}
    properties: [Range, Thrown]

  - name: Medium Blade
    category: Medium Melee
    attack_power: 1d8
    weight: 3
    properties: [Accurate]

  - name: Small Polearm
    category: Medium Melee
    attack_power: 1d6
    weight: 4
    properties: [Fast, protective-weapon]

  - name: Medium Polearm
    category: Medium Melee
    attack_power: 1d8
    weight: 4
    properties: [Reach]

  - name: Medium Axe
    category: Medium Melee
    attack_power: 1d8!
    weight: 3
    properties: [Deadly]

  - name: Light Blade
    category: Medium Melee
    attack_power: 1d6
    weight: 2
    properties: [Fast, Accurate]

  - name: Medium Hammer
    category: Medium Melee
    attack_power: 1d8+1
    weight: 3
    properties: [Forceful]

  - name: Whip
    category: Medium Melee
    attack_power: 1d6
    weight: 2
    properties: [Reach, Fast, Forceful]

  - name: Medium Crossbow
    category: Medium Ranged
    attack_power: 1d10!
    weight: 2
    range: {short: 6, medium: 12, long: 30}
    properties: [Range, Two-Handed, Deadly]
    note: As printed, it weighs less than the Small Crossbow.

  - name: Short Bow
    category: Medium Ranged
    attack_power: 1d8
    weight: 3
    range: {short: 7, medium: 14, long: 35}
    properties: [Range, Two-Handed, Fast]

  - name: Medium Thrown
    category: Medium Ranged
    cost: 500
    attack_power: 1d8
    weight: 1
    range: {short: 4, medium: 8, long: 20}
    properties: [Range, Thrown]

  - name: Large Blade
    category: Large Melee
    attack_power: 1d10
    weight: 4
    properties: [Accurate]

  - name: Large Hammer
    category: Large Melee
    attack_power: 1d10+1
    weight: 4
    properties: [Forceful]

  - name: Large Axe
    category: Large Melee
    attack_power: 1d10!
    weight: 4
    properties: [Deadly]

  - name: Large Polearm
    category: Large Melee
    attack_power: 1d8
    weight: 6
    properties: [Reach, protective-weapon]

  - name: Heavy Crossbow
    category: Large Ranged
    attack_power: 1d10!
    weight: 5
    range: {short: 7, medium: 14, long: 35}
    properties: [Range, Deadly]

  - name: Longbow
    category: Large Ranged
    attack_power: 1d8
    weight: 5
    range: {short: 8, medium: 16, long: 40}
    properties: [Range, Fast]

  - name: Large Thrown
    category: Large Ranged
    cost: 1,000
    attack_power: 1d10
    weight: 2
    range: {short: 5, medium: 10, long: 25}
    properties: [Range, Thrown]
    size_properties: "-"

  - name: Unarmed Strike
    category: Unarmed
    attack_power: 1d4
    properties: [Unarmed]

  - name: Gauntlets
    category: Unarmed
    cost: 10,000
    attack_power: 1d4
    weight: 1
    properties: [Unarmed]
    note: The book has question marks in place of a second property.
