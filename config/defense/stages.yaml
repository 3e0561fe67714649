# Stages unlock in this order. Enemy health is multiplied by `health` in wave 1, and by
# `health_growth` again with each wave. A wave is a list of groups: `count` enemies enter `gap`
# seconds apart, after `delay` seconds, by one `lane` or else by each lane in turn.
# `wave_health` bends that curve to the army's growth, so that the middle of a stage presses too.
# A released mod may remove any enemy that a stage didn't send then, so stages keep to their cast.

fields:
  name: {en: Barley Fields, ko: 보리밭}
  description:
    en: One winding road. Learn to draw, merge and combine.
    ko: 굽이진 외길입니다. 뽑기와 합치기, 조합을 익히세요.
  map: maps/defense/fields.json
  abilities: {wall_guard: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 1.3
  health_growth: 1.367
  wave_health: [1, 1.1, 1.3, 1.7, 2, 2.5, 2.6, 2.4, 2.2, 1.6, 1.4, 1.4, 0.82]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 8, gap: 1.6}
    - - {enemy: imp, count: 12, gap: 1.2}
    - - {enemy: rat, count: 18, gap: 0.5}
      - {enemy: imp, count: 6, gap: 1.5, delay: 8}
    - - {enemy: wolf, count: 8, gap: 1.4}
      - {enemy: imp, count: 8, gap: 1.2, delay: 5}
    - - {enemy: boar, count: 5, gap: 2.5}
      - {enemy: imp, count: 10, gap: 1.2, delay: 2}
    - - {enemy: crow, count: 10, gap: 1.2}
      - {enemy: rat, count: 16, gap: 0.4, delay: 10}
    - - {enemy: beetle, count: 6, gap: 2}
      - {enemy: imp, count: 12, gap: 1, delay: 3}
    - - {enemy: ogre, count: 2, gap: 6}
      - {enemy: wolf, count: 10, gap: 1.2, delay: 4}
    - - {enemy: slime, count: 7, gap: 2}
      - {enemy: crow, count: 8, gap: 1.2, delay: 6}
      - {enemy: ogre, elite: elite_swift, delay: 10}
    - - {enemy: boar, count: 7, gap: 2}
      - {enemy: mushroom, count: 2, gap: 5, delay: 3}
      - {enemy: rat, count: 20, gap: 0.4, delay: 8}
    - - {enemy: ghost, count: 7, gap: 1.8}
      - {enemy: wolf, count: 12, gap: 1, delay: 6}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: imp, count: 16, gap: 0.9, delay: 2}
    - - {enemy: goblin_king}
      - {enemy: boar, count: 4, gap: 3, delay: 3}
      - {enemy: imp, count: 10, gap: 1.5, delay: 5}

