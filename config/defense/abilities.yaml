# What units, enemies and stages do. docs/abilities.md explains the language, and buffs.yaml has
# the buffs that these rules give. Rules that fire together do so in the order of this table.

# The shapes of an attack

splash:
  name: {en: Splash, ko: 범위}
  help: A hit also damages every enemy within `radius` of the target.
  text_key: defense.ability.splash
  params:
    radius: {above: 0, max: 100, help: "The radius of the splash, in tiles."}
    share: {default: 1, min: 0, max: 1, help: The share of the damage that the others take.}
  rules:
    - when: impact
      do: [{splash: {radius: radius, share: share}}]

pierce:
  name: {en: Pierce, ko: 관통}
  help: A hit also damages every enemy on the line through the target, within the range.
  text_key: defense.ability.pierce
  params:
    width: {above: 0, max: 100, help: "The width of the line, in tiles."}
    share: {default: 1, min: 0, max: 1, help: The share of the damage that the others take.}
  rules:
    - when: impact
      do: [{pierce: {width: width, share: share}}]

chain:
  name: {en: Chain, ko: 연쇄}
  help: A hit jumps on to the nearest enemy that it has not hit yet.
  text_key: defense.ability.chain
  params:
    jumps: {whole: true, min: 1, max: 50, help: The maximum number of jumps.}
    radius: {above: 0, max: 100, help: "The maximum length of a jump, in tiles."}
    share: {default: 1, min: 0, max: 1, help: The share of the damage that is kept at each jump.}
  rules:
    - when: impact
      do: [{chain: {jumps: jumps, radius: radius, share: share}}]

# What an attack does to all that it strikes

critical:
  name: {en: Critical, ko: 치명타}
  help: An attack may deal extra damage.
  text_key: defense.ability.critical
  params:
    chance: {min: 0, max: 1, help: The chance that an attack is critical.}
    multiplier: {min: 1, max: 1000, help: Multiplies the damage of a critical attack.}
  rules:
    - when: impact
      chance: chance
      do: [{adjust: {amount: amount * multiplier, critical: true}}]

slow:
  name: {en: Slow, ko: 둔화}
  help: Each hit slows the enemy.
  text_key: defense.ability.slow
  params:
    amount: {above: 0, max: 0.9, help: The share of its speed that the enemy loses.}
    seconds: {min: 0.05, max: 3600, help: "How long it lasts, in seconds."}
  rules:
    - when: impact
      to: struck
      do:
        - buff:
            id: slowed
            if: other.tenacity < 1
            strength: amount * (1 - other.tenacity)
            seconds: seconds

stun:
  name: {en: Stun, ko: 기절}
  help: A hit may stun the enemy.
  text_key: defense.ability.stun
  params:
    chance: {min: 0, max: 1, help: The chance that an attack stuns.}
    seconds: {min: 0.05, max: 3600, help: "How long it lasts, in seconds."}
  rules:
    - when: impact
      chance: chance
      to: struck
      do:
        - buff:
            id: stunned
            if: stacks(other, 'stunned') + stacks(other, 'stun_immunity') == 0
            seconds: seconds * (1 - other.tenacity)

burn:
  name: {en: Burn, ko: 화상}
  help: A hit sets the enemy on fire, which deals magic damage over time.
  text_key: defense.ability.burn
  params:
    damage: {min: 0, max: 1e12, help: "The magic damage per second, before upgrades and auras."}
    seconds: {min: 0.05, max: 3600, help: "How long it lasts, in seconds."}
  rules:
    - when: impact
      to: struck
      do: [{buff: {id: burning, strength: damage * power, seconds: seconds}}]

armour_break:
  name: {en: Armour break, ko: 갑옷 파괴}
  help: A hit lowers the enemy's armour.
  text_key: defense.ability.armour_break
  params:
    amount: {min: 0, max: 1, help: "The armour that is lost. Below zero, hits deal extra damage."}
    seconds: {min: 0.05, max: 3600, help: "How long it lasts, in seconds."}
  rules:
    - when: impact
      to: struck
      do: [{buff: {id: armour_broken, strength: amount, seconds: seconds}}]

