format: 1
name: Konosuba TRPG
summary: Comic fantasy adventures, played with six-sided dice.
credits: >-
  An unofficial summary of the Konosuba TRPG, which belongs to F.E.A.R., Natsume Akatsuki and Kurone Mishima
  (English edition by Yen Press, 2022). They have not endorsed it. Page numbers are that edition's.
accent: "#1565a8"
rules:
  - summary
  - basics
  - creation
  - growth
  - checks
  - flow-of-play
  - combat
  - movement
  - damage
  - recovery
  - blessings
  - exploration
  - using-skills-and-items
  - equipment
  - game-mastering
  - running-enemies
  - running-traps

variables:
  CL: {label: Character level, default: 1, min: 1}
  SL: {label: Skill level, default: 1, min: 1, per_entry: true, max: max_sl}

  # Ability scores. A reader may type over them, and an enemy's page sets its own.
  STR: {label: Strength, formula: floor(BaseSTR/3)+ClassSTR}
  DEX: {label: Dexterity, formula: floor(BaseDEX/3)+ClassDEX}
  AGI: {label: Agility, formula: floor(BaseAGI/3)+ClassAGI}
  INT: {label: Intelligence, formula: floor(BaseINT/3)+ClassINT}
  PER: {label: Perception, formula: floor(BasePER/3)+ClassPER}
  MND: {label: Mind, formula: floor(BaseMND/3)+ClassMND}
  LUK: {label: Luck, formula: floor(BaseLUK/3)+ClassLUK}
  BaseSTR: {label: Base Strength, formula: RaceSTR+AddedSTR}
  BaseDEX: {label: Base Dexterity, formula: RaceDEX+AddedDEX}
  BaseAGI: {label: Base Agility, formula: RaceAGI+AddedAGI}
  BaseINT: {label: Base Intelligence, formula: RaceINT+AddedINT}
  BasePER: {label: Base Perception, formula: RacePER+AddedPER}
  BaseMND: {label: Base Mind, formula: RaceMND+AddedMND}
  BaseLUK: {label: Base Luck, formula: RaceLUK+AddedLUK}
  AddedSTR: {label: Points added to STR, default: 0}
  AddedDEX: {label: Points added to DEX, default: 0}
  AddedAGI: {label: Points added to AGI, default: 0}
  AddedINT: {label: Points added to INT, default: 0}
  AddedPER: {label: Points added to PER, default: 0}
  AddedMND: {label: Points added to MND, default: 0}
  AddedLUK: {label: Points added to LUK, default: 0}

  # Read from the race and class that the reader picks. Until then, every ability score is 3.
  RaceSTR: {label: Race STR, from: races.base_scores.str, default: 9}
  RaceDEX: {label: Race DEX, from: races.base_scores.dex, default: 9}
  RaceAGI: {label: Race AGI, from: races.base_scores.agi, default: 9}
  RaceINT: {label: Race INT, from: races.base_scores.int, default: 9}
  RacePER: {label: Race PER, from: races.base_scores.per, default: 9}
  RaceMND: {label: Race MND, from: races.base_scores.mnd, default: 9}
  RaceLUK: {label: Race LUK, from: races.base_scores.luk, default: 9}
  ClassSTR: {label: Class STR, from: classes.modifiers.str, default: 0}
  ClassDEX: {label: Class DEX, from: classes.modifiers.dex, default: 0}
  ClassAGI: {label: Class AGI, from: classes.modifiers.agi, default: 0}
  ClassINT: {label: Class INT, from: classes.modifiers.int, default: 0}
  ClassPER: {label: Class PER, from: classes.modifiers.per, default: 0}
  ClassMND: {label: Class MND, from: classes.modifiers.mnd, default: 0}
  ClassLUK: {label: Class LUK, from: classes.modifiers.luk, default: 0}
  ClassHP: {label: Class starting HP, from: classes.hp}
  ClassMP: {label: Class starting MP, from: classes.mp}
  HPGain: {label: Class HP gain, from: classes.hp_gain}
  MPGain: {label: Class MP gain, from: classes.mp_gain}

  # Secondary ability scores
  HPMod: {label: Max HP modifiers, default: 0}
  MPMod: {label: Max MP modifiers, default: 0}
  ActionMod: {label: Action modifiers, default: 0}
  MoveMod: {label: Move modifiers, default: 0}
  MaxHP: {label: Max HP (no class change), formula: BaseSTR+ClassHP+HPGain×(CL-1)+HPMod}
  MaxMP: {label: Max MP (no class change), formula: BaseMND+ClassMP+MPGain×(CL-1)+MPMod}
  ActionPoints: {label: Action Points, formula: AGI+PER+ActionMod}
  Movement: {label: Movement (m), formula: "max(0,STR+5+MoveMod)"}

  # After a class change, HP and MP build on the old totals: advanced classes have no starting values.
  OldHP: {label: Max HP before these levels, default: 0, min: 0}
  OldMP: {label: Max MP before these levels, default: 0, min: 0}
  NewLevels: {label: Levels gained in this class, default: 1, min: 1}
  STRRise: {label: Rise in base Strength, default: 0, min: 0}
  MNDRise: {label: Rise in base Mind, default: 0, min: 0}
  NewHP: {label: New max HP, formula: OldHP+HPGain×NewLevels+STRRise}
  NewMP: {label: New max MP, formula: OldMP+MPGain×NewLevels+MNDRise}

