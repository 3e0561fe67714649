# range is in tiles and cooldown in seconds. docs/modding.md lists every field and ability.

# Commons

archer:
  name: Archer
  job: Long range
  tier: common
  damage: 12
  damage_type: physical
  range: 3.6
  cooldown: 1.0
  effect: arrow
  sound: bow
  sprite: sprites/units/archer.png

slinger:
  name: Slinger
  job: Stuns
  tier: common
  damage: 10
  damage_type: physical
  range: 2.8
  cooldown: 1.1
  abilities:
    stun: {chance: 0.2, seconds: 0.8}
  effect: stone
  sound: sling
  sprite: sprites/units/slinger.png

spearman:
  name: Spearman
  job: Pierces a line
  tier: common
  damage: 14
  damage_type: physical
  range: 2.4
  cooldown: 1.1
  hits_flying: false
  abilities:
    pierce: {width: 0.8}
  effect: thrust
  sound: thrust
  sprite: sprites/units/spearman.png

torchbearer:
  name: Torchbearer
  job: Burns
  tier: common
  damage: 7
  damage_type: magic
  range: 2.8
  cooldown: 1.2
  abilities:
    burn: {damage: 5, seconds: 3}
  effect: fireball
  sound: fire
  sprite: sprites/units/torchbearer.png

snow_child:
  name: Snow Child
  job: Slows
  tier: common
  damage: 8
  damage_type: magic
  range: 2.8
  cooldown: 1.0
  abilities:
    slow: {amount: 0.25, seconds: 2}
  effect: shard
  sound: frost
  sprite: sprites/units/snow_child.png

peddler:
  name: Peddler
  job: Earns gold
  tier: common
  damage: 8
  damage_type: physical
  range: 2.8
  cooldown: 1.0
  abilities:
    gold_on_kill: {gold: 1, seconds: 1.5}
  effect: coin
  sound: coin
  sprite: sprites/units/peddler.png

# Rares

hunter:
  name: Tiger Hunter
  job: Critical hits
  tier: rare
  damage: 52
  damage_type: physical
  range: 4.2
  cooldown: 1.6
  targeting: strong
  abilities:
    critical: {chance: 0.25, multiplier: 2.5}
  effect: bullet
  sound: gun
  sprite: sprites/units/hunter.png

cannon:
  name: Cannon
  job: Splash
  tier: rare
  damage: 50
  damage_type: physical
  range: 3.4
  cooldown: 1.8
  hits_flying: false
  abilities:
    splash: {radius: 1.1, share: 0.7}
  effect: cannonball
  sound: cannon
  sprite: sprites/units/cannon.png

shaman:
  name: Shaman
  job: Chain lightning
  tier: rare
  damage: 28
  damage_type: magic
  range: 3.0
  cooldown: 1.2
  abilities:
    chain: {jumps: 2, radius: 1.8, share: 0.7}
  effect: lightning
  sound: zap
  sprite: sprites/units/shaman.png

smith:
  name: Smith
  job: Breaks armour
  tier: rare
  damage: 38
  damage_type: physical
  range: 2.8
  cooldown: 1.1
  abilities:
    armour_break: {amount: 0.25, seconds: 4}
  effect: hammer
  sound: hammer
  sprite: sprites/units/smith.png

drummer:
  name: Drummer
  job: Speeds up neighbours
  tier: rare
  damage: 24
  damage_type: magic
  range: 2.8
  cooldown: 1.0
  abilities:
    aura: {stat: speed, bonus: 0.2, radius: 1.5}
  effect: boom
  sound: drum
  sprite: sprites/units/drummer.png

mason:
  name: Mason
  job: Repairs the wall
  tier: rare
  damage: 42
  damage_type: physical
  range: 2.8
  cooldown: 1.3
  abilities:
    wall_repair: {amount: 1, every: 4}
  effect: stone
  sound: sling
  sprite: sprites/units/mason.png

# Epics

hwacha:
  name: Hwacha
  job: Rapid splash
  tier: epic
  damage: 34
  damage_type: physical
  range: 4.0
  cooldown: 0.45
  abilities:
    splash: {radius: 0.9, share: 0.6}
  effect: rocket
  sound: rocket
  sprite: sprites/units/hwacha.png

frost_weaver:
  name: Frost Weaver
  job: Slows crowds
  tier: epic
  damage: 70
  damage_type: magic
  range: 3.3
  cooldown: 1.2
  abilities:
    splash: {radius: 1.1, share: 0.6}
    slow: {amount: 0.4, seconds: 2.5}
  effect: shard
  sound: frost
  sprite: sprites/units/frost_weaver.png

