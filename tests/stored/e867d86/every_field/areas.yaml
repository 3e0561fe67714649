forest:
  name: {en: Whispering Forest, ko: 속삭이는 숲}
  map: maps/rpg/forest.json
  backdrop: sprites/rpg/backdrops/forest.png
  arrival: forest_arrival
  quest: {en: Follow the scorched paw prints through the forest., ko: 그을린 발자국을 따라 숲을 지나자.}
  darkness: 0.6
old_glade: {extends: forest, map: maps/old_glade.tmj}
