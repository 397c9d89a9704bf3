defaults:
  source: "Characters: Using Log Tickets"
entries:
  - name: CR Up
    aliases: [Character Rank Up]
    effect: One character [[rules/rank|gains a Character Rank]].
    note: The book also calls this ticket Character Rank Up.

  - name: Other Get
    aliases: [Other]
    effect: Gain a new [[occupations|occupation]], a union or a connection, whichever you choose.
    note: The book also calls this ticket Other. Its row in the ticket table is broken across two lines.

  - name: Treasure Get
    aliases: [Get Treasure]
    effect: Trade one or more for [[tables/treasure-for-tickets|items, money or an enchantment]].
    note: The book also calls this ticket Get Treasure.

  - name: Fate Point Get
    effect: Gain 1 Fate for the session you are about to play. Normally spent in Preplay only.
