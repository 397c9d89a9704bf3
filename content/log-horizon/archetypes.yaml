defaults:
  source: "Characters: Class"
entries:
  - name: Warrior
    role: Shields the party from attacks and keeps its hate under control.
  - name: Healer
    role: Restores wounded allies.
  - name: Weapons Master
    role: Brings enemies down with direct attacks.
  - name: Mage
    role: Attacks with magic.
