# In each round a monster picks one of its `moves`, by weight.

# The classic battle

mini_goblin:
  name: Mini Goblin
  sprite: sprites/rpg/monsters/mini_goblin.png
  size: 0.9
  hp: 10
  attack: 10
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

goblin:
  name: Goblin
  sprite: sprites/rpg/monsters/goblin.png
  hp: 30
  attack: 30
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

super_goblin:
  name: Super Goblin
  sprite: sprites/rpg/monsters/super_goblin.png
  size: 1.2
  hp: 50
  attack: 50
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

# The forest

goblin_runt:
  name: Goblin Runt
  text: Small, and sore about it.
  sprite: sprites/rpg/monsters/mini_goblin.png
  size: 0.9
  hp: 30
  attack: 10
  moves:
    - {skill: attack, weight: 4}
    - {skill: wait}
  xp: 4
  gold: 5

goblin_robber:
  name: Goblin Robber
  text: Winds up before a big swing. Guard against it, or stun him.
  sprite: sprites/rpg/monsters/goblin.png
  hp: 66
  attack: 13
  defence: 1
  moves:
    - {skill: attack}
    - {skill: wind_up, then: smash}
  xp: 8
  gold: 10

goblin_chief:
  name: Goblin Chief
  text: Shouts his gang into a fury.
  sprite: sprites/rpg/monsters/super_goblin.png
  size: 1.2
  hp: 135
  attack: 20
  defence: 2
  moves:
    - {skill: attack, weight: 2}
    - {skill: rally}
    - {skill: wind_up, then: smash}
  xp: 16
  gold: 22

thorn_sprite:
  name: Thorn Sprite
  text: Dry as kindling. It patches up its friends.
  sprite: sprites/rpg/monsters/thorn_sprite.png
  hp: 56
  attack: 10
  magic: 8
  defence: 1
  affinity: {fire: 1.5}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: soothe, weight: 2, below: 0.9}
  xp: 8
  gold: 8

spore_cap:
  name: Spore Cap
  text: Poisons everybody, given the time.
  sprite: sprites/rpg/monsters/spore_cap.png
  hp: 50
  attack: 12
  affinity: {fire: 1.5}
  moves:
    - {skill: venom_cloud}
    - {skill: attack}
  xp: 8
  gold: 8

viper:
  name: Viper
  text: Cold-blooded, and it hates the frost.
  sprite: sprites/rpg/monsters/viper.png
  hp: 68
  attack: 16
  defence: 1
  affinity: {ice: 1.5}
  moves:
    - {skill: venom_fang}
    - {skill: bite}
  xp: 10
  gold: 10

hornet:
  name: Hornet
  text: Stings hard, and falls fast.
  sprite: sprites/rpg/monsters/hornet.png
  size: 0.9
  hp: 38
  attack: 15
  affinity: {ice: 1.5}
  moves:
    - {skill: attack, weight: 2}
    - {skill: venom_fang}
  xp: 6
  gold: 6

old_tiger:
  name: Old Tiger
  text: When he crouches, throw him or brace yourselves.
  sprite: sprites/rpg/monsters/old_tiger.png
  size: 1.8
  hp: 480
  attack: 32
  defence: 2
  affinity: {fire: 1.25}
  moves:
    - {skill: bite, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: roar}
    - {skill: wind_up, weight: 2, then: rampage}
  xp: 50
  gold: 80

# The mine

rock_crab:
  name: Rock Crab
  text: Blades skid off its shell. Magic and poison do not.
  sprite: sprites/rpg/monsters/rock_crab.png
  hp: 104
  attack: 27
  defence: 13
  affinity: {thunder: 1.5, fire: 0.5}
  moves:
    - {skill: attack, weight: 3}
    - {skill: harden}
    - {skill: wind_up, then: smash}
  xp: 16
  gold: 14

lantern_ghost:
  name: Lantern Ghost
  text: Its flame goes round any armour. Snuff it with frost.
  sprite: sprites/rpg/monsters/lantern_ghost.png
  hp: 100
  attack: 10
  magic: 23
  defence: 3
  affinity: {ice: 1.5, fire: 0}
  immune: [poison]
  moves:
    - {skill: scorch}
    - {skill: fire_breath}
  xp: 16
  gold: 14

centipede:
  name: Centipede
  text: Every leg is in a hurry.
  sprite: sprites/rpg/monsters/centipede.png
  hp: 135
  attack: 26
  defence: 4
  affinity: {fire: 1.5}
  moves:
    - {skill: venom_fang, weight: 2}
    - {skill: bite, weight: 2}
    - {skill: venom_cloud}
  xp: 16
  gold: 14

