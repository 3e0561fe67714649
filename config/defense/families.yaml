# A unit joins a family by having its id among its `tags`. A bonus counts different kinds, so a full
# set keeps its commons. The first bonus is for the family, and the second for the whole army.

garrison:
  name: {en: Garrison, ko: 관군}
  colour: "#ff9d6b"
  icon: sprites/icons/family_garrison.png
  bonuses:
    - {kinds: 3, buff: garrison_drill}
    - {kinds: 5, buff: garrison_orders, to: units}

workshop:
  name: {en: Workshop, ko: 공방}
  colour: "#d8c08a"
  icon: sprites/icons/family_workshop.png
  bonuses:
    - {kinds: 3, buff: workshop_tools}
    - {kinds: 5, buff: workshop_towers, to: units}

flame:
  name: {en: Flame, ko: 불꽃}
  colour: "#ff6f7d"
  icon: sprites/icons/family_flame.png
  bonuses:
    - {kinds: 3, buff: flame_sparks}
    - {kinds: 5, buff: flame_festival, to: units}

sky:
  name: {en: Sky, ko: 하늘}
  colour: "#7fd8ff"
  icon: sprites/icons/family_sky.png
  bonuses:
    - {kinds: 3, buff: sky_chill}
    - {kinds: 5, buff: sky_winter, to: units}

wanderers:
  name: {en: Wanderers, ko: 나그네}
  colour: "#9be39b"
  icon: sprites/icons/family_wanderers.png
  bonuses:
    - {kinds: 2, buff: wanderers_haggling, to: player}
    - {kinds: 4, buff: wanderers_tales, to: units}
