fan_pupil:
  name: {en: Fan Pupil, ko: 부채 수련생}
  job: {en: Slows a line, ko: 일렬 둔화}
  tier: common
  damage: 7
  damage_type: magic
  range: 2.6
  cooldown: 1.1
  abilities:
    pierce: {width: 0.7, share: 0.6}
    slow: {amount: 0.1, seconds: 1}
  effect: gust
  sound: blade
  sprite: sprites/fan_pupil.png

fan_dancer:
  extends: fan_pupil
  name: {en: Fan Dancer, ko: 부채 무희}
  tier: rare
  damage: {multiply: 3.5}
  range: {add: 0.4}
  abilities:
    slow: {amount: 0.18}
  sprite: sprites/fan_dancer.png

wind_mistress:
  extends: fan_dancer
  name: {en: Wind Mistress, ko: 바람의 명인}
  tier: epic
  damage: {multiply: 3.5}
  range: {add: 0.4}
  abilities:
    pierce: {width: 1.1, share: 0.8}
    slow: {amount: 0.25, seconds: 1.5}
  sprite: sprites/wind_mistress.png