pass:
  name: {en: Iron Pass, ko: 무쇠 고개}
  description:
    en: A long road, and everything on it wears armour. Bring magic or smiths.
    ko: 길은 길고 적은 죄다 갑옷 차림입니다. 마법이나 대장장이를 준비하세요.
  map: maps/defense/pass.json
  locked: true
  abilities: {wall_guard: {}, gamble: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 1.35
  health_growth: 1.362
  wave_health: [1, 1.1, 1.4, 1.6, 1.8, 2.8, 3.4, 3.5, 3.1, 3.3, 3.1, 2.5, 1.9, 1, 0.86]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 10, gap: 1.4}
    - - {enemy: skeleton, count: 8, gap: 1.6}
      - {enemy: imp, count: 4, gap: 1.5, delay: 8}
    - - {enemy: beetle, count: 6, gap: 2}
      - {enemy: rat, count: 14, gap: 0.5, delay: 8}
    - - {enemy: bat, count: 20, gap: 0.5}
      - {enemy: skeleton, count: 6, gap: 1.5, delay: 6}
    - - {enemy: boar, count: 5, gap: 2.2}
      - {enemy: beetle, count: 5, gap: 2, delay: 4}
    - - {enemy: wolf, count: 14, gap: 1}
      - {enemy: skeleton, count: 6, gap: 1.5, delay: 8}
      - {enemy: boar, elite: elite_ironhide, delay: 4}
    - - {enemy: golem, count: 2, gap: 6}
      - {enemy: skeleton, count: 12, gap: 1.1, delay: 2}
    - - {enemy: bomber, count: 8, gap: 1.8}
      - {enemy: beetle, count: 7, gap: 1.8, delay: 2}
    - - {enemy: slime, count: 8, gap: 1.7}
      - {enemy: bat, count: 18, gap: 0.4, delay: 9}
      - {enemy: ogre, elite: elite_herald, delay: 3}
    - - {enemy: beetle, count: 10, gap: 1.4}
      - {enemy: mushroom, count: 3, gap: 4, delay: 3}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: skeleton, count: 14, gap: 1, delay: 2}
    - - {enemy: golem, count: 4, gap: 4}
      - {enemy: wolf, count: 12, gap: 1, delay: 6}
      - {enemy: golem, elite: elite_dread, delay: 8}
    - - {enemy: beetle, count: 12, gap: 1.2}
      - {enemy: bomber, count: 8, gap: 1.5, delay: 6}
    - - {enemy: golem, count: 3, gap: 4}
      - {enemy: skeleton, count: 16, gap: 0.9, delay: 1}
      - {enemy: mushroom, count: 2, gap: 5, delay: 5}
    - - {enemy: bulgasari}
      - {enemy: beetle, count: 8, gap: 2, delay: 3}
      - {enemy: bat, count: 20, gap: 0.5, delay: 8}

grove:
  name: {en: Fox Grove, ko: 여우 대숲}
  description:
    en: "Two paths join under the bamboo. Its spirits are warded: bring steel."
    ko: 두 갈래 길이 대숲에서 만납니다. 결계를 두른 귀신에게는 쇠붙이가 약입니다.
  map: maps/defense/grove.json
  locked: true
  abilities: {wall_guard: {}, gamble: {}, bounty_hunt: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 1.3
  health_growth: 1.339
  wave_health: [1, 1.2, 1.5, 1.8, 2.3, 3.3, 3.8, 4, 3.5, 3.8, 3, 2.1, 2.1, 1.6, 1.3, 0.97]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 10, gap: 1.4}
    - - {enemy: wolf, count: 8, gap: 1.5}
      - {enemy: imp, count: 5, gap: 1.5, delay: 6}
    - - {enemy: ghost, count: 6, gap: 2}
      - {enemy: rat, count: 14, gap: 0.5, delay: 8}
    - - {enemy: crow, count: 12, gap: 1.2}
      - {enemy: imp, count: 6, gap: 1.5, delay: 6}
    - - {enemy: wisp, count: 10, gap: 1.4}
      - {enemy: ghost, count: 4, gap: 2, delay: 6}
    - - {enemy: toad, count: 6, gap: 2.2}
      - {enemy: rat, count: 20, gap: 0.4, delay: 6}
      - {enemy: toad, elite: elite_warded, delay: 4}
    - - {enemy: ghost, count: 9, gap: 1.5}
      - {enemy: mushroom, count: 3, gap: 4, delay: 3}
    - - {enemy: wolf, count: 18, gap: 0.8}
      - {enemy: wisp, count: 6, gap: 1.5, delay: 8}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: ghost, count: 7, gap: 1.8, delay: 3}
      - {enemy: wolf, elite: elite_swift, count: 3, gap: 2, delay: 8}
    - - {enemy: slime, count: 9, gap: 1.5}
      - {enemy: bat, count: 20, gap: 0.4, delay: 8}
    - - {enemy: wisp, count: 14, gap: 1}
      - {enemy: toad, count: 5, gap: 2.5, delay: 3}
    - - {enemy: boar, count: 8, gap: 1.7}
      - {enemy: mushroom, count: 4, gap: 3, delay: 2}
      - {enemy: ogre, elite: elite_herald, delay: 3}
    - - {enemy: ghost, count: 12, gap: 1.2}
      - {enemy: bomber, count: 8, gap: 1.5, delay: 6}
    - - {enemy: reaper, count: 5, gap: 3}
      - {enemy: wolf, count: 14, gap: 0.9, delay: 4}
      - {enemy: reaper, elite: elite_dread, delay: 6}
    - - {enemy: ogre, count: 4, gap: 3.5}
      - {enemy: wisp, count: 12, gap: 1.1, delay: 3}
    - - {enemy: gumiho}
      - {enemy: ghost, count: 8, gap: 2, delay: 3}
      - {enemy: wolf, count: 10, gap: 1.2, delay: 8}

