defaults:
  applies_to: Weapon
  source: Weapons
entries:
  - name: Accurate
    effect: Its accuracy rolls are at +1.

  - name: Deadly
    effect: >-
      Its damage dice explode, so a die that shows its top face rolls again and adds. This site writes it as `1d6!`.

  - name: Fast
    effect: It deals one more die of damage to an off-guard target.

  - name: Finesse
    effect: Attack with the modifier of Strength or of Dexterity, as you prefer.

  - name: Forceful
    effect: Its Attack Power is a bonus to your checks for shoving a creature.

  - name: Light
    effect: Two Light weapons may be [[rules/combat#dual-wielding|dual wielded]].

  - name: Powerful
    effect: Its Attack Power is a bonus to area threat checks.
    note: No weapon in the book's table is Powerful. Only Amazon Fist Fighting grants the property.

  - name: Protective
    id: protective-weapon
    effect: You may roll its Attack Power when you try to retreat or [[actions/flee-follow|follow]].
    note: The book ends this rule with "etc." and question marks, so it is unsettled.

  - name: Range
    effect: The three figures end its [[tables/weapon-ranges|short, medium and long ranges]].

  - name: Reach
    effect: It strikes targets 2 m away.

  - name: Thrown
    effect: Attack with the modifier of Strength or of Dexterity, as you prefer.

  - name: Two-Handed
    effect: It takes both hands. Thrown weapons are exempt.

  - name: Unarmed
    effect: Attacks with it are unarmed attacks.

  - name: Versatile
    effect: >-
      In two hands, it has +1 Attack Power. In one hand, it attacks with the modifier of Strength or of Dexterity, as
      you prefer.

  - name: Damaging
    applies_to: Shield
    effect: The shield is also a weapon. Its Attack Power is not given in the source.
    source: Armour and Shields

  - name: Protective
    id: protective-shield
    applies_to: Shield
    effect: As you [[actions/Defend]], the shield's bonuses may cover an ally as well as you.
    source: Armour and Shields
    note: After a slash, the book adds what may be an alternative rule, a 50% chance that the shield avoids a Crack.

  - name: Quick
    applies_to: Shield
    effect: The shield's Defence also counts when you [[actions/Dodge]].
    source: Armour and Shields

  - name: Shove
    applies_to: Shield
    effect: If the shield damages a target whose Strength is below yours, you may push it back 1 m.
    source: Armour and Shields
