# The handicaps of an expedition. Rank N has the first N rows.

hardier_foes:
  optional: true
  name: {en: Hardier Foes, ko: 질긴 적}
  enemy_health: 1.1

more_captains:
  optional: true
  name: {en: More Captains, ko: 늘어난 두목}
  elites: 1

wall_looters:
  optional: true
  name: {en: Looters, ko: 노략질}
  text:
    en: "Each blow on the wall also steals {coins} gold."
    ko: "적이 성벽을 칠 때마다 {coins}골드도 빼앗아 갑니다."
  params: {coins: 4}
  rules: [{when: wall_hit, do: [{gold: {amount: -coins}}]}]

forced_marches:
  optional: true
  name: {en: Forced Marches, ko: 강행군}
  text:
    en: "Every {waves} waves, enemies move {haste:.0%} faster."
    ko: "{waves}웨이브마다 적이 {haste:.0%} 빠르게 움직입니다."
  params: {waves: 3, haste: 0.12}
  rules: [{when: spawn, of: enemies, if: wave % waves == 0, do: [{buff: {id: hurried, strength: haste}}]}]

dear_stone:
  optional: true
  name: {en: Dear Stone, ko: 귀한 돌}
  text:
    en: "Repairs cost {rise:.0%} more."
    ko: "수리 가격이 {rise:.0%} 비싸집니다."
  params: {rise: 0.5}
  modifiers: [{stat: repair_price, times: 1 + rise}]

seasoned_foes:
  optional: true
  name: {en: Seasoned Foes, ko: 노련한 적}
  enemy_health: 1.1

dying_curse:
  optional: true
  name: {en: Dying Curse, ko: 마지막 저주}
  text:
    en: "When an elite dies, the {count} units nearest to it are stunned for {seconds} s."
    ko: "정예가 죽으면 가장 가까운 유닛 {count}명이 {seconds}초 동안 기절합니다."
  params: {count: 3, seconds: 4}
  rules:
    - when: death
      of: enemies
      if: target.elite
      to: {side: units, around: target, sort: nearest, limit: count}
      do: [{buff: {id: stunned, seconds: seconds}}]

few_recruits:
  optional: true
  name: {en: Few Recruits, ko: 모자란 장정}
  text:
    en: "Draws cost {coins} gold more, and a token takes {count} more commons in a row."
    ko: "뽑기 가격이 {coins}골드 오르고, 선택권을 받는 데 필요한 연속 일반 뽑기가 {count}번 늘어납니다."
  params: {coins: 1, count: 2}
  modifiers:
    - {stat: draw_price, plus: coins}
    - {stat: bad_luck_draws, plus: count}

undying_lords:
  optional: true
  name: {en: Undying Lords, ko: 죽지 않는 우두머리}
  text:
    en: "Every {every} s, elites and bosses regain {share:.0%} of their health, unless they are burning."
    ko: "정예와 보스가 {every}초마다 체력의 {share:.0%}를 회복합니다. 불타는 동안에는 회복하지 못합니다."
  params: {every: 4, share: 0.02}
  rules:
    - when: timer
      every: every
      to: {side: enemies, if: "(other.boss or other.elite) and other.wounded and stacks(other, 'burning') == 0"}
      do: [{heal: {share: share}}, {show: {picture: sprites/effects/heal.png}}]

hundred_demons:
  optional: true
  name: {en: Night of a Hundred Demons, ko: 백귀의 밤}
  enemy_health: 1.08
  elites: 1
