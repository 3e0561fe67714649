# An amount is `power` times the user's `stat` (attack, unless it says magic), plus `amount`.
# Defence lessens only the damage that comes from attack.

# For anybody

attack:
  name: Attack
  text: A plain blow.
  icon: sprites/rpg/icons/attack.png
  damage: {power: 1}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/slash.wav

magic:
  name: Magic
  text: A free bolt that ignores defence.
  icon: sprites/rpg/icons/skill.png
  damage: {power: 1, stat: magic}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

guard:
  name: Guard
  text: Take half damage this round, and regain 3 MP.
  icon: sprites/rpg/icons/guard.png
  target: self
  mana: {amount: 3}
  status: {id: guard, rounds: 1}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/guard.wav

recover:
  name: Recover
  text: Heals itself by 10, even past its full HP.
  icon: sprites/rpg/icons/heart.png
  target: self
  heal: {amount: 10, uncapped: true}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

wait:
  name: Wait
  text: Does nothing.
  icon: sprites/rpg/icons/wait.png
  target: self

# Arin

ember_edge:
  name: Ember Edge
  text: A heavy cut with a burning blade.
  icon: sprites/rpg/icons/fire.png
  mp: 4
  damage: {power: 1.6, element: fire}
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/fire.wav

nettle_dart:
  name: Nettle Dart
  text: A scratch, and a poison that no armour stops.
  icon: sprites/rpg/icons/poison.png
  mp: 3
  damage: {power: 0.6}
  status: {id: poison, rounds: 3, power: 0.55}
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

whirlwind:
  name: Whirlwind
  text: Cuts every foe.
  icon: sprites/rpg/icons/sword.png
  mp: 6
  target: foes
  damage: {power: 0.95}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/slash.wav

needle_thrust:
  name: Needle Thrust
  text: Passes through defence and shields.
  icon: sprites/rpg/icons/sword.png
  mp: 4
  damage: {power: 1.5, pierce: true}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/slash.wav

daybreak:
  name: Daybreak
  text: One cut, as bright as morning.
  icon: sprites/rpg/icons/light.png
  mp: 9
  damage: {power: 2.3, element: light}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

# Dori

mend:
  name: Mend
  text: Heals one friend.
  icon: sprites/rpg/icons/heart.png
  mp: 4
  target: ally
  heal: {power: 2, stat: magic, amount: 8}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

frost_charm:
  name: Frost Charm
  text: A paper charm, cold as a well.
  icon: sprites/rpg/icons/ice.png
  mp: 4
  damage: {power: 1.6, stat: magic, element: ice}
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav

paper_ward:
  name: Paper Ward
  text: Shields one friend from the next blows.
  icon: sprites/rpg/icons/shield.png
  mp: 3
  target: ally
  status: {id: shield, rounds: 3, power: 1.8, stat: magic}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

thunder_drum:
  name: Thunder Drum
  text: Thunder rolls over every foe.
  icon: sprites/rpg/icons/thunder.png
  mp: 7
  target: foes
  damage: {power: 1.05, stat: magic, element: thunder}
  effect: sprites/rpg/effects/thunder.png
  sound: sounds/rpg/thunder.wav

temple_bell:
  name: Temple Bell
  text: Heals every friend, and lifts poison and weakness.
  icon: sprites/rpg/icons/antidote.png
  mp: 9
  target: allies
  heal: {power: 1.2, stat: magic}
  cure: {statuses: [poison, attack_down]}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

lantern_song:
  name: Lantern Song
  text: A ray of warm light.
  icon: sprites/rpg/icons/light.png
  mp: 5
  damage: {power: 1.7, stat: magic, element: light}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

# Bawi

hip_throw:
  name: Hip Throw
  text: Stuns one foe, so that its turn is lost.
  icon: sprites/rpg/icons/stun.png
  mp: 5
  damage: {power: 1}
  status: {id: stun, rounds: 1}
  effect: sprites/rpg/effects/stun.png
  sound: sounds/rpg/stun.wav

challenge:
  name: Challenge
  text: Draw the single-target attacks for two rounds, and take less from them.
  icon: sprites/rpg/icons/gauntlet.png
  mp: 2
  target: self
  status: {id: challenge, rounds: 2}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

