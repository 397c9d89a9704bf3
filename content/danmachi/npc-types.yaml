defaults:
  side: Supporting
  source: NPC Types
entries:
  - name: Mentor
    role: >-
      A guide, such as a Guild advisor, veteran, teacher or older relative. Ignoring their advice may disappoint or
      anger them.
    gives: Counsel and information.
    wants: To be heeded.

  - name: Merchant
    role: >-
      A supplier, who may reward good customers and those who bring unusual materials or publicity. See
      [[tables/Merchant Attitudes]].
    gives: Goods, equipment and services.
    wants: Repeat custom, fine stock and ways to earn more.

  - name: Socialite
    role: A partygoer who knows people at every level of society.
    gives: Introductions and entry to closed circles.
    wants: A better reputation, or favours owed.

  - name: Scholar
    role: A source of history and book learning, who often has aims of their own.
    gives: Learned facts and advice.
    wants: Findings that advance their research or reveal secrets.

  - name: Accomplice
    role: Someone who shares a goal with the party, and may not like them.
    gives: Help with the shared goal.
    wants: To get closer to that goal.

  - name: Rival
    side: Enemy
    role: A competitor who wants to outdo the party. Some cheat and sabotage, while others play fair and spur them on.
    conflict: Both sides chase the same prize, such as wealth, power, skill or favour.
    defeat: The contest ends, whoever wins.

  - name: Disgruntled
    side: Enemy
    role: Someone the party has offended, who airs the grudge. Power or connections make them worse.
    conflict: The party must pursue its aims while keeping them appeased.
    defeat: Cut off their connections, settle with them, or make amends.

  - name: Antagonist
    side: Enemy
    role: The main villain, whose schemes are evil, ruinous or a serious threat to what the party wants.
    conflict: The scheme must be stopped in time.
    defeat: Wreck the scheme, take what it depends on, or leave them unable to go on.
