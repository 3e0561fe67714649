# What units and enemies have for a time. docs/abilities.md explains the language.
# `strength` is a number that the giver sets. A weaker buff never replaces a stronger one.

slowed:
  name: {en: Slowed, ko: 둔화}
  icon: sprites/icons/slow.png
  tint: "#c3e4ff"
  modifiers: [{stat: speed, times: 1 - strength}]

burning:
  name: {en: Burning, ko: 화상}
  icon: sprites/icons/burn.png
  rules:
    - when: timer
      every: 0.5
      clock: battle
      phase: after_attacks
      do: [{damage: {amount: strength * 10 / 20, type: magic}}]   # 10 of a second's 20 ticks

armour_broken:
  name: {en: Broken armour, ko: 부서진 갑옷}
  icon: sprites/icons/broken.png
  modifiers: [{stat: armour, plus: -strength}]

stunned:
  name: {en: Stunned, ko: 기절}
  icon: sprites/icons/stun.png
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    # It is then immune for as long again, so that no enemy can be held for ever.
    - when: expire
      do: [{buff: {id: stun_immunity, seconds: duration}}]

stun_immunity:
  name: {en: Immune to stuns, ko: 기절 면역}
  quiet: true

wanted:
  name: {en: Wanted, ko: 현상 수배}
  quiet: true
  modifiers: [{stat: bounty, plus: strength}]

hardened:
  name: {en: Hardened, ko: 경화}
  quiet: true
  modifiers: [{stat: armour, base: strength}]

shifted:
  name: {en: Shifted, ko: 태세 전환}
  quiet: true
  modifiers:
    - {stat: armour, base: 0}
    - {stat: ward, base: strength}

charmed:
  name: {en: Charmed, ko: 홀림}
  icon: sprites/icons/charm.png
  tint: "#ffaad2"
  modifiers: [{stat: stunned, plus: 1}]
  rules:
    - when: move
      do: [{unbuff: {id: charmed}}]

diving:
  name: {en: Diving, ko: 잠수}
  quiet: true
  modifiers:
    - {stat: hidden, plus: 1}
    - {stat: speed, times: strength}
  rules:
    - when: spawn
      do: [&splash {show: {picture: sprites/effects/splash.png, sound: sounds/dive.wav}}]
    - when: expire
      do: [*splash]
    - when: arrive
      do: [{unbuff: {id: diving}}, *splash]

# The ground of Reed Marsh. Its map gives these, for as long as someone is in a zone or on a slot.

marsh_mist:
  optional: true
  name: {en: Mist, ko: 물안개}
  text:
    en: Enemies here can be hit only from an altar. Units here have 20% less range.
    ko: 이곳의 적은 제단에서만 맞힐 수 있습니다. 이곳의 유닛은 사거리가 20% 줄어듭니다.
  icon: sprites/icons/marsh_mist.png
  modifiers:
    - {stat: hidden, plus: 1}
    - {stat: range, times: 0.8}

marsh_mud:
  optional: true
  name: {en: Mud, ko: 진흙탕}
  text:
    en: Enemies that don't fly move at half speed.
    ko: 날지 않는 적은 속도가 절반이 됩니다.
  icon: sprites/icons/marsh_mud.png
  modifiers: [{stat: speed, times: 0.5, if: "base(self, 'flying') == 0"}]

marsh_spring:
  optional: true
  name: {en: Healing spring, ko: 약수터}
  text:
    en: Enemies regain 16% of their health a second. Bosses regain 4%.
    ko: 적이 초마다 체력의 16%를 회복합니다. 보스는 4%를 회복합니다.
  icon: sprites/icons/marsh_spring.png
  tint: "#c4ffe4"
  rules:
    - when: timer
      every: 0.5
      do: [{heal: {share: 0.02 if self.boss else 0.08}}]

marsh_knoll:
  optional: true
  name: {en: High ground, ko: 둔덕}
  icon: sprites/icons/marsh_knoll.png
  modifiers: [{stat: range, plus: 1.5}]

marsh_altar:
  optional: true
  name: {en: Altar, ko: 제단}
  text:
    en: A unit here deals 25% more damage, and can hit enemies in the mist.
    ko: 이곳의 유닛은 피해가 25% 늘고, 물안개 속의 적도 맞힙니다.
  icon: sprites/icons/marsh_altar.png
  modifiers:
    - {stat: hits_hidden, plus: 1}
    - {stat: damage, times: 1.25}
