defaults:
  source: "Items: Item Slots"
  type: Equipment Slot
entries:
  - name: Hand Slot
    number: 2
    holds: [One-Handed, Two-Handed]
    rule: A Two-Handed item fills both.
  - name: Armor Slot
    number: 1
    holds: [Heavy Armor, Medium Armor, Light Armor]
  - name: Accessory Slot
    number: 3
    holds: Accessory
    rule: At most one item each of [[tags/Head]], [[tags/Arm]], [[tags/Leg]] and [[tags/External]].
  - name: Bag Slot
    number: 1
    holds: Bag
    rule: A bag equipped here gives more Inventory Slots.
  - name: Inventory Slot
    type: Inventory Slot
    number: 2
    rule: Carries any item. Equipment kept here cannot be used.
