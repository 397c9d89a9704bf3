- name: Random Spell
  roll: 1d12
  rows:
    - {roll: 1, result: "[[spells/Single Target]]"}
    - {roll: 2, result: "[[spells/Area]]"}
    - {roll: 3, result: "[[spells/Smite]]"}
    - {roll: 4, result: "[[spells/Magic Armouring]]"}
    - {roll: 5, result: "[[spells/Barrier]]"}
    - {roll: 6, result: "[[spells/Absorb]]"}
    - {roll: 7, result: "[[spells/Heal]]"}
    - {roll: 8, result: "[[spells/Enhance Ability]]"}
    - {roll: 9, result: "[[spells/Enhance Attack]]"}
    - {roll: 10, result: "[[spells/Weaken]]"}
    - {roll: 11, result: "[[spells/Slow]]"}
    - {roll: 12, result: "[[spells/Confuse]]"}
  source: "Magic: Spells"
  note: The copy of this table under Step by Step Characters has Self Area for a 3. The book never describes that spell.

- name: Spell Power
  columns: [Spell level, A, B, C, D]
  rows:
    - [1, 1d6, 1, 1, 1]
    - [2, 1d6+2, 1, 4, 2]
    - [3, 2d6, 2, 7, 3]
    - [4, 2d6+2, 2, 10, 4]
    - [5, 3d6, 3, 13, 5]
    - [6, 3d6+2, 3, 16, 6]
    - [7, 4d6, 3, 19, 7]
    - [8, 4d6+2, 4, 22, 8]
    - [9, 5d6, 4, 25, 9]
    - [10, 5d6+2, 5, 28, 10]
    - [SS, not given, not given, 31, 11]
    - [SSS, not given, not given, 34, 12]
  source: Casting Spells
  note: The book leaves columns A and B blank at SS and SSS.

- name: Spell Durations
  columns: [Duration, Lasts, Roughly]
  rows:
    - [Instant (or none listed), No time, "-"]
    - [Round, Until the caster's next initiative segment begins, 10 seconds]
    - [Combat, Until the fight is over, 2 to 5 minutes]
    - [Explore, One exploration turn, 1 hour]
  source: Spell Terms

- name: Elements
  text: The five types of Special damage.
  columns: [Element, Covers]
  rows:
    - [Fire, Flames and explosions]
    - [Ice, Cold and frost]
    - [Poison, Toxins and venom]
    - [Acid, Corrosive chemicals]
    - [Tempest, "Lightning, thunder, water and wind"]
  source: Health and Damage
