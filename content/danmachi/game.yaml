format: 1
name: DanMachi Fan RPG
summary: Adventurers blessed by gods delve the Dungeon under Orario. An unfinished draft, with its gaps marked.
credits: >-
  An unofficial summary of a fan game by DustyHalo, which is based on Fujino Omori's DanMachi (Is It Wrong to Try to
  Pick Up Girls in a Dungeon?). The game and the setting belong to them, and they have not endorsed this summary.
  Sources are the book's section titles.
accent: "#b4480f"
rules:
  - basics
  - creation
  - equipment
  - downtime
  - taming
  - magic
  - advancement
  - combat
  - exploration
  - running-the-game
  - upper-floors
  - npcs
  - setting
  - variants

variables:
  LV: {label: Level, default: 1, min: 1}
  VIT: {label: Vitality modifier, default: 0}
  AGL: {label: Agility modifier, default: 0}
  MAG: {label: Magic modifier, default: 0}
  ML: {label: Monster level, default: 1, min: 1}
  FL: {label: Dungeon floor, default: 1, min: 1}

kinds:
  races:
    singular: Race
    icon: account-group
    fields:
      summary: text
      size: {type: choice, values: [Small, Medium], required: true}
      height: string
      discount: {type: text, label: Excelia discount, required: true}
      picks: {type: integer, label: Options to pick, required: true}
      core_features: {type: link, to: features, many: true, expand: [effect], backlink: Core feature of}
      options: {type: link, to: features, many: true, expand: [effect], backlink: Option for}
      packages: {type: link, to: tables, label: Suggested packages}
    list: [size, discount, core_features]

  features:
    label: Racial features
    singular: Racial feature
    icon: dna
    fields:
      race: {type: link, to: races, required: true}
      type: {type: choice, values: [Core, Option], required: true}
      requires: string
      effect: {type: text, required: true}
    subtitle: [race, type]
    list: [race, type, effect]

  traits:
    singular: Trait
    summary: A roll that relates to one of your traits has an advantage.
    icon: account-star
    fields:
      type: {type: choice, values: [Exploration, Social, Knowledge], required: true}
      covers: {type: text, required: true}
      rule: text
    subtitle: [type]
    list: [type, covers]

  quests:
    label: Quest types
    singular: Quest type
    summary: Personal ambitions that earn excelia and Inspiration.
    icon: flag-checkered
    fields:
      ambition: {type: text, required: true}
      goals: {type: text, label: Sample goals}
      rule: text
    list: [ambition]

  weapons:
    singular: Weapon
    summary: A "!" after the dice marks the exploding damage of a Deadly weapon. Ranges are short / medium / long.
    icon: sword
    fields:
      category: {type: link, to: weapon-categories, required: true, backlink: Weapons}
      cost: {type: integer, unit: v, from: category}
      attack_power: {type: formula, label: Attack Power, required: true}
      weight: number
      cracks: {type: integer, from: category}
      range:
        type: group
        label: Range
        fields: {short: integer, medium: integer, long: integer}
        show: "{short} / {medium} / {long} m"
      properties: {type: link, to: properties, many: true, expand: [effect], backlink: Weapons}
      size_properties:
        type: link
        to: properties
        many: true
        label: Properties from its size
        from: category.properties
        expand: [effect]
        backlink: Weapons that have it by size
    subtitle: [category]
    list: [category, cost, attack_power, properties, weight, range]
    card: {colour_by: category, ticks: [cracks]}

  weapon-categories:
    label: Weapon categories
    singular: Weapon category
    summary: A weapon costs what its category does, unless it has a price of its own.
    icon: shape
    fields:
      cost: &price {type: integer, unit: v}
      cracks: integer
      properties: {type: link, to: properties, many: true, expand: [effect], backlink: Weapon categories}
    list: [cost, cracks, properties]

  properties:
    singular: Property
    summary: The properties of weapons and shields.
    icon: tag-text
    fields:
      applies_to: {type: choice, values: [Weapon, Shield], required: true}
      effect: {type: text, required: true}
    subtitle: [applies_to]
    list: [applies_to, effect]

  armour:
    label: Armour
    singular: Armour
    icon: tshirt-crew
    fields:
      slot: {type: choice, values: [Chest, Arms, Legs, Head]}
      cost: *price
      defence: integer
      weight: number
      penalty: {type: integer, signed: true}
      penalty_to: string
      cracks: integer
    list: [slot, cost, defence, penalty, penalty_to, weight, cracks]
    card: {ticks: [cracks]}

  shields:
    singular: Shield
    icon: shield-half-full
    fields:
      cost: *price
      defence: integer
      weight: number
      cracks: integer
      properties: {type: link, to: properties, many: true, expand: [effect], backlink: Shields}
    list: [cost, defence, weight, properties, cracks]
    card: {ticks: [cracks]}

  potions:
    singular: Potion
    summary: Drinking a potion takes an action.
    icon: bottle-tonic
    fields:
      cost: *price
      weight: number
      effect: {type: text, required: true}
    list: [cost, weight, effect]

  packs:
    singular: Pack
    icon: bag-personal
    fields:
      cost: *price
      carry: integer
      quick_slots: {type: integer, signed: true}
      penalty: {type: integer, label: Dodge penalty, signed: true}
      effect: text
    list: [cost, carry, quick_slots, penalty]

  gear:
    label: Gear
    singular: Gear
    icon: toolbox
    fields:
      cost: *price
      weight: number
      effect: {type: text, required: true}
    list: [cost, weight, effect]

  staves:
    label: Magic staves
    singular: Magic staff
    icon: magic-staff
    fields:
      size: {type: choice, values: [Small, Large], required: true}
      cost: *price
      magic_power: {type: formula, label: Magic Power}
      stone_slots: integer
      weight: number
      counts_as: {type: link, to: weapons, backlink: Magic staves that count as it}
      effect: {type: text, label: Property}
    subtitle: [size]
    list: [cost, magic_power, stone_slots, effect, weight, size]

  spell-stones:
    label: Spell stones
    singular: Spell stone
    icon: diamond-stone
    fields:
      listed_as: {type: choice, values: [Size, Type], required: true}
      cost: *price
      magic_power: {type: integer, label: Magic Power, signed: true}
      weight: number
      effect: {type: text, label: When cast through}
      consumed: {type: text, label: When consumed}
    list: [magic_power, cost, effect, consumed]

  robes:
    label: Mage robes
    singular: Mage robes
    icon: hanger
    fields:
      cost: *price
      magic_power: {type: formula, label: Magic Power}
      weight: number
      effect: {type: text, label: Property}
    list: [cost, magic_power, weight, effect]

  spells:
    singular: Spell
    icon: auto-fix
    fields:
      type: {type: choice, values: [Attack, Defence, Support, Curse], required: true}
      chant: {type: integer, or: [1 out-of-turn action], required: true}
      range: {type: integer, unit: m, or: [Touch], required: true}
      target: {type: string, label: Area or target, required: true}
      duration: {type: choice, values: [Instant, Round, Combat, Explore]}
      mind_cost: integer
      power: integer
      column: {type: choice, many: true, values: [A, B, C, D], label: Spell Power column}
      effect: {type: text, required: true}
    subtitle: [type]
    list: [type, chant, range, target, duration, column]
    card: {colour_by: type}

  upgrades:
    label: Spell upgrades
    singular: Spell upgrade
    icon: arrow-up-bold-circle
    fields:
      type: {type: choice, values: [General, Attack, Defence, Support, Curse], required: true}
      spell: {type: link, to: spells, label: Only for, backlink: Upgrades of its own}
      effect: {type: text, required: true}
    subtitle: [type, spell]
    list: [type, spell, effect]

  perks:
    singular: Perk
    icon: star-circle
    fields:
      cost: {type: integer, unit: excelia}
      requires: string
      effect: {type: text, required: true}
      improvements: text
    list: [cost, requires, effect]

  actions:
    singular: Action
    icon: run-fast
    fields:
      type: {type: choice, values: [Standard, Reaction, Start, Exploration], required: true}
      trigger: text
      effect: {type: text, required: true}
    subtitle: [type]
    list: [type, trigger, effect]

  conditions:
    singular: Condition
    icon: emoticon-sick
    autolink: true
    fields:
      effect: {type: text, required: true}
    list: [effect]

  monsters:
    singular: Monster
    summary: Only the Goblin has a stat block in the book.
    icon: skull
    variables: {ML: level}
    fields:
      floors: {type: choice, many: true, values: [1-5, 6-9, 10-12], required: true}
      size: {type: choice, values: [Tiny, Small, Medium, Large, Huge]}
      description: text
      statistics: string
      level: integer
      defence: integer
      hp: {type: integer, label: Hit Points}
      speed: {type: integer, unit: m}
      abilities:
        type: group
        fields:
          body: {type: integer, signed: true}
          reflex: {type: integer, signed: true}
          mental: {type: integer, signed: true}
      morale:
        type: group
        fields:
          roll: {type: formula, label: Check}
          trigger: string
          reaction: text
      attacks:
        type: group
        many: true
        fields: {name: string, type: string, damage: formula}
      powers:
        type: group
        many: true
        fields: {name: string, effect: text}
      drops:
        type: group
        many: true
        fields: {name: string, weight: number, cost: *price, properties: string}
    subtitle: [size]
    list: [floors, size, description]

  npc-types:
    label: NPC types
    singular: NPC type
    icon: account-voice
    fields:
      side: {type: choice, values: [Supporting, Enemy], required: true}
      role: {type: text, required: true}
      gives: text
      wants: text
      conflict: text
      defeat: text
    subtitle: [side]
    list: [side, role]

  domains:
    label: God domains
    singular: God domain
    icon: pillar
    fields:
      summary: text
      positive: {type: string, many: true, label: Positive traits}
      negative: {type: string, many: true, label: Negative traits}
      gods:
        type: group
        label: Example gods
        fields: {egyptian: string, japanese: string, hindu: string, norse: string, greek: string, celtic: string}
    list: [summary, positive, negative]

  negative-traits:
    label: Negative traits
    singular: Negative trait
    summary: A variant rule. Each character takes one of their race's.
    icon: thumb-down
    fields:
      race: {type: link, to: races, required: true, backlink: Negative traits (variant rule)}
      effect: {type: text, required: true}
    subtitle: [race]
    list: [race, effect]

  glossary:
    singular: Term
    icon: book-alphabet
    autolink: true
    fields:
      definition: {type: text, required: true}
    list: [definition]

  tables:
    icon: dice-multiple
