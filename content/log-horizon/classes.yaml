defaults:
  source: "Characters: Class, Determine Archetype and Class; Items: Equipment Limits by Class"
entries:
  - name: Guardian
    archetype: Warrior
    style: Durable defender
    hp: 50
    hp_growth: +8
    scores: {str: 4, dex: 2, pow: 1, int: 3}
    equips: [Blade, Spear, Hafted, Bow, Shield, Heavy Armor, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      Taunts enemies and blocks for the party in heavy armor. No class has better defense, but its attacks are modest.

  - name: Samurai
    archetype: Warrior
    style: Aggressive defender
    hp: 50
    hp_growth: +8
    scores: {str: 4, dex: 2, pow: 2, int: 2}
    equips: [Katana, Spear, Hafted, Bow, Heavy Armor, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      Uses Japanese arms such as the katana. Less sturdy than a [[classes/Guardian]], it relies on strong bursts of
      attack and defense, and takes good timing to play well.

  - name: Monk
    archetype: Warrior
    style: Evasive defender
    hp: 55
    hp_growth: +9
    scores: {str: 4, dex: 4, pow: 2, int: 0}
    equips: [Martial Arts, Throwing, Light Armor, Accessory, Bag]
    summary: >-
      A mobile front-liner who chains techniques. Armor and defense are light, so it protects others by dodging: it
      leads all classes in evasion and in resisting special attacks.

  - name: Cleric
    archetype: Healer
    style: Reliable recovery
    hp: 40
    hp_growth: +6
    scores: {str: 3, dex: 0, pow: 4, int: 3}
    equips: [Blade, Hafted, Magic Stone, Shield, Heavy Armor, Medium Armor, Light Armor, Accessory, Bag]
    summary: Heals the front line the moment it is hit. Heavy gear lets it stand there and take blows too.

  - name: Druid
    archetype: Healer
    style: Continuous healing
    hp: 35
    hp_growth: +5
    scores: {str: 2, dex: 1, pow: 4, int: 3}
    equips: [Spear, Hafted, Whip, Magic Stone, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      A healer of nature and spirits who layers regeneration over other healing. Its spells and summons bring it close
      to a magic attacker.

  - name: Kannagi
    archetype: Healer
    style: Damage blocking
    hp: 40
    hp_growth: +5
    scores: {str: 1, dex: 3, pow: 4, int: 2}
    equips: [Katana, Bow, Magic Stone, Light Armor, Accessory, Bag]
    summary: >-
      Raises barriers that stop damage before it lands. It heals less than the other Healers and makes up for that
      with support magic.

  - name: Assassin
    archetype: Weapons Master
    style: Single attacks
    hp: 40
    hp_growth: +5
    scores: {str: 2, dex: 4, pow: 3, int: 1}
    equips: [Blade, Katana, Whip, Bow, Lightweight, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      Moves fast and kills with one precise blow. No class deals more damage to one target. Weak at ranged attacks.
    note: >-
      The book calls the Assassin poor at ranged attacks and the Swashbuckler good at them, yet of the two only the
      Assassin may equip a Bow. "Ranged" may be a mistranslation of area attacks.

  - name: Swashbuckler
    archetype: Weapons Master
    style: Versatile chained attacks
    hp: 40
    hp_growth: +6
    scores: {str: 3, dex: 4, pow: 2, int: 1}
    equips: [Blade, Hafted, Whip, Throwing, Shield, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      Hits less hard than an [[classes/Assassin]], but is strong at ranged attacks and against crowds. It can be built
      to fight with two swords, to weaken enemies with conditions, or to carry a shield and guard allies.

  - name: Bard
    archetype: Weapons Master
    style: Support through song
    hp: 40
    hp_growth: +5
    scores: {str: 2, dex: 4, pow: 2, int: 2}
    equips: [Blade, Spear, Hafted, Whip, Bow, Instrument, Medium Armor, Light Armor, Accessory, Bag]
    summary: >-
      Keeps up songs that make the whole party fight better. Its own attacks are the weakest of the Weapons Masters.

  - name: Sorcerer
    archetype: Mage
    style: Wide-ranging firepower
    hp: 35
    hp_growth: +4
    scores: {str: 0, dex: 3, pow: 3, int: 4}
    equips: [Staff, Lightweight, Magic Stone, Light Armor, Accessory, Bag]
    summary: >-
      An elemental attacker with the most firepower at long range and over large areas. It draws attacks and stands up
      to them badly.

  - name: Summoner
    archetype: Mage
    style: All-round attacker
    hp: 35
    hp_growth: +4
    scores: {str: 1, dex: 3, pow: 3, int: 4}
    equips: [Staff, Whip, Lightweight, Magic Stone, Light Armor, Accessory, Bag]
    summary: Makes pacts with spirits and phantom beasts, and calls whichever servant suits the moment.
    note: >-
      HP growth is +4 in the HP Growth Table and +5 in the table of starting scores. The other two Mages have +4, so
      that is used here. The Summoner's four scores add up to 11 as printed, where every other class's add up to 10.

  - name: Enchanter
    archetype: Mage
    style: Support and hindrance
    hp: 35
    hp_growth: +4
    scores: {str: 2, dex: 2, pow: 2, int: 4}
    equips: [Staff, Lightweight, Magic Stone, Light Armor, Accessory, Bag]
    summary: Strengthens allies and weakens or halts enemies. It deals little damage itself and depends on teamwork.
