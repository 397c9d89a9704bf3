defaults:
  structure: Physical
entries:
  - name: Hole
    type: Object
    customizable: no
    effect: >-
      As wide and deep as the GM likes. Anyone who drops in takes [[rules/damage#falls-fire-and-other-harm|falling
      damage]]. Flying characters cross it unharmed.
    source: p. 291

  - name: General Object
    type: Object
    customizable: no
    hp: 10
    phys_def: 5
    mag_def: 5
    effect: A table, statue, log or anything else that the GM names. It has no effect on scores or checks.
    source: p. 291

  - name: Treasure Chest
    type: Object
    customizable: yes
    hp: 20
    phys_def: 10
    mag_def: 10
    effect: >-
      It opens and shuts freely unless it has a [[traps/Lock A]] or [[traps/Lock B]]. The GM may ask whoever smashes it
      for a check 2d6+LUK against DL 14; a failure ruins the contents.
    source: p. 291

  - name: Door
    type: Object
    customizable: yes
    hp: 50
    phys_def: 10
    mag_def: 10
    effect: >-
      It opens and shuts freely unless it has a [[traps/Lock A]] or [[traps/Lock B]]. Going through an unlocked door
      does not hinder movement.
    source: p. 292

  - name: Wall
    type: Partition
    customizable: yes
    hp: 50
    phys_def: 10
    mag_def: 10
    effect: An ordinary dungeon wall.
    source: p. 292

  - name: Ceiling
    type: Partition
    customizable: yes
    hp: 50
    phys_def: 5
    mag_def: 5
    effect: An ordinary dungeon ceiling.
    source: p. 292

  - name: Floor
    type: Partition
    customizable: yes
    hp: 50
    phys_def: 10
    mag_def: 10
    effect: An ordinary dungeon floor.
    source: p. 292
