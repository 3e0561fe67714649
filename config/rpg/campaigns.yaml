# The title screen offers each. Without --campaign, `madang run` and `simulate` take the last.

stolen_sun:
  name: {en: The Stolen Sun, ko: 도둑맞은 해}
  text:
    en: Three villagers, one ember, and a morning to bring home.
    ko: 세 사람과 불씨 하나, 그리고 되찾아야 할 아침.
  area: town
  party: [arin, dori]
  gold: 70
  items: {rice_cake: 2, antidote: 1}
  opening: opening
  ending: ending
  goal: shadow_king
  level_xp: [25, 75, 135, 255, 470, 790, 1050, 1340, 1700]
  recovery: 0.15
