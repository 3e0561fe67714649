# A skill sets how long a status lasts, and a poison's bite or a shield's points.

poison:
  name: Poison
  text: Loses HP at the end of each round.
  icon: sprites/rpg/icons/poison.png
  harmful: true
  poisons: true

stun:
  name: Stun
  text: Loses its next turn, and anything it was winding up.
  icon: sprites/rpg/icons/stun.png
  harmful: true
  stuns: true
  then: wary
  then_rounds: 3

wary:
  name: Wary
  text: Can't be stunned again yet.
  icon: sprites/rpg/icons/wait.png
  blocks: [stun]

shield:
  name: Shield
  text: Soaks up damage until it breaks.
  icon: sprites/rpg/icons/shield.png
  shields: true

attack_up:
  name: Attack up
  text: Deals 40% more damage.
  icon: sprites/rpg/icons/attack_up.png
  damage_dealt: 1.4

attack_down:
  name: Attack down
  text: Deals 35% less damage.
  icon: sprites/rpg/icons/attack_down.png
  harmful: true
  damage_dealt: 0.65

guard:
  name: Guard
  text: Takes half damage.
  icon: sprites/rpg/icons/guard.png
  damage_taken: 0.5

challenge:
  name: Challenge
  text: Draws every single-target attack, and takes 40% less damage.
  icon: sprites/rpg/icons/gauntlet.png
  lures: true
  damage_taken: 0.6
