- name: Gambling
  columns: [Checks passed, Low stakes, High stakes]
  rows:
    - [0, Lose half, Lose all]
    - [1, Gain 10%, Lose half]
    - [2, Gain 20%, Gain 50%]
    - [3, Gain 50%, Gain 100%]
  source: Downtime

- name: Crafts
  columns: [Craft, Makes]
  rows:
    - - Alchemy
      - "[[potions|Potions]], and compounds such as lures, repellents and explosives"
    - - Armoury
      - "[[armour|Armour]] and [[shields]]"
    - - Staff Smithing
      - "[[staves|Magic staves]], [[spell-stones|spell stones]] of the three sizes, and [[robes]]"
    - - Tinkering
      - Trick arrows with special effects, gadgets (some run on magic stones), and traps that hurt or hold
    - - Weapon Smithing
      - >-
        Any of the [[weapons]] except Unarmed Strike. Experts also make magic swords, which are fragile and shatter once
        their power is spent
  source: Crafting and Materials

- name: Monster Personality
  roll: 1d6
  columns: {result: Personality, reaction: Reaction, bonus: Bonus, penalty: Penalty}
  text: The reactions are explained under [[tables/Morale Reactions]].
  rows:
    - [1, Fierce, Rage, "+1 damage", "-1 defence"]
    - [2, Proud, Rout, "+1 (to what is not given in the source)", "-1 (to what is not given in the source)"]
    - [3, Loyal, Retreat, "+1 loyalty", "-1 damage"]
    - [4, Cunning, Betrayal, "+1 training level", "-1 loyalty"]
    - [5, Brave, Sacrifice, "+1 morale", "-1 (to what is not given in the source)"]
    - [6, Twitchy, Panic, "+1 defence", "-1 training"]
  source: Monster Taming
  note: >-
    The book does not say what Proud's two modifiers or Brave's penalty apply to. It calls the Cunning reaction Betray
    here and Betrayal in the DM's chapter.

- name: Morale Questions
  columns: [Personality, Ask each round]
  rows:
    - [Fierce, "Is the foe bloodied or exposed? Has damage been done, or a foe slain?"]
    - [Proud, "Is it wounded? Is it falling back? Is anyone challenging it? Each no is worth 1 token."]
    - [Loyal, "Has its master been hurt? Is its master over 5 m away?"]
    - [Cunning, "Is its master losing or in danger? Are others going down?"]
    - [Brave, "Are at least 3 allies near?"]
    - [Twitchy, not given in the source]
  source: Monster Taming
  note: Only Proud says how answers turn into tokens, and Twitchy has no questions.

- name: Monster Commands
  columns: [Command, The monster's action]
  rows:
    - [Attack, It attacks a creature in its range that you pick.]
    - [Defend, "It guards an ally within 1 m. Until your turn begins, attacks on that ally have disadvantage."]
    - [Dodge, "Until your turn begins, it adds its Dodge bonus to Defence and has advantage on Agility checks."]
    - [Help, "It distracts a target within 1 m, giving advantage to the next attack on that target."]
  source: Monster Taming

- name: Monster Training
  columns: [Option, Effect]
  rows:
    - [Change Personality, "Roll a new [[tables/monster-personality|personality]]. It wholly replaces the old one."]
    - [Improve Attack, Damage +1.]
    - [Improve Teamwork, "Applies when it helps or defends. The effect is not given in the source."]
    - [Improve Defence, "Defence +1. The book adds \"/dodging\" without explanation."]
    - [Improve Loyalty, Loyalty +1.]
    - [Improve Ability, "Fortitude, Reflex or Will +1. Listed after Greater Training."]
  source: Monster Taming
  note: The book breaks off in the middle of Improve Teamwork.

- name: Monster Cages
  text: Moving a monster through town costs half the weekly price.
  columns: [Size, Cage and upkeep per week]
  rows:
    - [Tiny or Small, "10,000 v"]
    - [Medium or Large, "10,000 v more"]
    - [Huge or bigger, "50,000 v more"]
  source: Monster Taming
