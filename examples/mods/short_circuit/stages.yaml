$clear: true

motherboard:
  name: {en: The Motherboard, ko: 메인보드}
  description:
    en: Bugs go round the bus until you delete them. Memory holds only 30.
    ko: 버그는 지울 때까지 버스를 계속 돕니다. 메모리에는 30마리까지만 들어갑니다.
  opening:
    en: Power on. Something is crawling on the bus.
    ko: 전원이 켜졌습니다. 버스 위에 무언가 기어다닙니다.
  ending:
    en: 0 errors, 0 warnings. Nobody knows why it works now, so nobody touch anything.
    ko: 오류 0개, 경고 0개. 왜 되는지는 아무도 모르니, 아무것도 건드리지 마세요.
  map: maps/motherboard.tmj
  abilities: {reset: {}}
  lose_at: 30                   # a loop is lost to a crowd
  boss_seconds: 75
  wave_seconds: 25
  health: 2.4
  health_growth: 1.42
  waves:
    - - {enemy: bug, count: 10, gap: 1.4}
    - - {enemy: bug, count: 8, gap: 1.4}
      - {enemy: moth, count: 8, gap: 1, delay: 8}
    - - {enemy: worm, count: 5, gap: 2.5}
      - {enemy: bug, count: 8, gap: 1.2, delay: 4}
    - - {enemy: trojan, count: 4, gap: 4}
      - {enemy: moth, count: 8, gap: 1, delay: 6}
    - - {enemy: glitch, count: 10, gap: 1.5}
      - {enemy: bug, elite: memory_leak, delay: 10}
    - - {enemy: moth, count: 22, gap: 0.7}
      - {enemy: worm, count: 4, gap: 3, delay: 5}
    - - {enemy: trojan, count: 5, gap: 3}
      - {enemy: glitch, count: 8, gap: 1.5, delay: 4}
    - - {enemy: bug, count: 20, gap: 0.7}
      - {enemy: worm, elite: memory_leak, delay: 6}
    - - {enemy: worm, count: 6, gap: 2}
      - {enemy: trojan, count: 3, gap: 4, delay: 3}
      - {enemy: moth, count: 10, gap: 0.8, delay: 10}
    - - {enemy: fatal_error}
      - {enemy: bug, count: 10, gap: 2, delay: 3}
