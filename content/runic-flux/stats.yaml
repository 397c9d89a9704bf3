defaults:
  source: Skill List
entries:
  - name: Agility
    in_formulas: AGI
    other_uses: Adds to damage with [[skills/Aim]] and [[skills/Throw]].
  - name: Perception
    in_formulas: PER
  - name: Strength
    in_formulas: STR
    other_uses: >-
      Adds to damage with [[skills/Regular Melee]], [[skills/Heavy Melee]] and [[skills/lift-n-toss]]. Defends against a
      [[rules/bonk|Bonk]] if it is higher than your Vitality.
  - name: Vitality
    in_formulas: VIT
    other_uses: Defends against a [[rules/bonk|Bonk]], unless your Strength is higher.
  - name: Technical
    in_formulas: TEC
  - name: Knowledge
    in_formulas: KNO