lake:
  name: {en: Serpent Lake, ko: 이무기 호수}
  description:
    en: Two short roads that never meet, and swift, winged foes. Guard both shores.
    ko: 끝내 만나지 않는 짧은 두 길로 날랜 적이 날아듭니다. 양쪽 기슭을 모두 지키세요.
  map: maps/defense/lake.json
  locked: true
  abilities: {wall_guard: {}, gamble: {}, bounty_hunt: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 1.15
  health_growth: 1.3
  wave_health: [1, 1.2, 1.5, 1.8, 2.2, 2.6, 3.8, 4.2, 3.5, 4.6, 4.3, 2.7, 3, 3.1, 1.5, 1.2, 1.2, 1]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 10, gap: 1.4}
    - - {enemy: crow, count: 8, gap: 1.5}
      - {enemy: imp, count: 6, gap: 1.5, delay: 5}
    - - {enemy: wolf, count: 12, gap: 1.1}
      - {enemy: rat, count: 12, gap: 0.5, delay: 9}
    - - {enemy: slime, count: 6, gap: 2}
      - {enemy: bat, count: 14, gap: 0.5, delay: 8}
    - - {enemy: toad, count: 6, gap: 2.2}
      - {enemy: crow, count: 8, gap: 1.3, delay: 4}
    - - {enemy: bomber, count: 8, gap: 1.6}
      - {enemy: skeleton, count: 10, gap: 1.3, delay: 2}
      - {enemy: boar, elite: elite_herald, delay: 3}
    - - {enemy: boar, count: 8, gap: 1.6, lane: 1}
      - {enemy: wolf, count: 8, gap: 1.2, delay: 6, lane: 2}
    - - {enemy: bat, count: 30, gap: 0.35}
      - {enemy: wisp, count: 8, gap: 1.4, delay: 6}
    - - {enemy: golem, count: 2, gap: 4}
      - {enemy: slime, count: 8, gap: 1.6, delay: 2}
      - {enemy: crow, elite: elite_swift, count: 4, gap: 2, delay: 8}
    - - {enemy: crow, count: 16, gap: 0.9, lane: 2}
      - {enemy: beetle, count: 7, gap: 1.8, lane: 1}
    - - {enemy: toad, count: 8, gap: 1.7}
      - {enemy: mushroom, count: 4, gap: 3, delay: 2}
    - - {enemy: wolf, count: 20, gap: 0.7}
      - {enemy: bomber, count: 6, gap: 1.6, delay: 8}
      - {enemy: toad, elite: elite_warded, count: 2, gap: 2, delay: 3}
    - - {enemy: ogre, count: 4, gap: 3}
      - {enemy: bat, count: 24, gap: 0.4, delay: 6}
    - - {enemy: ghost, count: 10, gap: 1.3, lane: 1}
      - {enemy: beetle, count: 10, gap: 1.3, lane: 2}
    - - {enemy: slime, count: 12, gap: 1.2}
      - {enemy: wisp, count: 10, gap: 1.2, delay: 5}
      - {enemy: ogre, elite: elite_ironhide, count: 2, gap: 2, delay: 4}
    - - {enemy: reaper, count: 6, gap: 2.4}
      - {enemy: crow, count: 14, gap: 1, delay: 3}
    - - {enemy: golem, count: 4, gap: 3}
      - {enemy: wolf, count: 16, gap: 0.8, delay: 4}
    - - {enemy: imugi, lane: 1}
      - {enemy: toad, count: 6, gap: 2.5, delay: 2, lane: 2}
      - {enemy: crow, count: 12, gap: 1.2, delay: 6}

