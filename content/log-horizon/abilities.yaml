defaults:
  source: "Characters: Base Ability Scores & Ability Modifiers"
entries:
  - name: Strength
    aliases: [STR]
    abbreviation: STR
    covers: Muscle and stamina.
  - name: Dexterity
    aliases: [DEX]
    abbreviation: DEX
    covers: Deft hands and precise work.
  - name: Power
    aliases: [POW]
    abbreviation: POW
    covers: Willpower and keen senses.
  - name: Intelligence
    aliases: [INT]
    abbreviation: INT
    covers: Learning and insight.
