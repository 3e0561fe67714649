# Each area is a Tiled map. A map's doors refer to other areas by these ids.

town:
  name: {en: Persimmon Village, ko: 감나무골}
  quest:
    en: Speak to the elder, then take the east road.
    ko: 촌장님께 인사하고 동쪽 길로 떠나자.
  map: maps/rpg/town.json
  backdrop: sprites/rpg/backdrops/town.png
  darkness: 0.55

forest:
  name: {en: Whispering Forest, ko: 속삭이는 숲}
  quest:
    en: Follow the scorched paw prints through the forest.
    ko: 그을린 발자국을 따라 숲을 지나자.
  map: maps/rpg/forest.json
  backdrop: sprites/rpg/backdrops/forest.png
  arrival: forest_arrival
  darkness: 0.6

mine:
  name: {en: Old Iron Mine, ko: 옛 철광}
  quest:
    en: Find the way under the mountain.
    ko: 산 밑으로 난 길을 찾자.
  map: maps/rpg/mine.json
  backdrop: sprites/rpg/backdrops/mine.png
  arrival: mine_arrival
  darkness: 0.6

peak:
  name: {en: Frozen Peak, ko: 얼어붙은 봉우리}
  quest:
    en: Climb to the gate of the Land of Darkness.
    ko: 까막나라의 문까지 올라가자.
  map: maps/rpg/peak.json
  backdrop: sprites/rpg/backdrops/peak.png
  arrival: peak_arrival
  darkness: 0.55

palace:
  name: {en: Shadow Palace, ko: 그림자 궁궐}
  quest:
    en: Reach the throne, and bring back the sun.
    ko: 옥좌까지 가서 해를 되찾자.
  map: maps/rpg/palace.json
  backdrop: sprites/rpg/backdrops/palace.png
  arrival: palace_arrival
  darkness: 0.45
