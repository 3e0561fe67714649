# What units and enemies have for a time. docs/abilities.md explains the language.
# `strength` is a number that the giver sets. A weaker buff never replaces a stronger one.

slowed:
  name: {en: Slowed, ko: 둔화}
  icon: sprites/icons/slow.png
  tint: "#c3e4ff"
  modifiers: [{stat: speed, times: 1 - strength}]

burning:
  name: {en: Burning, ko: 화상}
  icon: sprites/icons/burn.png
  rules:
    - when: timer
      every: 0.5
      clock: battle
      phase: after_attacks
      do: [{damage: {amount: strength * 10 / 20, type: magic}}]   # 10 of a second's 20 ticks

armour_broken:
  name: {en: Broken armour, ko: 부서진 갑옷}
  icon: sprites/icons/broken.png
  modifiers: [{stat: armour, plus: -strength}]

stunned:
  name: {en: Stunned, ko: 기절}
  icon: sprites/icons/stun.png
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    # It is then immune for as long again, so that no enemy can be held for ever.
    - when: expire
      do: [{buff: {id: stun_immunity, seconds: duration}}]

stun_immunity:
  name: {en: Immune to stuns, ko: 기절 면역}
  quiet: true

wanted:
  name: {en: Wanted, ko: 현상 수배}
  quiet: true
  modifiers: [{stat: bounty, plus: strength}]

hardened:
  name: {en: Hardened, ko: 경화}
  quiet: true
  modifiers: [{stat: armour, base: strength}]

shifted:
  name: {en: Shifted, ko: 태세 전환}
  quiet: true
  modifiers:
    - {stat: armour, base: 0}
    - {stat: ward, base: strength}

charmed:
  name: {en: Charmed, ko: 홀림}
  icon: sprites/icons/charm.png
  tint: "#ffaad2"
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    - when: move
      do: [{unbuff: {id: charmed}}]

diving:
  name: {en: Diving, ko: 잠수}
  quiet: true
  modifiers:
    - {stat: hidden, plus: 1}
    - {stat: speed, times: strength}
  rules:
    - when: spawn
      do: [&splash {show: {picture: sprites/effects/splash.png, sound: sounds/dive.wav}}]
    - when: expire
      do: [*splash]
    - when: arrive
      do: [{unbuff: {id: diving}}, *splash]

# What legendaries and mythics give.

fed_on_fire:
  name: {en: Fed on fire, ko: 불을 먹음}
  icon: sprites/icons/fed_on_fire.png
  max_stacks: 8
  modifiers: [{stat: damage, times: 1 + strength}]

charged:
  name: {en: Charged, ko: 전기 축적}
  quiet: true
  max_stacks: 3

standing_firm:
  name: {en: Standing firm, ko: 버팀}
  quiet: true

well_fed:
  name: {en: Well fed, ko: 든든함}
  icon: sprites/icons/rice_cake.png
  max_stacks: 8
  modifiers: [{stat: damage, times: 1 + strength}]

soaked:
  name: {en: Soaked, ko: 흠뻑 젖음}
  icon: sprites/icons/soaked.png
  modifiers: [{stat: damage_taken, plus: strength}]

stalking:
  name: {en: Stalking, ko: 추적 중}
  icon: sprites/icons/stalking.png
  max_stacks: 8
  modifiers: [{stat: damage, times: 1 + strength}]

mauled:
  name: {en: Mauled, ko: 물어뜯김}
  icon: sprites/icons/mauled.png
  modifiers: [{stat: damage_taken, plus: strength}]

# The set bonuses of families.yaml. The families' panel shows them, so they are quiet.

garrison_drill:
  name: {en: Drill, ko: 조련}
  quiet: true
  modifiers: [{stat: attack_speed, times: 1.2}]

garrison_orders:
  name: {en: Standing orders, ko: 군령}
  quiet: true
  modifiers: [{stat: attack_speed, times: 1.3}]

workshop_tools:
  name: {en: Fine tools, ko: 좋은 연장}
  quiet: true
  modifiers:
    - {stat: damage, times: 1.25}
    - {stat: hits_flying, plus: 1}

workshop_towers:
  name: {en: Towers, ko: 망루}
  quiet: true
  modifiers: [{stat: range, plus: 0.8}]

flame_sparks:
  name: {en: Sparks, ko: 불똥}
  text:
    en: An enemy that it kills bursts, for 20% of its full health within 1 tile. Elites and bosses don't.
    ko: 처치한 적이 터져서 1칸 안에 그 최대 체력의 20%만큼 피해를 줍니다. 정예와 보스는 터지지 않습니다.
  quiet: true
  rules:
    - when: kill
      if: not target.elite and not target.boss
      do:
        - show: {picture: sprites/effects/blast.png, radius: 1}
        - damage: {amount: 0.2 * target.max_health, to: {side: enemies, around: target, radius: 1}}

