old_chill:
  target: foe
  damage: {power: 0.9, stat: magic, amount: 0, element: ice, pierce: false, drain: 0.0}
  status: {power: 0.0, stat: attack, amount: 0, id: attack_down, rounds: 2}
  missile: sprites/effects/shard.png
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav
  name: {en: Chill, ko: 한기}
  text: ''
  icon: sprites/rpg/icons/ice.png
  mp: 0
old_temple_bell:
  target: allies
  heal: {power: 1.2, stat: magic, amount: 0, share: 0.0, uncapped: false}
  cure:
    statuses: [poison, attack_down]
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/bell.wav
  name: {en: Temple Bell, ko: 범종}
  text: {en: 'Heals every friend, and lifts poison and weakness.', ko: 모든 동료를 치료하고 독과 약화를 푼다.}
  icon: sprites/rpg/icons/antidote.png
  mp: 9
old_guard:
  target: self
  mana: {power: 0.0, stat: attack, amount: 3}
  status: {power: 0.0, stat: attack, amount: 0, id: guard, rounds: 1}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/guard.wav
  name: {en: Guard, ko: 막기}
  text: {en: 'Take half damage this round, and regain 3 MP.', ko: 이번 라운드에 피해를 절반만 받고 MP를 3 되찾는다.}
  icon: sprites/rpg/icons/guard.png
  mp: 0