gold_on_kill:
  name: {en: Gold on kill, ko: 처치 보상}
  help: Pays extra gold for each enemy that dies within `seconds` of this unit's hit.
  text_key: defense.ability.gold_on_kill
  params:
    gold: {whole: true, min: 0, max: 1e9, help: The gold that is added to the enemy's bounty.}
    seconds:
      default: 0.05
      min: 0.05
      max: 3600
      help: How long after a hit a death still pays. The default counts only the killing hit.
  rules:
    - when: impact
      to: struck
      do: [{buff: {id: wanted, strength: gold, seconds: seconds}}]

# Help from units

aura:
  name: {en: Aura, ko: 오라}
  help: Strengthens other units within `radius`. Only the strongest aura on a stat counts.
  text_key: defense.ability.aura
  params:
    stat: {choices: [damage, speed], help: Whether it raises damage or attack speed.}
    bonus: {above: 0, max: 100, help: "The increase as a share, so 0.2 is 20% more."}
    radius: {above: 0, max: 100, help: "The radius of the aura, in tiles."}
  modifiers:
    - stat: damage
      if: stat == 'damage'
      times: 1 + bonus
      group: aura               # only the strongest of a group counts
      to: {side: units, radius: radius, if: other != self}
    - stat: attack_speed
      if: stat == 'speed'
      times: 1 + bonus
      group: aura
      to: {side: units, radius: radius, if: other != self}

wall_repair:
  name: {en: Wall repair, ko: 성벽 수리}
  help: Repairs the wall for free.
  text_key: defense.ability.wall_repair
  params:
    amount: {whole: true, min: 1, max: 1e9, help: The health that each repair restores.}
    every: {min: 0.05, max: 3600, help: The seconds between repairs.}
  rules:
    - when: timer
      every: every
      clock: battle
      phase: after_attacks
      do: [{repair: {amount: amount}}]

# Units that need each other. A radius of 1.5 reaches the 8 tiles around a unit.

punish:
  name: {en: Punish, ko: 약점 공략}
  help: Deals more damage to enemies that have a buff, which other units give.
  text:
    en: "Deals {bonus:.0%} more damage to an enemy that is {status}."
    ko: "{status} 상태인 적에게 피해를 {bonus:.0%} 더 줍니다."
  params:
    status: {table: buffs, help: The buff that the enemy must have.}
    bonus: {above: 0, max: 100, help: "The increase as a share, so 0.2 is 20% more."}
  modifiers: [{stat: damage, times: 1 + bonus, if: "stacks(target, status) > 0"}]

big_game:
  name: {en: Big game, ko: 큰 사냥감}
  text:
    en: "Deals {bonus:.0%} more damage to elites and bosses."
    ko: "정예와 보스에게 피해를 {bonus:.0%} 더 줍니다."
  params: {bonus: 0.5}
  modifiers: [{stat: damage, times: 1 + bonus, if: target.elite or target.boss}]

spotter:
  name: {en: Spotter, ko: 망보기}
  text:
    en: "Its neighbours reach {tiles} tiles further. Only one spotter counts."
    ko: "이웃의 사거리가 {tiles}칸 늘어납니다. 여럿이어도 하나만 적용됩니다."
  params: {tiles: 0.5}
  modifiers:
    - {stat: range, plus: tiles, group: spotter, to: {side: units, radius: 1.5, if: other != self}}

whetstone:
  name: {en: Whetstone, ko: 숫돌}
  text:
    en: "Its physical neighbours deal {bonus:.0%} more damage. Only one whetstone counts."
    ko: "물리 공격을 하는 이웃의 공격력이 {bonus:.0%} 늘어납니다. 여럿이어도 하나만 적용됩니다."
  params: {bonus: 0.15}
  modifiers:
    - stat: damage
      times: 1 + bonus
      group: whetstone
      to: {side: units, radius: 1.5, if: other != self and other.damage_type == 'physical'}

shield_wall:
  name: {en: Shield wall, ko: 방진}
  text:
    en: "Deals {bonus:.0%} more damage for each neighbour."
    ko: "이웃 하나마다 공격력이 {bonus:.0%} 늘어납니다."
  params: {bonus: 0.15}
  modifiers: [{stat: damage, times: "1 + bonus * units_near(self, 1.5)"}]

hermit:
  name: {en: Hermit, ko: 은둔}
  text:
    en: "Deals {bonus:.0%} more damage with at most {company} neighbours."
    ko: "이웃이 {company}명 이하이면 공격력이 {bonus:.0%} 늘어납니다."
  params: {bonus: 0.5, company: 2}
  modifiers: [{stat: damage, times: 1 + bonus, if: "units_near(self, 1.5) <= company"}]

# Legendaries

volley_order:
  name: {en: Volley!, ko: 일제 사격}
  text:
    en: "With one of its attacks in {attacks}, its neighbours all attack again at once."
    ko: "{attacks}번 공격할 때마다 이웃이 모두 곧바로 다시 공격합니다."
  params: {attacks: 4}
  rules:
    - when: attack
      nth: attacks
      do:
        - reload: {to: {side: units, radius: 1.5, if: other != self}}
        - show: {picture: sprites/effects/ring.png, radius: 1.5, to: self}

fire_eater:
  name: {en: Fire eater, ko: 불 먹기}
  text:
    en: "Each attack on a burning enemy adds {bonus:.0%} damage for {seconds} s, up to 8 times."
    ko: "불타는 적을 공격할 때마다 {seconds}초 동안 공격력이 {bonus:.0%}씩, 최대 8번 늘어납니다."
  params: {bonus: 0.08, seconds: 12}
  rules:
    - when: attack
      if: stacks(target, 'burning') > 0
      do:
        - buff: {id: fed_on_fire, to: self, strength: bonus, seconds: seconds}
        - show: {picture: sprites/effects/flame.png, radius: 0.4, to: self}

thunderclap:
  name: {en: Thunderclap, ko: 벼락}
  text:
    en: "Its hits charge enemies. The third charge bursts for {share:.0%} of this unit's damage within {radius} tiles."
    ko: "맞은 적에게 전기가 쌓입니다. 세 번 쌓이면 터져서 {radius}칸 안에 공격력의 {share:.0%}만큼 피해를 줍니다."
  params: {share: 0.8, radius: 1}
  rules:
    - when: impact
      do: [{buff: {id: charged, seconds: 5, to: struck}}]
    - when: hit
      if: stacks(target, 'charged') >= 3
      do:
        - unbuff: {id: charged}
        - show: {picture: sprites/effects/thunderbolt.png, sound: sounds/zap.wav, radius: radius * 1.3}
        - damage: {amount: self.damage * share, to: {side: enemies, around: target, radius: radius}}

ram:
  name: {en: Ram, ko: 충파}
  text:
    en: "One shot in {shots} knocks all that it strikes back {tiles} tiles, less their tenacity. They then stand firm for 6 s."
    ko: "{shots}발에 한 발은 맞은 적을 모두 {tiles}칸 밀쳐 냅니다. 강인한 적은 덜 밀리고, 밀린 적은 6초 동안 버팁니다."
  params: {shots: 3, tiles: 1.2}
  rules:
    - when: impact
      nth: shots
      to: struck
      do:
        - show: {picture: sprites/effects/dust.png, radius: 0.7, if: "stacks(other, 'standing_firm') == 0"}
        - push: {tiles: tiles * (1 - other.tenacity), if: "stacks(other, 'standing_firm') == 0"}
        - buff: {id: standing_firm, seconds: 6, if: "stacks(other, 'standing_firm') == 0"}

rice_cakes:
  name: {en: Rice cakes, ko: 달떡}
  text:
    en: "At each wave, its neighbours gain {bonus:.0%} damage for good, up to 8 times."
    ko: "웨이브마다 이웃의 공격력이 {bonus:.0%}씩 영구히 늘어납니다. 최대 8번입니다."
  params: {bonus: 0.05}
  rules:
    - when: wave
      to: {side: units, radius: 1.5, if: other != self}
      do:
        - buff: {id: well_fed, strength: bonus}
        - show: {picture: sprites/effects/sparkle.png}

# Mythics: a mechanic, and an ultimate to cast

soak:
  name: {en: Soak, ko: 비 뿌리기}
  text:
    en: "Enemies that it strikes take {bonus:.0%} more damage from everyone for {seconds} s."
    ko: "맞은 적은 {seconds}초 동안 모든 피해를 {bonus:.0%} 더 받습니다."
  params: {bonus: 0.15, seconds: 3}
  rules:
    - when: impact
      to: struck
      do: [{buff: {id: soaked, strength: bonus, seconds: seconds}}]

deluge:
  name: {en: Deluge, ko: 용오름}
  text:
    en: "Cast on a spot: enemies within {radius} tiles take {times} times this unit's damage, and are washed back {tiles} tiles. Ready again after {cooldown} s."
    ko: "지점에 시전: {radius}칸 안의 적이 공격력의 {times}배 피해를 받고 {tiles}칸 밀려납니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  icon: sprites/icons/deluge.png
  params: {times: 4, tiles: 3, radius: 2.2, cooldown: 40}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/waterspout.png, sound: sounds/torrent.wav, radius: radius, to: target}
        - damage: {amount: self.damage * times}
        - push: {tiles: tiles}

