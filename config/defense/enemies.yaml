# health is for wave 1 of a stage whose `health` is 1; speed is in tiles a second.
# armour and ward stop that share of physical and of magic damage; tenacity, of slows and stuns.
# damage is one blow on the wall. size is the picture's height in tiles.

imp:
  name: Imp
  health: 30
  speed: 1.1
  damage: 3
  bounty: 3
  size: 0.85
  sprite: sprites/enemies/imp.png

rat:
  name: Plague Rat
  advice: Comes in swarms. Splash and chains clear them.
  health: 11
  speed: 1.45
  damage: 1
  bounty: 1
  size: 0.65
  sprite: sprites/enemies/rat.png

wolf:
  name: Grey Wolf
  advice: Swift. Slow or stun it.
  health: 24
  speed: 2.1
  damage: 3
  bounty: 4
  size: 0.95
  sprite: sprites/enemies/wolf.png

boar:
  name: Wild Boar
  advice: Tough, and hits the wall hard.
  health: 85
  speed: 0.95
  damage: 6
  bounty: 7
  size: 1.0
  sprite: sprites/enemies/boar.png

beetle:
  name: Iron Beetle
  advice: Armoured. Use magic, or break its armour.
  health: 42
  speed: 0.85
  armour: 0.6
  damage: 4
  bounty: 6
  size: 0.9
  sprite: sprites/enemies/beetle.png

crow:
  name: Crow
  advice: Flies. Spears and cannon can't reach it.
  health: 26
  speed: 1.4
  flying: true
  damage: 3
  bounty: 4
  size: 0.85
  sprite: sprites/enemies/crow.png

bat:
  name: Cave Bat
  advice: A flying swarm.
  health: 10
  speed: 1.7
  flying: true
  damage: 1
  bounty: 1
  size: 0.65
  sprite: sprites/enemies/bat.png

ghost:
  name: Pale Ghost
  advice: Warded. Use physical damage.
  health: 42
  speed: 1.05
  ward: 0.6
  damage: 4
  bounty: 6
  size: 0.95
  sprite: sprites/enemies/ghost.png

wisp:
  name: Goblin Fire
  advice: Flies and is warded. Arrows and bullets bring it down.
  health: 24
  speed: 1.5
  flying: true
  ward: 0.5
  damage: 3
  bounty: 5
  size: 0.8
  sprite: sprites/enemies/wisp.png

mushroom:
  name: Moon Mushroom
  advice: Heals the enemies around it. Kill it first.
  health: 48
  speed: 0.95
  damage: 2
  bounty: 8
  abilities:
    heal: {share: 0.12, radius: 1.8, every: 2.5}
  size: 0.9
  sprite: sprites/enemies/mushroom.png

slime:
  name: Bog Slime
  advice: Splits when it dies.
  health: 44
  speed: 0.9
  damage: 4
  bounty: 4
  abilities:
    split: {enemy: slimelet, count: 3}
  size: 0.9
  sprite: sprites/enemies/slime.png

slimelet:
  name: Slimelet
  health: 11
  speed: 1.3
  damage: 1
  bounty: 1
  size: 0.55
  sprite: sprites/enemies/slimelet.png

toad:
  name: Old Toad
  advice: Heals itself. Hit it hard and all at once.
  health: 70
  speed: 0.9
  damage: 5
  bounty: 7
  abilities:
    regenerate: {share: 0.04, every: 1}
  size: 0.95
  sprite: sprites/enemies/toad.png

ogre:
  name: Blue Ogre
  advice: Slow and very strong.
  health: 190
  speed: 0.7
  tenacity: 0.3
  damage: 12
  bounty: 14
  size: 1.25
  sprite: sprites/enemies/ogre.png

golem:
  name: Stone Guardian
  advice: Armoured, and can't be slowed or stunned.
  health: 120
  speed: 0.65
  armour: 0.5
  tenacity: 1
  damage: 10
  bounty: 14
  size: 1.2
  sprite: sprites/enemies/golem.png

skeleton:
  name: Bone Soldier
  advice: Lightly armoured, and never alone.
  health: 34
  speed: 1.15
  armour: 0.3
  damage: 3
  bounty: 4
  size: 0.9
  sprite: sprites/enemies/skeleton.png

bomber:
  name: Powder Imp
  advice: Fast, and wrecks the wall. Never let it through.
  health: 26
  speed: 1.8
  damage: 15
  bounty: 5
  size: 0.9
  sprite: sprites/enemies/bomber.png

reaper:
  name: Death's Messenger
  advice: Resists both kinds of damage.
  health: 80
  speed: 1.25
  armour: 0.3
  ward: 0.3
  tenacity: 0.5
  damage: 8
  bounty: 10
  size: 1.1
  sprite: sprites/enemies/reaper.png

# Bosses

goblin_king:
  name: Goblin King
  advice: His imps draw your fire. Aim at the strongest, and bring splash.
  health: 520
  speed: 0.6
  tenacity: 0.5
  boss: true
  damage: 14
  bounty: 100
  abilities:
    summon: {enemy: imp, count: 3, every: 7}
  size: 1.8
  sprite: sprites/enemies/goblin_king.png

bulgasari:
  name: Bulgasari
  advice: Its armour grows as it walks. Use magic or break the armour.
  health: 420
  speed: 0.65
  armour: 0.3
  tenacity: 0.5
  boss: true
  damage: 16
  bounty: 120
  abilities:
    harden: {amount: 0.1, limit: 0.9, every: 5}
  size: 1.8
  sprite: sprites/enemies/bulgasari.png

gumiho:
  name: Gumiho
  advice: Charms your best units. Move a charmed unit to wake it.
  health: 480
  speed: 0.7
  tenacity: 0.5
  boss: true
  damage: 16
  bounty: 140
  abilities:
    charm: {units: 2, radius: 4, seconds: 7, every: 8}
  size: 1.8
  sprite: sprites/enemies/gumiho.png

imugi:
  name: Imugi
  advice: Dives out of reach and surfaces further on. Move your units ahead of it.
  health: 420
  speed: 0.45
  tenacity: 0.5
  boss: true
  damage: 18
  bounty: 160
  abilities:
    dive: {seconds: 3, speed: 3, every: 10}
  size: 1.85
  sprite: sprites/enemies/imugi.png

yeomra:
  name: King Yeomra
  advice: Shrugs off physical damage, then magic, by turns. You need both.
  health: 460
  speed: 0.5
  tenacity: 0.6
  boss: true
  damage: 20
  bounty: 200
  abilities:
    shift: {strength: 0.85, every: 6}
  size: 1.85
  sprite: sprites/enemies/yeomra.png