underworld:
  name: {en: Gate of the Dead, ko: 저승문}
  description:
    en: Three roads, every kind of foe, and old bosses risen again. You will want a mythic.
    ko: 세 갈래 길로 온갖 적과 되살아난 보스가 몰려옵니다. 신화 유닛이 필요할 겁니다.
  ending:
    en: |-
      King Yeomra closes his ledger. The wall's defenders were all written in it for tonight, and not one of them has come.

      The gate swings shut, and the dead go home by their three roads. Far above, dawn reaches the barley fields, and somebody is already beating a drum in the village yard.
    ko: |-
      염라대왕이 명부를 덮습니다. 성벽을 지킨 이들의 이름이 모두 오늘 밤 자리에 적혀 있었건만, 단 한 명도 오지 않았습니다.

      저승문이 닫히고, 망자들은 세 갈래 길을 따라 돌아갑니다. 저 위 보리밭에 동이 트고, 마을 마당에서는 벌써 누군가 북을 울립니다.
  map: maps/defense/underworld.json
  locked: true
  abilities: {wall_guard: {}, gamble: {}, bounty_hunt: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 0.8
  health_growth: 1.326
  wave_health: [1, 1.2, 1.6, 1.8, 2.2, 2.3, 2.4, 3.1, 3.3, 3.3, 3, 2.6, 2.5, 1.9, 2.4, 2.2, 1.5, 1.1, 0.87, 1]
  endless_growth: 1.15
  waves:
    - - {enemy: skeleton, count: 8, gap: 1.7, lane: 1}
    - - {enemy: imp, count: 10, gap: 1.2, lane: 2}
      - {enemy: rat, count: 12, gap: 0.5, delay: 8, lane: 1}
    - - {enemy: ghost, count: 6, gap: 2, lane: 2}
      - {enemy: skeleton, count: 6, gap: 1.6, delay: 4}
    - - {enemy: bat, count: 22, gap: 0.5}
      - {enemy: wolf, count: 6, gap: 1.5, delay: 8}
    - - {enemy: beetle, count: 7, gap: 1.8}
      - {enemy: wisp, count: 7, gap: 1.6, delay: 4}
    - - {enemy: reaper, count: 3, gap: 4}
      - {enemy: skeleton, count: 12, gap: 1.1, delay: 2}
    - - {enemy: slime, count: 9, gap: 1.5}
      - {enemy: bomber, count: 6, gap: 1.8, delay: 6}
      - {enemy: ogre, elite: elite_herald, delay: 3}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: mushroom, count: 3, gap: 4, delay: 2}
      - {enemy: rat, count: 18, gap: 0.4, delay: 8}
    - - {enemy: crow, count: 14, gap: 1}
      - {enemy: ghost, count: 8, gap: 1.6, delay: 3}
    - - {enemy: goblin_king, lane: 1}
      - {enemy: skeleton, count: 10, gap: 1.4, delay: 3}
    - - {enemy: toad, count: 9, gap: 1.5}
      - {enemy: wolf, count: 12, gap: 1, delay: 5}
    - - {enemy: golem, count: 3, gap: 4}
      - {enemy: wisp, count: 12, gap: 1.1, delay: 3}
      - {enemy: reaper, elite: elite_ironhide, count: 2, gap: 2, delay: 5}
    - - {enemy: reaper, count: 6, gap: 2.4}
      - {enemy: bat, count: 24, gap: 0.4, delay: 6}
    - - {enemy: beetle, count: 10, gap: 1.3}
      - {enemy: ghost, count: 10, gap: 1.3, delay: 1}
      - {enemy: toad, elite: elite_warded, count: 2, gap: 2, delay: 6}
    - - {enemy: gumiho, lane: 2}
      - {enemy: wolf, count: 12, gap: 1.2, delay: 4}
    - - {enemy: slime, count: 12, gap: 1.2}
      - {enemy: bomber, count: 9, gap: 1.4, delay: 5}
    - - {enemy: ogre, count: 5, gap: 3}
      - {enemy: mushroom, count: 4, gap: 3, delay: 2}
      - {enemy: crow, count: 10, gap: 1.2, delay: 5}
      - {enemy: reaper, elite: elite_dread, count: 2, gap: 2, delay: 6}
    - - {enemy: reaper, count: 8, gap: 1.8}
      - {enemy: skeleton, count: 16, gap: 0.9, delay: 2}
    - - {enemy: golem, count: 5, gap: 3}
      - {enemy: wisp, count: 14, gap: 1, delay: 3}
      - {enemy: wolf, elite: elite_swift, count: 4, gap: 2, delay: 9}
    - - {enemy: yeomra, lane: 1}
      - {enemy: reaper, count: 6, gap: 3, delay: 3}
      - {enemy: ghost, count: 8, gap: 2, delay: 6}

