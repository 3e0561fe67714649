# `range` is in tiles and `cooldown` in seconds. docs/fields.md lists every field and ability.
# A tag puts a unit in a family of families.yaml. Its neighbours are those on the 8 tiles around it.

# Commons

archer:
  name: {en: Archer, ko: 궁수}
  job: {en: Extends its neighbours' range, ko: 이웃의 사거리 증가}
  tier: common
  tags: [garrison]
  damage: 12
  damage_type: physical
  range: 3.6
  cooldown: 1.0
  abilities:
    spotter: {tiles: 0.4}
  effect: arrow
  sound: bow
  sprite:
    file: sprites/units/sheets/archer.png
    portrait: sprites/units/archer.png
    <<: &sheet
      frame: [240, 200]
      scale: 1.25
      clips:  # frame 8 is frame 2 with the eyes shut
        idle: {frames: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 8, 3, 4, 5, 6, 7], fps: 7}
        attack: {frames: [9, 10, 11, 12, 13, 14, 15], fps: 13, blow: 2}

slinger:
  name: {en: Slinger, ko: 돌팔매꾼}
  job: {en: Stuns, ko: 기절}
  tier: common
  tags: [workshop]
  damage: 10
  damage_type: physical
  range: 2.8
  cooldown: 1.1
  abilities:
    stun: {chance: 0.2, seconds: 0.8}
  effect: stone
  sound: sling
  sprite:
    file: sprites/units/sheets/slinger.png
    portrait: sprites/units/slinger.png
    <<: *sheet

spearman:
  name: {en: Spearman, ko: 창병}
  job: {en: "Pierces, and fights in ranks", ko: "관통, 뭉칠수록 강함"}
  tier: common
  tags: [garrison]
  damage: 13
  damage_type: physical
  range: 2.4
  cooldown: 1.1
  hits_flying: false
  abilities:
    pierce: {width: 0.8}
    shield_wall: {bonus: 0.15}
  effect: thrust
  sound: thrust
  sprite:
    file: sprites/units/sheets/spearman.png
    portrait: sprites/units/spearman.png
    <<: *sheet

torchbearer:
  name: {en: Torchbearer, ko: 횃불잡이}
  job: {en: Burns, ko: 화상}
  tier: common
  tags: [flame]
  damage: 7
  damage_type: magic
  range: 2.8
  cooldown: 1.2
  abilities:
    burn: {damage: 5, seconds: 3}
  effect: fireball
  sound: fire
  sprite:
    file: sprites/units/sheets/torchbearer.png
    portrait: sprites/units/torchbearer.png
    <<: *sheet

snow_child:
  name: {en: Snow Child, ko: 눈꽃 아이}
  job: {en: Slows, ko: 둔화}
  tier: common
  tags: [sky]
  damage: 8
  damage_type: magic
  range: 2.8
  cooldown: 1.0
  abilities:
    slow: {amount: 0.25, seconds: 2}
  effect: shard
  sound: frost
  sprite:
    file: sprites/units/sheets/snow_child.png
    portrait: sprites/units/snow_child.png
    <<: *sheet

peddler:
  name: {en: Peddler, ko: 보부상}
  job: {en: Earns gold, ko: 골드 획득}
  tier: common
  tags: [wanderers]
  damage: 8
  damage_type: physical
  range: 2.8
  cooldown: 1.0
  abilities:
    gold_on_kill: {gold: 1, seconds: 1.5}
  effect: coin
  sound: coin
  sprite:
    file: sprites/units/sheets/peddler.png
    portrait: sprites/units/peddler.png
    <<: *sheet

# Rares

