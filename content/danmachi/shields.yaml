defaults:
  cracks: 1
  source: Armour and Shields
entries:
  - name: Buckler Shield
    cost: 10,000
    defence: 0
    weight: 2
    note: As printed, it has no Defence and no property.

  - name: Heater Shield
    cost: 15,000
    defence: 1
    weight: 3
    properties: [Quick]

  - name: Heavy Shield
    cost: 20,000
    defence: 1
    weight: 4
    properties: [Damaging, Shove]

  - name: Tower Shield
    cost: 55,000
    defence: 2
    weight: 5
    properties: [protective-shield]
