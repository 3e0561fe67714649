# A map's `inn` object names one of these. After a defeat, the party wakes where it last rested.

village_inn:
  name: The Persimmon Inn
  keeper: innkeeper
  greeting: I charge by the night, so this one has been terrible for business.
  price: 3

forest_camp:
  name: The Woodcutter's Camp
  keeper: farmer
  greeting: Sit, sit. The soup is mostly pine needles, but it's hot.
  price: 5

mine_camp:
  name: The Lamp Room
  keeper: miner
  greeting: Take any bunk. If the wall rumbles, that's only her turning over.
  price: 10

hermit_hut:
  name: The Hermit's Hut
  keeper: hermit
  greeting: Forty years I've sought solitude. Well, come in, you're letting it out.
  price: 15

palace_camp:
  name: A Quiet Corner
  keeper: innkeeper
  greeting: The whole village packed you a supper, and somebody had to carry it. Eat. Then go and win.
