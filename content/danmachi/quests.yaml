defaults:
  source: Quests
entries:
  - name: Glory and Fame
    ambition: To be known for your deeds.
    goals: |
      Pick one, or agree on your own with the DM.

      - Command the winning side of a battle or campaign.
      - Do something heroic.
      - Be admitted to a prestigious guild or organisation.
      - Earn a high honour or title.
      - Become legendary in a trade or field.
      - Come first in a tournament or contest.
      - Post a high score at a well-known event.
      - Inspire a song or tale.
      - Become a recognised expert.

  - name: Prove your Worth
    ambition: To show yourself, your friends or your foes what you can do.
    goals: |
      - Rise to a chosen rank or title in an organisation.
      - Come first in a tournament or contest.
      - See a hard task through.
      - Live through great danger.

  - name: Vengeance
    ambition: To repay a wrong done to you or to those you love.
    goals: |
      - Beat a particular foe or rival.
      - Avenge a dead comrade or relative.
      - Seize land or a resource.
      - Get back, or destroy, something that was taken from you.
    rule: Each goal you meet costs you 1 permanent fatigue. Finishing the quest costs 5 more.

  - name: Luxury and Decadence
    ambition: To live richly.
    goals: |
      - Obtain a particular luxury.
      - Own a mansion or palace, bought or built.
      - Host a great ball or banquet.
      - Pile up a fortune.

  - name: Adventure and Curiosity
    ambition: To go where nobody has been and find new things.
    goals: |
      - Reach an unknown land, city or dungeon.
      - Unearth a lost artifact or treasure.
      - Encounter a person or creature out of legend.
      - Work out a riddle or puzzle.

  - name: Knowledge
    ambition: To understand the world.
    goals: |
      - Master a new spell or skill.
      - Research an ancient artifact or writing.
      - Learn something secret or forbidden.
      - Find a mentor of great wisdom or power.

  - name: Test your Limits
    ambition: To go past what you thought you could do.
    goals: |
      - Scale a tower or mountain.
      - Endure harsh country.
      - Overcome a mighty foe.
      - See a dangerous task through.

  - name: Beauty or Friendship/Love
    id: beauty-or-friendship-love
    ambition: To make something beautiful, or to find friends or love.
    goals: |
      - Make a work of art.
      - Win someone's heart.
      - Befriend someone.
      - Come to someone's aid.

  - name: Power for the sake of it
    ambition: To have power and control as ends in themselves.
    goals: not given
    note: The book breaks off in the first sentence of this quest.
