- name: NPC Attitudes
  columns: [Attitude, The NPC]
  rows:
    - [Helpful, Cares about the party and will do it great favours]
    - [Friendly, Likes the party and does it the odd favour to stay on good terms]
    - [Neutral, "Deals with the party as business, for gain"]
    - [Disliked, "Is unpleasant on meeting, but seldom seeks to make trouble"]
    - [Hostile, Has a personal quarrel with the party and acts on it]
  source: Attitude and Resources
  note: >-
    The book prints two attitude scales. The second has Indifferent and Unfriendly where this one has Neutral and
    Disliked. Cherished, which the text and the merchant example use, is on neither.

- name: NPC Attitudes, Second Scale
  columns: [Attitude, Meaning, Might]
  rows:
    - [Helpful, Runs risks for your sake, "Shield, support, heal or assist you"]
    - [Friendly, Bears you goodwill, "Talk, give advice, help a little or speak up for you"]
    - [Indifferent, Has no strong feeling, Do what manners require]
    - [Unfriendly, Bears you ill will, "Deceive, shun or insult you, spread rumours, or keep a wary eye on you"]
    - [Hostile, Runs risks to harm you, "Attack, obstruct or scold you, or run away"]
  source: Attitude and Resources

- name: NPC Resources
  text: Roll d100 against the chance to see whether the NPC has what the party needs.
  columns: [Resources, Chance of being able to help]
  rows:
    - [Prosperous, 100%]
    - [Comfortable, 80%]
    - [Humble, 50%]
    - [Sparse, 30%]
    - [Meagre, 10%]
  source: Attitude and Resources

- name: Merchant Attitudes
  columns: [Attitude, The merchant may offer]
  rows:
    - [Cherished, "Moderate discounts, and small gifts when you call"]
    - [Friendly, "Small discounts or deals, once you have done a favour or built a rapport"]
    - [Neutral, not given in the source]
  source: When to Use this
  note: The book breaks off at Neutral.
