old_antidote:
  name: {en: Mugwort, ko: 쑥}
  text: {en: Bitter enough to scare off any poison., ko: 어떤 독도 달아날 만큼 쓰다.}
  icon: sprites/rpg/icons/antidote.png
  price: 8
  use:
    target: ally
    heal: {power: 0.0, stat: attack, amount: 20, share: 0.0, uncapped: false}
    cure:
      statuses: [poison, attack_down]
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/heal.wav
  bonus: {hp: 0.0, mp: 0.0, attack: 0.0, magic: 0.0, defence: 0.0}
  worn_by: []
old_firecracker:
  name: {en: Firecracker, ko: 폭죽}
  text: {en: Left over from New Year., ko: 설에 쓰고 남은 것.}
  icon: sprites/rpg/icons/firecracker.png
  price: 25
  use:
    target: foes
    damage: {power: 0.0, stat: attack, amount: 28, element: fire, pierce: false, drain: 0.0}
    missile: sprites/effects/rocket.png
    effect: sprites/rpg/effects/fire.png
    sound: sounds/rpg/firecracker.wav
  bonus: {hp: 0.0, mp: 0.0, attack: 0.0, magic: 0.0, defence: 0.0}
  worn_by: []
old_tea:
  name: {en: Barley Tea, ko: 보리차}
  text: {en: Clears the head., ko: 머리가 맑아진다.}
  icon: sprites/rpg/icons/tea.png
  price: 24
  use:
    target: ally
    mana: {power: 0.0, stat: attack, amount: 16}
    effect: sprites/rpg/effects/buff.png
    sound: sounds/rpg/drink.wav
  bonus: {hp: 0.0, mp: 0.0, attack: 0.0, magic: 0.0, defence: 0.0}
  worn_by: []
old_iron_sword:
  name: {en: Iron Sword, ko: 무쇠 칼}
  text: {en: Honest work., ko: 정직하게 만든 물건.}
  icon: sprites/rpg/icons/sword.png
  price: 35
  slot: weapon
  bonus: {hp: 0.0, mp: 0.0, attack: 3.0, magic: 0.0, defence: 0.0}
  worn_by: [arin]
old_dart:
  extends: rice_cake
  use:
    target: foe
    status: {id: poison, rounds: 2, amount: 3}
    heal: null
