# docs/cookbook.md explains each of these, under the same number.

# 1
execute:
  name: {en: Execute, ko: 처형}
  params: {below: 0.1}
  rules:
    - when: hit
      if: target.health < below * target.max_health and not target.boss
      do:
        - kill: {}
        - show: {effect: claw}

# 2
trophies:
  name: {en: Trophies, ko: 전리품}
  params: {gain: 1}
  rules:
    - when: kill
      do: [{buff: {id: trophy, to: self, strength: gain}}]

# 3
knockback:
  name: {en: Knockback, ko: 밀쳐 내기}
  params: {tiles: 1, seconds: 3}
  rules:
    - when: hit
      if: stacks(target, 'braced') == 0
      do:
        - push: {tiles: tiles}
        - buff: {id: braced, seconds: seconds}

# 4
heavy_shot:
  name: {en: Heavy shot, ko: 묵직한 한 방}
  params: {shots: 4, radius: 1.2}
  rules:
    - when: impact
      nth: shots
      do: [{splash: {radius: radius}}]

# 5
volley:
  name: {en: Volley, ko: 일제 사격}
  params: {extra: 2}
  modifiers: [{stat: targets, plus: extra}]

# 6
focus:
  name: {en: Focus, ko: 집중}
  text:
    en: Each attack on the same enemy adds {bonus:.0%} attack speed, up to 5 times.
    ko: 같은 적을 공격할 때마다 공격 속도가 {bonus:.0%}씩, 최대 5번 빨라집니다.
  params: {bonus: 0.2}
  rules:
    - when: attack
      to: self
      do:
        - unbuff: {id: focused, if: "counter(self, 'aim') != target.serial"}
        - set: {name: aim, value: target.serial}
        - buff: {id: focused, strength: bonus, seconds: 3}

# 7
poison:
  name: {en: Poison, ko: 독}
  params: {share: 0.01, seconds: 4}
  rules:
    - when: hit
      do: [{buff: {id: poisoned, strength: share, seconds: seconds}}]

# 8
detonate:
  name: {en: Detonate, ko: 연쇄 폭발}
  params: {share: 0.5, radius: 1}
  rules:
    - when: kill
      do:
        - show: {effect: cannonball, radius: radius}
        - damage:
            amount: share * target.max_health
            to: {side: enemies, around: target, radius: radius}

# 9
wildfire:
  name: {en: Wildfire, ko: 들불}
  params: {damage: 12, seconds: 4}
  rules:
    - when: hit
      do: [{buff: {id: ablaze, strength: damage, seconds: seconds}}]

# 10
shatter:
  name: {en: Shatter, ko: 얼음 깨기}
  params: {multiplier: 3}
  modifiers:
    - stat: damage
      times: multiplier
      if: stacks(target, 'slowed') > 0

# 11
call_helper:
  name: {en: Call a helper, ko: 도우미 부르기}
  params:
    helper: {table: units, default: straw_soldier}
    seconds: 10
    every: 15
  rules:
    - when: timer
      every: every
      do: [{spawn: {unit: helper, seconds: seconds}}]

# 12
formation:
  name: {en: Formation, ko: 진형}
  params: {count: 3, bonus: 0.5}
  modifiers:
    - stat: damage
      times: 1 + bonus
      if: count_units('soldier') >= count

loner:
  name: {en: Loner, ko: 외톨이}
  params: {radius: 1.5, bonus: 0.5}
  modifiers:
    - stat: damage
      times: 1 + bonus
      if: units_near(self, radius) == 0

# 13
burning_ground:
  name: {en: Burning ground, ko: 불타는 땅}
  params: {damage: 10, radius: 0.8, seconds: 4}
  rules:
    - when: impact
      do:
        - show: {effect: fireball, to: here, radius: radius, seconds: seconds}
        - after:
            seconds: 1
            times: seconds
            do:
              - damage: {amount: damage, to: {side: enemies, around: here, radius: radius}}

