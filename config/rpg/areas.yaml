# Each is a Tiled map. Its doors name other areas by these ids.

town:
  name: Persimmon Village
  quest: Speak to the elder, then take the east road.
  map: maps/rpg/town.json
  backdrop: sprites/rpg/backdrops/town.png
  darkness: 0.55

forest:
  name: Whispering Forest
  quest: Follow the scorched paw prints through the forest.
  map: maps/rpg/forest.json
  backdrop: sprites/rpg/backdrops/forest.png
  arrival: forest_arrival
  darkness: 0.6

mine:
  name: Old Iron Mine
  quest: Find the way under the mountain.
  map: maps/rpg/mine.json
  backdrop: sprites/rpg/backdrops/mine.png
  arrival: mine_arrival
  darkness: 0.6

peak:
  name: Frozen Peak
  quest: Climb to the gate of the Land of Darkness.
  map: maps/rpg/peak.json
  backdrop: sprites/rpg/backdrops/peak.png
  arrival: peak_arrival
  darkness: 0.55

palace:
  name: Shadow Palace
  quest: Reach the throne, and bring back the sun.
  map: maps/rpg/palace.json
  backdrop: sprites/rpg/backdrops/palace.png
  arrival: palace_arrival
  darkness: 0.45
