# `health` is for wave 1 of a stage whose `health` is 1. `speed` is in tiles per second.
# `armour` and `ward` block a share of physical and magic damage. `tenacity` resists slows and stuns.
# `damage` is for the first attack on the wall. `size` is the picture's height in tiles.

imp:
  name: {en: Imp, ko: 꼬마 도깨비}
  health: 30
  speed: 1.1
  damage: 3
  bounty: 3
  size: 0.85
  sprite:
    file: sprites/enemies/sheets/imp.png
    portrait: sprites/enemies/imp.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 6.6}
      die: &death {frames: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13], fps: 13}

rat:
  name: {en: Plague Rat, ko: 역병 쥐}
  advice:
    en: Comes in swarms. Splash and chains clear them.
    ko: 떼로 몰려옵니다. 범위 공격과 연쇄로 쓸어버리세요.
  health: 11
  speed: 1.45
  damage: 1
  bounty: 1
  size: 0.65
  sprite:
    file: sprites/enemies/sheets/rat.png
    portrait: sprites/enemies/rat.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 8.7}
      die: *death

wolf:
  name: {en: Grey Wolf, ko: 잿빛 늑대}
  advice:
    en: Swift. Slow or stun it.
    ko: 빠릅니다. 둔화나 기절로 붙잡으세요.
  health: 24
  speed: 2.1
  damage: 3
  bounty: 4
  size: 0.95
  sprite:
    file: sprites/enemies/sheets/wolf.png
    portrait: sprites/enemies/wolf.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 12.6}
      die: *death

boar:
  name: {en: Wild Boar, ko: 멧돼지}
  advice:
    en: Tough, and hits the wall hard.
    ko: 튼튼하고 성벽을 세게 들이받습니다.
  health: 85
  speed: 0.95
  damage: 6
  bounty: 7
  size: 1.0
  sprite:
    file: sprites/enemies/sheets/boar.png
    portrait: sprites/enemies/boar.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.7}
      die: *death

beetle:
  name: {en: Iron Beetle, ko: 무쇠 풍뎅이}
  advice:
    en: Armoured. Use magic, or break its armour.
    ko: 갑옷이 두껍습니다. 마법을 쓰거나 갑옷을 부수세요.
  health: 42
  speed: 0.85
  armour: 0.6
  damage: 4
  bounty: 6
  size: 0.9
  sprite:
    file: sprites/enemies/sheets/beetle.png
    portrait: sprites/enemies/beetle.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.1}
      die: *death

crow:
  name: {en: Crow, ko: 까마귀}
  advice:
    en: Flies. Spears and cannon can't reach it.
    ko: 날아다닙니다. 창과 총통은 닿지 않습니다.
  health: 26
  speed: 1.4
  flying: true
  damage: 3
  bounty: 4
  size: 0.85
  sprite:
    file: sprites/enemies/sheets/crow.png
    portrait: sprites/enemies/crow.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 9}
      die: *death

bat:
  name: {en: Cave Bat, ko: 동굴 박쥐}
  advice:
    en: A flying swarm.
    ko: 떼 지어 날아옵니다.
  health: 10
  speed: 1.7
  flying: true
  damage: 1
  bounty: 1
  size: 0.65
  sprite:
    file: sprites/enemies/sheets/bat.png
    portrait: sprites/enemies/bat.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 9}
      die: *death

ghost:
  name: {en: Pale Ghost, ko: 처녀 귀신}
  advice:
    en: Warded. Use physical damage.
    ko: 결계가 있습니다. 물리 공격을 쓰세요.
  health: 42
  speed: 1.05
  ward: 0.6
  damage: 4
  bounty: 6
  size: 0.95
  sprite:
    file: sprites/enemies/sheets/ghost.png
    portrait: sprites/enemies/ghost.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 6.3}
      die: *death

wisp:
  name: {en: Goblin Fire, ko: 도깨비불}
  advice:
    en: Flies and is warded. Arrows and bullets bring it down.
    ko: 날아다니고 결계도 있습니다. 활과 총으로 떨어뜨리세요.
  health: 24
  speed: 1.5
  flying: true
  ward: 0.5
  damage: 3
  bounty: 5
  size: 0.8
  sprite:
    file: sprites/enemies/sheets/wisp.png
    portrait: sprites/enemies/wisp.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 9}
      die: *death

