- name: Dazed
  effect: You cannot react until your next turn.
