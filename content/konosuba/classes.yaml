- name: Adventurer
  tier: Starter
  hp: 23
  mp: 23
  hp_gain: +10
  mp_gain: +10
  starting_skill: Additional Blessings
  modifiers: {str: +1, dex: +1, agi: +1, int: +1, per: +1, mnd: +1, luk: +1}
  summary: >-
    A generalist with one skill of its own, who learns the rest from other classes. Not to be confused with the trade of
    adventurer, which all player characters follow.
  special_rules: |
    - You always start with [[skills/Additional Blessings]]. It stops working while you are another class, and works
      again if you change back.
    - Your other class skills, at creation and at each new level, come from other classes. You raise their levels just
      as their own class would.
    - Advanced-class skills and enemy skills need the GM's permission. An enemy skill learned this way counts as an
      Adventurer class skill, and uses your character level wherever it asks for the enemy level.
    - You can equip only the [[shields|shields]] and [[armor|armor]] that have no class restriction.
  source: pp. 120, 122, 132-133, 182, 241
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 7, which the book does not state. The book prints STR and DEX as 1 with
    no sign; they are read as +1.

- name: Warrior
  tier: Starter
  hp: 26
  mp: 20
  hp_gain: +14
  mp_gain: +8
  equipment: Warrior
  modifiers: {str: +2, dex: +2, agi: +2, int: 0, per: 0, mnd: 0, luk: 0}
  summary: A front-line fighter who deals weapon damage and shields allies, and who depends on good equipment for both.
  source: pp. 120, 134
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Priest
  tier: Starter
  hp: 22
  mp: 24
  hp_gain: +10
  mp_gain: +12
  equipment: Priest
  modifiers: {str: 0, dex: +2, agi: 0, int: +2, per: 0, mnd: +2, luk: 0}
  summary: A healer and supporter, with spells that also harm undead and demons.
  source: pp. 120, 140
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Wizard
  tier: Starter
  hp: 20
  mp: 26
  hp_gain: +8
  mp_gain: +14
  equipment: Wizard
  modifiers: {str: 0, dex: 0, agi: 0, int: +2, per: +2, mnd: +2, luk: 0}
  summary: A caster of elemental attack spells, many of which also inflict debuffs.
  source: pp. 120, 146
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Thief
  tier: Starter
  hp: 24
  mp: 22
  hp_gain: +12
  mp_gain: +10
  equipment: Thief
  modifiers: {str: 0, dex: +2, agi: +2, int: 0, per: +2, mnd: 0, luk: 0}
  summary: An agile attacker who also hides, steals and deals with traps.
  source: pp. 120, 152
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Archer
  tier: Starter
  hp: 24
  mp: 22
  hp_gain: +12
  mp_gain: +10
  equipment: Thief
  modifiers: {str: 0, dex: +2, agi: +1, int: 0, per: +2, mnd: 0, luk: +1}
  summary: A bow specialist who attacks from a distance.
  source: pp. 120, 158
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state. Least certain are DEX, INT, MND and
    LUK.

- name: Elemental Master
  tier: Starter
  hp: 22
  mp: 24
  hp_gain: +8
  mp_gain: +14
  equipment: Wizard
  modifiers: {str: 0, dex: 0, agi: +1, int: +2, per: +2, mnd: +1, luk: 0}
  summary: >-
    A summoner of spirits that strengthen elemental damage or guard against it. Most of its skills need another source
    of elemental damage to be of use.
  source: pp. 120, 159
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state. Least certain are DEX, INT, MND and
    LUK.

- name: Creator
  tier: Starter
  hp: 23
  mp: 23
  hp_gain: +11
  mp_gain: +11
  equipment: Thief
  modifiers: {str: 0, dex: +1, agi: +2, int: +1, per: +2, mnd: 0, luk: 0}
  summary: A layer of magic circles that lower defenses and inflict debuffs.
  source: pp. 120, 160
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state. Least certain are DEX, INT, MND and
    LUK.