# These three are `optional`, so a mod that removes an enemy or a stage needn't know of them.
# They name their economy for the same reason.

lantern_ring:
  optional: true
  name: {en: Lantern Ring, ko: 연등 마당}
  description:
    en: No wall, and a road with no end. Thin the crowd, and kill each boss in time.
    ko: 성벽도 없고 길의 끝도 없습니다. 적이 쌓이지 않게 하고, 보스는 제때 잡으세요.
  opening:
    en: Goblins have come to the festival! They will go round until you stop them.
    ko: 축제에 도깨비가 몰려왔습니다! 쓰러뜨릴 때까지 마당을 계속 돕니다.
  map: maps/defense/lantern_ring.json
  music: music/2048.wav
  unlocked_by: underworld
  daily: false
  economy: standard
  abilities: {gamble: {}}
  lose_at: 40
  boss_seconds: 60
  opening_seconds: 15
  wave_seconds: 30
  health: 1.7
  health_growth: 1.301
  wave_health: [1, 1.2, 1.4, 1.6, 1.9, 2.2, 2.4, 2.5, 2.4, 2.3, 2.2, 2, 1.8, 1.6, 1.4, 1.3, 1.1, 1]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 12, gap: 1.3}
    - - {enemy: rat, count: 22, gap: 0.7}
    - - {enemy: imp, count: 12, gap: 1.3}
      - {enemy: crow, count: 6, gap: 1.5, delay: 8}
    - - {enemy: wolf, count: 16, gap: 1.1}
    - - {enemy: skeleton, count: 12, gap: 1.3}
      - {enemy: bat, count: 14, gap: 0.6, delay: 10}
    - - {enemy: goblin_king}
      - {enemy: imp, count: 6, gap: 2, delay: 4}
    - - {enemy: slime, count: 8, gap: 2}
      - {enemy: rat, count: 14, gap: 0.6, delay: 10}
    - - {enemy: ghost, count: 9, gap: 2}
      - {enemy: beetle, count: 9, gap: 2, delay: 1}
    - - {enemy: bat, count: 28, gap: 0.6}
      - {enemy: wisp, count: 8, gap: 1.5, delay: 8}
    - - {enemy: imp, count: 22, gap: 0.9}
      - {enemy: mushroom, count: 3, gap: 5, delay: 3}
    - - {enemy: toad, count: 7, gap: 2.4}
      - {enemy: wolf, count: 14, gap: 1.1, delay: 5}
    - - {enemy: gumiho}
      - {enemy: wisp, count: 12, gap: 1.4, delay: 4}
    - - {enemy: skeleton, count: 20, gap: 1}
      - {enemy: rat, count: 20, gap: 0.6, delay: 8}
    - - {enemy: slime, count: 12, gap: 1.5}
      - {enemy: crow, count: 14, gap: 1.2, delay: 4}
    - - {enemy: boar, count: 10, gap: 1.8}
      - {enemy: imp, count: 22, gap: 0.9, delay: 1}
    - - {enemy: ghost, count: 14, gap: 1.4}
      - {enemy: skeleton, count: 16, gap: 1.2, delay: 1}
      - {enemy: mushroom, count: 3, gap: 5, delay: 4}
    - - {enemy: ogre, count: 4, gap: 4}
      - {enemy: imp, count: 24, gap: 0.8, delay: 1}
      - {enemy: bat, count: 20, gap: 0.6, delay: 8}
    - - {enemy: goblin_king}
      - {enemy: imp, count: 20, gap: 1, delay: 3}

