meteor:
  name: {en: Meteor, ko: 유성}
  icon: sprites/icons/burn.png
  rules:
    - when: cast
      aim: point
      cooldown: 10
      do:
        - after:
            seconds: 1
            do: [{damage: {amount: 100, type: pure, to: {side: enemies, around: target, radius: 1.5}}}]
snipe:
  name: {en: Snipe, ko: 저격}
  rules:
    - when: cast
      aim: enemy
      reach: 4
      if: target.id != 'gated'
      cooldown: 5
      do: [{damage: {amount: 50, type: pure}}]
cheer:
  name: {en: Cheer, ko: 응원}
  icon: sprites/icons/up.png
  rules:
    - {when: cast, aim: unit, reach: 3, do: [{buff: {id: rage}}]}
windfall:
  name: {en: Windfall, ko: 횡재}
  icon: sprites/icons/gold.png
  rules:
    - {when: cast, once: true, do: [{gold: {amount: 25}}]}
patch:
  name: {en: Patch, ko: 땜질}
  icon: sprites/icons/repair.png
  rules:
    - {when: cast, if: wall < max_wall, do: [{repair: {amount: 5}}]}
gates:
  name: Gates
  params: {below: 0.1}
  rules:
    - when: hurt
      if: not self.boss and self.health < max(below, 0) * self.max_health
      do: &gold [{gold: {amount: 1}}]
    - {when: hurt, chance: 0, do: *gold}
    - {when: hurt, nth: 5, do: *gold}
    - {when: hurt, once: true, do: *gold}
    - {when: hurt, cooldown: 3, do: *gold}
    - {when: hurt, do: [{buff: {id: rage, to: {side: units, radius: 0.1}}}]}
    - {when: hurt, do: [{each: {do: [{kill: {if: target.health < below}}]}}]}
    - {when: hurt, do: [{token: {if: random < 0}}]}
echo:
  name: Echo
  rules: [{when: hurt, do: [{damage: {amount: 1, type: pure, to: self}}]}]
tick:
  name: Tick
  rules: [{when: timer, every: 1, do: *gold}]
count:
  name: Count
  rules: [{when: spawn, if: "enemies_near(self, 1) > 999", do: *gold}]
