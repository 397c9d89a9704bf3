defaults:
  source: Items and Equipment
entries:
  - name: No Pack
    aliases: [None]
    carry: 3

  - name: Belt Pouch
    cost: 3,000
    quick_slots: 3
    effect: You may wear it along with a backpack. Taking an item out is a free action.

  - name: Small Backpack
    cost: 20,000
    carry: 10
    penalty: -1
    note: The table under Step by Step Characters gives it Carry 5 and no penalty.

  - name: Medium Backpack
    cost: 35,000
    carry: 15
    penalty: -2
    note: The table under Step by Step Characters gives it Carry 10, and -1 m of speed in place of a Dodge penalty.

  - name: Large Backpack
    cost: 70,000
    carry: 25
    penalty: -4
    note: The table under Step by Step Characters gives it Carry 15, and -2 m of speed in place of a Dodge penalty.