tide_fork:
  optional: true
  name: {en: Tide Fork, ko: 갯마을 갈림길}
  description:
    en: One in three takes the short causeway. With no frost units, no mythic can be made.
    ko: 셋 중 하나는 짧은 둑길로 옵니다. 얼음 유닛이 없어 신화 유닛은 만들 수 없습니다.
  opening:
    en: The tide is out, and the causeway is open. Guard both roads, and cast the Breaker at those that slip by.
    ko: 물이 빠져 둑길이 열렸습니다. 두 길을 모두 지키고, 놓친 적은 큰 파도로 밀어내세요.
  map: maps/defense/tide_fork.json
  music: music/rpg.wav
  unlocked_by: lantern_ring
  daily: false
  economy: standard
  units:
    [archer, slinger, spearman, torchbearer, peddler,
     hunter, cannon, shaman, smith, drummer, mason,
     hwacha, monk, sword_dancer, sage, fire_dancer]
  abilities: {wall_guard: {}, tide_breaker: {}, gamble: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 0.82
  health_growth: 1.33
  wave_health: [1, 1.1, 1.4, 1.6, 1.8, 2.1, 2.2, 2.2, 2.4, 2.3, 2.1, 1.9, 1.7, 1.5, 1.2, 1]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 9, gap: 1.6}
    - - {enemy: rat, count: 18, gap: 0.6}
      - {enemy: imp, count: 5, gap: 1.5, delay: 8}
    - - {enemy: crow, count: 9, gap: 1.4}
      - {enemy: imp, count: 6, gap: 1.5, delay: 5}
    - - {enemy: beetle, count: 6, gap: 2}
      - {enemy: wolf, count: 6, gap: 1.4, delay: 8}
    - - {enemy: boar, count: 6, gap: 2.2}
      - {enemy: rat, count: 18, gap: 0.5, delay: 8}
    - - {enemy: skeleton, count: 12, gap: 1.2}
      - {enemy: bomber, count: 4, gap: 2, delay: 8}
    - - {enemy: slime, count: 8, gap: 1.8}
      - {enemy: crow, count: 9, gap: 1.2, delay: 6}
    - - {enemy: golem, count: 3, gap: 4}
      - {enemy: imp, count: 14, gap: 1, delay: 2}
    - - {enemy: wolf, count: 16, gap: 0.9}
      - {enemy: bat, count: 18, gap: 0.5, delay: 8}
    - - {enemy: ghost, count: 9, gap: 1.6}
      - {enemy: beetle, count: 8, gap: 1.6, delay: 1}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: bomber, count: 8, gap: 1.6, delay: 5}
    - - {enemy: toad, count: 8, gap: 1.8}
      - {enemy: wisp, count: 10, gap: 1.3, delay: 4}
    - - {enemy: boar, count: 9, gap: 1.6}
      - {enemy: crow, count: 14, gap: 1, delay: 4}
    - - {enemy: golem, count: 4, gap: 3.5}
      - {enemy: skeleton, count: 16, gap: 1, delay: 2}
    - - {enemy: reaper, count: 6, gap: 2.4}
      - {enemy: wolf, count: 16, gap: 0.9, delay: 4}
    - - {enemy: bulgasari}
      - {enemy: boar, count: 8, gap: 2, delay: 3}
      - {enemy: bomber, count: 9, gap: 1.5, delay: 8}

