- name: Ability bonus
  autolink: [ability bonus, ability bonuses]
  definition: >-
    A base ability score divided by 3, rounded down. It serves only to work out the ability score.
    See [[rules/creation#4-ability-scores|Creating a character: ability scores]].
  source: p. 116

- name: Ability score
  autolink: []
  definition: >-
    One of the seven numbers added to checks: Strength, Dexterity, Agility, Intelligence, Perception, Mind and Luck.
    Each is its ability bonus plus the class modifier. See [[rules/checks#ability-scores|Ability scores]].
  source: p. 92

- name: Action
  autolink: []
  definition: >-
    Something a character does in a round: a move, minor, major or free action, or a reaction.
    See [[rules/combat#actions|Actions]].
  source: p. 222

- name: Action Points
  autolink: [Action Points, Action Point]
  definition: >-
    Agility plus Perception plus modifiers. Higher scores act earlier in a round. They are never spent.
    See [[rules/combat#initiative-process|Initiative Process]].
  source: pp. 118-119

- name: Actor
  autolink: []
  definition: >-
    The side that starts an opposition check. It must beat the reactor's total, not just match it.
    See [[rules/checks#opposition-checks|Opposition checks]].
  source: p. 206

- name: Advanced class
  autolink: [advanced class, advanced classes]
  definition: >-
    A specialist version of Warrior, Priest, Wizard or Thief, open from level 10.
    See [[rules/growth#advanced-classes|Advanced classes]].
  source: p. 242

- name: Adventurers Guild
  definition: >-
    The body that hands out quests and buys what adventurers bring back. Every PC is a member.
    See [[rules/basics#the-world|The world]].
  source: p. 93

- name: After Play
  definition: >-
    The wrap-up of a session: Lifestyle payments, experience, recovery and growth.
    See [[rules/flow-of-play#after-play|After Play]].
  source: p. 215

- name: Area
  autolink: []
  definition: >-
    As a target, everyone in one Engagement. In a dungeon, one room or passage, normally played as one Scene.
    See [[rules/using-skills-and-items#target|Using skills and items: target]].
  source: pp. 123, 214

- name: Assault
  autolink: []
  definition: >-
    Moving into an enemy's Engagement, which ends your movement. See [[rules/movement#assault|Assault]].
  source: p. 226

- name: Attack power
  aliases: [Atk Power]
  autolink: [attack power]
  definition: >-
    The number a weapon adds to its damage roll. See [[rules/damage#dealing-damage|Dealing damage]].
  source: p. 182

- name: Auto success
  definition: >-
    The skill needs no check: declaring it is enough.
    See [[rules/using-skills-and-items#check|Using skills and items: check]].
  source: p. 123

- name: Axel
  definition: >-
    The walled town of novice adventurers where play is based, in the Kingdom of Belzerg.
    See [[rules/basics#the-world|The world]].
  source: p. 93

- name: Base ability score
  autolink: [base ability score, base ability scores, base score, base scores, base Strength, base Mind]
  definition: >-
    The raw figure from race, bonus points and growth. A third of it goes into the ability score, while max HP, max MP
    and the weight limit use it whole. See [[rules/creation#1-race|Creating a character: race]].
  source: p. 116

- name: Basic check
  autolink: [basic check, basic checks]
  definition: >-
    A check against a difficulty level. You pass by equalling or beating it.
    See [[rules/checks#basic-checks|Basic checks]].
  source: p. 204

- name: Belongings
  definition: >-
    The items you carry but have not equipped. See [[rules/equipment#possessions|Possessions]].
  source: p. 180

- name: Blessing
  aliases: [Blessings]
  autolink: [Blessing, Blessings]
  definition: >-
    A point that a PC spends to add a die to a roll or to reroll a check. Spent ones return after the session.
    See [[rules/blessings|Blessings]].
  source: p. 235

- name: Blocking
  aliases: [Blocked]
  autolink: [blocked Engagement, blocked Engagements]
  definition: >-
    Holding an Engagement shut, so that withdrawing takes an opposition check of Action Points.
    See [[rules/movement#blocking|Blocking]].
  source: p. 226

- name: Campaign
  autolink: []
  definition: >-
    A story made of several Missions. See [[rules/flow-of-play#opening-phase|Opening Phase]].
  source: p. 214

- name: Carrying capacity
  aliases: [Weight limit]
  autolink: [carrying capacity, weight limit]
  definition: >-
    How much weight of belongings you can have: base Strength, plus storage items and skills.
    See [[rules/equipment#weight-limit|Weight limit]].
  source: pp. 99, 118, 181

- name: Character level
  aliases: [CL]
  autolink: [character level]
  definition: >-
    A character's overall power, starting at 1. Formulas write it as CL.
    See [[rules/growth#gaining-a-level|Gaining a level]].
  source: p. 92

- name: Cheat
  autolink: []
  definition: >-
    An optional, unbalancing power that pairs a merit with a demerit. See [[rules/creation#cheats|Cheats]].
  source: p. 196

- name: Check
  aliases: [Action check]
  autolink: []
  definition: >-
    A roll of two dice plus an ability score, to see whether an attempt works. See [[rules/checks|Checks]].
  source: p. 204

- name: Class
  autolink: []
  definition: >-
    A character's role, which gives class modifiers, HP, MP and class skills. You have one at a time.
    See [[classes|the classes]].
  source: pp. 92, 95

- name: Class change
  autolink: [class change, class changes]
  definition: >-
    Switching class as you gain a level. You keep your skills and swap your class modifiers.
    See [[rules/growth#changing-class|Changing class]].
  source: p. 241

- name: Class modifier
  autolink: [class modifier, class modifiers]
  definition: >-
    What your class adds to an ability bonus to make the ability score.
    See [[rules/creation#2-class|Creating a character: class]].
  source: p. 117

- name: Cleanup Process
  autolink: [Cleanup Process, Cleanup Processes]
  definition: >-
    The last part of a round, when ongoing losses apply and short effects end.
    See [[rules/combat#cleanup-process|Cleanup Process]].
  source: p. 225

- name: Climax Phase
  definition: >-
    The third phase of Main Play: the showdown, usually with a boss.
    See [[rules/flow-of-play#climax-phase|Climax Phase]].
  source: p. 215

- name: Close
  autolink: []
  definition: >-
    A range that covers only your own Engagement.
    See [[rules/using-skills-and-items#range|Using skills and items: range]].
  source: p. 123

- name: Close-combat attack
  aliases: [Melee attack]
  autolink: [close-combat attack, close-combat attacks]
  definition: >-
    A weapon attack on someone in your Engagement, with bare hands or a weapon of range Close.
    See [[rules/combat#attacks|Attacks]].
  source: p. 227

- name: Combat movement
  definition: >-
    A move action that covers your Movement in meters. You cannot use it while Engaged with an enemy.
    See [[rules/movement#ways-to-move|Ways to move]].
  source: p. 225

- name: Consumable
  definition: >-
    An item that is gone once you have used it. See [[rules/equipment#words-in-effects|Equipment: words in effects]].
  source: p. 182

- name: Critical
  autolink: [critical, criticals]
  definition: >-
    Two or more 6s on a check, which passes automatically. On a hit check it also adds a damage die per 6.
    See [[rules/checks#criticals-and-fumbles|Criticals and fumbles]].
  source: p. 204

- name: d66
  autolink: []
  definition: >-
    Two dice read as tens and ones, giving 11 to 66. See [[rules/basics#dice-and-numbers|Dice and numbers]].
  source: p. 91

- name: Damage roll
  autolink: [damage roll, damage rolls]
  definition: >-
    The roll for how hard an attack hits, before defense is subtracted.
    See [[rules/damage#dealing-damage|Dealing damage]].
  source: p. 230

- name: Darkness (lighting)
  autolink: []
  definition: >-
    Lack of light. It limits Movement to 5m, forbids full movement and gives −1d6 on checks.
    See [[rules/exploration#darkness|Darkness]].
  source: p. 238

- name: Death check
  autolink: [death check, death checks]
  definition: >-
    The Luck check of a knocked-out character at the end of a round. Passing revives them with 1 HP, and failing kills
    them. See [[rules/recovery#death-checks|Death checks]].
  source: p. 233

- name: Debuff
  autolink: []
  definition: >-
    One of seven harmful states. They last only through combat, and two of the same do not stack.
    See [[rules/damage#debuffs|Debuffs]].
  source: pp. 233-234

- name: Detect Value
  autolink: [Detect Value, Detect Values]
  definition: >-
    The DL for finding a trap. A trap without one is in plain sight. See [[rules/exploration#traps|Traps]].
  source: p. 288

- name: Difficulty level
  aliases: [DL]
  autolink: [difficulty level, difficulty levels, DL]
  definition: >-
    The total that a basic check must reach. See [[rules/checks#basic-checks|Basic checks]].
  source: p. 204

- name: Disarm Value
  autolink: [Disarm Value, Disarm Values]
  definition: >-
    The DL of the Dexterity check to make a trap harmless. See [[rules/exploration#disarming-traps|Disarming traps]].
  source: p. 288

- name: Dodge check
  autolink: [dodge check, dodge checks]
  definition: >-
    The Agility check that a defender makes against a hit check. A tie dodges.
    See [[rules/combat#making-an-attack|Making an attack]].
  source: p. 229

- name: Dungeon Scene
  autolink: [Dungeon Scene, Dungeon Scenes]
  definition: >-
    A Middle Phase Scene spent exploring one Area of a dungeon. See [[rules/flow-of-play#middle-phase|Middle Phase]].
  source: p. 214

- name: Effectiveness level
  autolink: [effectiveness level, effectiveness levels]
  definition: >-
    The strength of poison or knockback, written in brackets after its name. See [[rules/damage#debuffs|Debuffs]].
  source: p. 234

- name: Element
  autolink: []
  definition: >-
    Fire, water, wind, earth, lightning, ice, light or darkness. A defender's Magic Defense doubles against their own
    element. See [[rules/damage#elements|Elements]].
  source: p. 231

- name: Elemental weakness
  autolink: [elemental weakness, elemental weaknesses]
  definition: >-
    An element against which a character's Magic Defense counts as 0. See [[rules/damage#elements|Elements]].
  source: p. 231

- name: Ending Phase
  definition: >-
    The last phase of Main Play: the epilogue. See [[rules/flow-of-play#ending-phase|Ending Phase]].
  source: p. 215

- name: Enemy
  autolink: []
  definition: >-
    An NPC who is hostile to the PCs: a solo enemy, a mob or an extra.
    See [[rules/running-enemies|Running enemies]].
  source: pp. 261, 270

- name: Enemy identification
  aliases: [ID score]
  autolink: [enemy identification, enemy-identification, ID score]
  definition: >-
    An Intelligence check against an enemy's ID score, which reveals its name, level, element, skills and which
    defense is higher. See [[rules/exploration#identifying-enemies|Identifying enemies]].
  source: p. 236

- name: Enemy level
  aliases: [EL]
  autolink: [enemy level, EL]
  definition: >-
    An enemy's level, which stands in for CL in its skills.
    See [[rules/running-enemies#reading-an-enemy|Reading an enemy]].
  source: p. 271

- name: Engagement
  aliases: [Engaged]
  autolink: [Engagement, Engagements, Engaged]
  definition: >-
    A cluster of characters within close-combat reach of each other. Those in it are Engaged.
    See [[rules/movement#engagements|Engagements]].
  source: p. 227

- name: Equip slot
  autolink: [equip slot, equip slots]
  definition: >-
    Where an item is worn or held: either hand, head, body, support armor or accessory. Hand items are One, Both or
    Dual. See [[rules/equipment#slots|Slots]].
  source: p. 182

- name: Equipment
  autolink: []
  definition: >-
    The items in your six slots, ready for use.
    See [[rules/equipment#possessions|Possessions]].
  source: p. 180

- name: Experience points
  aliases: [EXP]
  autolink: [experience points, experience point, EXP]
  definition: >-
    Points that players and the GM earn each session and spend on levels and general skills for any of their characters.
    See [[rules/growth|Experience and growth]].
  source: p. 217

- name: Extra
  autolink: []
  definition: >-
    An NPC with no numbers. What a player says happens to one simply happens.
    See [[rules/running-enemies#extras|Extras]].
  source: p. 261

- name: Flying state
  aliases: [Flying]
  autolink: [flying state]
  definition: >-
    Being airborne, so that only other fliers can stop your movement. See [[rules/movement#flying|Flying]].
  source: p. 238

- name: Free action
  autolink: [free action, free actions]
  definition: >-
    A quick action that you only need to announce, once in your Main Process.
    See [[rules/combat#free-actions|Free actions]].
  source: p. 224

- name: Full movement
  definition: >-
    A move action that covers your Movement plus 5m, at the price of your minor action.
    See [[rules/movement#ways-to-move|Ways to move]].
  source: p. 227

- name: Fumble
  autolink: [fumble, fumbles, fumbled]
  definition: >-
    A check on which every die shows 1. It fails automatically.
    See [[rules/checks#criticals-and-fumbles|Criticals and fumbles]].
  source: p. 205

- name: Game master
  aliases: [GM]
  autolink: []
  definition: >-
    The participant who prepares the scenario, plays the NPCs and rules on everything.
    See [[rules/game-mastering|Game mastering]].
  source: p. 91

- name: General skill
  autolink: [general skill, general skills]
  definition: >-
    A skill open to every race and class. You start with two, and buy more with experience points.
    See [[rules/growth#general-skills|General skills]].
  source: p. 122

- name: Golden rule
  definition: >-
    Everyone should enjoy making the story together. This outranks all other rules.
    See [[rules/basics#the-golden-rule|The golden rule]].
  source: p. 87

- name: Guest
  autolink: []
  definition: >-
    An individual NPC with full data, who fights for or against the PCs.
    See [[rules/running-enemies#kinds-of-npc|Kinds of NPC]].
  source: p. 261

- name: Hit check
  autolink: [hit check, hit checks]
  definition: >-
    The attacker's check to land an attack: Dexterity for weapons, Intelligence for spells.
    See [[rules/combat#making-an-attack|Making an attack]].
  source: p. 229

- name: HP
  aliases: [Hit points]
  autolink: []
  definition: >-
    Hit points: how much harm you can take. At 0 or less you are knocked out. See [[rules/recovery|Recovery and death]].
  source: p. 118

- name: HP Loss
  definition: >-
    A drop in HP that is not damage, so defenses and damage reduction do not apply.
    See [[rules/damage#hp-loss-and-mp-loss|HP Loss and MP Loss]].
  source: p. 233

- name: Information gathering
  autolink: [information gathering]
  definition: >-
    A check to learn something by asking around or reading records, with Perception by default.
    See [[rules/exploration#gathering-information|Gathering information]].
  source: p. 237

- name: Initiative Character
  definition: >-
    The ready character with the most Action Points, who takes the next Main Process.
    See [[rules/combat#initiative-process|Initiative Process]].
  source: p. 221

- name: Initiative Process
  autolink: [Initiative Process, Initiative Processes]
  definition: >-
    The step before each Main Process that settles who acts next.
    See [[rules/combat#initiative-process|Initiative Process]].
  source: p. 220

- name: KE
  aliases: [Kiloeris]
  autolink: []
  definition: >-
    Kiloeris, the unit of prices: 1,000 eris. See [[rules/equipment#buying-and-selling|Buying and selling]].
  source: p. 99

- name: Knocked out
  autolink: [knocked out, knocked-out]
  definition: >-
    The state of a character at 0 HP or less, who cannot act or regain HP and faces a death check each round.
    See [[rules/recovery#knocked-out|Knocked out]].
  source: p. 232

- name: Life Path
  definition: >-
    A character's Origin, Circumstance and Goal, each rolled or chosen from a table.
    See [[rules/creation#background|Background]].
  source: p. 110

- name: Lifestyle
  autolink: [Lifestyle, Lifestyles]
  definition: >-
    Your standard of living for a session. It can change max HP and max MP, and you pay for it in After Play.
    See [[rules/equipment#lifestyles|Lifestyles]].
  source: pp. 181, 193, 210-211

- name: Loot
  autolink: [loot roll, loot rolls, loot table, loot tables]
  definition: >-
    What a beaten enemy drops, found by rolling two dice on its table. See [[rules/exploration#loot|Loot]].
  source: p. 238

- name: Magic attack
  autolink: [magic attack, magic attacks]
  definition: >-
    An attack made with a spell. Its hit check is a magic check. See [[rules/combat#attacks|Attacks]].
  source: p. 228

- name: Magic check
  autolink: [magic check, magic checks]
  definition: >-
    The Intelligence check for casting a spell. An unwilling target resists with a dodge check.
    See [[rules/using-skills-and-items#check|Using skills and items: check]].
  source: p. 194

- name: Magic damage
  definition: >-
    Damage that Magic Defense reduces. It may have an element. See [[rules/damage#dealing-damage|Dealing damage]].
  source: p. 230

- name: Magic Defense
  aliases: [Mag Def]
  autolink: [Magic Defense]
  definition: >-
    What you subtract from magic damage: your Mind, plus equipment and skills.
    See [[rules/damage#dealing-damage|Dealing damage]].
  source: pp. 183, 230

- name: Main Play
  definition: >-
    The part of a session in which the scenario is played, through four phases.
    See [[rules/flow-of-play#main-play|Main Play]].
  source: p. 212

- name: Main Process
  aliases: [Turn]
  autolink: [Main Process, Main Processes]
  definition: >-
    A character's turn: a move action, a minor action and a major action, in that order.
    See [[rules/combat#main-process|Main Process]].
  source: p. 221

- name: Major action
  autolink: [major action, major actions]
  definition: >-
    The last and largest action of your Main Process, used to attack or do anything else that needs a check.
    See [[rules/combat#major-actions|Major actions]].
  source: p. 223

- name: Master Scene
  autolink: [Master Scene, Master Scenes]
  definition: >-
    A Scene without PCs, which shows the players events elsewhere.
    See [[rules/flow-of-play#master-scenes|Master Scenes]].
  source: p. 213

- name: Middle Phase
  definition: >-
    The second phase of Main Play, made of Research Scenes and Dungeon Scenes.
    See [[rules/flow-of-play#middle-phase|Middle Phase]].
  source: p. 214

- name: Minor action
  autolink: [minor action, minor actions]
  definition: >-
    A small action with no check, taken between your move action and your major action.
    See [[rules/combat#minor-actions|Minor actions]].
  source: p. 223

- name: Mission
  autolink: []
  definition: >-
    A scenario or quest that is finished in one sitting. See [[rules/flow-of-play#opening-phase|Opening Phase]].
  source: p. 214

- name: Mob
  aliases: [Mob enemy]
  autolink: [mob, mobs]
  definition: >-
    A group of 2 to 10 NPCs run as one character, with simplified numbers. See [[rules/running-enemies#mobs|Mobs]].
  source: pp. 261, 270

- name: Move action
  autolink: [move action, move actions]
  definition: >-
    The first action of your Main Process, mostly used to change position.
    See [[rules/combat#move-actions|Move actions]].
  source: p. 223

- name: Movement
  autolink: []
  definition: >-
    How many meters you cover in one combat movement: Strength plus 5, plus modifiers.
    See [[rules/movement#ways-to-move|Ways to move]].
  source: p. 119

- name: MP
  aliases: [Mental points, Magic points]
  autolink: []
  definition: >-
    The points that pay for skills. They cannot fall below 0.
    See [[rules/using-skills-and-items#cost|Using skills and items: cost]].
  source: p. 119

- name: MP Loss
  definition: >-
    A direct drop in MP, working as HP Loss does for HP. See [[rules/damage#hp-loss-and-mp-loss|HP Loss and MP Loss]].
  source: p. 233

- name: NPC
  aliases: [Non-player character]
  autolink: []
  definition: >-
    Any character that the GM controls: a guest, a mob or an extra.
    See [[rules/running-enemies#kinds-of-npc|Kinds of NPC]].
  source: p. 261

- name: Once per defense
  definition: >-
    A limit of one use on a target in each attacker's Main Process, or otherwise one each time damage is dealt.
    See [[rules/using-skills-and-items#usage-requirements|Usage requirements]].
  source: p. 124

- name: One-versus-many check
  autolink: [one-versus-many check, one-versus-many checks]
  definition: >-
    An opposition check in which the actor rolls once and each target rolls against that total.
    See [[rules/checks#one-versus-many|One versus many]].
  source: p. 194

- name: Opening Phase
  definition: >-
    The first phase of Main Play, in which the PCs take a quest. See [[rules/flow-of-play#opening-phase|Opening Phase]].
  source: p. 214

- name: Opposition check
  aliases: [Opposed check]
  autolink: [opposition check, opposition checks, opposed check, opposed checks]
  definition: >-
    A contest of two checks. The higher total wins, and a tie goes to the reactor.
    See [[rules/checks#opposition-checks|Opposition checks]].
  source: p. 206

- name: Partition
  autolink: [partition, partitions]
  definition: >-
    A wall, floor or ceiling of a dungeon. See [[rules/running-traps#objects-and-partitions|Objects and partitions]].
  source: p. 287

- name: Party leader
  definition: >-
    The PC who speaks and decides for the party, unless enough of the others object.
    See [[rules/flow-of-play#the-party-leader|The party leader]].
  source: p. 211

- name: Passive
  autolink: []
  definition: >-
    A timing for effects that are always on. See [[rules/using-skills-and-items#timing|Using skills and items: timing]].
  source: p. 123

- name: PC
  aliases: [Player character]
  autolink: []
  definition: >-
    A character run by a player, normally one each. See [[rules/creation|Creating a character]].
  source: p. 92

- name: Physical damage
  definition: >-
    Damage that Physical Defense reduces. Most weapons deal it. See [[rules/damage#dealing-damage|Dealing damage]].
  source: p. 230

- name: Physical Defense
  aliases: [Phys Def]
  autolink: [Physical Defense]
  definition: >-
    What you subtract from physical damage. It comes from equipment and skills.
    See [[rules/damage#dealing-damage|Dealing damage]].
  source: pp. 183, 230

- name: Piercing damage
  definition: >-
    Damage that ignores both Physical Defense and Magic Defense. See [[rules/damage#piercing-damage|Piercing damage]].
  source: p. 231

- name: Player
  autolink: []
  definition: >-
    Anyone at the table but the GM. Experience points go to players, not to their characters.
    See [[rules/basics|Basics]].
  source: pp. 91-92

- name: Possession
  autolink: []
  definition: >-
    Any item that you have, whether equipment, a belonging or neither.
    See [[rules/equipment#possessions|Possessions]].
  source: p. 180

- name: Preplay
  definition: >-
    The setup before a scenario: characters, Lifestyles and introductions. See [[rules/flow-of-play#preplay|Preplay]].
  source: p. 208

- name: Preview
  autolink: []
  definition: >-
    A teaser for the scenario, which the GM reads out in Preplay.
    See [[rules/flow-of-play#on-the-day|Flow of play: on the day]].
  source: p. 209

- name: Protecting
  aliases: [Protect, Protection]
  autolink: []
  definition: >-
    Taking a hit in place of someone in your Engagement. You must be ready, and become spent.
    See [[rules/combat#protecting|Protecting]].
  source: p. 232

- name: Quest
  autolink: []
  definition: >-
    A paid job from the Adventurers Guild, and the usual goal of a session.
    See [[rules/game-mastering#quests|Quests]].
  source: pp. 214, 263

- name: Race
  autolink: []
  definition: >-
    One of the three peoples open to PCs. It sets base ability scores, racial skills and the Origin table.
    See [[races|the races]].
  source: p. 94

- name: Ranged attack
  autolink: [ranged attack, ranged attacks]
  definition: >-
    A weapon attack at a distance. It cannot target your own Engagement. See [[rules/combat#attacks|Attacks]].
  source: p. 228

- name: Reaction
  autolink: [reaction, reactions, reaction check, reaction checks]
  definition: >-
    A check, such as a dodge, made to resist another's major action. You can make one even when spent.
    See [[rules/combat#reactions|Reactions]].
  source: p. 224

- name: Reactor
  aliases: [Reactor priority]
  autolink: [reactor, reactors]
  definition: >-
    The side that resists in an opposition check. It wins ties.
    See [[rules/checks#opposition-checks|Opposition checks]].
  source: p. 206

- name: Ready
  autolink: []
  definition: >-
    Yet to take a Main Process this round. See [[rules/combat#the-round|The round]].
  source: p. 219

- name: Record sheet
  autolink: [record sheet, record sheets]
  definition: >-
    A player's sheet for one session. It tracks HP, MP, Blessings and Lifestyle, and once signed it proves the
    experience earned.
    See [[rules/growth#earning-experience|Earning experience]].
  source: pp. 211, 217

- name: Research Scene
  autolink: [Research Scene, Research Scenes]
  definition: >-
    A Middle Phase Scene spent investigating the quest or seeking the dungeon.
    See [[rules/flow-of-play#middle-phase|Middle Phase]].
  source: p. 214

- name: RoC
  aliases: [Roll or Choose]
  autolink: [RoC]
  definition: >-
    Roll on the table or pick a row. You may pick even after rolling.
    See [[rules/basics#dice-and-numbers|Dice and numbers]].
  source: p. 91

- name: Round
  aliases: [Round progression]
  autolink: []
  definition: >-
    One cycle of combat, about a minute long, in which everyone gets a Main Process.
    See [[rules/combat#the-round|The round]].
  source: p. 218

- name: Scaling
  autolink: []
  definition: >-
    Climbing, by a Strength check against DL 10.
    See [[rules/exploration#scaling|Scaling]].
  source: pp. 236-237

- name: Scenario
  autolink: []
  definition: >-
    The story that the GM prepares for a session.
    See [[rules/game-mastering#making-a-scenario|Making a scenario]].
  source: p. 262

- name: Scene
  autolink: []
  definition: >-
    One situation in the story, opened and closed by the GM. As a target, everyone who is in it.
    See [[rules/flow-of-play#scenes|Scenes]].
  source: p. 212

- name: Secondary ability score
  autolink: [secondary ability score, secondary ability scores]
  definition: >-
    A number worked out from ability scores and gear: HP, MP, Action Points or Movement.
    See [[rules/creation#6-secondary-ability-scores|Secondary ability scores]].
  source: p. 118

- name: Secret
  autolink: []
  definition: >-
    Said of a trap, object or partition that ordinary looking does not reveal.
    See [[rules/running-traps#secret-traps|Secret traps]].
  source: p. 288

- name: Sense threats
  autolink: [sense threats, sensing threats, sense threat]
  definition: >-
    A Perception check that the GM calls for when you run into a perceivable trap or another danger.
    See [[rules/exploration#sensing-threats|Sensing threats]].
  source: p. 236

- name: Session
  autolink: []
  definition: >-
    One whole game: Preplay, Main Play and After Play. See [[rules/flow-of-play|Flow of play]].
  source: p. 208

- name: Session sheet
  autolink: [session sheet, session sheets]
  definition: >-
    The GM's sheet for one session. It lists the PCs and their experience subtotals, from which the GM's own award is
    worked out.
    See [[rules/growth#the-gm|The GM's experience]].
  source: pp. 211, 217

- name: Setup Process
  autolink: [Setup Process, Setup Processes]
  definition: >-
    The first part of a round, when everyone becomes ready and some skills can be used.
    See [[rules/combat#setup-process|Setup Process]].
  source: p. 220

- name: Skill
  autolink: []
  definition: >-
    A technique, spell or trait. Each is a racial, class, general or enemy skill.
    See [[rules/using-skills-and-items|Using skills and items]].
  source: pp. 92, 122

- name: Skill level
  aliases: [SL, Max SL]
  autolink: [skill level, skill levels]
  definition: >-
    How far you have trained a skill, from 1 to its Max SL. Formulas write it as SL.
    See [[rules/using-skills-and-items#kinds-of-skill|Kinds of skill]].
  source: p. 121

- name: Solo enemy
  autolink: [solo enemy, solo enemies]
  definition: >-
    A single foe with ability scores and nearly all the data of a PC.
    See [[rules/running-enemies#kinds-of-npc|Kinds of NPC]].
  source: p. 270

- name: Special attack
  autolink: [special attack, special attacks]
  definition: >-
    An attack with neither weapon nor spell, such as a monster's breath. Its skill gives the hit check.
    See [[rules/combat#attacks|Attacks]].
  source: p. 228

- name: Spell
  autolink: []
  definition: >-
    A skill of the magical type. Anything that affects spells applies to it.
    See [[rules/using-skills-and-items#type|Using skills and items: type]].
  source: p. 122

- name: Spent
  autolink: []
  definition: >-
    Finished with your Main Process for this round. You can still react. See [[rules/combat#the-round|The round]].
  source: p. 219

- name: Starter class
  autolink: [starter class, starter classes]
  definition: >-
    One of the twelve classes open to a new character. See [[rules/creation#2-class|Creating a character: class]].
  source: p. 92

- name: Stealth state
  aliases: [Stealth]
  autolink: [stealth state, stealth]
  definition: >-
    Being hidden, and safe from most targeting until you act or are found. See [[rules/exploration#stealth|Stealth]].
  source: p. 238

- name: Surprise attack
  autolink: [surprise attack, surprise attacks]
  definition: >-
    An ambush. Each ambusher gets a Main Process before the first round, against reactions at −1d6.
    See [[rules/combat#surprise-attacks|Surprise attacks]].
  source: p. 239

- name: Swimming state
  aliases: [Swimming]
  autolink: [swimming state]
  definition: >-
    Being in deep water, which halves your Movement and forbids full movement. See [[rules/movement#swimming|Swimming]].
  source: p. 238

- name: Target
  autolink: []
  definition: >-
    Whoever a skill, item or trap affects: Self, Single, an Area or the Scene.
    See [[rules/using-skills-and-items#target|Using skills and items: target]].
  source: p. 123

- name: Throwable
  definition: >-
    Said of a close-combat weapon that can also be hurled as far as your Strength plus 5 meters.
    See [[rules/combat#throwing-weapons|Throwing weapons]].
  source: pp. 182, 228

- name: Timing
  autolink: []
  definition: >-
    The moment at which a skill or item can be used. Each such moment normally allows just one.
    See [[rules/using-skills-and-items#timing|Using skills and items: timing]].
  source: p. 122

- name: Total check score
  aliases: [Total score]
  autolink: [total check score, total check scores]
  definition: >-
    The dice of a check plus its ability score and modifiers. See [[rules/checks#basic-checks|Basic checks]].
  source: p. 205

- name: Trap detection
  autolink: [trap detection, detect traps, detecting traps]
  definition: >-
    A Perception check to search one thing for a trap. Failure normally springs it.
    See [[rules/exploration#detecting-traps|Detecting traps]].
  source: p. 236

- name: Trap disarming
  autolink: [trap disarming, disarm traps, disarming traps]
  definition: >-
    A Dexterity check against a trap's Disarm Value. Failure always springs the trap.
    See [[rules/exploration#disarming-traps|Disarming traps]].
  source: pp. 236, 262

- name: Void
  definition: >-
    The label for magic damage with no element. It can never be chosen as one. See [[rules/damage#elements|Elements]].
  source: p. 231

- name: Wait
  autolink: []
  definition: >-
    To put off your Main Process until everyone else is spent. See [[rules/combat#waiting|Waiting]].
  source: p. 224

- name: Weapon attack
  autolink: [weapon attack, weapon attacks]
  definition: >-
    A close-combat or ranged attack with an equipped weapon or bare hands. Its hit check uses Dexterity.
    See [[rules/combat#attacks|Attacks]].
  source: p. 227

- name: Withdrawal
  autolink: [withdrawal, withdrawals]
  definition: >-
    The move action that leaves an enemy's Engagement. It covers up to 5m and costs your minor action.
    See [[rules/movement#withdrawal|Withdrawal]].
  source: p. 226
