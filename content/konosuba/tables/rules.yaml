- name: Difficulty Level Table
  text: For an average civilian. Adjust for higher levels.
  columns: [Task, DL]
  rows:
    - [Very simple, 8-9]
    - [Simple, 10-11]
    - [Even odds, 12-13]
    - [Difficult, 14-15]
    - [Very difficult, 16-17]
    - [Extremely difficult, 18+]
  source: p. 205

- name: Ability Scores and Basic Checks
  columns: [Ability, Rules that use it, Other uses]
  rows:
    - - Strength (STR)
      - Jumping, scaling, swimming
      - Lifting and holding weights, bearing physical pain
    - - Dexterity (DEX)
      - Weapon hit checks, disarming traps
      - Repairs, handiwork, catching things, disguise
    - - Agility (AGI)
      - Dodge checks
      - Balance, chases, avoiding obstacles and falling objects
    - - Intelligence (INT)
      - Magic checks, identifying enemies
      - Memory, geography, history, specialist learning
    - - Perception (PER)
      - Detecting traps, sensing threats, stealth, gathering information
      - Tracking, reading traces and surroundings, hunches
    - - Mind (MND)
      - Negotiating
      - Lying, spotting lies, persuading, resisting fear or torture
    - - Luck (LUK)
      - Death checks
      - Chance meetings, lucky finds, narrow escapes
  source: p. 207

- name: Experience Point Table
  columns: [For, EXP]
  rows:
    - [Staying to the end of the session, 1]
    - [Completing the quest, "GM's choice. Suggested: the highest enemy level in the Climax Phase"]
    - [Enemies met, Their total levels ÷ the number of PCs]
    - [Traps met, Their total levels ÷ the number of PCs]
    - [Role-playing well, 1]
    - [Helping another player by word or deed, 1]
    - [Keeping the session moving, 1]
    - ["Helping with the venue, supplies, messages or scheduling", 1]
  source: p. 217

- name: Death Check Difficulty Levels
  columns: [Current HP, DL]
  rows:
    - [0 to −10, 8]
    - [−11 to −20, 10]
    - [−21 to −50, 15]
    - [Each further −50, +8]
  source: p. 233

- name: Information Gathering Difficulty Levels
  columns: [Information, DL]
  rows:
    - [Known all over town, About 10]
    - [Known to adventurers, 12]
    - [Known only in certain circles, 14]
    - [About the leaders of a town or nation, 16]
    - [A state secret, 20+]
  source: p. 237

- name: Trap Customization Table
  columns: [For each, Trap level]
  rows:
    - [+1 to the Detect Value, +2]
    - [+1 to the Disarm Value, +2]
    - [+1 to the effect's DL, +3]
    - [+1d6 to the effect's damage, +1]
    - [+1 to the effect's hit check, +2]
    - [+10 to its HP, +1]
  source: p. 287
