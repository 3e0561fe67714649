# `level` and `party` apply only when a battle is played alone, with --encounter.

classic:
  name: {en: The Classic Battle, ko: 클래식 전투}
  monsters: [mini_goblin, goblin, super_goblin]
  backdrop: sprites/rpg/backdrops/town.png
  party: [hero]
  shows_intents: false

# The forest

goblin_toll:
  name: {en: The Goblin Toll, ko: 고블린 통행세}
  monsters: [goblin_runt, goblin_robber]
  level: 1
  backdrop: sprites/rpg/backdrops/forest.png
  before: toll_before

thorn_thicket:
  name: {en: The Thorn Thicket, ko: 가시덤불}
  monsters: [thorn_sprite, spore_cap]
  level: 1
  backdrop: sprites/rpg/backdrops/forest.png
  before: thicket_before
  after: thicket_after

hornet_nest:
  name: {en: The Hornet Nest, ko: 말벌 집}
  monsters: [hornet, hornet, hornet, hornet]
  level: 2
  backdrop: sprites/rpg/backdrops/forest.png

viper_bridge:
  name: {en: The Viper Bridge, ko: 살무사 다리}
  monsters: [viper, thorn_sprite, viper]
  level: 2
  backdrop: sprites/rpg/backdrops/forest.png

pond_keepers:
  optional: true
  name: {en: The Keepers of the Pond, ko: 연못 지킴이}
  monsters: [viper, viper]
  level: 2
  backdrop: sprites/rpg/backdrops/forest.png
  after: axe_forgiven

goblin_gang:
  name: {en: The Goblin Gang, ko: 고블린 패거리}
  monsters: [goblin_runt, goblin_runt, goblin_robber, goblin_chief]
  level: 3
  backdrop: sprites/rpg/backdrops/forest.png
  before: gang_before

old_tiger:
  name: {en: The Old Tiger, ko: 늙은 호랑이}
  monsters: [old_tiger]
  level: 4
  backdrop: sprites/rpg/backdrops/forest.png
  boss: true
  before: old_tiger_before
  after: old_tiger_after

# The mine

crab_gallery:
  name: {en: The Crab Gallery, ko: 게 굴}
  monsters: [rock_crab, rock_crab, lantern_ghost]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

ghost_pool:
  name: {en: The Lantern Pool, ko: 초롱 연못}
  monsters: [lantern_ghost, lantern_ghost, lantern_ghost]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

night_shift:
  name: {en: The Night Shift, ko: 밤일꾼들}
  monsters: [bone_miner, lantern_ghost, bone_miner]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

centipede_brood:
  name: {en: The Brood, ko: 지네 새끼들}
  monsters: [centipede, centipede, centipede, spore_cap]
  level: 6
  backdrop: sprites/rpg/backdrops/mine.png

last_foreman:
  name: {en: The Last Foreman, ko: 마지막 십장}
  monsters: [rock_crab, centipede, bone_miner, lantern_ghost]
  level: 6
  backdrop: sprites/rpg/backdrops/mine.png
  before: foreman_before
  after: foreman_after

iron_centipede:
  name: {en: The Iron Centipede, ko: 무쇠 지네}
  monsters: [iron_centipede]
  level: 9
  backdrop: sprites/rpg/backdrops/mine.png
  boss: true
  before: iron_centipede_before
  after: iron_centipede_after

# The peak

ape_slope:
  name: {en: The Ape Slope, ko: 원숭이 비탈}
  monsters: [snow_ape, snow_ape]
  level: 8
  backdrop: sprites/rpg/backdrops/peak.png

wraith_hollow:
  name: {en: The Wraith Hollow, ko: 원귀 골짜기}
  monsters: [ice_wraith, ice_wraith, ice_wraith]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png

ice_bridge:
  name: {en: The Ice Bridge, ko: 얼음 다리}
  monsters: [ice_wraith, snow_ape, ice_wraith]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png

fire_dog_scouts:
  name: {en: The Scouts, ko: 척후병}
  monsters: [fire_dog, fire_dog]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png
  before: scouts_before

whiteout:
  name: {en: The Whiteout, ko: 눈보라 속}
  monsters: [snow_ape, fire_dog, ice_wraith]
  level: 10
  backdrop: sprites/rpg/backdrops/peak.png

winter_hag:
  name: {en: The Winter Hag, ko: 겨울 할멈}
  monsters: [ice_wraith, winter_hag]
  level: 13
  backdrop: sprites/rpg/backdrops/peak.png
  boss: true
  before: winter_hag_before
  after: winter_hag_after

# The palace

gate_watch:
  name: {en: The Gate Watch, ko: 문지기들}
  monsters: [shadow_guard, shadow_guard, shadow_priest]
  level: 12
  backdrop: sprites/rpg/backdrops/palace.png

kennels:
  name: {en: The Kennels, ko: 개집}
  monsters: [fire_dog, fire_dog, fire_dog]
  level: 13
  backdrop: sprites/rpg/backdrops/palace.png
  after: kennels_after

dark_shrine:
  name: {en: The Dark Shrine, ko: 어둠의 사당}
  monsters: [ice_wraith, shadow_priest, shadow_priest]
  level: 13
  backdrop: sprites/rpg/backdrops/palace.png

royal_guard:
  name: {en: The Royal Guard, ko: 임금의 호위대}
  monsters: [shadow_guard, fire_dog, shadow_guard, shadow_priest]
  level: 14
  backdrop: sprites/rpg/backdrops/palace.png

shadow_king:
  name: {en: The Shadow King, ko: 그림자 임금}
  monsters: [fire_dog, shadow_king]
  changes:
    - {if: flag('pup') == 1, without: [fire_dog]}
    - {if: flag('pup') == 2, with: [fire_dog]}
  level: 19
  backdrop: sprites/rpg/backdrops/palace.png
  boss: true
  before: shadow_king_before
  after: shadow_king_after
