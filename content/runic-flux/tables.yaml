- name: Recovery difficulties
  source: "Skill List: Recovery"
  text: The difficulty doubles in battle.
  note: The book's table is broken across lines. Its four rows are pieced together here in the order printed.
  columns: [From, Back to, Difficulty, Target number]
  rows:
    - [Lost Balance, Fully recovered, Easy, 6-10]
    - [Hurt, Lost Balance, Challenging, 11-15]
    - [Fallen, Hurt, Difficult, 16-20]
    - [Fatal Wound, Fallen, Extremely Difficult, 21-25]

- name: Bonk damage
  source: "Skill List: Bonk"
  note: >-
    The book makes two rounds about 10 seconds but four rounds about 25. It also writes Losing Balance here and Lost
    Balance in the Recovery table.
  columns: [Damage, Effect of a Bonk]
  rows:
    - [Stunned or Lost Balance, The same as in a real fight.]
    - [Damage Level 2, Cannot act for 2 rounds (about 10 seconds).]
    - [Damage Level 3, Out for 4 rounds (about 25 seconds).]
    - [Damage Level 4, "Unconscious, not mortally wounded, for up to about 5 minutes as the GM decides."]
