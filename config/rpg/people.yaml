# Those who only talk. Heroes and monsters can speak in dialogues too.

elder:
  name: Village Elder
  sprite: sprites/rpg/people/elder.png

innkeeper:
  name: Innkeeper
  sprite: sprites/rpg/people/innkeeper.png

merchant:
  name: Pedlar
  sprite: sprites/rpg/people/merchant.png

child:
  name: Little Kong
  sprite: sprites/rpg/people/child.png

farmer:
  name: Farmer
  sprite: sprites/rpg/people/farmer.png

miner:
  name: Miner
  sprite: sprites/rpg/people/miner.png

hermit:
  name: Hermit
  sprite: sprites/rpg/people/hermit.png

magpie:
  name: Magpie
  sprite: sprites/rpg/people/magpie.png