# 14
hex:
  name: {en: Hex, ko: 저주}
  text:
    en: Marks an enemy for {seconds} s, and then repeats {share:.0%} of the damage that it took.
    ko: 적에게 표식을 남깁니다. {seconds}초 뒤, 그동안 받은 피해의 {share:.0%}를 다시 받습니다.
  params: {share: 0.5, seconds: 3}
  rules:
    - when: hit
      if: stacks(target, 'hexed') == 0
      do:
        - set: {name: owed, value: 0}
        - buff: {id: hexed, strength: share, seconds: seconds}

# 15
spirit_shield:
  name: {en: Spirit shield, ko: 혼령 방패}
  params: {hits: 3}
  rules:
    - when: spawn
      do: [{buff: {id: shielded, stacks: hits}}]

# 16
second_form:
  name: {en: Second form, ko: 변신}
  params:
    form: {table: enemies}
    share: 0.5
  rules:
    - when: hurt
      if: self.alive and self.health <= share * self.max_health
      do: [{transform: {into: form}}]

# 17
revive:
  name: {en: Revive, ko: 부활}
  params: {share: 0.5}
  rules:
    - when: death
      once: true
      do:
        - heal: {share: share}
        - show: {picture: sprites/effects/heal.png}

# 18
last_howl:
  name: {en: Last howl, ko: 마지막 울음}
  params: {bonus: 0.5, radius: 2, seconds: 3}
  rules:
    - when: death
      to: {side: enemies, radius: radius}
      do: [{buff: {id: hastened, strength: bonus, seconds: seconds}}]

# 19
steal:
  name: {en: Steal, ko: 도둑질}
  params: {loot: 20}
  rules:
    - when: arrive
      do:
        - gold: {amount: -loot}
        - remove: {}

# 20
thick_hide:
  name: {en: Thick hide, ko: 두꺼운 가죽}
  params: {most: 50}
  rules:
    - when: incoming
      do: [{adjust: {amount: "min(amount, most)"}}]

# 21
stealth:
  name: {en: Stealth, ko: 은신}
  params: {radius: 3}
  modifiers:
    - stat: hidden
      plus: 1
      if: units_near(self, radius, 'scout') == 0

# 22
grudge:
  name: {en: Grudge, ko: 원한}
  params: {seconds: 3}
  rules:
    - when: death
      if: source.is_unit
      do: [{buff: {id: stunned, to: source, seconds: seconds}}]

# 23
harvest:
  name: {en: Harvest, ko: 수확}
  params: {income: 10}
  rules:
    - when: wave
      do: [{gold: {amount: income}}]

# 24
antique:
  name: {en: Antique, ko: 골동품}
  params: {gain: 5}
  rules:
    - when: wave
      do: [{buff: {id: aged, strength: gain}}]

# 25
lucky_draw:
  name: {en: Lucky draw, ko: 덤}
  params: {chance: 0.1}
  rules:
    - when: draw
      chance: chance
      do: [{draw: {}}]

# 26
deep_pockets:
  name: {en: Deep pockets, ko: 두둑한 주머니}
  params: {per_100_gold: 0.1, most: 1}
  modifiers:
    - stat: damage
      times: 1 + min(most, per_100_gold * gold / 100)

# 27
meteor:
  name: {en: Meteor, ko: 유성}
  icon: sprites/effects/fireball.png
  params: {damage: 150, radius: 1.5, cooldown: 30}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      do:
        - show: {effect: cannonball, sound: cannon, radius: radius}
        - damage:
            amount: damage
            type: magic
            to: {side: enemies, around: target, radius: radius}

# 28
frenzy:
  name: {en: Frenzy, ko: 신들림}
  icon: sprites/icons/swift.png
  params: {seconds: 5, rest: 2, cooldown: 20}
  rules:
    - when: cast
      cooldown: cooldown
      do:
        - buff: {id: frenzied, seconds: seconds}
        - after: {seconds: seconds, do: [{buff: {id: stunned, seconds: rest}}]}

# 29
spare_parts:
  name: {en: Spare parts, ko: 남은 자재}
  params: {points: 5}
  rules:
    - when: combine
      do: [{repair: {amount: points}}]

# 30
promotion:
  name: {en: Promotion, ko: 진급}
  params:
    rank: {table: units}
    count: 30
  rules:
    - when: kill
      nth: count
      do: [{transform: {into: rank, to: self}}]