hunter:
  name: {en: Tiger Hunter, ko: 착호갑사}
  job: {en: Hunts elites and bosses, ko: 정예와 보스 사냥}
  tier: rare
  tags: [garrison]
  damage: 50
  damage_type: physical
  range: 4.2
  cooldown: 1.6
  targeting: strong
  abilities:
    critical: {chance: 0.25, multiplier: 2.5}
    big_game: {bonus: 0.6}
  effect: bullet
  sound: gun
  sprite:
    file: sprites/units/sheets/hunter.png
    portrait: sprites/units/hunter.png
    <<: *sheet

cannon:
  name: {en: Cannon, ko: 총통}
  job: {en: "Splash, punishes the slowed", ko: "범위 공격, 둔화에 강함"}
  tier: rare
  tags: [workshop]
  damage: 46
  damage_type: physical
  range: 3.4
  cooldown: 1.8
  hits_flying: false
  abilities:
    splash: {radius: 1.1, share: 0.7}
    punish: {status: slowed, bonus: 0.6}
  effect: cannonball
  sound: cannon
  sprite:
    file: sprites/units/sheets/cannon.png
    portrait: sprites/units/cannon.png
    <<: *sheet

shaman:
  name: {en: Shaman, ko: 무당}
  job: {en: Chain lightning, ko: 연쇄 번개}
  tier: rare
  tags: [sky]
  damage: 24
  damage_type: magic
  range: 3.0
  cooldown: 1.2
  abilities:
    chain: {jumps: 2, radius: 1.8, share: 0.7}
  effect: lightning
  sound: zap
  sprite:
    file: sprites/units/sheets/shaman.png
    portrait: sprites/units/shaman.png
    <<: *sheet

smith:
  name: {en: Smith, ko: 대장장이}
  job: {en: "Breaks armour, arms neighbours", ko: "갑옷 파괴, 이웃 강화"}
  tier: rare
  tags: [workshop]
  damage: 34
  damage_type: physical
  range: 2.8
  cooldown: 1.1
  abilities:
    armour_break: {amount: 0.25, seconds: 4}
    whetstone: {bonus: 0.15}
  effect: hammer
  sound: hammer
  sprite:
    file: sprites/units/sheets/smith.png
    portrait: sprites/units/smith.png
    <<: *sheet

drummer:
  name: {en: Drummer, ko: 북재비}
  job: {en: Speeds up neighbours, ko: 주변 공격 속도 증가}
  tier: rare
  tags: [flame]
  damage: 24
  damage_type: magic
  range: 2.8
  cooldown: 1.0
  abilities:
    aura: {stat: speed, bonus: 0.2, radius: 1.5}
  effect: boom
  sound: drum
  sprite:
    file: sprites/units/sheets/drummer.png
    portrait: sprites/units/drummer.png
    <<: *sheet

mason:
  name: {en: Mason, ko: 석공}
  job: {en: "Repairs, punishes the stunned", ko: "수리, 기절에 강함"}
  tier: rare
  tags: [workshop]
  damage: 40
  damage_type: physical
  range: 2.8
  cooldown: 1.3
  abilities:
    wall_repair: {amount: 1, every: 4}
    punish: {status: stunned, bonus: 1.5}
  effect: stone
  sound: sling
  sprite:
    file: sprites/units/sheets/mason.png
    portrait: sprites/units/mason.png
    <<: *sheet

# Epics

hwacha:
  name: {en: Hwacha, ko: 화차}
  job: {en: "Splash, punishes the burning", ko: "범위 공격, 화상에 강함"}
  tier: epic
  tags: [workshop]
  damage: 31
  damage_type: physical
  range: 4.0
  cooldown: 0.45
  abilities:
    splash: {radius: 0.9, share: 0.6}
    punish: {status: burning, bonus: 0.5}
  effect: rocket
  sound: rocket
  sprite:
    file: sprites/units/sheets/hwacha.png
    portrait: sprites/units/hwacha.png
    <<: *sheet

