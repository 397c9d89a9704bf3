- name: Attack Power
  definition: The damage dice of a [[weapons|weapon]]. Some properties use them for other rolls.
  source: Weapons

- name: Crack
  autolink: [Crack, Cracks]
  definition: >-
    A step of wear on an item, which you may accept in return for a benefit. See [[rules/equipment#cracks|Cracks]].
  source: Cracks - Equipment Durability

- name: Critical Strike
  autolink: [critical strike, critical strikes]
  definition: >-
    Something you earn on an attack and spend on an advantage or a condition. See
    [[rules/combat#critical-strikes|critical strikes]].
  source: Standard Actions

- name: Despair
  definition: >-
    It lowers Inspiration. One elven feature implies that it can also stun. Its full rules are not given in the source.
  source: Other Terms

- name: Excelia
  definition: >-
    Experience points, won by beating monsters and by training. They buy ability points and perks, and count towards
    your level. See [[rules/advancement]].
  source: Common Terms

- name: Falna
  definition: The blessing that a god gives to a member of their familia.
  source: Common Terms

- name: Familia
  autolink: [familia, familias]
  definition: >-
    A god and the followers who bear that god's falna. They usually share a [[rules/downtime#familia-home|home]].
  source: Introduction

- name: Fatigue
  definition: >-
    Weariness that builds up, brings conditions and can kill. Rest and downtime remove it. See
    [[rules/combat#fatigue|fatigue]].
  source: Fatigue

- name: Ignis Fatuus
  definition: The backlash of an interrupted chant. See [[rules/magic#ignis-fatuus|the rule]].
  source: "Magic: Spell Interruption"

- name: Inspiration
  definition: >-
    Points that the leader looks after during a run, and spends on orders in combat, such as [[actions/Inspire]].
  source: Other Terms

- name: Long Rest
  autolink: [long rest, long rests]
  definition: A night's sleep, which restores you fully and eases fatigue. See [[rules/exploration#resting|resting]].
  source: Resting

- name: Magic Power
  definition: >-
    The force of your spells. It is your Magic modifier plus what your [[robes]], [[staves|staff]] and
    [[spell-stones|spell stones]] add. The book shortens it to MP.
  source: Step by Step Characters

- name: Meder
  aliases: [Celch, Kirlo]
  autolink: []
  definition: A metre, written m. A celch (c) is a centimetre and a kirlo (k) is a kilometre.
  source: Common Terms

- name: Mind
  definition: The energy that spells use up. See [[rules/magic#mind|the rule]].
  source: "Magic: Mind"

- name: Quick Rest
  definition: A few minutes' pause, which restores some hit points and mind. See [[rules/exploration#resting|resting]].
  source: Resting

- name: Special Resistance
  aliases: [Special Defence]
  definition: >-
    Your protection from Special damage, which is that of the five [[tables/elements|elements]]. It equals your
    Vitality, and most armour adds nothing.
  source: Step by Step Characters
  note: Health and Damage and the Elemental Spell upgrade call it Special Defence.

- name: Spell Power
  definition: >-
    The size of a spell's effect, read from the [[tables/spell-power|Spell Power table]] by its level and column.
  source: Casting Spells

- name: Status
  definition: >-
    What a falna records, including basic abilities and magic. It is usually tattooed on the back in hieroglyphs, and
    most gods can conceal it.
  source: Common Terms

- name: Valis
  definition: Orario's money, written v.
  source: Common Terms
