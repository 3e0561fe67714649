old_fire:
  name: {en: Fire, ko: 불}
  icon: sprites/rpg/icons/fire.png
