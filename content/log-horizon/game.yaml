format: 1
name: Log Horizon TRPG
summary: Adventurers living inside an online game. Covers the book's chapters on characters and items.
credits: >-
  An unofficial summary of two chapters of the Log Horizon TRPG, which belongs to Mamare Touno and Kadokawa.
  They have not endorsed it. Names follow an English translation whose author is not known.
  The check rule comes from BCDice.
accent: "#1f7a4d"
rules:
  - creation
  - personal-factors
  - checks
  - rank
  - rewards
  - ex-power
  - equipment
  - using-items
  - buying-and-selling
  - repair
  - magic-items

variables:
  CR: {label: Character Rank, default: 1, min: 1}

  # Read from the class and race that the reader picks
  ClassSTR: {label: Class STR, from: classes.scores.str}
  ClassDEX: {label: Class DEX, from: classes.scores.dex}
  ClassPOW: {label: Class POW, from: classes.scores.pow}
  ClassINT: {label: Class INT, from: classes.scores.int}
  ClassHP: {label: Class HP, from: classes.hp}
  HPGrowth: {label: HP growth, from: classes.hp_growth}
  RaceSTR: {label: Race STR, from: races.scores.str}
  RaceDEX: {label: Race DEX, from: races.scores.dex}
  RacePOW: {label: Race POW, from: races.scores.pow}
  RaceINT: {label: Race INT, from: races.scores.int}
  RaceHP: {label: Race HP, from: races.hp}
  RaceFate: {label: Race Fate, from: races.fate}

  # Ability scores and modifiers
  AddedSTR: {label: Points added to STR, default: 0, min: 0}
  AddedDEX: {label: Points added to DEX, default: 0, min: 0}
  AddedPOW: {label: Points added to POW, default: 0, min: 0}
  AddedINT: {label: Points added to INT, default: 0, min: 0}
  BaseSTR: {label: Base STR, formula: ClassSTR+RaceSTR+AddedSTR+CR-1}
  BaseDEX: {label: Base DEX, formula: ClassDEX+RaceDEX+AddedDEX+CR-1}
  BasePOW: {label: Base POW, formula: ClassPOW+RacePOW+AddedPOW+CR-1}
  BaseINT: {label: Base INT, formula: ClassINT+RaceINT+AddedINT+CR-1}
  STR: {label: STR modifier, formula: floor(BaseSTR/3)}
  DEX: {label: DEX modifier, formula: floor(BaseDEX/3)}
  POW: {label: POW modifier, formula: floor(BasePOW/3)}
  INT: {label: INT modifier, formula: floor(BaseINT/3)}
  Highest: {label: Highest modifier, formula: "max(STR,DEX,POW,INT)"}

  # Checks
  Bonus: {label: Bonus from items and skills, default: 0, per_entry: true}
  Pool: {label: Dice rolled, default: 2, min: 1}
  Score: {label: Attribute, default: 0, min: 0}

  # Derived values
  HPBonus: {label: MaxHP bonuses, default: 0}
  FateBonus: {label: Fate bonuses, default: 0}
  WeaponPower: {label: Main weapon's Attack Power, default: 0, min: 0}
  AttackBonus: {label: Attack Power bonuses, default: 0}
  ItemPower: {label: Main magic item's Magic Power, default: 0, min: 0}
  MagicBonus: {label: Magic Power bonuses, default: 0}
  RecoveryBonus: {label: Recovery Power bonuses, default: 0}
  PhyDefBonus: {label: Physical Defense bonuses, default: 0}
  MagDefBonus: {label: Magic Defense bonuses, default: 0}
  InitiativeBonus: {label: Initiative bonuses, default: 0}
  MovementBonus: {label: Movement bonuses, default: 0}
  MaxHP: {label: MaxHP, formula: "max(0,ClassHP+RaceHP+HPGrowth×(CR-1)+HPBonus)"}
  StartingFate: {label: Starting Fate, formula: "max(0,RaceFate+FateBonus)"}
  AttackPower: {label: Attack Power, formula: "max(0,WeaponPower+AttackBonus)"}
  MagicPower: {label: Magic Power, formula: "max(0,ItemPower+MagicBonus)"}
  RecoveryPower: {label: Recovery Power, formula: "max(0,RecoveryBonus)"}
  PhyDef: {label: Physical Defense, formula: "max(0,STR×2+PhyDefBonus)"}
  MagDef: {label: Magic Defense, formula: "max(0,INT×2+MagDefBonus)"}
  Initiative: {label: Initiative, formula: "max(0,STR+INT+InitiativeBonus)"}
  Movement: {label: Movement, formula: "max(0,2+MovementBonus)"}
  CombatPicks: {label: Combat skill picks so far, formula: "CR+min(CR,10)+1"}
  GeneralPicks: {label: General skill picks so far, formula: CR}

  # Prices, in G
  Price: {label: Market price (G), default: 100, min: 0}
  SalePrice: {label: Sells for (G), formula: "max(1,floor(Price/10))"}
  RepairFee: {label: Repair fee (G), formula: floor(Price/2)}
  BrokenPrice: {label: Costs when Damaged (G), formula: floor(Price/2)}
  BrokenSalePrice: {label: Sells for when Damaged (G), formula: "max(1,floor(Price/20))"}
  RewardValue: {label: Worth as a reward (G), formula: floor(Price×3/4)}

  # Prefixed items
  ItemRank: {label: Item rank, default: 1, min: 0}
  LastCR: {label: Highest CR at which the prefix works, formula: ItemRank+5}
  Grade: {label: Magic grade, default: 1, min: 1}
  BaseItemPrice: {label: Price of the general item (G), default: 0, min: 0}
  CatalystPrice: {label: Price of one catalyst (G), default: 0, min: 0}
  ProductionCost: {label: Production cost (G), default: 0, min: 0}
  Supplied: {label: Price of the materials you bring (G), default: 0, min: 0}
  PrefixedPrice: {label: Price of the prefixed item (G), formula: BaseItemPrice+Grade×CatalystPrice+ProductionCost}
  OrderPrice: {label: Left to pay (G), formula: "max(0,PrefixedPrice-Supplied)"}

dice:
  die: 6
  rounding: down
  check:
    critical: {face: 6, count: 2}
    fumble: {face: 1, count: all}
  sheet:
    Rank and modifiers: [CR, STR, DEX, POW, INT]
    Base scores: [BaseSTR, AddedSTR, BaseDEX, AddedDEX, BasePOW, AddedPOW, BaseINT, AddedINT]
    Derived values:
      [MaxHP, HPBonus, StartingFate, FateBonus, PhyDef, PhyDefBonus, MagDef, MagDefBonus, Initiative, InitiativeBonus,
       Movement, MovementBonus]
    Powers: [AttackPower, WeaponPower, AttackBonus, MagicPower, ItemPower, MagicBonus, RecoveryPower, RecoveryBonus]

kinds:
  archetypes:
    singular: Archetype
    summary: The four roles in a fight. Each has three classes.
    icon: account-star
    fields:
      role: {type: text, required: true}
    list: [role]

  classes:
    singular: Class
    icon: account-hard-hat
    fields:
      archetype: {type: link, to: archetypes, required: true, backlink: Classes}
      style: string
      hp: {type: integer, label: HP, required: true}
      hp_growth: {type: integer, label: HP growth, signed: true, required: true}
      scores:
        type: group
        label: Base ability scores
        fields: &scores
          str: {type: integer, label: STR}
          dex: {type: integer, label: DEX}
          pow: {type: integer, label: POW}
          int: {type: integer, label: INT}
      equips: {type: link, to: tags, many: true, label: May equip, backlink: Classes that may equip it}
      summary: text
    subtitle: [archetype]
    list: [archetype, hp, hp_growth, scores, style]
    card: {colour_by: archetype}

  races:
    singular: Race
    summary: The eight Virtuous Races of Theldesia, which are open to player characters.
    icon: account-group
    fields:
      hp: {type: integer, label: HP, required: true}
      fate: {type: integer, required: true}
      scores: {type: group, label: Added to base ability scores, fields: *scores}
      free_points: string
      suits: {type: link, to: archetypes, many: true, backlink: Races that suit it}
      summary: text
    list: [hp, fate, scores, free_points, suits]

  abilities:
    singular: Ability
    summary: Each has a base score and a modifier, which is a third of the score, rounded down.
    icon: arm-flex
    fields:
      abbreviation: string
      covers: text
    list: [abbreviation, covers]

  attributes:
    singular: Attribute
    summary: The eleven numbers that checks use. Each is an ability modifier plus bonuses, and is never below 0.
    icon: chart-bar
    fields:
      ability: {type: link, to: abilities, many: true, backlink: Attributes}
      check: {type: check, required: true}
      rule: text
    list: [ability, check]

  derived-values:
    label: Derived values
    singular: Derived value
    summary: Numbers worked out from class, race, modifiers and gear. Bonuses come from skills and items.
    icon: calculator-variant
    fields:
      rule: {type: text, label: Equals, required: true}
      value: {type: formula, label: For your character}
      abilities: {type: link, to: abilities, many: true, backlink: Derived values}
      meaning: text
    list: [rule, meaning]

  occupations:
    singular: Occupation
    summary: Also called subclasses. Some matter to skills, connections and EX Powers, but these chapters only name them.
    icon: briefcase
    fields: {}

  slots:
    label: Item slots
    singular: Item slot
    icon: bag-personal
    fields:
      type: {type: choice, values: [Equipment Slot, Inventory Slot]}
      number: integer
      holds: {type: link, to: tags, many: true, backlink: Goes in}
      rule: text
    subtitle: [type]
    list: [number, holds, rule]

  tags:
    label: Item tags
    singular: Item tag
    summary: Tags say who may equip an item, where it goes, and how it is used and traded.
    icon: tag-multiple
    fields:
      type:
        type: choice
        many: true
        values: [Weapon, Magic, Armor, Other equipment, Grip, Accessory position, Use, Trade, Crafting]
      rule: text
    subtitle: [type]
    list: [type, rule]

  tickets:
    label: Log tickets
    singular: Log ticket
    summary: Handed out after a session, and spent to improve a character.
    icon: ticket
    fields:
      effect: {type: text, required: true}
    list: [effect]

  glossary:
    singular: Term
    icon: book-alphabet
    autolink: true
    fields:
      definition: {type: text, required: true}
    list: [definition]

  tables:
    icon: dice-multiple
