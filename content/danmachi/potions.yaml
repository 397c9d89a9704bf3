defaults:
  source: Items and Equipment
entries:
  - name: Heal Potion
    cost: 5,000
    weight: 1
    effect: Recover 1 health.

  - name: Mind Potion
    cost: 10,000
    weight: 1
    effect: Recover 1 mind, and 1 more per grade that the potion has above I.

  - name: High Potion
    cost: 80,000
    weight: 1
    effect: Recover 1 HP and end one condition.

  - name: Dual Potion
    cost: 50,000
    weight: 1
    effect: Recover 1 HP and 1 mind.

  - name: High Dual Potion
    cost: not given
    weight: not given
    effect: Recover 1 HP and 1 mind, and end one condition.
    note: The book describes this potion but leaves it out of the price table.

  - name: Elixir
    cost: 500,000
    weight: 2
    effect: Recover 1 HP, remove 1 fatigue and end one condition.

  - name: Mermaid Blood
    cost: 40,000,000
    weight: 2
    effect: Recover all HP and end every condition. It can even regrow a lost limb.
    note: The price is printed as "40mil v".