flame_festival:
  name: {en: Fire festival, ko: 불놀이}
  text: {en: Deals 45% more damage to burning enemies., ko: 불타는 적에게 피해를 45% 더 줍니다.}
  quiet: true
  modifiers: [{stat: damage, times: 1.45, if: "stacks(target, 'burning') > 0"}]

sky_chill:
  name: {en: Chill, ko: 한기}
  text: {en: Deals 25% more damage to slowed enemies., ko: 둔화된 적에게 피해를 25% 더 줍니다.}
  quiet: true
  modifiers: [{stat: damage, times: 1.25, if: "stacks(target, 'slowed') > 0"}]

sky_winter:
  name: {en: Deep winter, ko: 한겨울}
  text: {en: Deals 35% more damage to slowed enemies., ko: 둔화된 적에게 피해를 35% 더 줍니다.}
  quiet: true
  modifiers: [{stat: damage, times: 1.35, if: "stacks(target, 'slowed') > 0"}]

wanderers_haggling:
  name: {en: Haggling, ko: 흥정}
  text: {en: Draws cost 10% less., ko: 뽑기 가격이 10% 싸집니다.}
  quiet: true
  modifiers: [{stat: draw_price, times: 0.9}]

wanderers_tales:
  name: {en: Travellers' tales, ko: 길손의 이야기}
  quiet: true
  modifiers: [{stat: damage, times: 1.3}]

# Elites. A group of a wave names one as its `elite`.

elite_ironhide:
  name: {en: Ironhide, ko: 철갑}
  text:
    en: Has 4 times the health and bounty, and 40% more armour.
    ko: 체력과 현상금이 4배이고, 갑옷이 40% 더 두껍습니다.
  icon: sprites/icons/armour.png
  modifiers:
    - &elite_health {stat: max_health, times: 4}
    - &elite_bounty {stat: bounty, times: 4}
    - {stat: armour, plus: 0.4}

elite_warded:
  name: {en: Spellbound, ko: 부적}
  text:
    en: Has 4 times the health and bounty, and 40% more ward.
    ko: 체력과 현상금이 4배이고, 결계가 40% 더 강합니다.
  icon: sprites/icons/ward.png
  modifiers: [*elite_health, *elite_bounty, {stat: ward, plus: 0.4}]

elite_swift:
  name: {en: Windborne, ko: 질풍}
  text:
    en: Has 4 times the health and bounty, and is 30% faster.
    ko: 체력과 현상금이 4배이고, 30% 더 빠릅니다.
  icon: sprites/icons/swift.png
  modifiers: [*elite_health, *elite_bounty, {stat: speed, times: 1.3}]

elite_herald:
  name: {en: Herald, ko: 기수}
  text:
    en: Has 4 times the health and bounty. Enemies within 2 tiles of it run 35% faster.
    ko: 체력과 현상금이 4배입니다. 2칸 안의 적이 35% 빨라집니다.
  icon: sprites/icons/wave.png
  modifiers: [*elite_health, *elite_bounty]
  rules:
    - when: timer
      every: 1
      to: {side: enemies, radius: 2, if: other != self}
      do: [{buff: {id: rushing, strength: 0.35, seconds: 1.5}}]

elite_dread:
  name: {en: Dread, ko: 살기}
  text:
    en: Has 4 times the health and bounty. Every 5 s it stuns the nearest unit within 3 tiles for 2.5 s.
    ko: 체력과 현상금이 4배입니다. 5초마다 3칸 안의 가장 가까운 유닛을 2.5초 동안 기절시킵니다.
  icon: sprites/icons/dread.png
  modifiers: [*elite_health, *elite_bounty]
  rules:
    - when: timer
      every: 5
      to: {side: units, radius: 3, sort: nearest, limit: 1}
      do: [{buff: {id: stunned, seconds: 2.5}}]

# The phases of bosses, and the bounty monster.

rushing:
  name: {en: Rushing, ko: 돌진}
  icon: sprites/icons/swift.png
  modifiers: [{stat: speed, times: 1 + strength}]

molten:
  name: {en: Molten, ko: 녹아내림}
  icon: sprites/icons/broken.png
  tint: "#ffb090"
  modifiers:
    - {stat: armour, times: 0}
    - {stat: speed, times: 1 + strength}

veiled:
  name: {en: Veiled, ko: 은신}
  quiet: true
  modifiers: [{stat: hidden, plus: 1}]

ascended:
  name: {en: Ascended, ko: 승천}
  icon: sprites/icons/flying.png
  modifiers:
    - {stat: flying, plus: 1}
    - {stat: hidden, times: 0}
    - {stat: speed, times: 1 + strength}

iron_seal:
  name: {en: Iron seal, ko: 쇠 봉인}
  text:
    en: "{strength:.0%} of physical damage is void. Use magic."
    ko: "물리 피해의 {strength:.0%}가 무효가 됩니다. 마법을 쓰세요."
  icon: sprites/icons/iron_seal.png
  tint: "#d0d4dc"
  rules:
    - when: incoming
      if: damage_type == 'physical'
      do: [{adjust: {amount: amount * (1 - strength)}}]

mirror_seal:
  name: {en: Mirror seal, ko: 거울 봉인}
  text:
    en: "{strength:.0%} of magic damage is void. Use physical damage."
    ko: "마법 피해의 {strength:.0%}가 무효가 됩니다. 물리 공격을 쓰세요."
  icon: sprites/icons/mirror_seal.png
  tint: "#dcc4ff"
  rules:
    - when: incoming
      if: damage_type == 'magic'
      do: [{adjust: {amount: amount * (1 - strength)}}]

laden:
  name: {en: Laden, ko: 보물}
  quiet: true
  modifiers: [{stat: bounty, plus: strength}]

# The ground of Reed Marsh. Its map gives these, for as long as someone is in a zone or on a slot.

marsh_mist:
  optional: true
  name: {en: Mist, ko: 물안개}
  text:
    en: Enemies here can be hit only from an altar. Units here have 20% less range.
    ko: 이곳의 적은 제단에서만 맞힐 수 있습니다. 이곳의 유닛은 사거리가 20% 줄어듭니다.
  icon: sprites/icons/marsh_mist.png
  modifiers:
    - {stat: hidden, plus: 1}
    - {stat: range, times: 0.8}

marsh_mud:
  optional: true
  name: {en: Mud, ko: 진흙탕}
  text:
    en: Enemies that don't fly move at half speed.
    ko: 날지 않는 적은 속도가 절반이 됩니다.
  icon: sprites/icons/marsh_mud.png
  modifiers: [{stat: speed, times: 0.5, if: "base(self, 'flying') == 0"}]

marsh_spring:
  optional: true
  name: {en: Healing spring, ko: 약수터}
  text:
    en: Enemies regain 16% of their health a second. Bosses regain 4%.
    ko: 적이 초마다 체력의 16%를 회복합니다. 보스는 4%를 회복합니다.
  icon: sprites/icons/marsh_spring.png
  tint: "#c4ffe4"
  rules:
    - when: timer
      every: 0.5
      do: [{heal: {share: 0.02 if self.boss else 0.08}}]

marsh_knoll:
  optional: true
  name: {en: High ground, ko: 둔덕}
  icon: sprites/icons/marsh_knoll.png
  modifiers: [{stat: range, plus: 1.5}]

marsh_altar:
  optional: true
  name: {en: Altar, ko: 제단}
  text:
    en: A unit here deals 25% more damage, and can hit enemies in the mist.
    ko: 이곳의 유닛은 피해가 25% 늘고, 물안개 속의 적도 맞힙니다.
  icon: sprites/icons/marsh_altar.png
  modifiers:
    - {stat: hits_hidden, plus: 1}
    - {stat: damage, times: 1.25}

# What the relics, twists and ranks of an expedition give.

blessed:
  optional: true
  name: {en: Blessed, ko: 복}
  icon: sprites/icons/star.png
  max_stacks: 30
  modifiers: [{stat: damage, times: 1 + strength}]

roused:
  optional: true
  name: {en: Roused, ko: 신명}
  icon: sprites/icons/swift.png
  modifiers: [{stat: attack_speed, times: 1 + strength}]

mirroring:
  optional: true
  name: {en: Mirroring, ko: 본뜨기}
  icon: sprites/relics/bronze_mirror.png
  modifiers: [{stat: damage, plus: strength}]

branded:
  optional: true
  name: {en: Marked, ko: 표식}
  icon: sprites/icons/target.png
  modifiers: [{stat: damage_taken, plus: strength}]

ward_broken:
  optional: true
  name: {en: Broken ward, ko: 깨진 결계}
  quiet: true
  modifiers: [{stat: ward, plus: -strength}]

hurried:
  optional: true
  name: {en: Hurried, ko: 재촉}
  quiet: true
  max_stacks: 3
  modifiers: [{stat: speed, times: 1 + strength}]

toughened:
  optional: true
  name: {en: Toughened, ko: 강건}
  quiet: true
  modifiers: [{stat: max_health, times: 1 + strength}]
