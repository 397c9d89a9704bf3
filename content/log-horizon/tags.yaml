defaults:
  source: "Items: Equipping Items, Equipment Limits by Class, Limits for Weapons and Magical Items"
entries:
  - {name: Blade, type: Weapon}
  - {name: Katana, type: Weapon}
  - {name: Spear, type: Weapon}
  - {name: Hafted, type: Weapon}
  - {name: Whip, type: Weapon}
  - {name: Martial Arts, type: Weapon}
  - {name: Lightweight, type: Weapon}
  - name: Bow
    type: Weapon
    rule: Never runs out of ammunition.
    source: "Items: Limits for Weapons and Magical Items, Ammunition for Shot Weapons"
  - name: Throwing
    type: Weapon
    rule: Never runs out of ammunition.
    source: "Items: Limits for Weapons and Magical Items, Ammunition for Shot Weapons"
  - name: Artillery
    type: Weapon
    note: The book lists Artillery among the weapon tags, but no class may equip it.
  - name: Staff
    type: [Weapon, Magic]
    rule: Can be your [[rules/equipment#main-weapon|main weapon]], and can supply your Magic Power.
  - name: Magic Stone
    type: Magic
    rule: Can supply your [[derived-values/Magic Power]].

  - {name: Heavy Armor, type: Armor}
  - {name: Medium Armor, type: Armor}
  - {name: Light Armor, type: Armor}
  - {name: Shield, type: Other equipment}
  - name: Instrument
    type: Other equipment
    note: The Bard may equip an Instrument, but the book lists the tag with neither the weapons nor the magic items.
  - {name: Accessory, type: Other equipment}
  - name: Bag
    type: Other equipment
    rule: Gives more [[slots/inventory-slot|Inventory Slots]] while equipped.
    source: "Items: Item Slots, Possessing Items"

  - name: One-Handed
    type: Grip
    rule: Fills one Hand Slot.
    source: "Items: Item Slots"
  - name: Two-Handed
    type: Grip
    rule: Fills both Hand Slots.
    source: "Items: Item Slots"
  - {name: Head, type: Accessory position, rule: You may equip only one., source: "Items: Item Slots"}
  - {name: Arm, type: Accessory position, rule: You may equip only one., source: "Items: Item Slots"}
  - {name: Leg, type: Accessory position, rule: You may equip only one., source: "Items: Item Slots"}
  - {name: External, type: Accessory position, rule: You may equip only one., source: "Items: Item Slots"}

  - name: Consumable
    type: Use
    rule: Gone once used. Losing it is the cost of the action.
    source: "Items: Using Items"
  - name: Potion
    type: Use
    rule: Normally for yourself. To use one on someone else, treat it as Timing Major, Target Single.
    source: "Items: Potions"
  - name: Service
    type: Use
    rule: >-
      A stay at an inn, a meal out or the like, which you cannot own or carry. It takes effect when you pay, or later if
      the GM agrees.
    source: "Items: Service"
  - name: Damaged
    type: Use
    rule: Does nothing, even when equipped, until it is [[rules/repair|repaired]].
    source: "Items: Repairing Items"

  - name: Cash
    type: Trade
    rule: Sells for its full market price.
    source: "Items: Buying and Selling Items"
  - name: Not-for-Sale
    type: Trade
    rule: You may sell it, but not buy it.
    source: "Items: Buying and Selling Items"
  - name: Not-for-Trade
    type: Trade
    rule: You may not buy it or sell it.
    source: "Items: Buying and Selling Items"

  - name: Magic Catalyst
    type: Crafting
    rule: >-
      Used up in [[rules/magic-items#materials|making a magic item]]. The number after the tag is its strength. Sells
      for its full market price.
    source: "Items: Magic Catalyst"
  - name: Core Material
    type: Crafting
    rule: Used up in [[rules/magic-items#materials|making a named item]]. Sells for its full market price.
    source: "Items: Core Materials"
  - name: Magic Grade
    aliases: [Mn]
    type: Crafting
    rule: >-
      Written M1, M2 and so on: the higher, the [[tables/magic-grades|stronger the magic]]. An item that has this tag
      cannot gain another ability or swap the one it has.
    source: "Items: Magic Grade, Abilities of Items"
