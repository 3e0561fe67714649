old_easy:
  name: {en: Easy, ko: 쉬움}
  enemy_health: 0.7
  enemy_damage: 0.7
  starting_gold: 1.4