war_cry:
  name: War Cry
  text: Every friend hits harder.
  icon: sprites/rpg/icons/attack_up.png
  mp: 6
  target: allies
  status: {id: attack_up, rounds: 3}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

earthshaker:
  name: Earthshaker
  text: Shakes every foe, and weakens their blows.
  icon: sprites/rpg/icons/attack_down.png
  mp: 7
  target: foes
  damage: {power: 0.6}
  status: {id: attack_down, rounds: 2}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/heavy.wav

# Monsters

bite:
  name: Bite
  icon: sprites/rpg/icons/attack.png
  damage: {power: 1}
  effect: sprites/rpg/effects/bite.png
  sound: sounds/rpg/bite.wav

wind_up:
  name: Wind Up
  text: A heavy blow comes next round, unless it is stunned.
  icon: sprites/rpg/icons/wait.png
  target: self
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

smash:
  name: Smash
  icon: sprites/rpg/icons/gauntlet.png
  damage: {power: 2.4}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/heavy.wav

sweep:
  name: Sweep
  icon: sprites/rpg/icons/sword.png
  target: foes
  damage: {power: 0.7}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/slash.wav

rampage:
  name: Rampage
  icon: sprites/rpg/icons/gauntlet.png
  target: foes
  damage: {power: 1.6}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/heavy.wav

venom_fang:
  name: Venom Fang
  icon: sprites/rpg/icons/poison.png
  damage: {power: 0.7}
  status: {id: poison, rounds: 3, power: 0.4}
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

venom_cloud:
  name: Venom Cloud
  icon: sprites/rpg/icons/poison.png
  target: foes
  status: {id: poison, rounds: 3, power: 0.3}
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

headbutt:
  name: Headbutt
  icon: sprites/rpg/icons/stun.png
  damage: {power: 0.8}
  status: {id: stun, rounds: 1}
  effect: sprites/rpg/effects/stun.png
  sound: sounds/rpg/stun.wav

rally:
  name: Rally
  icon: sprites/rpg/icons/attack_up.png
  target: allies
  status: {id: attack_up, rounds: 3}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

roar:
  name: Roar
  icon: sprites/rpg/icons/attack_down.png
  target: foes
  damage: {power: 0.3}
  status: {id: attack_down, rounds: 3}
  effect: sprites/rpg/effects/debuff.png
  sound: sounds/rpg/debuff.wav

soothe:
  name: Soothe
  icon: sprites/rpg/icons/heart.png
  target: ally
  heal: {power: 2, stat: magic}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

harden:
  name: Harden
  icon: sprites/rpg/icons/shield.png
  target: self
  status: {id: shield, rounds: 3, power: 2}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

dark_veil:
  name: Dark Veil
  icon: sprites/rpg/icons/shield.png
  target: allies
  status: {id: shield, rounds: 2, power: 1, stat: magic}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

bodyguard:
  name: Bodyguard
  icon: sprites/rpg/icons/gauntlet.png
  target: self
  status: {id: challenge, rounds: 2}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

scorch:
  name: Scorch
  icon: sprites/rpg/icons/fire.png
  damage: {power: 1, stat: magic, element: fire}
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/fire.wav

fire_breath:
  name: Fire Breath
  icon: sprites/rpg/icons/fire.png
  target: foes
  damage: {power: 0.65, stat: magic, element: fire}
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/fire.wav

chill:
  name: Chill
  icon: sprites/rpg/icons/ice.png
  damage: {power: 0.9, stat: magic, element: ice}
  status: {id: attack_down, rounds: 2}
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav

blizzard:
  name: Blizzard
  icon: sprites/rpg/icons/ice.png
  target: foes
  damage: {power: 1.5, stat: magic, element: ice}
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav

leech:
  name: Leech
  icon: sprites/rpg/icons/skill.png
  damage: {power: 1, stat: magic, drain: 0.6}
  effect: sprites/rpg/effects/shadow.png
  sound: sounds/rpg/shadow.wav

eclipse:
  name: Eclipse
  icon: sprites/rpg/icons/skill.png
  target: foes
  damage: {power: 1.7, stat: magic}
  effect: sprites/rpg/effects/shadow.png
  sound: sounds/rpg/shadow.wav
