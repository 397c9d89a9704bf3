defaults:
  source: Magical Equipment
entries:
  - name: Swift Staff
    size: Small
    cost: 30,000
    magic_power: 1d6
    stone_slots: 1
    weight: 3
    counts_as: Staff
    effect: While you hold it, an action spent on [[actions/Chant]] takes 2 off the chant in place of 1.

  - name: Light Staff
    size: Small
    cost: 30,000
    magic_power: 1d4
    stone_slots: 2
    weight: 2
    counts_as: Staff
    effect: Each spell cast through it gives you back as much mind as your Magic Power.

  - name: Precise Staff
    size: Small
    cost: 30,000
    magic_power: 1d4
    stone_slots: 2
    weight: 2
    counts_as: Staff
    effect: While you hold it, your Magic Power is a bonus in magical contests and attacks.

  - name: Reliable Staff
    size: Large
    cost: 50,000
    magic_power: 1d6
    stone_slots: 2
    weight: 4
    counts_as: Medium Polearm
    effect: Any Magic Power die that shows 1 is rolled again.

  - name: Heavy Staff
    size: Large
    cost: 50,000
    magic_power: 1d8
    stone_slots: 2
    weight: 4
    counts_as: Medium Polearm
    effect: A spell of yours that damages a target may deal extra damage equal to your Magic modifier.

  - name: Rough Staff
    size: Large
    cost: 50,000
    magic_power: 1d6
    stone_slots: 1
    weight: 3
    counts_as: Medium Polearm
    effect: not given
    note: The book leaves its property blank.
