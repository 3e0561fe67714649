# Each extends a built-in unit for its looks, and `null` removes that unit's own ability.

headsman:
  extends: smith
  name: {en: Headsman, ko: 망나니}
  job: {en: Executes, ko: 처형}
  abilities: {armour_break: null, execute: {}}

trophy_hunter:
  extends: hunter
  name: {en: Trophy Hunter, ko: 전리품 사냥꾼}
  job: {en: Grows with each kill, ko: 처치할수록 성장}
  abilities: {critical: null, trophies: {}}

wrestler:
  extends: mason
  name: {en: Wrestler, ko: 씨름꾼}
  job: {en: Knocks back, ko: 밀쳐 내기}
  abilities: {wall_repair: null, knockback: {}}

grenadier:
  extends: cannon
  name: {en: Grenadier, ko: 척탄병}
  job: {en: Every fourth shot splashes, ko: 네 발마다 범위 공격}
  damage: 60
  abilities: {splash: null, heavy_shot: {}}

volley_archer:
  extends: archer
  name: {en: Volley Archer, ko: 연궁수}
  job: {en: Shoots three enemies, ko: 셋을 동시에 공격}
  tier: rare
  damage: 16
  tags: [soldier]
  abilities: {volley: {}}

duellist:
  extends: sword_dancer
  name: {en: Duellist, ko: 검객}
  job: {en: Speeds up on one enemy, ko: 한 적에게 점점 빠르게}
  tier: rare
  damage: 24
  cooldown: 1
  abilities: {critical: null, focus: {}}

herbalist:
  extends: peddler
  name: {en: Herbalist, ko: 약초꾼}
  job: {en: Poisons, ko: 중독}
  tier: rare
  damage: 20
  abilities: {gold_on_kill: null, poison: {}}

powder_master:
  extends: cannon
  name: {en: Powder Master, ko: 화약장}
  job: {en: Slain enemies explode, ko: 처치한 적이 폭발}
  abilities: {splash: null, detonate: {}}

fire_starter:
  extends: torchbearer
  name: {en: Fire Starter, ko: 쥐불놀이꾼}
  job: {en: Fire that spreads, ko: 번지는 불}
  tier: rare
  damage: 20
  abilities: {burn: null, wildfire: {}}

ice_breaker:
  extends: smith
  name: {en: Ice Breaker, ko: 얼음 장수}
  job: {en: Crushes the slowed, ko: 둔화된 적에게 강함}
  damage: 30
  abilities: {armour_break: null, shatter: {}}

conjurer:
  extends: shaman
  name: {en: Conjurer, ko: 도사}
  job: {en: Calls a helper, ko: 도우미 소환}
  abilities: {chain: null, call_helper: {}}

straw_soldier:
  extends: archer
  name: {en: Straw Soldier, ko: 허수아비 병사}
  job: {en: Helps for a while, ko: 잠시 돕기}
  damage: 24
  drawable: false

guard:
  extends: spearman
  name: {en: Guard, ko: 포졸}
  job: {en: Stronger in threes, ko: 셋이 모이면 강함}
  tags: [soldier]
  abilities: {pierce: null, formation: {}}

hermit:
  extends: sage
  name: {en: Hermit, ko: 은둔자}
  job: {en: Stronger alone, ko: 혼자일 때 강함}
  tier: rare
  damage: 40
  abilities: {pierce: null, loner: {}}

charcoal_burner:
  extends: fire_dancer
  name: {en: Charcoal Burner, ko: 숯쟁이}
  job: {en: Sets the road on fire, ko: 길에 불 지르기}
  tier: rare
  damage: 20
  cooldown: 2
  abilities: {splash: null, burn: null, burning_ground: {}}

hexer:
  extends: shaman
  name: {en: Hexer, ko: 주술사}
  job: {en: Repeats damage, ko: 피해 되풀이}
  abilities: {chain: null, hex: {}}

scout:
  extends: archer
  name: {en: Scout, ko: 척후병}
  job: {en: Reveals the hidden, ko: 숨은 적 발견}
  damage: 10
  tags: [scout, soldier]

farmer:
  extends: peddler
  name: {en: Farmer, ko: 농부}
  job: {en: Earns gold each wave, ko: 웨이브마다 골드}
  abilities: {gold_on_kill: null, harvest: {}}

collector:
  extends: peddler
  name: {en: Collector, ko: 골동품상}
  job: {en: Gains in price, ko: 갈수록 오르는 판매가}
  abilities: {gold_on_kill: null, antique: {}}

merchant:
  extends: peddler
  name: {en: Merchant, ko: 거상}
  job: {en: Stronger with gold, ko: 골드가 많을수록 강함}
  tier: rare
  damage: 30
  abilities: {gold_on_kill: null, deep_pockets: {}}

trance_drummer:
  extends: drummer
  name: {en: Trance Drummer, ko: 신들린 북재비}
  job: {en: Frenzies on command, ko: 명령하면 신들림}
  damage: 32
  abilities: {aura: null, frenzy: {}}

recruit:
  extends: archer
  name: {en: Recruit, ko: 신병}
  job: {en: Earns a promotion, ko: 처치하면 진급}
  tags: [soldier]
  abilities: {promotion: {rank: captain}}

captain:
  extends: general
  name: {en: Captain, ko: 대장}
  job: {en: A promoted recruit, ko: 진급한 신병}
  tier: epic
  damage: 100
  drawable: false
  tags: [soldier]
  abilities: {aura: null}
