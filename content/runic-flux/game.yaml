format: 1
name: Runic Flux
summary: Anime-style adventures with a wild die. Covers the book's chapter on skills.
credits: >-
  An unofficial summary of the Skills chapter of Runic Flux. The game belongs to its author, whose name is not known and
  who has not endorsed this summary.
accent: "#7b3fb0"
rules:
  - points
  - specializing
  - wild-die
  - attacks
  - recovering
  - bonk
  - big-chance

variables:
  SL: {label: Skill level, default: 1, min: 0, per_entry: true}
  AGI: {label: Agility, default: 0}
  PER: {label: Perception, default: 0}
  STR: {label: Strength, default: 0}
  VIT: {label: Vitality, default: 0}
  TEC: {label: Technical, default: 0}
  KNO: {label: Knowledge, default: 0}

  # Spending Character Points
  Cost: {label: Cost of one level (CP), default: 1, min: 1}
  Levels: {label: Levels bought at once, default: 1, min: 1}
  SkillCP: {label: CP to raise the skill, formula: Cost×Levels}
  SpecialCP: {label: CP to raise only a specialization, formula: ceil(Cost×Levels/2)}

dice:
  die: 6
  sheet:
    Stats: [AGI, PER, STR, VIT, TEC, KNO]

kinds:
  skills:
    singular: Skill
    summary: The usual skills. A group is free to change them and to invent more.
    icon: school
    fields:
      type: {type: choice, values: [Learned, Natural], required: true}
      cost: {type: integer, unit: CP, label: Cost per level, required: true}
      stat: {type: link, to: stats, label: Base stat, required: true, backlink: Skills}
      roll: formula
      use: text
      damage: text
      specializations: {type: string, many: true, label: Possible specializations}
      levels:
        type: group
        many: true
        label: What each level means
        fields: {level: integer, meaning: text}
    subtitle: [type, stat]
    list: [cost, type, stat, roll]
    card: {colour_by: stat}

  stats:
    singular: Stat
    summary: Every skill adds one of these to its roll. The Skills chapter does not say how to set them.
    icon: arm-flex
    fields:
      in_formulas: string
      other_uses: text
    list: [in_formulas, other_uses]

  glossary:
    singular: Term
    icon: book-alphabet
    autolink: true
    fields:
      definition: {type: text, required: true}
    list: [definition]

  tables:
    icon: dice-multiple
