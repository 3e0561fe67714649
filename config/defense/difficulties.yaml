# Each number multiplies the stage's own value.
easy:   {name: {en: Easy, ko: 쉬움},   enemy_health: 0.7, enemy_damage: 0.7, starting_gold: 1.4}
normal: {name: {en: Normal, ko: 보통}, enemy_health: 1,   enemy_damage: 1,   starting_gold: 1}
hard:   {name: {en: Hard, ko: 어려움},   enemy_health: 1.3, enemy_damage: 1.3, starting_gold: 1}
