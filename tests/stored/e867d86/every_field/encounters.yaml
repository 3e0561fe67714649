old_thorn_thicket:
  name: {en: The Thorn Thicket, ko: 가시덤불}
  monsters: [thorn_sprite, spore_cap]
  boss: false
  shows_intents: true
  before: thicket_before
  after: thicket_after
  backdrop: sprites/rpg/backdrops/forest.png
  level: 1
old_classic:
  name: {en: The Classic Battle, ko: 클래식 전투}
  monsters: [mini_goblin, goblin, super_goblin]
  boss: false
  shows_intents: false
  backdrop: sprites/rpg/backdrops/town.png
  party: [hero]
  level: 1
