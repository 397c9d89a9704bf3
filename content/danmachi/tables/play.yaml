- name: Attack Abilities
  columns: [Weapon, Ability]
  rows:
    - [Melee, Strength]
    - [Ranged, Dexterity]
    - [Finesse, Dexterity or Strength]
    - [Unarmed, Strength or Agility]
  source: Standard Actions

- name: Fatigue Conditions
  columns: [Severity, Condition]
  rows:
    - [Mild, Checks and attacks have a disadvantage or penalty]
    - [Mild, "You are flatfooted or off-guard, unless you steady yourself with an action"]
    - [Moderate, Speed is halved]
    - [Moderate, You lose your reactions]
    - [Moderate, "Damage or Magic Power is halved, or mind is lowered"]
    - [Severe, You have a single action each turn]
    - [Severe, Each hit on you deals 1 more damage]
  source: Fatigue

- name: Sense Ranges
  columns: [Range, Distance, Effect]
  rows:
    - [Very close, Right at your eye or ear, Investigating an object takes about a minute at this range]
    - [Close, Up to 5 m, Advantage on Perception checks against anyone hiding or sneaking]
    - [Medium, Up to 20 m, You can pick out nearly anything if you concentrate]
    - [Far, Over 20 m, A disadvantage on finding hidden targets]
  source: Senses and Concealment

- name: Concealment Examples
  columns: [Sense, Light, Heavy]
  rows:
    - [Sight, "Fog, foliage, dim light, groups of creatures", "Darkness, thick snow, combatants within 1 m"]
    - [Hearing, "Tavern chatter, a swift river, a gale", "A fight, a festival, a waterfall, a raucous tavern"]
    - [Smell, "Smoke, food stalls, groups of creatures nearby", "A packed crowd, wind blowing your way"]
  source: Senses and Concealment

- name: Chase Ranges
  columns: [Range, Small scale, Medium scale, Large scale]
  rows:
    - [Short, 0 to 5 m, not given, not given]
    - [Medium, 6 to 10 m, not given, not given]
    - [Long, 11 to 15 m, not given, not given]
    - [Extreme, not given, not given, not given]
  source: Chases