reed_marsh:
  optional: true
  name: {en: Reed Marsh, ko: 갈대 늪}
  description:
    en: Mist hides enemies, a spring heals them, and mud holds them. Choose your ground.
    ko: 물안개는 적을 숨기고, 약수는 고치고, 진흙은 붙잡습니다. 자리를 잘 고르세요.
  opening:
    en: Only the two altars see into the mist. Make your stand by the mud.
    ko: 물안개 속은 두 제단에서만 보입니다. 진흙탕 곁에서 막으세요.
  map: maps/defense/reed_marsh.json
  music: music/othello.wav
  unlocked_by: tide_fork
  daily: false
  economy: standard
  abilities: {wall_guard: {}, gamble: {}, bounty_hunt: {}}
  wall: 100
  opening_seconds: 15
  wave_seconds: 30
  health: 1.3
  health_growth: 1.324
  wave_health: [1, 1.2, 1.4, 1.7, 2, 2.4, 2.6, 3.1, 3.1, 3.3, 3.2, 2.9, 2.6, 2.4, 1.9, 1.5, 1.1, 1]
  endless_growth: 1.15
  waves:
    - - {enemy: imp, count: 10, gap: 1.4}
    - - {enemy: slime, count: 5, gap: 2.4}
      - {enemy: rat, count: 10, gap: 0.6, delay: 9}
    - - {enemy: wolf, count: 10, gap: 1.3}
      - {enemy: imp, count: 6, gap: 1.5, delay: 6}
    - - {enemy: toad, count: 5, gap: 2.4}
      - {enemy: rat, count: 16, gap: 0.5, delay: 8}
    - - {enemy: wisp, count: 9, gap: 1.5}
      - {enemy: imp, count: 8, gap: 1.3, delay: 4}
    - - {enemy: beetle, count: 8, gap: 1.7}
      - {enemy: mushroom, count: 2, gap: 5, delay: 3}
    - - {enemy: slime, count: 9, gap: 1.6}
      - {enemy: bat, count: 18, gap: 0.5, delay: 8}
    - - {enemy: ghost, count: 9, gap: 1.6}
      - {enemy: wolf, count: 10, gap: 1.1, delay: 6}
    - - {enemy: ogre, count: 3, gap: 4}
      - {enemy: skeleton, count: 12, gap: 1.1, delay: 2}
    - - {enemy: crow, count: 14, gap: 1}
      - {enemy: toad, count: 6, gap: 2.2, delay: 2}
    - - {enemy: boar, count: 8, gap: 1.7}
      - {enemy: bomber, count: 8, gap: 1.5, delay: 6}
    - - {enemy: golem, count: 3, gap: 4}
      - {enemy: wisp, count: 12, gap: 1.1, delay: 4}
    - - {enemy: slime, count: 12, gap: 1.2}
      - {enemy: mushroom, count: 4, gap: 3, delay: 2}
    - - {enemy: reaper, count: 6, gap: 2.4}
      - {enemy: bat, count: 24, gap: 0.4, delay: 6}
    - - {enemy: toad, count: 10, gap: 1.5}
      - {enemy: ghost, count: 10, gap: 1.4, delay: 2}
    - - {enemy: ogre, count: 4, gap: 3.5}
      - {enemy: wolf, count: 16, gap: 0.9, delay: 4}
    - - {enemy: wisp, count: 14, gap: 1}
      - {enemy: slime, count: 10, gap: 1.4, delay: 3}
    - - {enemy: imugi}
      - {enemy: toad, count: 8, gap: 2, delay: 3}
      - {enemy: wisp, count: 10, gap: 1.3, delay: 8}
