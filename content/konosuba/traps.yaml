- name: Pitfall
  structure: Physical
  level: 1
  customizable: yes
  condition: Triggered
  detect: 12
  disarm: 10
  target: Single
  range: Close
  effect: >-
    The target makes a check 2d6+AGI against DL 13. On a failure the trap turns into a [[objects/Hole]], and the target
    drops in for 2d6 piercing damage. Flying characters neither set it off nor suffer from it.
  source: p. 289

- name: Lock A
  structure: Physical
  level: 1
  customizable: yes
  condition: Enchanted
  disarm: 9
  target: Fixed
  effect: >-
    Not secret. The [[objects|object]] it is set on stays shut until the lock is disarmed. If the GM lets it be smashed,
    the lock has 20 HP, Physical Defense 10 and Magic Defense 10.
  source: p. 289

- name: Pool
  structure: Physical
  level: 1
  customizable: yes
  condition: Continuous
  target: Contact
  range: Close
  effect: >-
    Not secret. Whoever is in it is in a swimming state. Moving into it calls for a check 2d6+STR against DL 10, and a
    failure ends that movement. Flying characters ignore it.
  source: p. 289

- name: Explosive Trap
  structure: Physical
  level: 2
  customizable: yes
  condition: Triggered
  detect: 14
  disarm: 10
  target: Area
  range: Close
  effect: Each target makes a check 2d6+LUK against DL 13, and takes 2d6+10 physical damage on a failure.
  source: p. 290

- name: Lock B
  structure: [Physical, Magical]
  level: 2
  customizable: no
  condition: Enchanted
  target: Fixed
  effect: >-
    Not secret. The [[objects|object]] it is set on stays shut until the lock is disarmed. That takes a particular key,
    or some other condition that the GM chooses.
  source: p. 290

- name: Acid Lake
  structure: Physical
  level: 2
  customizable: no
  condition: Enchanted
  target: Contact
  range: Close
  effect: >-
    Not secret. It is set on a [[traps/Pool]], and anyone whom that pool affects takes 5 HP Loss. While play runs in
    rounds, they take 5 more in every Cleanup Process.
  source: p. 290

- name: Spike Board
  structure: Physical
  level: 3
  customizable: yes
  condition: Triggered
  detect: 15
  disarm: 12
  target: Single
  range: Close
  effect: The target makes a check 2d6+AGI against DL 14, and takes 3d6+10 physical damage on a failure.
  source: p. 290
