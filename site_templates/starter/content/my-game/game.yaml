# This folder is one game. Its name is the game's address, and you may rename it.
format: 1
name: My Game
summary: A starter game. Change anything.
credits: Written by you.
accent: "#8a3b12"

# Numbers that formulas can use. Each reader enters their own.
variables:
  LV: {label: Level, default: 1, min: 1}
  SL: {label: Skill level, default: 1, min: 1, per_entry: true, max: max_level}

dice:
  die: 6
  check:
    critical: {face: 6, count: 2}
    fumble: {face: 1, count: all}

# Each kind of entry has a file of the same name, such as skills.yaml.
kinds:
  skills:
    icon: auto-fix
    fields:
      timing: {type: choice, values: [Action, Reaction, Passive]}
      cost: {type: integer, unit: MP}
      max_level: integer
      effect: {type: text, required: true}
    list: [timing, cost]
    card: [timing, cost, max_level, effect]
  conditions:
    icon: alert-circle-outline
    autolink: true # their names become links wherever text mentions them
    fields:
      effect: text
    list: [effect]
  monsters:
    icon: skull
    variables: {LV: level}
    fields:
      level: integer
      hp: {type: integer, label: HP}
      attack: check
      skills: {type: link, to: skills, many: true, expand: [effect]}
      loot: table
    list: [level, hp]
