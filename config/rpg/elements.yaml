# A monster's `affinity` multiplies the damage that it takes from each element.

fire:
  name: {en: Fire, ko: 불}
  icon: sprites/rpg/icons/fire.png

ice:
  name: {en: Ice, ko: 얼음}
  icon: sprites/rpg/icons/ice.png

thunder:
  name: {en: Thunder, ko: 벼락}
  icon: sprites/rpg/icons/thunder.png

light:
  name: {en: Light, ko: 빛}
  icon: sprites/rpg/icons/light.png
