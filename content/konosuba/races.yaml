- name: Reincarnated Person
  base_scores: {str: 8, dex: 9, agi: 8, int: 9, per: 8, mnd: 7, luk: 8}
  origins: origin-table-reincarnated-person
  summary: Someone from Earth whom a goddess has sent here, with a boon, to defeat the Demon King.
  source: pp. 120, 126

- name: Native Inhabitant
  base_scores: {str: 9, dex: 8, agi: 8, int: 8, per: 8, mnd: 8, luk: 8}
  origins: origin-table-native-inhabitant
  summary: >-
    Any human of this world outside the other two races. Elves, dwarves and similar peoples count too, as do player
    characters who are monsters living in secret among them. It suits every class, so pick it if in doubt.
  source: pp. 117, 120, 128

- name: Crimson Magic Clan
  aliases: [Crimson Magic Clan Member]
  base_scores: {str: 7, dex: 8, agi: 8, int: 10, per: 7, mnd: 10, luk: 7}
  origins: origin-table-crimson-magic-clan-member
  summary: >-
    Red-eyed, oddly named people of the Crimson Magic Village, whose inborn intelligence and magic power make them
    natural spellcasters.
  source: pp. 120, 130
  note: The book calls this race both Crimson Magic Clan (p. 130) and Crimson Magic Clan Member (p. 120).
