# `level` and `party` count only when a battle is played by itself, with --encounter.

classic:
  name: The Classic Battle
  monsters: [mini_goblin, goblin, super_goblin]
  backdrop: sprites/rpg/backdrops/town.png
  party: [hero]
  shows_intents: false

# The forest

goblin_toll:
  name: The Goblin Toll
  monsters: [goblin_runt, goblin_robber]
  level: 1
  backdrop: sprites/rpg/backdrops/forest.png
  before: toll_before

thorn_thicket:
  name: The Thorn Thicket
  monsters: [thorn_sprite, spore_cap]
  level: 1
  backdrop: sprites/rpg/backdrops/forest.png
  before: thicket_before
  after: thicket_after

hornet_nest:
  name: The Hornet Nest
  monsters: [hornet, hornet, hornet, hornet]
  level: 2
  backdrop: sprites/rpg/backdrops/forest.png

viper_bridge:
  name: The Viper Bridge
  monsters: [viper, thorn_sprite, viper]
  level: 2
  backdrop: sprites/rpg/backdrops/forest.png

goblin_gang:
  name: The Goblin Gang
  monsters: [goblin_runt, goblin_runt, goblin_robber, goblin_chief]
  level: 3
  backdrop: sprites/rpg/backdrops/forest.png
  before: gang_before

old_tiger:
  name: The Old Tiger
  monsters: [old_tiger]
  level: 4
  backdrop: sprites/rpg/backdrops/forest.png
  boss: true
  before: old_tiger_before
  after: old_tiger_after

# The mine

crab_gallery:
  name: The Crab Gallery
  monsters: [rock_crab, rock_crab, lantern_ghost]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

ghost_pool:
  name: The Lantern Pool
  monsters: [lantern_ghost, lantern_ghost, lantern_ghost]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

night_shift:
  name: The Night Shift
  monsters: [bone_miner, lantern_ghost, bone_miner]
  level: 5
  backdrop: sprites/rpg/backdrops/mine.png

centipede_brood:
  name: The Brood
  monsters: [centipede, centipede, centipede, spore_cap]
  level: 6
  backdrop: sprites/rpg/backdrops/mine.png

last_foreman:
  name: The Last Foreman
  monsters: [rock_crab, centipede, bone_miner, lantern_ghost]
  level: 6
  backdrop: sprites/rpg/backdrops/mine.png
  before: foreman_before
  after: foreman_after

iron_centipede:
  name: The Iron Centipede
  monsters: [iron_centipede]
  level: 9
  backdrop: sprites/rpg/backdrops/mine.png
  boss: true
  before: iron_centipede_before
  after: iron_centipede_after

# The peak

ape_slope:
  name: The Ape Slope
  monsters: [snow_ape, snow_ape]
  level: 8
  backdrop: sprites/rpg/backdrops/peak.png

wraith_hollow:
  name: The Wraith Hollow
  monsters: [ice_wraith, ice_wraith, ice_wraith]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png

ice_bridge:
  name: The Ice Bridge
  monsters: [ice_wraith, snow_ape, ice_wraith]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png

fire_dog_scouts:
  name: The Scouts
  monsters: [fire_dog, fire_dog]
  level: 9
  backdrop: sprites/rpg/backdrops/peak.png
  before: scouts_before

whiteout:
  name: The Whiteout
  monsters: [snow_ape, fire_dog, ice_wraith]
  level: 10
  backdrop: sprites/rpg/backdrops/peak.png

winter_hag:
  name: The Winter Hag
  monsters: [ice_wraith, winter_hag]
  level: 13
  backdrop: sprites/rpg/backdrops/peak.png
  boss: true
  before: winter_hag_before
  after: winter_hag_after

# The palace

gate_watch:
  name: The Gate Watch
  monsters: [shadow_guard, shadow_guard, shadow_priest]
  level: 12
  backdrop: sprites/rpg/backdrops/palace.png

kennels:
  name: The Kennels
  monsters: [fire_dog, fire_dog, fire_dog]
  level: 13
  backdrop: sprites/rpg/backdrops/palace.png
  after: kennels_after

dark_shrine:
  name: The Dark Shrine
  monsters: [ice_wraith, shadow_priest, shadow_priest]
  level: 13
  backdrop: sprites/rpg/backdrops/palace.png

royal_guard:
  name: The Royal Guard
  monsters: [shadow_guard, fire_dog, shadow_guard, shadow_priest]
  level: 14
  backdrop: sprites/rpg/backdrops/palace.png

shadow_king:
  name: The Shadow King
  monsters: [fire_dog, shadow_king]
  level: 19
  backdrop: sprites/rpg/backdrops/palace.png
  boss: true
  before: shadow_king_before
  after: shadow_king_after
