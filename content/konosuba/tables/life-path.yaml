- name: Origin Table (Reincarnated Person)
  text: Roll or choose.
  roll: d66
  columns: {result: Origin, detail: In short}
  rows:
    - {roll: 00, result: Free, detail: Make up your own with the GM.}
    - {roll: 11-12, result: Truck, detail: A vehicle all but ran you down.}
    - {roll: 13-14, result: Gunshot, detail: "A shot rang out, and you were in its way."}
    - {roll: 15-16, result: Smartphone, detail: You glanced down at a new message.}
    - {roll: 21-22, result: Dream, detail: You dreamed of your fantasy world and woke up elsewhere.}
    - {roll: 23-24, result: Video game, detail: You ended up inside a borrowed RPG.}
    - {roll: 25-26, result: Fog, detail: You wandered out of a sudden mist into strange country.}
    - {roll: 31-32, result: Shooting Star, detail: The star you were wishing on came much too near.}
    - {roll: 33-34, result: Hole, detail: Someone shoved you into a pit with no bottom.}
    - {roll: 35-36, result: Voice from Above, detail: "A goddess called you, mistaking you for another."}
    - {roll: 41-42, result: Stairs, detail: You tumbled down them while saving somebody.}
    - {roll: 43-44, result: Lightning, detail: You were struck without warning.}
    - {roll: 45-46, result: Violence, detail: You were caught up in a fight that was not yours.}
    - {roll: 51-52, result: Magic Circle, detail: A sigil opened under someone you knew and took you too.}
    - {roll: 53-54, result: Video, detail: A screen pulled you in.}
    - {roll: 55-56, result: Strange Door, detail: You opened a door that had not been there before.}
    - {roll: 61-62, result: Flash of Light, detail: A blinding glare swallowed everything.}
    - {roll: 63-64, result: Beaten, detail: A gang thrashed you until you blacked out.}
    - {roll: 65-66, result: Unknown, detail: "No idea. You were just there, facing a smiling goddess."}
  source: p. 111

