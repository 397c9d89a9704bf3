defaults:
  source: "Characters: Data for Player Characters, Determine Other Values"
entries:
  - name: MaxHP
    rule: Class HP + race HP + bonuses, plus the class's HP growth for each CR above 1.
    value: MaxHP
    meaning: The most HP you can have, and what you start each session with.

  - name: Starting Fate
    rule: Race Fate + bonuses.
    value: StartingFate
    meaning: The Fate you start each session with.

  - name: Attack Power
    rule: The Attack Power of your [[rules/equipment#main-weapon|main weapon]] + bonuses.
    value: AttackPower
    meaning: The force of your weapon attacks.

  - name: Magic Power
    rule: The Magic Power of your [[rules/equipment#main-weapon|main magic item]] + bonuses.
    value: MagicPower
    meaning: The force of your magic.

  - name: Recovery Power
    aliases: [Restoration Power]
    rule: 0 + bonuses.
    value: RecoveryPower
    meaning: Some skills use it.
    note: The character creation steps call it Restoration Power.

  - name: Physical Defense
    aliases: [Phy Def]
    rule: STR modifier × 2 + bonuses.
    value: PhyDef
    abilities: Strength
    meaning: Lessens the physical damage you take.

  - name: Magic Defense
    aliases: [Magical Defense, Mag Def]
    rule: INT modifier × 2 + bonuses.
    value: MagDef
    abilities: Intelligence
    meaning: Lessens the magic damage you take.
    note: The Items chapter calls it Magical Defense.

  - name: Initiative
    aliases: [Action]
    rule: STR modifier + INT modifier + bonuses.
    value: Initiative
    abilities: [Strength, Intelligence]
    meaning: How soon you act. Also called Action.

  - name: Movement
    rule: 2 + bonuses.
    value: Movement
    meaning: The squares (Sq) you can cover in a turn. A square has no fixed size.