mushroom:
  name: {en: Moon Mushroom, ko: 달빛 버섯}
  advice:
    en: Heals the enemies around it. Kill it first.
    ko: 주변의 적을 치유합니다. 먼저 잡으세요.
  health: 48
  speed: 0.95
  damage: 2
  bounty: 8
  abilities:
    heal: {share: 0.12, radius: 1.8, every: 2.5}
  size: 0.9
  sprite:
    file: sprites/enemies/sheets/mushroom.png
    portrait: sprites/enemies/mushroom.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.7}
      die: *death

slime:
  name: {en: Bog Slime, ko: 늪 괴물}
  advice:
    en: Splits when it dies.
    ko: 죽으면 갈라집니다.
  health: 44
  speed: 0.9
  damage: 4
  bounty: 4
  abilities:
    split: {enemy: slimelet, count: 3}
  size: 0.9
  sprite:
    file: sprites/enemies/sheets/slime.png
    portrait: sprites/enemies/slime.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.4}
      die: *death

slimelet:
  name: {en: Slimelet, ko: 새끼 늪 괴물}
  health: 11
  speed: 1.3
  damage: 1
  bounty: 1
  size: 0.55
  sprite:
    file: sprites/enemies/sheets/slimelet.png
    portrait: sprites/enemies/slimelet.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 7.8}
      die: *death

toad:
  name: {en: Old Toad, ko: 늙은 두꺼비}
  advice:
    en: Heals itself. Hit it hard and all at once.
    ko: 스스로 회복합니다. 한꺼번에 세게 치세요.
  health: 70
  speed: 0.9
  damage: 5
  bounty: 7
  abilities:
    regenerate: {share: 0.04, every: 1}
  size: 0.95
  sprite:
    file: sprites/enemies/sheets/toad.png
    portrait: sprites/enemies/toad.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.4}
      die: *death

ogre:
  name: {en: Blue Ogre, ko: 푸른 두억시니}
  advice:
    en: Slow and very strong.
    ko: 느리지만 힘이 장사입니다.
  health: 190
  speed: 0.7
  tenacity: 0.3
  damage: 12
  bounty: 14
  size: 1.25
  sprite:
    file: sprites/enemies/sheets/ogre.png
    portrait: sprites/enemies/ogre.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 4.2}
      die: *death

golem:
  name: {en: Stone Guardian, ko: 돌장승}
  advice:
    en: Armoured, and can't be slowed or stunned.
    ko: 단단하고 둔화도 기절도 통하지 않습니다.
  health: 120
  speed: 0.65
  armour: 0.5
  tenacity: 1
  damage: 10
  bounty: 14
  size: 1.2
  sprite:
    file: sprites/enemies/sheets/golem.png
    portrait: sprites/enemies/golem.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 3.9}
      die: *death

skeleton:
  name: {en: Bone Soldier, ko: 해골 병사}
  advice:
    en: Lightly armoured, and never alone.
    ko: 가벼운 갑옷을 입고 늘 무리 지어 옵니다.
  health: 34
  speed: 1.15
  armour: 0.3
  damage: 3
  bounty: 4
  size: 0.9
  sprite:
    file: sprites/enemies/sheets/skeleton.png
    portrait: sprites/enemies/skeleton.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 6.9}
      die: *death

bomber:
  name: {en: Powder Imp, ko: 화약 도깨비}
  advice:
    en: Fast, and wrecks the wall. Never let it through.
    ko: 빠른 데다 성벽을 크게 부숩니다. 절대 놓치지 마세요.
  health: 26
  speed: 1.8
  damage: 15
  bounty: 5
  size: 0.9
  sprite:
    file: sprites/enemies/sheets/bomber.png
    portrait: sprites/enemies/bomber.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 10.8}
      die: *death

reaper:
  name: {en: Death's Messenger, ko: 저승사자}
  advice:
    en: Resists both kinds of damage.
    ko: 물리와 마법 모두에 강합니다.
  health: 80
  speed: 1.25
  armour: 0.3
  ward: 0.3
  tenacity: 0.5
  damage: 8
  bounty: 10
  size: 1.1
  sprite:
    file: sprites/enemies/sheets/reaper.png
    portrait: sprites/enemies/reaper.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 7.5}
      die: *death

# Bosses

goblin_king:
  name: {en: Goblin King, ko: 도깨비 대왕}
  advice:
    en: His imps draw your fire. Aim at the strongest, and bring splash.
    ko: 부하들이 공격을 대신 맞습니다. 강한 적을 노리고 범위 공격을 갖추세요.
  health: 520
  speed: 0.6
  tenacity: 0.5
  boss: true
  damage: 14
  bounty: 100
  abilities:
    summon: {enemy: imp, count: 3, every: 7}
    tantrum: {}
  size: 1.8
  sprite:
    file: sprites/enemies/sheets/goblin_king.png
    portrait: sprites/enemies/goblin_king.png
    frame: [408, 340]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 3.6}
      die: &downfall {frames: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], fps: 9}

