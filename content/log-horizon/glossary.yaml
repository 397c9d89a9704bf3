defaults:
  source: "Characters: Data for Player Characters"
entries:
  - name: Character Rank
    aliases: [CR]
    definition: The overall strength of an adventurer or an enemy. It starts at 1 and [[rules/rank|rises with tickets]].

  - name: Level
    autolink: []
    definition: The character's level in the online game Elder Tale. It is for roleplay only, and is not the CR.
    note: The book spells the online game both Elder Tale and Elder Tail.

  - name: HP
    aliases: [Hit points]
    definition: >-
      How much more harm you can take. It starts each session at your [[derived-values/MaxHP]] and stays between that
      and 0. At 0 you are Incapacitated.

  - name: Fate
    definition: >-
      Luck and resolve, spent for better results. It starts each session at your [[derived-values/Starting Fate]], never
      falls below 0 and has no upper limit.

  - name: Combat skill
    autolink: [Combat skill, Combat skills]
    definition: A skill mainly for fights, such as an attack or a heal. The skill lists start on p. 90 of the book.

  - name: General skill
    autolink: [General skill, General skills]
    definition: A skill for situations outside a fight.

  - name: Skill Rank
    aliases: [SR]
    definition: How far a skill has been raised. It can exceed neither the skill's Max SR nor your CR.
    source: "Characters: Raising Character Rank"

  - name: Connection
    autolink: [connection, connections]
    definition: >-
      A personal tie to another character. Record their name, their person tag and your
      [[tables/relationships|relationship]].

  - name: Union
    autolink: [union, unions]
    definition: A tie to an organization, such as a guild. Record only its name.

  - name: Person tag
    aliases: [Connection tag]
    definition: >-
      A label that comes with your [[tables/guiding-creeds|guiding creed]]. Other characters use it when they gain a
      connection to you.
    note: >-
      The book lists a "connection tag" as part of a connection and never defines it. It is read here as the other
      character's person tag, which the book says is used when a connection is gained.
    source: "Characters: Determine Guiding Creed"

  - name: Prefixed item
    autolink: [prefixed item, prefixed items]
    definition: >-
      A general item that has been [[rules/magic-items#making-a-prefixed-item|given one magical ability]]. Most magic
      items are of this kind.
    source: "Items: Magical Items"

  - name: Named item
    autolink: [named item, named items]
    definition: A magic item with a name, abilities and a [[rules/magic-items#making-a-named-item|recipe]] of its own.
    source: "Items: Magical Items"
