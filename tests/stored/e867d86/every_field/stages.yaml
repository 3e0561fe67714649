old_lake:
  name: {en: Serpent Lake, ko: 이무기 호수}
  description: {en: 'Two short roads that never meet, and swift, winged foes. Guard both shores.', ko: 끝내
      만나지 않는 짧은 두 길로 날랜 적이 날아듭니다. 양쪽 기슭을 모두 지키세요.}
  map: maps/old_road.tmj
  locked: true
  economy: standard
  wall: 100
  opening_seconds: 15.0
  wave_seconds: 30.0
  health: 1.15
  health_growth: 1.275
  endless_growth: 1.15
  waves:
  - - {enemy: imp, count: 10, gap: 1.4, delay: 0.0, lane: 1}
  - - {enemy: crow, count: 8, gap: 1.5, delay: 0.0}
    - {enemy: imp, count: 6, gap: 1.5, delay: 5.0}
  - - {enemy: wolf, count: 12, gap: 1.1, delay: 0.0}
    - {enemy: rat, count: 12, gap: 0.5, delay: 9.0}
