hardier_foes:
  name: {en: Hardier foes, ko: 질긴 적}
  enemy_health: 1.05
