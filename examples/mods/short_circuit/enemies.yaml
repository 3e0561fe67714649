# Each sprite is in Aseprite's format, whose tags walk, hurt and die are the clips.
# A loop has no wall, so `damage` is never used.
$clear: true

bug:
  name: {en: Bug, ko: 버그}
  health: 30
  speed: 1.2
  damage: 1
  bounty: 3
  size: 0.7
  sprite: sprites/bugs/bug.json

moth:
  name: {en: Moth, ko: 나방}
  advice: {en: The first bug of all. Resistors slow it., ko: 최초의 버그입니다. 저항으로 늦추세요.}
  health: 22
  speed: 2.1
  flying: true
  damage: 1
  bounty: 3
  size: 0.8
  sprite: sprites/bugs/moth.json

worm:
  name: {en: Worm, ko: 웜}
  advice: {en: Kill it before it spreads., ko: 퍼지기 전에 잡으세요.}
  health: 60
  speed: 0.9
  damage: 1
  bounty: 5
  abilities: {replicate: {}}
  size: 0.7
  sprite: sprites/bugs/worm.json

trojan:
  name: {en: Trojan, ko: 트로이 목마}
  advice: {en: "Use magic, and be ready for what is inside.", ko: "마법으로 부수고, 안에 든 것에 대비하세요."}
  health: 110
  speed: 0.8
  armour: 0.4
  damage: 1
  bounty: 6
  abilities: {split: {enemy: bug, count: 3}}
  size: 1.05
  sprite: sprites/bugs/trojan.json

glitch:
  name: {en: Glitch, ko: 글리치}
  advice: {en: Physical damage works best., ko: 물리 공격이 잘 듣습니다.}
  health: 50
  speed: 1.1
  ward: 0.5
  damage: 1
  bounty: 5
  abilities: {skip: {}}
  size: 0.8
  sprite: sprites/bugs/glitch.json

fatal_error:
  name: {en: Fatal Error, ko: 치명적 오류}
  advice: {en: It freezes your best parts. Reset wakes them., ko: 가장 좋은 부품을 멈춥니다. 리셋으로 깨우세요.}
  health: 560
  speed: 0.7
  tenacity: 0.5
  boss: true
  damage: 1
  bounty: 100
  abilities: {blue_screen: {}}
  size: 1.6
  sprite: sprites/bugs/fatal_error.json