dice:
  die: 6
  rounding: down
  check:
    critical: {face: 6, count: 2, bonus_dice: each}
    fumble: {face: 1, count: all}
    min_dice: 1
    subtracted_dice: remove
    opposed: {ties: reactor, criticals: reactor, fumbles: reactor}
  resource: {name: Blessing, adds_dice: 1, rerolls: checks}
  sheet:
    Level and ability scores: [CL, STR, DEX, AGI, INT, PER, MND, LUK]
    Points added to base scores: [AddedSTR, AddedDEX, AddedAGI, AddedINT, AddedPER, AddedMND, AddedLUK]
    Secondary scores: [MaxHP, HPMod, MaxMP, MPMod, ActionPoints, ActionMod, Movement, MoveMod]

kinds:
  skills:
    singular: Skill
    icon: auto-fix
    fields:
      category: {type: choice, values: [Racial, Starter class, Advanced class, General, Enemy], required: true}
      class: {type: link, to: classes, backlink: Skills}
      race: {type: link, to: races, backlink: Skills}
      type: string
      element: &element
        type: choice
        many: true
        values: [Fire, Water, Wind, Earth, Lightning, Ice, Light, Darkness, Void, Choose]
      timing:
        type: choice
        required: true
        values:
          - Passive
          - Passive / On creation
          - Item
          - Item / On creation
          - Setup Process
          - Initiative Process
          - Move action
          - Minor action
          - Major action
          - Free action
          - Reaction
          - Cleanup Process
          - Before check
          - After check
          - Before damage roll
          - After damage roll
          - Cover
          - Saint Shield
          - See Effect
      check: string
      target: string
      range: string
      cost: {type: integer, unit: MP, or: [See Effect]}
      max_sl: {type: integer, label: Max SL, or: [No limit]}
      limit:
        type: group
        fields:
          times: formula
          per: {type: choice, values: [defense, round, Scene, scenario]}
        show: "{times} per {per}"
      usage: {type: string, label: Usage requirements}
      prerequisites: {type: link, to: skills, many: true, backlink: Leads to}
      min_cl: {type: integer, label: Min CL}
      effect: {type: text, required: true}
      critical: text
    subtitle: [category, class, race, type]
    list: [class, timing, cost, range, target, check, max_sl, category]
    card:
      fields: [timing, cost, check, target, range, max_sl, min_cl, element, limit, usage, prerequisites, effect, critical]
      ticks: [max_sl, limit.times]
      colour_by: class
      icon_by: timing
      icons:
        Passive: infinity
        Passive / On creation: infinity
        Major action: flash
        Minor action: flash-outline
        Move action: run
        Reaction: shield-half-full

  classes:
    singular: Class
    icon: account-hard-hat
    fields:
      tier: {type: choice, values: [Starter, Advanced], required: true}
      advances_from: {type: link, to: classes, many: true, backlink: Advances to}
      hp: {type: integer, label: Starting HP}
      mp: {type: integer, label: Starting MP}
      hp_gain: {type: integer, label: HP gain, signed: true}
      mp_gain: {type: integer, label: MP gain, signed: true}
      equipment: {type: link, to: classes, label: Equips as, backlink: Classes that equip as it}
      starting_skill: {type: link, to: skills, many: true, backlink: Starting skill of}
      modifiers:
        type: group
        label: Class modifiers
        fields:
          str: {type: integer, label: STR, signed: true}
          dex: {type: integer, label: DEX, signed: true}
          agi: {type: integer, label: AGI, signed: true}
          int: {type: integer, label: INT, signed: true}
          per: {type: integer, label: PER, signed: true}
          mnd: {type: integer, label: MND, signed: true}
          luk: {type: integer, label: LUK, signed: true}
      summary: text
      special_rules: text
    subtitle: [tier]
    list: [tier, hp, mp, hp_gain, mp_gain, equipment]

  races:
    singular: Race
    icon: account-group
    fields:
      base_scores: &scores
        type: group
        label: Base ability scores
        fields: &abilities
          str: {type: integer, label: STR}
          dex: {type: integer, label: DEX}
          agi: {type: integer, label: AGI}
          int: {type: integer, label: INT}
          per: {type: integer, label: PER}
          mnd: {type: integer, label: MND}
          luk: {type: integer, label: LUK}
      origins: {type: link, to: tables, label: Origin table}
      summary: text
    list: [base_scores]

  weapons:
    singular: Weapon
    icon: sword
    fields:
      type:
        type: choice
        values: [Hand-to-hand, Dagger, One-handed sword, Two-handed sword, Ax, Blunt, Spear, Whip, Bow]
      level: integer
      weight: integer
      hit_mod: {type: integer, signed: true}
      attack_power: {type: integer, signed: true}
      action_mod: {type: integer, signed: true}
      move_mod: {type: integer, signed: true}
      range: string
      slot: {type: choice, values: [One, Both, Dual]}
      value: &price {type: integer, unit: KE}
      effect: text
    subtitle: [type]
    list: [type, level, attack_power, value, hit_mod, action_mod, weight, range, slot]

  shields:
    singular: Shield
    icon: shield-half-full
    fields:
      level: integer
      weight: integer
      dodge_mod: {type: integer, signed: true}
      phys_def: {type: integer, signed: true}
      mag_def: {type: integer, signed: true}
      action_mod: {type: integer, signed: true}
      move_mod: {type: integer, signed: true}
      slot: {type: choice, values: [One, Both, Dual]}
      value: *price
      classes: {type: link, to: classes, many: true, label: Class restrictions, backlink: Shields}
      effect: text
    list: [level, phys_def, mag_def, value, action_mod, weight, classes]

  armor:
    singular: Armor
    icon: tshirt-crew
    fields:
      slot: {type: choice, values: [Head, Body, Support armor]}
      level: integer
      weight: integer
      dodge_mod: {type: integer, signed: true}
      phys_def: {type: integer, signed: true}
      mag_def: {type: integer, signed: true}
      action_mod: {type: integer, signed: true}
      move_mod: {type: integer, signed: true}
      value: *price
      classes: {type: link, to: classes, many: true, label: Class restrictions, backlink: Armor}
      effect: text
    subtitle: [slot]
    list: [slot, level, phys_def, value, mag_def, dodge_mod, move_mod, weight, classes]

  items:
    singular: Item
    icon: bag-personal
    fields:
      type:
        type: choice
        values: [Accessory, Tool, Potion, Food, Decoration, Gem, Storage, Service, Lifestyle]
      level: integer
      weight: integer
      value: {type: formula, unit: KE, or: [Cannot sell, Market value, 3 or more]}
      classes: {type: link, to: classes, many: true, label: Class restrictions, backlink: Items}
      consumable: boolean
      effect: text
    subtitle: [type]
    list: [type, level, weight, value]

  cheats:
    singular: Cheat
    summary: Optional powers, each with a drawback. A character needs the GM's leave to take one.
    icon: star-four-points
    fields:
      timing: string
      limit: {type: choice, values: [Once per scenario]}
      merit: {type: text, required: true}
      demerit: {type: text, required: true}
    list: [timing, limit, merit, demerit]

  debuffs:
    singular: Debuff
    icon: emoticon-sick
    autolink: true
    fields:
      effect: {type: text, required: true}
      recovery: {type: text, required: true}
    list: [effect, recovery]

  enemies:
    singular: Enemy
    icon: skull
    variables:
      CL: level
      STR: abilities.str
      DEX: abilities.dex
      AGI: abilities.agi
      INT: abilities.int
      PER: abilities.per
      MND: abilities.mnd
      LUK: abilities.luk
    fields:
      rank: {type: choice, values: [Mob, Solo]}
      type: string
      element: *element
      level: integer
      id_score: {type: integer, label: ID score}
      hp: {type: integer, label: HP}
      mp: {type: integer, label: MP}
      action: integer
      move: integer
      dodge: check
      phys_def: integer
      mag_def: integer
      active_check: check
      reaction_check: check
      abilities: {type: group, label: Ability scores, fields: *abilities}
      base_scores: *scores
      attacks:
        type: group
        many: true
        fields: {name: string, weapon: string, hit: check, damage: formula, method: string, range: string}
      skills: {type: link, to: skills, many: true, expand: [timing, effect], backlink: Enemies that have it}
      own_skills:
        type: group
        many: true
        label: Skills of its own
        fields: {name: string, level: integer, timing: string, effect: text}
      loot: table
    subtitle: [rank, type]
    list: [level, rank, type, hp, phys_def, mag_def, action, element]

  quests:
    singular: Quest
    summary: Ready-made jobs from the Adventurers Guild.
    icon: script-text
    fields:
      type: {type: choice, values: [Eliminate, Emergency, Other]}
      limit: {type: choice, label: Time limit, values: [1 day, 3 days, 1 week]}
      reward: {type: integer, unit: KE, or: [10 KE per drop item]}
      enemies: {type: link, to: enemies, many: true, backlink: Quests}
      requirements: text
      details: text
      clear_conditions: {type: text, required: true}
      effect: {type: text, label: Quest effects}
      table: table
    subtitle: [type]
    list: [type, limit, reward, enemies]

  traps:
    singular: Trap
    icon: alert-octagon
    fields:
      structure: &structure {type: choice, many: true, values: [Physical, Magical]}
      level: integer
      customizable: boolean
      condition: {type: choice, values: [Triggered, Enchanted, Continuous]}
      detect: {type: integer, label: Detect value}
      disarm: {type: integer, label: Disarm value}
      target: string
      range: string
      effect: {type: text, required: true}
    subtitle: [condition]
    list: [level, condition, detect, disarm, target, customizable]

  objects:
    singular: Object
    summary: What a dungeon is made of. Attacks can destroy these only if the GM allows it.
    icon: treasure-chest
    fields:
      type: {type: choice, values: [Object, Partition]}
      structure: *structure
      customizable: boolean
      hp: {type: integer, label: HP}
      phys_def: integer
      mag_def: integer
      effect: {type: text, required: true}
    subtitle: [type]
    list: [type, hp, phys_def, mag_def, customizable]

  characters:
    singular: Character
    summary: People of Axel whom the GM can bring in as NPCs.
    icon: drama-masks
    fields:
      class: {type: link, to: classes, backlink: Characters}
      gender: string
      age: {type: integer, or: [Unknown, Forever 20]}
      summary: {type: text, required: true}
    list: [class, summary]

  sample-characters:
    singular: Sample character
    summary: >-
      The quick start's five builds. Skill levels are inferred from the effects on each sheet. Work out the other numbers
      by the rules for creating a character.
    icon: card-account-details
    fields:
      race: {type: link, to: races, backlink: Sample characters}
      class: {type: link, to: classes, backlink: Sample characters}
      base_scores: *scores
      hp: {type: integer, label: HP}
      mp: {type: integer, label: MP}
      money: *price
      skills: {type: link, to: skills, many: true, expand: [timing, effect], backlink: Sample characters}
      equipment: {type: link, to: [weapons, shields, armor, items], many: true, backlink: Equipped by}
      belongings: text
      summary: text
    subtitle: [race, class]
    list: [race, class, equipment]

  glossary:
    singular: Term
    icon: book-alphabet
    autolink: true
    fields:
      definition: {type: text, required: true}
    list: [definition]

  tables:
    icon: dice-multiple
