old_gumiho:
  name: {en: Gumiho, ko: 구미호}
  advice: {en: Charms your best units. Move a charmed unit to wake it., ko: 가장 좋은 유닛을 홀립니다. 홀린 유닛은 옮기면
      깨어납니다.}
  health: 480.0
  speed: 0.7
  armour: 0.0
  ward: 0.0
  tenacity: 0.5
  flying: false
  boss: true
  damage: 16
  cooldown: 1.5
  bounty: 140
  abilities:
    charm: {units: 2, radius: 4.0, seconds: 7.0, every: 8.0}
  size: 1.8
  sprite: sprites/enemies/gumiho.png
old_mushroom:
  name: {en: Moon Mushroom, ko: 달빛 버섯}
  advice: {en: Heals the enemies around it. Kill it first., ko: 주변의 적을 치유합니다. 먼저 잡으세요.}
  health: 48.0
  speed: 0.95
  armour: 0.0
  ward: 0.0
  tenacity: 0.0
  flying: false
  boss: false
  damage: 2
  cooldown: 1.5
  bounty: 8
  abilities:
    heal: {share: 0.12, radius: 1.8, every: 2.5}
  size: 0.9
  sprite: sprites/enemies/mushroom.png
old_goblin_king:
  name: {en: Goblin King, ko: 도깨비 대왕}
  advice: {en: 'His imps draw your fire. Aim at the strongest, and bring splash.', ko: 부하들이 공격을 대신 맞습니다.
      강한 적을 노리고 범위 공격을 갖추세요.}
  health: 520.0
  speed: 0.6
  armour: 0.0
  ward: 0.0
  tenacity: 0.5
  flying: false
  boss: true
  damage: 14
  cooldown: 1.5
  bounty: 100
  abilities:
    summon: {enemy: imp, count: 3, every: 7.0}
  size: 1.8
  sprite: sprites/enemies/goblin_king.png
old_bulgasari:
  name: {en: Bulgasari, ko: 불가사리}
  advice: {en: Its armour grows as it walks. Use magic or break the armour., ko: 걸을수록 갑옷이 두꺼워집니다. 마법을
      쓰거나 갑옷을 부수세요.}
  health: 420.0
  speed: 0.65
  armour: 0.3
  ward: 0.0
  tenacity: 0.5
  flying: false
  boss: true
  damage: 16
  cooldown: 1.5
  bounty: 120
  abilities:
    harden: {amount: 0.1, limit: 0.9, every: 5.0}
  size: 1.8
  sprite: sprites/enemies/bulgasari.png
old_imugi:
  name: {en: Imugi, ko: 이무기}
  advice: {en: Dives out of reach and surfaces further on. Move your units ahead of it., ko: 물속에 숨었다가
      앞쪽에서 떠오릅니다. 유닛을 미리 옮겨 두세요.}
  health: 420.0
  speed: 0.45
  armour: 0.0
  ward: 0.0
  tenacity: 0.5
  flying: false
  boss: true
  damage: 18
  cooldown: 1.5
  bounty: 160
  abilities:
    dive: {seconds: 3.0, speed: 3.0, every: 10.0}
  size: 1.85
  sprite: sprites/enemies/imugi.png
old_slime:
  name: {en: Bog Slime, ko: 늪 괴물}
  advice: {en: Splits when it dies., ko: 죽으면 갈라집니다.}
  health: 44.0
  speed: 0.9
  armour: 0.0
  ward: 0.0
  tenacity: 0.0
  flying: false
  boss: false
  damage: 4
  cooldown: 1.5
  bounty: 4
  abilities:
    split: {enemy: slimelet, count: 3}
  size: 0.9
  sprite: sprites/enemies/slime.png
old_toad:
  name: {en: Old Toad, ko: 늙은 두꺼비}
  advice: {en: Heals itself. Hit it hard and all at once., ko: 스스로 회복합니다. 한꺼번에 세게 치세요.}
  health: 70.0
  speed: 0.9
  armour: 0.0
  ward: 0.0
  tenacity: 0.0
  flying: false
  boss: false
  damage: 5
  cooldown: 1.5
  bounty: 7
  abilities:
    regenerate: {share: 0.04, every: 1.0}
  size: 0.95
  sprite: sprites/enemies/toad.png
old_yeomra:
  name: {en: King Yeomra, ko: 염라대왕}
  advice: {en: 'Shrugs off physical damage, then magic, by turns. You need both.', ko: 물리와 마법을 번갈아 튕겨
      냅니다. 둘 다 필요합니다.}
  health: 460.0
  speed: 0.5
  armour: 0.0
  ward: 0.0
  tenacity: 0.6
  flying: false
  boss: true
  damage: 20
  cooldown: 1.5
  bounty: 200
  abilities:
    shift: {strength: 0.85, every: 6.0}
  size: 1.85
  sprite: sprites/enemies/yeomra.png
