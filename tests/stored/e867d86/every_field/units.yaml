thunder_lord:
  name: {en: Thunder Lord, ko: 뇌공}
  job: {en: Stunning chains, ko: 기절시키는 연쇄}
  tier: legendary
  damage: 240.0
  damage_type: magic
  range: 3.8
  cooldown: 1.1
  hits_flying: true
  targeting: first
  abilities:
    chain: {jumps: 4, radius: 2.0, share: 0.75}
    stun: {chance: 0.2, seconds: 0.8}
  effect: lightning
  sound: zap
  sprite: sprites/units/thunder_lord.png
frost_weaver:
  name: {en: Frost Weaver, ko: 서리 선녀}
  job: {en: Slows crowds, ko: 범위 둔화}
  tier: epic
  damage: 70.0
  damage_type: magic
  range: 3.3
  cooldown: 1.2
  hits_flying: true
  targeting: first
  abilities:
    splash: {radius: 1.1, share: 0.6}
    slow: {amount: 0.4, seconds: 2.5}
  effect: shard
  sound: frost
  sprite: sprites/units/frost_weaver.png
turtle_ship:
  name: {en: Turtle Ship, ko: 거북선}
  job: {en: Pierces and repairs, ko: 관통과 수리}
  tier: legendary
  damage: 400.0
  damage_type: physical
  range: 4.2
  cooldown: 1.4
  hits_flying: true
  targeting: first
  abilities:
    pierce: {width: 1.1, share: 0.8}
    wall_repair: {amount: 2, every: 4.0}
  effect: broadside
  sound: broadside
  sprite: sprites/units/turtle_ship.png
white_tiger:
  name: {en: White Tiger, ko: 백호}
  job: {en: Slays bosses, ko: 보스 사냥}
  tier: mythic
  damage: 450.0
  damage_type: physical
  range: 4.2
  cooldown: 0.45
  hits_flying: true
  targeting: strong
  abilities:
    armour_break: {amount: 0.5, seconds: 3.0}
    critical: {chance: 0.3, multiplier: 2.5}
  effect: claw
  sound: claw
  sprite: sprites/units/white_tiger.png
drummer:
  name: {en: Drummer, ko: 북재비}
  job: {en: Speeds up neighbours, ko: 주변 공격 속도 증가}
  tier: rare
  damage: 24.0
  damage_type: magic
  range: 2.8
  cooldown: 1.0
  hits_flying: true
  targeting: first
  abilities:
    aura: {stat: speed, bonus: 0.2, radius: 1.5}
  effect: boom
  sound: drum
  sprite: sprites/units/drummer.png
torchbearer:
  name: {en: Torchbearer, ko: 횃불잡이}
  job: {en: Burns, ko: 화상}
  tier: common
  damage: 7.0
  damage_type: magic
  range: 2.8
  cooldown: 1.2
  hits_flying: true
  targeting: first
  abilities:
    burn: {damage: 5.0, seconds: 3.0}
  effect: fireball
  sound: fire
  sprite: sprites/units/torchbearer.png
peddler:
  name: {en: Peddler, ko: 보부상}
  job: {en: Earns gold, ko: 골드 획득}
  tier: common
  damage: 8.0
  damage_type: physical
  range: 2.8
  cooldown: 1.0
  hits_flying: true
  targeting: first
  abilities:
    gold_on_kill: {gold: 1, seconds: 1.5}
  effect: coin
  sound: coin
  sprite: sprites/units/peddler.png