bulgasari:
  name: {en: Bulgasari, ko: 불가사리}
  advice:
    en: Its armour grows as it walks. Use magic or break the armour.
    ko: 걸을수록 갑옷이 두꺼워집니다. 마법을 쓰거나 갑옷을 부수세요.
  health: 420
  speed: 0.65
  armour: 0.3
  tenacity: 0.5
  boss: true
  damage: 16
  bounty: 120
  abilities:
    harden: {amount: 0.1, limit: 0.9, every: 5}
    iron_hunger: {}
    meltdown: {}
  size: 1.8
  sprite:
    file: sprites/enemies/sheets/bulgasari.png
    portrait: sprites/enemies/bulgasari.png
    frame: [408, 340]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 3.9}
      die: *downfall

gumiho:
  name: {en: Gumiho, ko: 구미호}
  advice:
    en: Charms your best units. Move a charmed unit to wake it.
    ko: 가장 좋은 유닛을 홀립니다. 홀린 유닛은 옮기면 깨어납니다.
  health: 480
  speed: 0.7
  tenacity: 0.5
  boss: true
  damage: 16
  bounty: 140
  abilities:
    charm: {units: 2, radius: 4, seconds: 4, every: 9}
    fox_doubles: {}
  size: 1.8
  sprite:
    file: sprites/enemies/sheets/gumiho.png
    portrait: sprites/enemies/gumiho.png
    frame: [408, 340]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 4.2}
      die: *downfall

imugi:
  name: {en: Imugi, ko: 이무기}
  advice:
    en: Dives out of reach and surfaces further on. Keep units all along its road.
    ko: 물속에 숨었다가 앞쪽에서 떠오릅니다. 길을 따라 유닛을 고루 세우세요.
  health: 420
  speed: 0.45
  tenacity: 0.5
  boss: true
  damage: 18
  bounty: 160
  abilities:
    dive: {seconds: 3, speed: 3, every: 10}
    ascension: {}
  size: 1.85
  sprite:
    file: sprites/enemies/sheets/imugi.png
    portrait: sprites/enemies/imugi.png
    frame: [408, 340]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 2.7}
      die: *downfall

yeomra:
  name: {en: King Yeomra, ko: 염라대왕}
  advice:
    en: His verdicts void physical damage, and then magic. You need both.
    ko: 판결로 물리 피해를, 그다음에는 마법 피해를 무효로 만듭니다. 둘 다 필요합니다.
  health: 460
  speed: 0.5
  tenacity: 0.6
  boss: true
  damage: 20
  bounty: 200
  abilities:
    shift: {strength: 0.3, every: 6}
    iron_verdict: {}
    mirror_verdict: {}
    last_verdict: {}
  size: 1.85
  sprite:
    file: sprites/enemies/sheets/yeomra.png
    portrait: sprites/enemies/yeomra.png
    frame: [408, 340]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 3}
      die: *downfall

# Rules bring these. They are `optional`, so that a mod's own row of the same id replaces one whole.

fox_double:
  optional: true
  name: {en: Fox Double, ko: 여우 분신}
  advice:
    en: Runs ahead of Gumiho, and draws your fire.
    ko: 구미호보다 앞서 달리며 공격을 대신 맞습니다.
  health: 30
  speed: 1.1
  damage: 4
  bounty: 0
  size: 1.0
  sprite:
    file: sprites/enemies/sheets/fox_double.png
    portrait: sprites/enemies/fox_double.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 6.6}
      die: *death

gold_pig:
  optional: true
  name: {en: Gold Pig, ko: 금돼지}
  advice:
    en: Comes only when you call it. Call it when the road is quiet.
    ko: 불러야만 옵니다. 길이 한산할 때 부르세요.
  health: 220
  speed: 0.9
  tenacity: 0.3
  damage: 15
  bounty: 30
  abilities:
    hoard: {}
  size: 1.25
  sprite:
    file: sprites/enemies/sheets/gold_pig.png
    portrait: sprites/enemies/gold_pig.png
    frame: [240, 200]
    scale: 1.25
    clips:
      walk: {frames: [0, 1, 2, 3], fps: 5.4}
      die: *death