stalk:
  name: {en: Stalk, ko: 추적}
  text:
    en: "Each attack in a row on the same enemy adds {bonus:.0%} damage, up to 8 times."
    ko: "같은 적을 연달아 공격할 때마다 공격력이 {bonus:.0%}씩, 최대 8번 늘어납니다."
  params: {bonus: 0.06}
  rules:
    - when: attack
      to: self
      do:
        - unbuff: {id: stalking, if: "counter(self, 'prey') != target.serial"}
        - set: {name: prey, value: target.serial}
        - buff: {id: stalking, strength: bonus, seconds: 3}

pounce:
  name: {en: Pounce, ko: 덮치기}
  text:
    en: "Cast on an enemy anywhere: it takes {times} times this unit's damage, and {bonus:.0%} more from everyone for {seconds} s. Ready again after {cooldown} s."
    ko: "어디든 적에게 시전: 공격력의 {times}배 피해를 주고, {seconds}초 동안 모든 피해를 {bonus:.0%} 더 받게 합니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  icon: sprites/icons/pounce.png
  params: {times: 16, bonus: 0.3, seconds: 8, cooldown: 40}
  rules:
    - when: cast
      aim: enemy
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/maul.png, sound: sounds/roar.wav, radius: 2}
        - buff: {id: mauled, strength: bonus, seconds: seconds}
        - damage: {amount: self.damage * times}