- name: Origin Table (Native Inhabitant)
  text: Roll or choose.
  roll: d66
  columns: {result: Origin, detail: In short}
  rows:
    - {roll: 00, result: Free, detail: Make up your own with the GM.}
    - {roll: 11-12, result: Hero, detail: "A famous, admired parent shaped your life."}
    - {roll: 13-14, result: Royalty/Nobility, detail: You are highborn and well schooled.}
    - {roll: 15-16, result: Knight, detail: You served a knightly parent on their travels.}
    - {roll: 21-22, result: Adventurer, detail: A parent shares your trade and took you along on holiday.}
    - {roll: 23-24, result: Mercenary, detail: You followed a parent from war to war.}
    - {roll: 25-26, result: Secret Agent, detail: Your clan spies and sabotages for the powerful.}
    - {roll: 31-32, result: Priest, detail: "A parent serves Eris, the Axis church or another faith."}
    - {roll: 33-34, result: Wizard, detail: A parent passed on much magical lore.}
    - {roll: 35-36, result: Adventurers Guild Member, detail: "A parent is Guild staff, so you grew up among adventurers."}
    - {roll: 41-42, result: Scholar, detail: A learned parent filled the house with magic items.}
    - {roll: 43-44, result: Merchant, detail: You were brought up to trade and haggle.}
    - {roll: 45-46, result: Hunter, detail: A parent taught you to live in the wild.}
    - {roll: 51-52, result: Drifter, detail: You saw the world with a roaming parent.}
    - {roll: 53-54, result: Fighter, detail: "A parent fought in the arena, and its tension stays with you."}
    - {roll: 55-56, result: Organized Crime, detail: A parent's ring of saboteurs and killers showed you too much.}
    - {roll: 61-62, result: Ex-Convict, detail: "A parent's crime, real or not, forced you to lie low."}
    - {roll: 63-64, result: Demon, detail: You have a demon parent's blood.}
    - {roll: 65-66, result: Civilian, detail: "You come from ordinary, resilient townsfolk or villagers."}
  source: p. 112

- name: Origin Table (Crimson Magic Clan Member)
  text: Roll or choose.
  roll: d66
  columns: {result: Origin, detail: In short}
  rows:
    - {roll: 00, result: Free, detail: Make up your own with the GM.}
    - {roll: 11-12, result: Hero, detail: A parent is a celebrated mage whose name gets laughs.}
    - {roll: 13-14, result: Ruler, detail: Your family is among the clan's wealthy leaders.}
    - {roll: 15-16, result: Warrior, detail: "A parent took up arms, a rare choice that you feel torn about."}
    - {roll: 21-22, result: Adventurer, detail: A parent shares your trade and took you along on holiday.}
    - {roll: 23-24, result: Mage for Hire, detail: A parent's contracts kept you on the move.}
    - {roll: 25-26, result: Magic Ninja, detail: Your family has long used spells for covert work.}
    - {roll: 31-32, result: Sage, detail: People sought advice from a parent who was both wizard and priest.}
    - {roll: 33-34, result: Spell-Caster, detail: A parent stands out even by the clan's standards.}
    - {roll: 35-36, result: Guild Support Member, detail: A parent appraises and uncurses items for the Guild.}
    - {roll: 41-42, result: Magic Appraiser, detail: A parent's work left hazardous items all over the house.}
    - {roll: 43-44, result: Magic Merchant, detail: You are proud of a parent who sells priceless magic goods.}
    - {roll: 45-46, result: Extremely Poor, detail: A parent spent everything on becoming a stronger wizard.}
    - {roll: 51-52, result: Wandering Mage, detail: You roamed with a parent and never learned why.}
    - {roll: 53-54, result: Magic Name of Death, detail: You found out late that a parent is a magical assassin.}
    - {roll: 55-56, result: Mystery Society, detail: A parent ran missions for a secret order.}
    - {roll: 61-62, result: Runaway, detail: A parent on the run from someone mighty kept you hidden.}
    - {roll: 63-64, result: Demon, detail: You have a demon parent's blood.}
    - {roll: 65-66, result: Civilian, detail: A parent with little magic lives a plain town life.}
  source: p. 113

- name: Circumstance Table
  text: Roll or choose.
  roll: d66
  columns: {result: Circumstance, detail: In short}
  rows:
    - {roll: 00, result: Free, detail: Make up your own with the GM.}
    - {roll: 11-12, result: Master, detail: A mentor taught you your craft or your way of life.}
    - {roll: 13-14, result: Alone in the World, detail: Death or disaster parted you from your family.}
    - {roll: 15-16, result: Wounded/Sickly, detail: A brush with death changed your outlook.}
    - {roll: 21-22, result: Stepparents, detail: Others than your birth parents brought you up.}
    - {roll: 23-24, result: Revelation, detail: "A goddess picked you for great things, you think."}
    - {roll: 25-26, result: Stolen, detail: Something or someone dear was taken from you.}
    - {roll: 31-32, result: Fallen, detail: "Your family lost its rank, fortune or good name."}
    - {roll: 33-34, result: Lost, detail: Something or someone dear is gone.}
    - {roll: 35-36, result: Traveler, detail: "You have been on an endless journey through far, unmapped lands."}
    - {roll: 41-42, result: Identity, detail: Nobody else knows who you really are.}
    - {roll: 43-44, result: Amnesia, detail: Some or all of your past is a blank.}
    - {roll: 45-46, result: Great Success, detail: "You once had a triumph, proud of it or not."}
    - {roll: 51-52, result: Promotion, detail: "You rose in the Guild, to the nobility or out of slavery."}
    - {roll: 53-54, result: Best Friend, detail: You have a dearest friend or a lover.}
    - {roll: 55-56, result: Drifter, detail: This is one more stop on your wanderings.}
    - {roll: 61-62, result: Betrayal, detail: "Someone turned on you, and it still hurts."}
    - {roll: 63-64, result: Quiet Life, detail: Nothing much has ever gone wrong for you.}
    - {roll: 65-66, result: Goddess's Secret, detail: You stumbled on a divine secret that puts you at risk.}
  source: p. 114

- name: Goal Table
  text: Roll or choose.
  roll: d66
  columns: {result: Goal, detail: In short}
  rows:
    - {roll: 00, result: Free, detail: Make up your own with the GM.}
    - {roll: 11-12, result: Money!, detail: Get rich. Nothing else interests you.}
    - {roll: 13-14, result: Training, detail: Perfect your body and mind.}
    - {roll: 15-16, result: Quest, detail: "Slay the Demon King, as the goddess asked."}
    - {roll: 21-22, result: Curiosity, detail: "Find things out, whatever the risk."}
    - {roll: 23-24, result: Fate, detail: Follow the destiny a goddess gave you to its end.}
    - {roll: 25-26, result: Revenge, detail: "Settle a score, once you are able to."}
    - {roll: 31-32, result: Love to Fight, detail: Feel alive by cheating death in battle.}
    - {roll: 33-34, result: Searching for Someone, detail: Track down a particular person.}
    - {roll: 35-36, result: Breadwinning, detail: Provide for your family or a loved one.}
    - {roll: 41-42, result: Forced, detail: "Do another's bidding, like it or not."}
    - {roll: 43-44, result: Flight, detail: Keep ahead of whoever is chasing you.}
    - {roll: 45-46, result: Justice, detail: Set the world right by your own ideals.}
    - {roll: 51-52, result: Friendship, detail: "Rescue a friend, asking nothing in return."}
    - {roll: 53-54, result: Retake, detail: Win back what was stolen from you.}
    - {roll: 55-56, result: Looking for Something, detail: "Seek a power, a treasure or a way home."}
    - {roll: 61-62, result: Aspiration, detail: Live up to the adventurers you admire.}
    - {roll: 63-64, result: Demon King, detail: Earn fame and save the world by defeating him.}
    - {roll: 65-66, result: No Goal, detail: Enjoy a peaceful life with no grand plan.}
  source: p. 115
