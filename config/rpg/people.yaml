# These characters only talk. Heroes and monsters can speak in dialogues too.

elder:
  name: {en: Village Elder, ko: 촌장}
  sprite: sprites/rpg/people/elder.png

innkeeper:
  name: {en: Innkeeper, ko: 주모}
  sprite: sprites/rpg/people/innkeeper.png

merchant:
  name: {en: Pedlar, ko: 보부상}
  sprite: sprites/rpg/people/merchant.png

child:
  name: {en: Little Kong, ko: 꼬마 콩이}
  sprite: sprites/rpg/people/child.png

farmer:
  name: {en: Farmer, ko: 농부}
  sprite: sprites/rpg/people/farmer.png

miner:
  name: {en: Miner, ko: 광부}
  sprite: sprites/rpg/people/miner.png

hermit:
  name: {en: Hermit, ko: 도인}
  sprite: sprites/rpg/people/hermit.png

magpie:
  name: {en: Magpie, ko: 까치}
  sprite: sprites/rpg/people/magpie.png

# The side quests

forest_woodcutter:
  optional: true
  name: {en: Woodcutter, ko: 나무꾼}
  sprite: sprites/rpg/people/woodcutter.png

spirit_of_axe_pond:
  optional: true
  name: {en: Spirit of the Pond, ko: 연못 신령}
  sprite: sprites/rpg/people/pond_spirit.png

tally_clerk:
  optional: true
  name: {en: Tally Clerk, ko: 서기}
  sprite: sprites/rpg/people/tally_clerk.png

smallest_fire_dog:
  optional: true
  name: {en: Fire Pup, ko: 불강아지}
  sprite: sprites/rpg/people/fire_pup.png