rebirth:
  name: {en: Rebirth, ko: 부활}
  text:
    en: "Once, when the wall is down to {below:.0%}, it repairs {share:.0%} of the wall."
    ko: "성벽이 {below:.0%} 이하로 떨어지면 단 한 번, 성벽의 {share:.0%}를 되살립니다."
  params: {below: 0.35, share: 0.4}
  rules:
    - when: wall_hit
      once: true
      if: wall > 0 and wall <= max_wall * below
      do:
        - repair: {amount: max_wall * share}
        - show: {picture: sprites/effects/firebird.png, sound: sounds/firestorm.wav, radius: 2.5}

sunfall:
  name: {en: Sunfall, ko: 낙일}
  text:
    en: "Cast on a spot: it burns for {seconds} s. Each second, enemies within {radius} tiles take {times} times this unit's damage. Ready again after {cooldown} s."
    ko: "지점에 시전: {seconds}초 동안 불타며, {radius}칸 안의 적이 초마다 공격력의 {times}배 피해를 받습니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  icon: sprites/icons/sunfall.png
  params: {times: 1.6, seconds: 6, radius: 2.2, cooldown: 40}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/sunburst.png, sound: sounds/firestorm.wav, radius: radius}
        - show: {picture: sprites/effects/flame.png, radius: radius, seconds: seconds}
        - after:
            seconds: 0.5
            times: seconds * 2
            do:
              - damage: {amount: self.damage * times / 2, to: {side: enemies, around: here, radius: radius}}

