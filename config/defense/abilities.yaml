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

# Stages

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
