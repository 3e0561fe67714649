# The shape of a run. `health` has a number for each wave of a battle.
standard:
  optional: true
  name: {en: The Long Road, ko: 먼 길}
  ending:
    en: |-
      The last gate holds. Your company comes home by the road that it went, its packs rattling with odd old things.

      By evening each of them has a place on somebody's shelf, and a story that grows with every telling.
    ko: |-
      마지막 성문도 버텨 냈습니다. 일행은 낡고 별난 물건들을 달그락거리며 갔던 길로 돌아옵니다.

      저녁이면 물건마다 어느 집 선반에 자리를 잡고, 이야기는 전할 때마다 조금씩 불어납니다.
  economy: standard
  abilities: {wall_guard: {}, gamble: {}, long_siege: {}}
  affixes: [elite_ironhide, elite_warded, elite_swift, elite_herald, elite_dread]
  wave_seconds: 34
  first_relic: 2
  relic_every: 5
  skip_gold: 60
  veterans: 3
  veteran_tier: 4
  mending_price: 90
  score: {wave: 10, battle: 100, wall: 1, wound: 1, gold: 0.2, rank: 0.2}
  battles:
    - health: [1.1, 1.9, 3.2, 5.3, 9.2, 15, 24, 35, 48, 63, 82, 100, 110, 120]
      budget: 28
      budget_step: 6
      elites: 2
      reward: 150
    - health: [11, 17, 26, 40, 58, 80, 105, 130, 170, 210, 250, 300, 340, 370, 390]
      budget: 34
      budget_step: 6
      elites: 3
      reward: 200
    - health: [19, 32, 52, 78, 110, 150, 200, 270, 340, 420, 520, 630, 730, 830, 920, 960]
      budget: 40
      budget_step: 6
      elites: 4
