- name: Cracks by Item
  columns: [Item, Cracks]
  rows:
    - [Small weapon, 1]
    - [Medium or large weapon, 2]
    - ["Shield, chest armour or helmet", 1]
    - [Vambrace or greaves, 0]
    - [Heavy armour, "+1"]
    - [Most other mundane items, 0]
  source: Cracks - Equipment Durability

- name: Weapon Ranges
  columns: [Distance, Attack roll]
  rows:
    - [Up to short range, "+1"]
    - [Up to medium range, No change]
    - [Up to long range, "-2"]
  source: Weapons

- name: Armour Slots
  columns: [Slot, Its penalty lowers]
  rows:
    - [Chest, Dodge]
    - [Arms, Dexterity]
    - [Legs, Dexterity]
    - [Head, Presence and Awareness]
  source: Armour and Shields
  note: >-
    The book's slot table calls the last three Vambrace, Greaves and Helmet. Its armour table calls them Arms, Legs and
    Head.