frost_weaver:
  name: {en: Frost Weaver, ko: 서리 선녀}
  job: {en: Slows crowds, ko: 범위 둔화}
  tier: epic
  tags: [sky]
  damage: 68
  damage_type: magic
  range: 3.3
  cooldown: 1.2
  abilities:
    splash: {radius: 1.1, share: 0.6}
    slow: {amount: 0.4, seconds: 2.5}
  effect: shard
  sound: frost
  sprite:
    file: sprites/units/sheets/frost_weaver.png
    portrait: sprites/units/frost_weaver.png
    <<: *sheet

monk:
  name: {en: Bell Monk, ko: 범종 스님}
  job: {en: Stuns crowds, ko: 범위 기절}
  tier: epic
  tags: [wanderers]
  damage: 100
  damage_type: magic
  range: 3.0
  cooldown: 1.6
  abilities:
    splash: {radius: 1.0, share: 0.5}
    stun: {chance: 0.35, seconds: 1}
  effect: boom
  sound: bell
  sprite:
    file: sprites/units/sheets/monk.png
    portrait: sprites/units/monk.png
    <<: *sheet

sword_dancer:
  name: {en: Sword Dancer, ko: 검무녀}
  job: {en: Punishes the slowed, ko: 둔화에 강함}
  tier: epic
  tags: [garrison]
  damage: 44
  damage_type: physical
  range: 2.8
  cooldown: 0.5
  abilities:
    critical: {chance: 0.3, multiplier: 2.2}
    punish: {status: slowed, bonus: 0.6}
  effect: blades
  sound: blade
  sprite:
    file: sprites/units/sheets/sword_dancer.png
    portrait: sprites/units/sword_dancer.png
    <<: *sheet

sage:
  name: {en: Mountain Sage, ko: 산신령}
  job: {en: "A beam, best left alone", ko: "관통 광선, 혼자일 때 강함"}
  tier: epic
  tags: [wanderers]
  damage: 100
  damage_type: magic
  range: 4.2
  cooldown: 1.5
  abilities:
    pierce: {width: 0.9, share: 0.8}
    hermit: {bonus: 0.6}
  effect: beam
  sound: beam
  sprite:
    file: sprites/units/sheets/sage.png
    portrait: sprites/units/sage.png
    <<: *sheet

fire_dancer:
  name: {en: Fire Dancer, ko: 불춤꾼}
  job: {en: Burns crowds, ko: 범위 화상}
  tier: epic
  tags: [flame]
  damage: 50
  damage_type: magic
  range: 3.2
  cooldown: 1.1
  abilities:
    splash: {radius: 1.0, share: 0.5}
    burn: {damage: 26, seconds: 3}
  effect: fireball
  sound: fire
  sprite:
    file: sprites/units/sheets/fire_dancer.png
    portrait: sprites/units/fire_dancer.png
    <<: *sheet

# Legendaries

general:
  name: {en: General, ko: 장군}
  job: {en: Leads its neighbours, ko: 이웃 지휘}
  tier: legendary
  tags: [garrison]
  damage: 200
  damage_type: physical
  range: 4.2
  cooldown: 0.9
  abilities:
    aura: {stat: damage, bonus: 0.3, radius: 1.5}
    volley_order: {}
  effect: arrow
  sound: bow
  sprite:
    file: sprites/units/sheets/general.png
    portrait: sprites/units/general.png
    <<: *sheet

haetae:
  name: {en: Haetae, ko: 해태}
  job: {en: "Breaks armour, feeds on fire", ko: "갑옷 파괴, 불을 먹음"}
  tier: legendary
  tags: [flame]
  damage: 190
  damage_type: physical
  range: 3.3
  cooldown: 1.2
  abilities:
    splash: {radius: 1.2, share: 0.6}
    armour_break: {amount: 0.4, seconds: 4}
    fire_eater: {}
  effect: roar
  sound: roar
  sprite:
    file: sprites/units/sheets/haetae.png
    portrait: sprites/units/haetae.png
    <<: *sheet