bone_miner:
  name: Bone Miner
  text: Nobody told him that the shift had ended.
  sprite: sprites/rpg/monsters/bone_miner.png
  size: 1.05
  hp: 130
  attack: 26
  defence: 5
  affinity: {thunder: 1.5, light: 1.5}
  immune: [poison]
  moves:
    - {skill: attack, weight: 2}
    - {skill: headbutt}
    - {skill: wind_up, weight: 2, then: smash}
  xp: 22
  gold: 20

iron_centipede:
  name: Iron Centipede
  text: Plated from end to end. Pierce it, or let the thunder in.
  sprite: sprites/rpg/monsters/iron_centipede.png
  size: 1.9
  hp: 740
  attack: 48
  defence: 14
  affinity: {thunder: 1.5, fire: 0.75}
  moves:
    - {skill: bite, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: venom_cloud}
    - {skill: harden}
    - {skill: wind_up, weight: 2, then: rampage}
  xp: 110
  gold: 170

# The peak

snow_ape:
  name: Snow Ape
  text: Slow to swing, and terrible when it does.
  sprite: sprites/rpg/monsters/snow_ape.png
  size: 1.2
  hp: 260
  attack: 40
  defence: 5
  affinity: {fire: 1.5, ice: 0.5}
  moves:
    - {skill: attack}
    - {skill: sweep}
    - {skill: wind_up, weight: 2, then: smash}
  xp: 36
  gold: 26

ice_wraith:
  name: Ice Wraith
  text: Its touch numbs the sword arm.
  sprite: sprites/rpg/monsters/ice_wraith.png
  hp: 155
  attack: 10
  magic: 32
  defence: 10
  affinity: {fire: 1.5, light: 1.5, ice: 0}
  immune: [poison]
  moves:
    - {skill: chill, weight: 3}
    - {skill: leech, weight: 2}
    - {skill: wind_up, then: blizzard}
  xp: 30
  gold: 22

fire_dog:
  name: Fire Dog
  text: One of the Bulgae. Its mouth is still sore from the sun.
  sprite: sprites/rpg/monsters/fire_dog.png
  size: 1.1
  hp: 200
  attack: 39
  magic: 34
  defence: 6
  affinity: {ice: 1.5, fire: 0}
  moves:
    - {skill: bite}
    - {skill: fire_breath}
  xp: 38
  gold: 28

winter_hag:
  name: Winter Hag
  text: Her blizzard takes a round to gather.
  sprite: sprites/rpg/monsters/winter_hag.png
  size: 1.8
  hp: 980
  attack: 30
  magic: 54
  defence: 6
  affinity: {fire: 1.25, ice: 0}
  moves:
    - {skill: chill, weight: 2}
    - {skill: leech}
    - {skill: dark_veil}
    - {skill: wind_up, weight: 3, then: blizzard}
  xp: 200
  gold: 260

# The palace

shadow_guard:
  name: Shadow Guard
  text: Steps in front of whoever you wanted to hit.
  sprite: sprites/rpg/monsters/shadow_guard.png
  size: 1.2
  hp: 320
  attack: 54
  defence: 14
  affinity: {light: 1.5, thunder: 1.25}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep}
    - {skill: bodyguard}
    - {skill: wind_up, then: smash}
  xp: 60
  gold: 40

shadow_priest:
  name: Shadow Priest
  text: Mends and shields the rest. Deal with him early.
  sprite: sprites/rpg/monsters/shadow_priest.png
  size: 1.05
  hp: 250
  attack: 12
  magic: 45
  defence: 4
  affinity: {light: 1.5}
  moves:
    - {skill: leech, weight: 3}
    - {skill: dark_veil}
    - {skill: rally}
    - {skill: soothe, weight: 2}
  xp: 56
  gold: 40

shadow_king:
  name: Shadow King
  text: When he is cornered, the eclipse comes without warning.
  sprite: sprites/rpg/monsters/shadow_king.png
  size: 2
  hp: 1750
  attack: 74
  magic: 62
  defence: 10
  affinity: {light: 1.25, ice: 0.75}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: leech, weight: 2}
    - {skill: roar}
    - {skill: wind_up, weight: 3, then: eclipse}
    - {skill: eclipse, below: 0.3}
  xp: 0
  gold: 0
