# A monster's `affinity` multiplies the damage of these.

fire:
  name: Fire
  icon: sprites/rpg/icons/fire.png

ice:
  name: Ice
  icon: sprites/rpg/icons/ice.png

thunder:
  name: Thunder
  icon: sprites/rpg/icons/thunder.png

light:
  name: Light
  icon: sprites/rpg/icons/light.png
