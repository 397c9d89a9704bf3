- name: Spark
  timing: Action
  cost: 3
  max_level: 3
  effect: Deal (SL+1)d6+LV damage. A target that loses half its HP is dazed.

- name: Brace
  timing: Reaction
  cost: 1
  max_level: 3
  effect: Take SL×2 less damage from one attack, even from a [[Spark]].