# Enemies

heal:
  name: {en: Heal, ko: 치유}
  help: Heals the other enemies within `radius`, except bosses.
  text_key: defense.ability.heal
  params:
    share: {min: 0, max: 1, help: The share of each enemy's full health that a heal restores.}
    radius: {above: 0, max: 100, help: "The radius of the heal, in tiles."}
    every: {min: 0.05, max: 3600, help: The seconds between heals.}
  rules:
    - when: timer
      every: every
      to: {side: enemies, radius: radius, if: other.wounded and not other.boss and other != self}
      do:
        - heal: {share: share}
        - show: {picture: sprites/effects/heal.png, sound: sounds/enemy_heal.wav}

regenerate:
  name: {en: Regenerate, ko: 재생}
  help: Heals its holder.
  text_key: defense.ability.regenerate
  params:
    share: {min: 0, max: 1, help: The share of its full health that a heal restores.}
    every: {min: 0.05, max: 3600, help: The seconds between heals.}
  rules:
    - when: timer
      every: every
      do: [{heal: {share: share}}]

split:
  name: {en: Split, ko: 분열}
  help: Leaves other enemies where it dies.
  text_key: defense.ability.split
  params:
    enemy: {table: enemies, help: The enemy that it splits into.}
    count: {whole: true, min: 1, max: 50, help: How many enemies it splits into.}
  rules:
    - when: death
      do: [{spawn: {enemy: enemy, count: count, paid: self.bounty > 0}}]

summon:
  name: {en: Summon, ko: 소환}
  help: Calls other enemies, which pay no bounty.
  text_key: defense.ability.summon
  params:
    enemy: {table: enemies, help: "The enemy that it summons, which pays no bounty."}
    count: {whole: true, min: 1, max: 50, help: How many enemies it summons at a time.}
    every: {min: 0.05, max: 3600, help: The seconds between summons.}
  rules:
    - when: timer
      every: every
      do:
        - spawn: {enemy: enemy, count: count}
        - show: {picture: sprites/effects/poof.png, sound: sounds/summon.wav}

harden:
  name: {en: Harden, ko: 경화}
  help: Gains armour as time passes.
  text_key: defense.ability.harden
  params:
    amount: {min: 0, max: 1, help: The armour that it gains each time.}
    limit: {min: 0, max: 1, help: The maximum armour that it reaches.}
    every: {min: 0.05, max: 3600, help: The seconds between gains.}
  rules:
    - when: timer
      every: every
      if: base(self, 'armour') < limit and not has_ability(self, 'shift')
      do:
        - buff: {id: hardened, strength: "min(limit, base(self, 'armour') + amount)"}
        - show: {picture: sprites/effects/spark.png, sound: sounds/harden.wav}

shift:
  name: {en: Shift, ko: 태세 전환}
  help: Blocks physical damage and magic damage by turns.
  text_key: defense.ability.shift
  params:
    strength: {min: 0, max: 1, help: The share of the damage that it blocks.}
    every: {min: 0.05, max: 3600, help: The seconds between changes.}
  modifiers:
    - {stat: armour, base: strength}
    - {stat: ward, base: 0}
  rules:
    - when: timer
      every: every
      do:
        - buff: {id: shifted, if: "stacks(self, 'shifted') == 0", strength: strength, seconds: every}
        - show: {picture: sprites/effects/ring.png, sound: sounds/ability.wav}

charm:
  name: {en: Charm, ko: 홀리기}
  help: Stops the units within `radius` from attacking, until they are moved or the time is up.
  text_key: defense.ability.charm
  params:
    units: {whole: true, min: 1, max: 50, help: "How many units it charms, highest tier first."}
    radius: {above: 0, max: 100, help: "The radius of the charm, in tiles."}
    seconds: {min: 0.05, max: 3600, help: "How long a unit stays charmed if it isn't moved."}
    every: {min: 0.05, max: 3600, help: The seconds between charms.}
  rules:
    - when: timer
      every: every
      to: {side: units, radius: radius, sort: -other.tier, limit: units}
      do:
        - unbuff: {id: charmed}   # so that the new time counts, even if it is shorter
        - buff: {id: charmed, seconds: seconds}
        - show: {picture: sprites/effects/ring.png, sound: sounds/charm.wav}

dive:
  name: {en: Dive, ko: 잠수}
  help: Can't be hit for a time, and moves at another speed.
  text_key: defense.ability.dive
  params:
    seconds: {min: 0.05, max: 3600, help: "How long a dive lasts, in seconds."}
    speed: {above: 0, max: 20, help: Multiplies its speed during a dive.}
    every: {min: 0.05, max: 3600, help: The seconds from the start of one dive to the next.}
  rules:
    - when: timer
      every: every
      phase: before_moving
      if: not self.at_wall        # or it could attack without ever being hit
      do: [{buff: {id: diving, strength: speed, seconds: seconds}}]

# The phases of bosses. A rule with `below` is marked on the boss's bar, and announced.

tantrum:
  name: {en: Tantrum, ko: 심통}
  text:
    en: "At {below:.0%} health, he and the enemies around him run {bonus:.0%} faster for {seconds} s."
    ko: "체력이 {below:.0%}가 되면 주변의 적과 함께 {seconds}초 동안 {bonus:.0%} 빨라집니다."
  params: {below: 0.5, bonus: 0.6, seconds: 6}
  rules:
    - when: hurt
      below: below
      to: {side: enemies, radius: 3}
      do: [{buff: {id: rushing, strength: bonus, seconds: seconds}}]

iron_hunger:
  name: {en: Iron hunger, ko: 쇠 먹기}
  text:
    en: "At {below:.0%} health, it eats the weapons of physical units within {radius} tiles. They are stunned for {seconds} s."
    ko: "체력이 {below:.0%}가 되면 {radius}칸 안에 있는 물리 유닛의 무기를 먹어 {seconds}초 동안 기절시킵니다."
  params: {below: 0.65, radius: 3, seconds: 5}
  rules:
    - when: hurt
      below: below
      to: {side: units, radius: radius, if: other.damage_type == 'physical'}
      do: [{buff: {id: stunned, seconds: seconds}}]

meltdown:
  name: {en: Meltdown, ko: 쇳물}
  text:
    en: "At {below:.0%} health, its armour melts, and it runs {bonus:.0%} faster."
    ko: "체력이 {below:.0%}가 되면 갑옷이 녹아내리고 {bonus:.0%} 빨라집니다."
  params: {below: 0.3, bonus: 0.7}
  rules:
    - when: hurt
      below: below
      do: [{buff: {id: molten, strength: bonus}}]

fox_doubles:
  optional: true
  name: {en: Doubles, ko: 분신술}
  text:
    en: "At {below:.0%} health, she hides for {seconds} s, and leaves {count} doubles."
    ko: "체력이 {below:.0%}가 되면 {seconds}초 동안 몸을 숨기고 분신 {count}마리를 남깁니다."
  params: {below: 0.5, count: 4, seconds: 2.5}
  rules:
    - when: hurt
      below: below
      if: self.id != 'fox_double'   # a mod's own row of that id may extend Gumiho
      do:
        - spawn: {enemy: fox_double, count: count}
        - buff: {id: veiled, seconds: seconds}
        - show: {picture: sprites/effects/poof.png, sound: sounds/summon.wav, radius: 1.5}

ascension:
  name: {en: Ascension, ko: 승천}
  text:
    en: "At {below:.0%} health, it takes to the air. It can no longer hide, but moves {bonus:.0%} faster."
    ko: "체력이 {below:.0%}가 되면 하늘로 날아오릅니다. 더는 숨지 못하지만 {bonus:.0%} 빨라집니다."
  params: {below: 0.4, bonus: 0.3}
  rules:
    - when: hurt
      below: below
      do: [{buff: {id: ascended, strength: bonus}}]

# Each verdict lasts for a part of his health and not for a time, so it can't be waited out.
iron_verdict:
  name: {en: Iron verdict, ko: 쇠의 판결}
  text:
    en: "From {below:.0%} health until his next verdict, {share:.0%} of physical damage is void."
    ko: "체력 {below:.0%}부터 다음 판결까지, 물리 피해의 {share:.0%}가 무효가 됩니다."
  params: {below: 0.7, share: 0.8}
  rules:
    - when: hurt
      below: below
      do: [{buff: {id: iron_seal, strength: share}}]

mirror_verdict:
  name: {en: Mirror verdict, ko: 거울의 판결}
  text:
    en: "From {below:.0%} health until his next verdict, {share:.0%} of magic damage is void."
    ko: "체력 {below:.0%}부터 다음 판결까지, 마법 피해의 {share:.0%}가 무효가 됩니다."
  params: {below: 0.45, share: 0.8}
  rules:
    - when: hurt
      below: below
      do:
        - unbuff: {id: iron_seal}
        - buff: {id: mirror_seal, strength: share}

last_verdict:
  name: {en: Last verdict, ko: 마지막 판결}
  text:
    en: "At {below:.0%} health, he drops his seals, and makes for the wall {bonus:.0%} faster."
    ko: "체력이 {below:.0%}가 되면 봉인을 풀고 {bonus:.0%} 더 빠르게 성벽으로 달려듭니다."
  params: {below: 0.2, bonus: 0.6}
  rules:
    - when: hurt
      below: below
      do:
        - unbuff: {id: iron_seal}
        - unbuff: {id: mirror_seal}
        - buff: {id: rushing, strength: bonus}

# The bounty monster

hoard:
  name: {en: Hoard, ko: 금은보화}
  text:
    en: "Its bounty grows by {gold} gold with each wave. If it reaches the wall, it strikes once and is gone."
    ko: "현상금이 웨이브마다 {gold}골드씩 오릅니다. 성벽에 닿으면 한 번 들이받고 달아납니다."
  params: {gold: 8}
  rules:
    - when: spawn
      do: [{buff: {id: laden, strength: gold * wave}}]
    - when: wall_hit
      do: [remove]

# Stages

wall_guard:
  name: {en: Wall guard, ko: 성벽 수비대}
  help: The wall strikes back, so that a leak hurts but ends.
  text:
    en: "An enemy loses {share:.0%} of its full health each time that it strikes the wall. An elite loses {elite:.0%}, and a boss {boss:.0%}."
    ko: "적은 성벽을 칠 때마다 최대 체력의 {share:.0%}를 잃습니다. 정예는 {elite:.0%}, 보스는 {boss:.0%}를 잃습니다."
  icon: sprites/icons/wall_guard.png
  params: {share: 0.5, elite: 0.25, boss: 0.1}
  rules:
    - when: wall_hit
      do:
        - show: {picture: sprites/effects/barrage.png, sound: sounds/sling.wav, radius: 1.2}
        - damage:
            amount: target.max_health * (boss if target.boss else elite if target.elite else share)
            type: pure

long_siege:
  optional: true
  name: {en: Long siege, ko: 지친 포위}
  help: Ends a battle in which an enemy can be held back for ever, but not killed.
  text:
    en: "An enemy that has been held off for {seconds} s gives up and leaves. It pays no bounty."
    ko: "{seconds}초 동안 버티면 적이 포기하고 물러납니다. 현상금은 없습니다."
  icon: sprites/icons/wall_guard.png
  params: {seconds: 300}
  rules:
    - when: timer
      every: 10
      to: {side: enemies, if: other.age >= seconds}
      do: [{show: {picture: sprites/effects/poof.png}}, remove]

gamble:
  name: {en: Gamble, ko: 도박}
  help: The player pays for a chance of a unit of the third or the fourth tier.
  text:
    en: "Brings an epic unit {good:.0%} of the time, a legendary {great:.0%}, and otherwise only a token. Each try costs {step} gold more."
    ko: "{good:.0%} 확률로 영웅, {great:.0%} 확률로 전설 유닛이 나오고, 아니면 선택권 한 장만 받습니다. 할 때마다 {step}골드씩 비싸집니다."
  icon: sprites/icons/gamble.png
  params:
    price: {default: 50, min: 1, help: The gold for the first try.}
    step: {default: 8, min: 0, help: How much more each further try costs.}
    good: {default: 0.35, min: 0, max: 1, help: The chance of a unit of the third tier.}
    great: {default: 0.08, min: 0, max: 1, help: The chance of a unit of the fourth tier.}
  rules:
    - when: cast
      price: price + step * counter(self, 'gambles')
      if: free_slots > 0
      do:
        - set: {name: gambles, value: "counter(self, 'gambles') + 1"}
        - one_of:
            - {weight: great, do: [{draw: {tier: 4}}]}
            - {weight: good, do: [{draw: {tier: 3}}]}
            - {weight: 1 - good - great, do: [token]}

bounty_hunt:
  optional: true
  name: {en: Bounty, ko: 현상 수배}
  help: The player calls an enemy that pays well.
  text:
    en: "Calls one {enemy}, as tough as this wave. Kill it for gold, or it strikes the wall. Ready again after {cooldown} s."
    ko: "이번 웨이브만큼 강한 {enemy:을/를} 부릅니다. 잡으면 골드를 받고, 놓치면 성벽이 상합니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  icon: sprites/icons/bounty.png
  params:
    enemy: {table: enemies, default: gold_pig}
    cooldown: 75
  rules:
    - when: cast
      cooldown: cooldown
      if: wave > 0
      do: [{spawn: {enemy: enemy, paid: true}}]

tide_breaker:
  optional: true
  name: {en: Breaker, ko: 큰 파도}
  help: The player casts a wave, which hurts enemies and washes them back along their lanes.
  text:
    en: "Enemies within {radius} tiles lose {share:.0%} of their health, and are washed back {tiles} tiles. Ready again after {cooldown} seconds."
    ko: "{radius}칸 안의 적이 남은 체력의 {share:.0%}를 잃고 {tiles}칸 밀려납니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  icon: sprites/icons/tide_breaker.png
  params:
    tiles: {default: 4, above: 0, max: 100, help: How far it washes an enemy back.}
    share: {default: 0.2, min: 0, max: 1, help: The share of its present health that an enemy loses.}
    radius: {default: 2, above: 0, max: 100, help: "The radius of the wave, in tiles."}
    cooldown: {default: 30, min: 0.05, max: 3600, help: The seconds between casts.}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/splash.png, sound: sounds/torrent.wav, radius: radius, to: target}
        - damage: {amount: other.health * share, type: pure}
        - push: {tiles: tiles}

# The player holds this one in every battle.
upgrades:
  name: {en: Upgrades, ko: 강화}
  help: Adds the damage upgrades that the player has bought.
  modifiers:
    - stat: damage
      times: 1 + upgrade_bonus * upgrades('physical')
      to: {side: units, if: other.damage_type == 'physical'}
    - stat: damage
      times: 1 + upgrade_bonus * upgrades('magic')
      to: {side: units, if: other.damage_type == 'magic'}