- name: Swordfighter
  tier: Starter
  hp: 26
  mp: 20
  hp_gain: +14
  mp_gain: +8
  equipment: Warrior
  modifiers: {str: +1, dex: +2, agi: +2, int: 0, per: +1, mnd: 0, luk: 0}
  summary: A specialist in daggers, one-handed swords and two-handed swords.
  source: pp. 120, 161
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Knight
  tier: Starter
  hp: 26
  mp: 20
  hp_gain: +14
  mp_gain: +8
  equipment: Warrior
  modifiers: {str: +2, dex: +1, agi: +1, int: 0, per: 0, mnd: +2, luk: 0}
  summary: A fighter whose oaths raise their own damage and defenses.
  source: pp. 120, 162
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Lancer
  tier: Starter
  hp: 26
  mp: 20
  hp_gain: +14
  mp_gain: +8
  equipment: Warrior
  modifiers: {str: +2, dex: +2, agi: +1, int: 0, per: +1, mnd: 0, luk: 0}
  summary: A spear fighter who charges, trips and delays enemies.
  source: pp. 120, 163
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Rune Knight
  tier: Starter
  hp: 24
  mp: 22
  hp_gain: +12
  mp_gain: +10
  equipment: Warrior
  modifiers: {str: +1, dex: +2, agi: +1, int: +1, per: 0, mnd: +1, luk: 0}
  summary: A fighter who strengthens weapons and armor with runes, and uses gems to give attacks an element.
  source: pp. 120, 164
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 6, which the book does not state.

- name: Crusader
  tier: Advanced
  advances_from: Warrior
  hp_gain: +20
  mp_gain: +10
  equipment: Warrior
  modifiers: {str: +3, dex: +2, agi: +2, int: 0, per: 0, mnd: +1, luk: 0}
  summary: A heavier hitter and tougher defender, able to protect several allies at once.
  special_rules: >-
    Not available at character creation. A [[classes/Warrior]] of character level 10 or higher can take it by a
    [[rules/growth|class change]]. You can go on learning Warrior skills, and you still meet any usage requirement of
    being a Warrior.
  source: pp. 120, 124, 172, 242-244
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 8, which the book does not state.

- name: Arch-priest
  tier: Advanced
  advances_from: Priest
  hp_gain: +14
  mp_gain: +16
  equipment: Priest
  modifiers: {str: 0, dex: +2, agi: 0, int: +2, per: 0, mnd: +3, luk: +1}
  summary: A stronger healer and supporter, with more power in a fight as well.
  special_rules: >-
    Not available at character creation. A [[classes/Priest]] of character level 10 or higher can take it by a
    [[rules/growth|class change]]. You can go on learning Priest skills, and you still meet any usage requirement of
    being a Priest.
  source: pp. 120, 124, 174, 242-244
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 8, which the book does not state.

- name: Arch-wizard
  tier: Advanced
  advances_from: Wizard
  hp_gain: +12
  mp_gain: +18
  equipment: Wizard
  modifiers: {str: 0, dex: 0, agi: 0, int: +3, per: +3, mnd: +2, luk: 0}
  summary: A caster of the strongest attack spells, up to [[skills/Explosion]].
  special_rules: >-
    Not available at character creation. A [[classes/Wizard]] of character level 10 or higher can take it by a
    [[rules/growth|class change]]. You can go on learning Wizard skills, and you still meet any usage requirement of
    being a Wizard.
  source: pp. 120, 124, 176, 242-244
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 8, which the book does not state.

- name: Assassin
  tier: Advanced
  advances_from: Thief
  hp_gain: +16
  mp_gain: +14
  equipment: Thief
  modifiers: {str: 0, dex: +2, agi: +3, int: 0, per: +3, mnd: 0, luk: 0}
  summary: A stealth fighter who evades attacks and strikes past defenses.
  special_rules: >-
    Not available at character creation. A [[classes/Thief]] of character level 10 or higher can take it by a
    [[rules/growth|class change]]. You can go on learning Thief skills, and you still meet any usage requirement of
    being a Thief.
  source: pp. 120, 124, 178, 242-244
  note: >-
    The class modifiers are reconstructed, because the places of the blank cells on p. 120 could not be read. They fit
    every printed column and assume a total of 8, which the book does not state. MP gain is +14 on p. 120 but +4 on p.
    308. The other advanced classes' HP and MP gains total 30, which supports +14.