thunder_lord:
  name: {en: Thunder Lord, ko: 뇌공}
  job: {en: Chains that build to a clap, ko: 연쇄와 벼락}
  tier: legendary
  tags: [sky]
  damage: 125
  damage_type: magic
  range: 3.8
  cooldown: 1.1
  abilities:
    chain: {jumps: 4, radius: 2, share: 0.75}
    stun: {chance: 0.2, seconds: 0.8}
    thunderclap: {}
  effect: lightning
  sound: zap
  sprite:
    file: sprites/units/sheets/thunder_lord.png
    portrait: sprites/units/thunder_lord.png
    <<: *sheet

turtle_ship:
  name: {en: Turtle Ship, ko: 거북선}
  job: {en: "Pierces, rams and repairs", ko: "관통, 밀쳐 내기, 수리"}
  tier: legendary
  tags: [workshop]
  damage: 280
  damage_type: physical
  range: 4.2
  cooldown: 1.4
  abilities:
    pierce: {width: 1.1, share: 0.8}
    wall_repair: {amount: 2, every: 4}
    ram: {}
  effect: broadside
  sound: broadside
  sprite:
    file: sprites/units/sheets/turtle_ship.png
    portrait: sprites/units/turtle_ship.png
    <<: *sheet

moon_rabbit:
  name: {en: Moon Rabbit, ko: 옥토끼}
  job: {en: "Slows, earns and feeds neighbours", ko: "둔화, 골드, 이웃 성장"}
  tier: legendary
  tags: [wanderers]
  damage: 210
  damage_type: magic
  range: 3.8
  cooldown: 0.7
  abilities:
    slow: {amount: 0.45, seconds: 2}
    gold_on_kill: {gold: 3, seconds: 2}
    rice_cakes: {}
  effect: moon
  sound: moon
  sprite:
    file: sprites/units/sheets/moon_rabbit.png
    portrait: sprites/units/moon_rabbit.png
    <<: *sheet

# Mythics

azure_dragon:
  name: {en: Azure Dragon, ko: 청룡}
  job: {en: A storm that softens all, ko: 모두를 돕는 폭풍}
  tier: mythic
  tags: [sky]
  damage: 325
  damage_type: magic
  range: 4.6
  cooldown: 0.9
  abilities:
    chain: {jumps: 4, radius: 2.2, share: 0.5}
    slow: {amount: 0.35, seconds: 2}
    soak: {}
    deluge: {}
  effect: torrent
  sound: torrent
  sprite:
    file: sprites/units/sheets/azure_dragon.png
    portrait: sprites/units/azure_dragon.png
    <<: *sheet
    frame: [312, 260]

white_tiger:
  name: {en: White Tiger, ko: 백호}
  job: {en: Slays bosses, ko: 보스 사냥}
  tier: mythic
  tags: [garrison]
  damage: 160
  damage_type: physical
  range: 4.2
  cooldown: 0.45
  targeting: strong
  abilities:
    critical: {chance: 0.3, multiplier: 2.5}
    armour_break: {amount: 0.3, seconds: 3}
    stalk: {}
    pounce: {}
  effect: claw
  sound: claw
  sprite:
    file: sprites/units/sheets/white_tiger.png
    portrait: sprites/units/white_tiger.png
    <<: *sheet
    frame: [312, 260]

phoenix:
  name: {en: Vermilion Bird, ko: 주작}
  job: {en: Sea of fire, ko: 불바다}
  tier: mythic
  tags: [flame]
  damage: 350
  damage_type: magic
  range: 4.6
  cooldown: 1.0
  abilities:
    splash: {radius: 1.4, share: 0.5}
    burn: {damage: 100, seconds: 3}
    rebirth: {}
    sunfall: {}
  effect: firestorm
  sound: firestorm
  sprite:
    file: sprites/units/sheets/phoenix.png
    portrait: sprites/units/phoenix.png
    <<: *sheet
    frame: [312, 260]
