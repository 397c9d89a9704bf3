- name: Character Points
  aliases: [CP]
  definition: What you [[rules/points|spend]] to raise skills and specializations.
  source: Skills

- name: Base stat
  definition: The [[stats|stat]] that you add to a skill's dice.
  source: Skills

- name: Wild die
  definition: >-
    One extra die in a skill roll, with [[rules/wild-die|a rule of its own]].
    Formulas write it `1dw`, or `dS6` in a Big Chance.
  source: Skills

- name: Specialization
  autolink: [specialization, specializations]
  definition: A narrow part of a skill, which you can [[rules/specializing|raise on its own]] at half the cost.
  source: Specializations
