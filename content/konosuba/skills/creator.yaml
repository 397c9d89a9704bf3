defaults:
  category: Starter class
  class: Creator

entries:
  - name: Booby Trap
    timing: Move action
    check: Auto success
    target: Single
    cost: not given
    max_sl: 3
    limit: {times: SL, per: Scene}
    effect: >-
      Name a debuff. For the rest of your Main Process, any target that your attack damages for 1 HP or more suffers it,
      at effectiveness level 1 if it takes a level.
    source: p. 160
    note: >-
      The book misprints the cost as "Self", so the real cost is unknown. "Self" was probably meant as the target, which
      is printed as Single.

  - name: Defensive Penetration Skill
    timing: Before damage roll
    check: Auto success
    target: Single
    range: 20m
    cost: 5
    max_sl: 3
    limit: {times: 1, per: Scene}
    effect: >-
      Declare just before you roll damage. Until that damage is worked out, the target's Physical Defense and Magic
      Defense each fall by SL×5, but not below 0.
    source: p. 160

  - name: Trap Enhancement Skill
    timing: Passive
    target: Self
    max_sl: 1
    effect: Debuffs you inflict are 1 effectiveness level higher. Those without a level are unchanged.
    source: p. 160
