defaults:
  race: Halfblood
  type: Option
  source: "Races: Halfbloods"
entries:
  - name: Additional Trait
    id: additional-trait-halfblood
    type: Core
    effect: Start with any one more [[traits|trait]].

  - name: Half-Elf
    effect: Take [[features/Elven Perception]] and one of the [[races/Elf]] options.

  - name: Half-Dwarf
    effect: Take either [[features/Strong]] or [[features/Tough]], and one of the [[races/Dwarf]] options.

  - name: Half-Prum
    effect: Take [[features/Exceptional Eyesight]] and one of the [[races/Prum]] options.

  - name: Half-Amazon
    effect: Take [[features/Amazon Resilience]] and one of the [[races/Amazon]] options.