monk:
  name: Bell Monk
  job: Stuns crowds
  tier: epic
  damage: 105
  damage_type: magic
  range: 3.0
  cooldown: 1.6
  abilities:
    splash: {radius: 1.0, share: 0.5}
    stun: {chance: 0.35, seconds: 1}
  effect: boom
  sound: bell
  sprite: sprites/units/monk.png

sword_dancer:
  name: Sword Dancer
  job: Critical hits
  tier: epic
  damage: 52
  damage_type: physical
  range: 2.8
  cooldown: 0.5
  abilities:
    critical: {chance: 0.3, multiplier: 2.2}
  effect: blades
  sound: blade
  sprite: sprites/units/sword_dancer.png

sage:
  name: Mountain Sage
  job: Piercing beam
  tier: epic
  damage: 135
  damage_type: magic
  range: 4.2
  cooldown: 1.5
  abilities:
    pierce: {width: 0.9, share: 0.8}
  effect: beam
  sound: beam
  sprite: sprites/units/sage.png

fire_dancer:
  name: Fire Dancer
  job: Burns crowds
  tier: epic
  damage: 52
  damage_type: magic
  range: 3.2
  cooldown: 1.1
  abilities:
    splash: {radius: 1.0, share: 0.5}
    burn: {damage: 26, seconds: 3}
  effect: fireball
  sound: fire
  sprite: sprites/units/fire_dancer.png

# Legendaries

general:
  name: General
  job: Strengthens neighbours
  tier: legendary
  damage: 270
  damage_type: physical
  range: 4.2
  cooldown: 0.9
  abilities:
    aura: {stat: damage, bonus: 0.3, radius: 1.5}
  effect: arrow
  sound: bow
  sprite: sprites/units/general.png

haetae:
  name: Haetae
  job: Breaks the armour of crowds
  tier: legendary
  damage: 280
  damage_type: physical
  range: 3.3
  cooldown: 1.2
  abilities:
    splash: {radius: 1.2, share: 0.6}
    armour_break: {amount: 0.4, seconds: 4}
  effect: roar
  sound: roar
  sprite: sprites/units/haetae.png

thunder_lord:
  name: Thunder Lord
  job: Stunning chains
  tier: legendary
  damage: 240
  damage_type: magic
  range: 3.8
  cooldown: 1.1
  abilities:
    chain: {jumps: 4, radius: 2, share: 0.75}
    stun: {chance: 0.2, seconds: 0.8}
  effect: lightning
  sound: zap
  sprite: sprites/units/thunder_lord.png

turtle_ship:
  name: Turtle Ship
  job: Pierces and repairs
  tier: legendary
  damage: 400
  damage_type: physical
  range: 4.2
  cooldown: 1.4
  abilities:
    pierce: {width: 1.1, share: 0.8}
    wall_repair: {amount: 2, every: 4}
  effect: broadside
  sound: cannon
  sprite: sprites/units/turtle_ship.png

moon_rabbit:
  name: Moon Rabbit
  job: Slows and earns gold
  tier: legendary
  damage: 230
  damage_type: magic
  range: 3.8
  cooldown: 0.7
  abilities:
    slow: {amount: 0.45, seconds: 2}
    gold_on_kill: {gold: 3, seconds: 2}
  effect: moon
  sound: coin
  sprite: sprites/units/moon_rabbit.png

# Mythics

azure_dragon:
  name: Azure Dragon
  job: Slowing storm
  tier: mythic
  damage: 760
  damage_type: magic
  range: 4.6
  cooldown: 0.9
  abilities:
    chain: {jumps: 6, radius: 2.2, share: 0.8}
    slow: {amount: 0.35, seconds: 2}
  effect: torrent
  sound: beam
  sprite: sprites/units/azure_dragon.png

white_tiger:
  name: White Tiger
  job: Slays bosses
  tier: mythic
  damage: 450
  damage_type: physical
  range: 4.2
  cooldown: 0.45
  targeting: strong
  abilities:
    critical: {chance: 0.3, multiplier: 2.5}
    armour_break: {amount: 0.5, seconds: 3}
  effect: claw
  sound: blade
  sprite: sprites/units/white_tiger.png

phoenix:
  name: Vermilion Bird
  job: Sea of fire
  tier: mythic
  damage: 680
  damage_type: magic
  range: 4.6
  cooldown: 1.0
  abilities:
    splash: {radius: 1.6, share: 0.7}
    burn: {damage: 260, seconds: 3}
  effect: firestorm
  sound: fire
  sprite: sprites/units/phoenix.png
