- name: Kazuma Satou
  aliases: [Kazuma]
  class: Adventurer
  gender: Male
  age: 16
  summary: A quick-witted [[races/Reincarnated Person]] from Japan, who can advise a party that is stuck.
  source: p. 257

- name: Aqua
  class: Arch-priest
  gender: Female
  age: Unknown
  summary: A goddess whom Kazuma dragged into this world, and who can heal injured PCs.
  source: p. 257

- name: Megumin
  class: Arch-wizard
  gender: Female
  age: 13
  summary: >-
    A Crimson Magic Clan girl whose only spell is [[skills/Explosion]], and who can supply knowledge that the party
    lacks.
  source: p. 258

- name: Darkness
  class: Crusader
  gender: Female
  age: 18
  summary: Hard to hurt and hopeless at hitting, she knows the nobility well and helps anyone who asks.
  source: p. 258

- name: Wiz
  gender: Female
  age: Forever 20
  summary: Once a famed [[classes/Arch-wizard]], she runs a magic-item shop in Axel and will hear out a PC's troubles.
  source: p. 258
