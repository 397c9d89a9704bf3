- name: Encounters, Floors 1-5
  id: encounters-1-5
  text: >-
    Halve the monsters for a party of three or fewer. Doubles bring a
    [[rules/running-the-game#random-encounters|monster party]]. Skip a row's chance of another roll if it is already
    part of one.
  roll: d100
  again: doubles
  rows:
    - {roll: 1-20, result: "1d8+3 [[monsters/Kobold|kobolds]]"}
    - {roll: 21-40, result: "1d6+2 [[monsters/Goblin|goblins]]"}
    - {roll: 41-55, result: "1d4+1 [[monsters/Dungeon Lizard|dungeon lizards]]"}
    - {roll: 56-65, result: "1d8 [[monsters/Kobold|kobolds]] and 1d6 [[monsters/Goblin|goblins]]"}
    - {roll: 66-70, result: "2d6 [[monsters/Goblin|goblins]]"}
    - {roll: 71-80, result: "2d4 [[monsters/Dungeon Lizard|dungeon lizards]]"}
    - {roll: 81-90, result: "1d8+3 [[monsters/Kobold|kobolds]] and 1d6+2 [[monsters/Goblin|goblins]]"}
    - {roll: 91-95, result: "1d6+2 [[monsters/Goblin|goblins]] and 1d4 [[monsters/Dungeon Lizard|dungeon lizards]]"}
    - {roll: 96-100, result: "1 [[monsters/Blue Papilio|blue papilio]]", again: 75%}
  source: Upper Floors

- name: Encounters, Floors 6-9
  id: encounters-6-9
  text: >-
    Doubles bring a [[rules/running-the-game#random-encounters|monster party]]. Skip a row's chance of another roll if
    it is already part of one.
  roll: d100
  again: doubles
  rows:
    - {roll: 1-10, result: "1d6+2 [[monsters/Killer Ant|killer ants]]"}
    - {roll: 11-20, result: "1d4-1 [[monsters/Purple Moth|purple moths]]", again: 60%}
    - {roll: 21-30, result: "2d6+2 [[monsters/Needle Rabbit|needle rabbits]]"}
    - {roll: 31-40, result: "1d4+1 [[monsters/Frog Shooter|frog shooters]]"}
    - {roll: 41-50, result: "1d8 [[monsters/War Shadow|war shadows]]"}
    - {roll: 51-60, result: "1d8+2 [[monsters/Kobold|kobolds]]"}
    - {roll: 61-70, result: "1d8+1 [[monsters/Goblin|goblins]] and 1d4+2 [[monsters/Killer Ant|killer ants]]"}
    - {roll: 71-80, result: "1d6+1 [[monsters/Kobold|kobolds]] and 1d6 [[monsters/War Shadow|war shadows]]"}
    - {roll: 81-90, result: "2d8+1 [[monsters/Killer Ant|killer ants]]"}
    - roll: 91-95
      result: 2d6 [[monsters/Needle Rabbit|needle rabbits]] and 1d4 [[monsters/Frog Shooter|frog shooters]]
    - {roll: 96-100, result: "1 [[monsters/Blue Papilio|blue papilio]]", again: 75%}
  source: Upper Floors
  note: As printed, the roll for purple moths can give none.

- name: Encounters, Floors 10-12
  id: encounters-10-12
  text: >-
    Doubles bring a [[rules/running-the-game#random-encounters|monster party]]. Skip a row's chance of another roll if
    it is already part of one.
  roll: d100
  again: doubles
  rows:
    - {roll: 1-20, result: "1d6+2 [[monsters/Orc|orcs]]"}
    - {roll: 21-40, result: "1d4+1 [[monsters/Hard Armoured|hard armoureds]]"}
    - {roll: 41-55, result: "2d6 [[monsters/Imp|imps]]"}
    - {roll: 56-65, result: "3d4 [[monsters/Bad Bat|bad bats]]"}
    - {roll: 66-70, result: "2d6+2 [[monsters/Orc|orcs]]"}
    - {roll: 71-80, result: "2d4 [[monsters/Bad Bat|bad bats]] and 1d6 [[monsters/Orc|orcs]]"}
    - {roll: 81-90, result: "1d8 [[monsters/Orc|orcs]] and 1d4+3 [[monsters/Hard Armoured|hard armoureds]]"}
    - {roll: 91-95, result: "1 [[monsters/Silverback|silverback]]", again: 25%}
    - {roll: 96-100, result: "1 [[monsters/Infant Dragon|infant dragon]]"}
  source: Upper Floors

- name: Non-Combat Encounters
  text: Pick one. The book gives no die for this list.
  columns: {result: Encounter}
  rows:
    - result: >-
        1d4+1 adventurers are bullying a smaller one, who is a child, a [[races/Prum]] or one of the
        [[races/Beastfolk]].
    - result: A monster is being tortured by three adventurers.
    - result: >-
        Some [[monsters/Goblin|goblins]] have trapped a novice adventurer or supporter whose knife has snapped. The
        reward is a coupon for three [[potions]] at the price of two, good at the novice's familia's shop.
    - result: >-
        Monsters are looting an adventurer's corpse. Two have +2 Defence, and one has +2 damage. Keep the broken knife
        and light breastplate, or tell the Guild and get 2,000 v.
    - result: Monsters from one floor down climb out of a hole and attack.
    - result: >-
        An adventurer is overloaded. Helping takes a Strength check of 12, and earns a supply shop coupon and either a
        tent or a bear trap. Stealing a potion takes a Sneak check of 15.
    - result: Monsters rush by and ignore the party, fleeing or chasing something.
  source: Structuring a Dungeon Run

- name: Reactions
  text: How those you meet first treat the party. For monsters, use [[tables/Monster Reactions]].
  roll: 2d6
  rows: &reactions
    - {roll: 2-, result: "Hostile, and attacks at once"}
    - {roll: 3-5, result: Threatening}
    - {roll: 6-8, result: Neutral}
    - {roll: 9-11, result: Friendly but cautious}
    - {roll: 12+, result: Helpful or useful}
  source: Random Tables

- name: Monster Reactions
  text: The [[tables/Reactions]] table with the -5 that monsters usually have.
  roll: 2d6-5
  rows: *reactions
  source: Random Tables

- name: Encounter Distance
  text: The die to roll is not given in the source.
  columns: [Result, Encounter, Distance]
  rows:
    - [1, A monster party appears on the spot, 0 to 5 m]
    - [2, "Close, along the corridor or past a corner", About 10 to 15 m]
    - [3, Near, not given in the source]
  source: Random Tables
  note: The book breaks off in the third row.

- name: Dungeon Sections
  columns: [Section, Floors, Who goes there]
  rows:
    - [Upper Floors, 1 to 12, "Level 1 adventurers, against weak monsters"]
    - [Middle Floors, 13 to 24, "Parties of level 2, as the Guild advises. Stronger monsters come in draining waves"]
    - [Lower Floors, 25 to 36, Only high-ranking adventurers and familias]
    - [Deep Floors, 37 and below, Only the mightiest familias. The record is floor 59]
  source: DM Guidance

- name: Magic Stones
  columns: [Monster size, Stone, Value in valis, Weight]
  rows:
    - [Tiny or Small, Small, ML×500, 0.1]
    - [Medium or Large, Medium, ML×1000, 1]
    - [Huge or bigger, Large, ML×2000 or more, 5]
  source: Monsters and Rewards

- name: Morale Reactions
  text: A creature with no listed reaction usually tries Retreat or Rout.
  columns: [Reaction, The creature]
  rows:
    - [Panic, Drops its weapons and flees at top speed with no other thought]
    - [Rout, "Flees, but watches for the enemy's moves and attacks"]
    - [Retreat, Tries to withdraw in good order with its allies]
    - [Rage, Blindly attacks whoever is nearest]
    - [Betrayal, Changes sides to join the party. Mostly for intelligent foes]
    - [Sacrifice, Hurls itself among its enemies for one last effort]
    - [Surrender, "Disarms and yields, perhaps pleading. Mostly for intelligent foes"]
  source: "DM Guidance: Morale"
