- name: Guiding creeds
  source: "Characters: Determine Guiding Creed"
  text: Choose a row, or roll one die for the group and another for the row.
  roll: 1d6
  then: 1d6
  columns: {result: Creed, belief: Belief, tag: Person tag, meaning: Meaning}
  rows:
    - [1-2, 1, Protection, Protection from danger, Warrior, Use your power to keep people and things safe.]
    - [1-2, 2, Buddy, Being with friends, Commoner, With true comrades you can get by in this world.]
    - [1-2, 3, Fortitude, Do the Impossible, Craftsman, There is always a greater height to try for.]
    - [1-2, 4, Suppression, Defeat strong enemies, Warrior, Beating mighty foes is how you serve your friends.]
    - [1-2, 5, Action, Action speaks louder, Artist, "Where words fail, deeds get through."]
    - [1-2, 6, Sophistication, Act dashing, Free Spirit, "An easy, unhurried air reassures others, even if it is an act."]
    - [3-4, 1, Support, Support everyone, Politician, Helping from the wings matters too.]
    - [3-4, 2, Virtue, Be righteous, Craftsman, Keeping to what is right lets any two people respect each other.]
    - [3-4, 3, Cooperation, Help one another, Merchant, "Together, people manage what one cannot."]
    - [3-4, 4, Endeavour, Try your best, Commoner, Attend to the task at hand and results will come.]
    - [3-4, 5, Wisdom, Leverage knowledge, Intellectual, Knowledge put to use makes life better.]
    - [3-4, 6, Expression, Express yourself, Artist, "Creating proves that you exist, and is a fight without weapons."]
    - [5-6, 1, Reliance, Believe in others, Commoner, Trust and ties to others make you strong.]
    - [5-6, 2, Prosperity, Enrich others, Merchant, Fair dealing leaves both sides better off.]
    - [5-6, 3, Leadership, Draw everyone in, Politician, "A group needs someone to unite it, and you can."]
    - [5-6, 4, Truthseeker, Train yourself, Craftsman, Steady practice always pays.]
    - [5-6, 5, Curiosity, Follow your curiosity, Intellectual, This world has much to teach you.]
    - [5-6, 6, Pursuit, Enjoy the adventure, Free Spirit, The thrill of the unknown drives you.]
    - {result: Any, belief: Any, tag: Any, meaning: Agree on a creed with the GM.}

- name: Relationships
  source: "Characters: Acquiring a Connection"
  text: What the other character is to you. Choose a row, or roll one die for the group and another for the row.
  note: >-
    In the book, the third and fourth rows are broken across lines, and the first die's range stands only on every
    sixth row, here and in the creed table. The rows are numbered here by their order.
  roll: 1d6
  then: 1d6
  columns: [Relationship, Meaning]
  rows:
    - [1-2, 1, Friend's Protection, You watch over them.]
    - [1-2, 2, Friend's Affection, You are fond of them and bad at showing it.]
    - [1-2, 3, Brother From Another Mother, "You are as close as siblings, without being kin."]
    - [1-2, 4, One Hero of a Friend, "They take you for a hero, whatever you say."]
    - [1-2, 5, Respect for Friends, "You admire their skill and spirit, come what may."]
    - [1-2, 6, Buddy of Friends, They are your partner and stay at your side.]
    - [3-4, 1, Favors with Friends, "They have done you good, and you want to repay it."]
    - [3-4, 2, Rivals for Friends, "You compete with them, whether or not they compete back."]
    - [3-4, 3, Interest in Friends, Their doings fascinate you.]
    - [3-4, 4, Camaraderie with Friends, You are friends wherever you go.]
    - [3-4, 5, Like-minded Friends, You think alike or have a goal in common.]
    - [3-4, 6, Understanding your Friends, You try to see things as they do.]
    - [5-6, 1, Endeavour for Friends, You wish to be of service to them.]
    - [5-6, 2, Friends as Sensei, You are their pupil.]
    - [5-6, 3, Employment from friends, "One of you works for the other, and each values the other's ability."]
    - [5-6, 4, Friends of Neighbors, You live near each other.]
    - [5-6, 5, Transactions with friends, You trade with each other on good terms.]
    - [5-6, 6, Family of Friends, You share a home.]

- name: Treasure for tickets
  source: "Characters: Acquiring Equipment/Property"
  text: What [[tickets/Treasure Get]] tickets buy.
  columns: [Reward, Tickets, You get]
  rows:
    - [General items, 1, One general item whose rank is at most your CR.]
    - [Consumable goods, 1, "Two [[tags/Consumable]] general items whose rank is at most your CR."]
    - [Money, 1, One roll for money on the treasure table at +10. Items and skills do not affect it.]
    - [Enchant an Item, Magic grade, A general item that you own gains one prefixed ability.]
    - [Named Item, Magic grade + 1, One named item whose rank is at most your CR.]

- name: Skills gained by rank
  source: "Characters: Select Skills, Raising Character Rank"
  columns: [CR reached, Combat skills, General skills]
  rows:
    - ["1 (creation), besides 3 automatic skills", 3, 1]
    - [2 to 10, 2, 1]
    - [11 and up, 1, 1]

- name: Bare Hands
  source: "Items: Unarmed Attacks"
  note: >-
    The book prints "Refer" for both powers, then sets them to STR and INT without saying whether it means the base
    score or the modifier. The modifier is used here, since that is what the bare abbreviations stand for in the book's
    attribute tables.
  columns: [Weapon, Attack Power, Magic Power, Accuracy, Initiative, Range]
  rows:
    - [Bare Hands, STR modifier, INT modifier, "+0", "+0", Close]

- name: Magic grades
  source: "Items: Magic Grade"
  columns: [Grade tag, Called]
  rows:
    - [M1 to M3, Magical items]
    - [M4 to M6, Treasure Items or Artifacts]
    - [M7 and up, Fantasmal]
