# What makes one battle of an expedition unlike another. A hard one adds `gold` to the reward.

tailwind:
  optional: true
  name: {en: Tailwind, ko: 순풍}
  text:
    en: "Enemies move {haste:.0%} faster."
    ko: "적이 {haste:.0%} 빠르게 움직입니다."
  icon: sprites/icons/swift.png
  gold: 90
  rating: -0.8
  params: {haste: 0.12}
  rules: [{when: spawn, of: enemies, do: [&hurry {buff: {id: hurried, strength: haste}}]}]

thick_fog:
  optional: true
  name: {en: Thick Fog, ko: 짙은 안개}
  text:
    en: "Units have {loss:.0%} less range, unless they have {company} or more neighbours."
    ko: "이웃이 {company}명보다 적은 유닛은 사거리가 {loss:.0%} 줄어듭니다."
  icon: sprites/icons/range.png
  gold: 80
  rating: -0.6
  params: {loss: 0.15, company: 4}
  modifiers: [{stat: range, times: 1 - loss, to: {side: units, if: "units_near(other, 1.5) < company"}}]

market_day:
  optional: true
  name: {en: Market Day, ko: 장날}
  text:
    en: "Draws cost {saving:.0%} less, but upgrades cost {rise:.0%} more."
    ko: "뽑기 가격이 {saving:.0%} 싸지지만, 강화 가격은 {rise:.0%} 비싸집니다."
  icon: sprites/icons/draw.png
  params: {saving: 0.15, rise: 0.5}
  modifiers:
    - {stat: draw_price, times: 1 - saving}
    - {stat: upgrade_price, times: 1 + rise}

lean_year:
  optional: true
  name: {en: Lean Year, ko: 보릿고개}
  text:
    en: "Each wave pays {coins} gold less, but an early call pays {times} times as much."
    ko: "웨이브 골드가 {coins} 줄지만, 웨이브를 일찍 부르면 {times}배를 받습니다."
  icon: sprites/icons/call.png
  gold: 90
  rating: -0.8
  params: {coins: 20, times: 3}
  modifiers:
    - {stat: wave_gold, plus: -coins}
    - {stat: call_gold_per_second, times: times}

long_rains:
  optional: true
  name: {en: Long Rains, ko: 장마}
  text:
    en: "Enemies have {bonus:.0%} more health, but enter slowed by {slow:.0%} for {seconds} s."
    ko: "적의 체력이 {bonus:.0%} 늘지만, {seconds}초 동안 {slow:.0%} 둔화된 채 들어옵니다."
  icon: sprites/icons/soaked.png
  gold: 30
  rating: -0.2
  params: {bonus: 0.2, slow: 0.15, seconds: 20}
  rules:
    - when: spawn
      of: enemies
      do:
        - &toughen {buff: {id: toughened, strength: bonus}}
        - buff: {id: slowed, if: other.tenacity < 1, strength: slow * (1 - other.tenacity), seconds: seconds}

burning_fields:
  optional: true
  name: {en: Burning Fields, ko: 들불}
  text:
    en: "Enemies move {haste:.0%} faster, but all except bosses enter burning, for {share:.0%} of their full health a second, for {seconds} s."
    ko: "적이 {haste:.0%} 빨라지지만, 보스가 아닌 적은 불이 붙은 채 들어와 {seconds}초 동안 초마다 최대 체력의 {share:.0%}씩 불탑니다."
  icon: sprites/icons/burn.png
  params: {haste: 0.12, share: 0.01, seconds: 10}
  rules:
    - when: spawn
      of: enemies
      do:
        - *hurry
        - buff: {id: burning, if: not other.boss, strength: other.max_health * share, seconds: seconds}

restless_dead:
  optional: true
  name: {en: Restless Dead, ko: 잠들지 못한 넋}
  text:
    en: "Of enemies that pay a bounty, one in {count} leaves a {enemy} where it dies, which pays none."
    ko: "현상금이 있는 적 {count}마리에 하나는 죽은 자리에 현상금 없는 {enemy:을/를} 남깁니다."
  icon: sprites/icons/skull.png
  gold: 90
  rating: -0.7
  params: {count: 8, enemy: {table: enemies, default: skeleton}}
  rules: [{when: death, of: enemies, if: target.bounty > 0, nth: count, do: [{spawn: {enemy: enemy}}]}]

iron_season:
  optional: true
  name: {en: Iron Hides, ko: 무쇠 가죽}
  text:
    en: "Enemies have {share:.0%} more armour, and {share:.0%} less ward. Below zero, they take more magic damage."
    ko: "적의 갑옷이 {share:.0%} 두꺼워지고 결계는 {share:.0%} 약해집니다. 결계가 0보다 낮으면 마법 피해를 더 받습니다."
  icon: sprites/icons/armour.png
  gold: 30
  rating: -0.2
  params: {share: 0.15}
  rules:
    - when: spawn
      of: enemies
      do:
        - buff: {id: hardened, strength: "base(other, 'armour') + share"}
        - buff: {id: ward_broken, strength: "strength_of(other, 'ward_broken') + share"}

tribute_train:
  optional: true
  name: {en: Tribute Train, ko: 봉물 행렬}
  text:
    en: "One ordinary enemy in {count} carries tribute. It has {bonus:.0%} more health, and pays {coins} gold more."
    ko: "보통 적 {count}마리에 하나는 봉물을 지고 옵니다. 체력이 {bonus:.0%} 더 많고 {coins}골드를 더 줍니다."
  icon: sprites/icons/bounty.png
  params: {count: 10, bonus: 1.5, coins: 12}
  rules:
    - when: spawn
      of: enemies
      if: target.bounty > 0 and not target.boss and not target.elite
      nth: count
      do:
        - *toughen
        - buff: {id: laden, strength: coins}

crumbling_wall:
  optional: true
  name: {en: Crumbling Wall, ko: 허물어진 성벽}
  text:
    en: "Blows on the wall do {rise:.0%} more harm, but it mends by {points} at each wave."
    ko: "성벽이 받는 피해가 {rise:.0%} 늘지만, 웨이브마다 {points}씩 수리됩니다."
  icon: sprites/icons/wall.png
  gold: 50
  rating: -0.3
  params: {rise: 0.6, points: 2}
  rules: [{when: wave, do: [{repair: {amount: points}}]}]
  modifiers: [{stat: wall_damage_taken, times: 1 + rise}]
