old_elder:
  name: {en: Village Elder, ko: 촌장}
  sprite: sprites/rpg/people/elder.png
