# What an expedition finds. Each row is an ability that the player holds (docs/abilities.md).
# A run holds about 12, and a usual one adds 10 to 15% to an army. The strongest have a lower
# `weight`, and so are offered less often. Enemies' health grows a hundredfold in a battle, so
# damage is a share of their health or of a unit's damage.
# `mighty` is the share for elites and bosses. The player's counters last for the whole run.

# The commanders' own

horse_plaque:
  optional: true
  name: {en: Horse Plaque, ko: 마패}
  text:
    en: "Every {waves} waves, you get a token. A unit deals {bonus:.0%} more damage for each neighbour."
    ko: "{waves}웨이브마다 선택권을 한 장 받습니다. 유닛은 이웃 하나마다 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: Five horses in brass, and every village must find you men.
    ko: 놋쇠에 새긴 말 다섯 필이면 어느 고을이든 사람을 내놓습니다.
  icon: sprites/relics/horse_plaque.png
  weight: 0
  themes: [crowd]
  params: {waves: 2, bonus: 0.04}
  rules: [{when: wave, if: wave % waves == 0, do: [token]}]
  modifiers: [{stat: damage, times: "1 + bonus * units_near(other, 1.5)", to: {side: units}}]

red_seal:
  optional: true
  name: {en: Red Seal, ko: 관인}
  text:
    en: "Cast on a spot: enemies within {radius} tiles are stunned for {stun} s, less their tenacity, and marked to take {bonus:.0%} more damage for {seconds} s. Ready again after {cooldown} s."
    ko: "지점에 시전: {radius}칸 안의 적이 {stun}초 동안 기절하고(강인한 적은 더 짧게), {seconds}초 동안 표식이 찍혀 피해를 {bonus:.0%} 더 받습니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: Even a ghost stands still when it is served with papers.
    ko: 관인 찍힌 문서 앞에서는 귀신도 걸음을 멈춥니다.
  icon: sprites/relics/red_seal.png
  weight: 0
  themes: [stuns, marks]
  params: {radius: 2, stun: 3, bonus: 0.3, seconds: 8, cooldown: 35}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/ring.png, sound: sounds/hammer.wav, radius: radius, to: target}
        - buff: {id: stunned, seconds: stun * (1 - other.tenacity)}
        - buff: {id: branded, strength: bonus, seconds: seconds}

signal_kite:
  optional: true
  name: {en: Signal Kite, ko: 신호연}
  text:
    en: "Units reach {tiles} tiles further and deal {bonus:.0%} more damage. Each unit beyond {ships} takes {step:.0%} off that damage bonus."
    ko: "유닛의 사거리가 {tiles}칸, 공격력이 {bonus:.0%} 늘어납니다. 유닛이 {ships}명을 넘으면 한 명마다 이 공격력 보너스가 {step:.0%}씩 줄어듭니다."
  lore:
    en: Twelve ships are enough, if all twelve can read the sky.
    ko: 하늘의 신호만 읽을 줄 알면 배는 열두 척으로도 넉넉합니다.
  icon: sprites/relics/signal_kite.png
  weight: 0
  themes: [sales, space]
  params: {tiles: 0.3, bonus: 0.4, ships: 12, step: 0.03}
  modifiers:
    - {stat: range, plus: tiles, to: {side: units}}
    - {stat: damage, times: "1 + max(0, bonus - step * max(0, count_units() - ships))", to: {side: units}}

war_conch:
  optional: true
  name: {en: War Conch, ko: 나각}
  text:
    en: "Cast on a spot: every unit fires on it, wherever it stands, for {share:.0%} of its damage within {radius} tiles. Nothing blocks this. Ready again after {cooldown} s."
    ko: "지점에 시전: 모든 유닛이 어디에 있든 그곳에 포화를 퍼부어 {radius}칸 안에 공격력의 {share:.0%}만큼 피해를 줍니다. 이 피해는 막을 수 없습니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: One long note, and the crane folds its wings.
    ko: 길게 한 번 울리면 학이 날개를 오므립니다.
  icon: sprites/relics/war_conch.png
  weight: 0
  params: {share: 1.8, radius: 1.8, cooldown: 35}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/barrage.png, sound: sounds/broadside.wav, radius: radius}
        - each:
            to: {side: units}
            do:
              - damage: {amount: target.damage * share, type: pure, to: {side: enemies, around: here, radius: radius}}

spirit_bells:
  optional: true
  name: {en: Spirit Bells, ko: 무령}
  text:
    en: "Each enemy that dies makes your spells and relics ready {seconds} s sooner. Magic units deal {bonus:.0%} more damage, and physical ones {loss:.0%} less."
    ko: "적이 죽을 때마다 주문과 유물의 대기 시간이 {seconds}초 줄어듭니다. 마법 유닛은 공격력이 {bonus:.0%} 늘고, 물리 유닛은 {loss:.0%} 줄어듭니다."
  lore:
    en: Seven bells. Whoever has just died comes to see who is ringing.
    ko: 방울 일곱이 울면 갓 떠난 넋이 무슨 일인가 하고 돌아봅니다.
  icon: sprites/relics/spirit_bells.png
  weight: 0
  themes: [spells]
  params: {seconds: 0.5, bonus: 0.2, loss: 0.1}
  rules: [{when: death, of: enemies, do: [{recharge: {seconds: seconds, to: player}}]}]
  modifiers:
    - {stat: damage, times: "1 + bonus if other.damage_type == 'magic' else 1 - loss", to: {side: units}}

spirit_blade:
  optional: true
  name: {en: Spirit Blade, ko: 신칼}
  text:
    en: "Cast on a spot: enemies within {radius} tiles are slowed by {slow:.0%}, and burn for {share:.0%} of their full health a second (elites and bosses {mighty:.1%}), for {seconds} s. Ready again after {cooldown} s."
    ko: "지점에 시전: {radius}칸 안의 적이 {seconds}초 동안 {slow:.0%} 둔화되고, 초마다 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.1%})씩 불탑니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: It has no edge. What it cuts has no body.
    ko: 날이 서 있지 않습니다. 몸 없는 것을 베는 칼이니까요.
  icon: sprites/relics/spirit_blade.png
  weight: 0
  themes: [fire, frost]
  params: {radius: 2, slow: 0.4, share: 0.05, mighty: 0.015, seconds: 5, cooldown: 35}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/sunburst.png, sound: sounds/blade.wav, radius: radius, to: target}
        - buff: &slow {id: slowed, if: other.tenacity < 1, strength: slow * (1 - other.tenacity), seconds: seconds}
        - buff: &burn
            id: burning
            strength: &share other.max_health * (mighty if other.boss or other.elite else share)
            seconds: seconds

trade_ledger:
  optional: true
  name: {en: Trade Ledger, ko: 치부책}
  text:
    en: "Each wave pays {coins} gold more. Interest can reach {limit} gold more."
    ko: "웨이브마다 {coins}골드를 더 받습니다. 이자 한도가 {limit}골드 늘어납니다."
  lore:
    en: Every debt in eight provinces, in very small writing.
    ko: 팔도의 외상이 깨알 같은 글씨로 적혀 있습니다.
  icon: sprites/relics/trade_ledger.png
  weight: 0
  themes: [savings]
  params: {coins: 25, limit: 40}
  rules: [{when: wave, do: [{gold: {amount: coins}}]}]
  modifiers: [{stat: interest_limit, plus: limit}]

coin_string:
  optional: true
  name: {en: Coin String, ko: 엽전 꾸러미}
  text:
    en: "Cast on a spot: enemies within {radius} tiles lose {share:.0%} of their full health, and 1% more for each {coins} gold that you hold, up to {most:.0%}. Elites and bosses lose {mighty:.0%} as much. Ready again after {cooldown} s."
    ko: "지점에 시전: {radius}칸 안의 적이 최대 체력의 {share:.0%}를 잃습니다. 가진 골드 {coins}마다 1%씩 늘어 {most:.0%}까지 오릅니다. 정예와 보스는 그 {mighty:.0%}만 잃습니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: Money talks. Swung by its string, it shouts.
    ko: 돈이면 귀신도 부린다는데, 휘두르면 더 잘 듣습니다.
  icon: sprites/relics/coin_string.png
  weight: 0
  params: {radius: 2, share: 0.2, coins: 15, most: 0.7, mighty: 0.25, cooldown: 35}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/sparkle.png, sound: sounds/sell.wav, radius: radius, to: target}
        - damage:
            amount: other.max_health * min(most, share + floor(gold / coins) / 100) * (mighty if other.boss or other.elite else 1)
            type: pure

# Fire

fire_can:
  optional: true
  name: {en: Fire Can, ko: 쥐불 깡통}
  text:
    en: "When a burning enemy dies, the fire spreads to {count} others within {radius} tiles for {seconds} s. It burns for at least {share:.0%} of the dead one's full health a second."
    ko: "불타는 적이 죽으면 {radius}칸 안의 적 {count}마리에게 {seconds}초 동안 불이 옮겨붙습니다. 이 불은 초마다 죽은 적 최대 체력의 {share:.0%} 이상을 태웁니다."
  lore:
    en: Whirled at the first full moon, to burn the pests out of the fields.
    ko: 정월 대보름에 빙빙 돌려 논두렁의 해충을 태웁니다.
  icon: sprites/relics/fire_can.png
  family: flame
  rating: 1.1
  themes: [fire]
  params: {count: 3, radius: 2, seconds: 4, share: 0.06}
  rules:
    - when: death
      of: enemies
      if: stacks(target, 'burning') > 0
      to: {side: enemies, around: target, radius: radius, sort: nearest, limit: count}
      do:
        - buff: {id: burning, strength: "max(strength_of(target, 'burning'), target.max_health * share)", seconds: seconds}
        - show: {picture: sprites/effects/flame.png}

flint_stone:
  optional: true
  name: {en: Flint, ko: 부싯돌}
  text:
    en: "One physical shot in {shots} sets all that it strikes on fire, for {share:.0%} of its damage a second, for {seconds} s."
    ko: "물리 공격 {shots}번에 한 번은 맞은 적 모두에게 불을 붙여, {seconds}초 동안 초마다 그 피해의 {share:.0%}를 줍니다."
  lore:
    en: Any iron will do, and an arrowhead is iron.
    ko: 쇠붙이면 무엇이든 불이 납니다. 화살촉도 쇠붙이지요.
  icon: sprites/relics/flint_stone.png
  themes: [fire]
  params: {shots: 4, share: 0.4, seconds: 3}
  rules:
    - when: impact
      if: damage_type == 'physical'
      nth: shots
      to: struck
      do: [{buff: {id: burning, strength: amount * share, seconds: seconds}}]

bellows:
  optional: true
  name: {en: Bellows, ko: 풀무}
  text:
    en: "Each second, burning enemies also lose {share:.0%} of their full health (elites and bosses {mighty:.1%})."
    ko: "불타는 적은 초마다 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.1%})를 더 잃습니다."
  lore:
    en: It has never lit a fire, and never left one small.
    ko: 불을 붙인 적은 없어도, 작은 불을 그냥 둔 적도 없습니다.
  icon: sprites/relics/bellows.png
  family: flame
  rating: 0.8
  themes: [fire]
  params: {share: 0.04, mighty: 0.01}
  rules:
    - when: timer
      every: 1
      to: {side: enemies, if: "stacks(other, 'burning') > 0"}
      do: [&lose {damage: {amount: *share, type: pure}}]

charcoal_brazier:
  optional: true
  name: {en: Brazier, ko: 화로}
  text:
    en: "For every {count} enemies that die burning, Flame units deal {bonus:.0%} more damage for the rest of the run, up to {most:.0%}."
    ko: "적 {count}마리가 불타며 죽을 때마다 원정이 끝날 때까지 불꽃 유닛의 공격력이 {bonus:.0%}씩, 최대 {most:.0%} 늘어납니다."
  lore:
    en: Its ember came with the house, nine generations ago.
    ko: 아홉 대째 한 번도 꺼뜨린 적 없는 불씨입니다.
  icon: sprites/relics/charcoal_brazier.png
  family: flame
  rating: 0.9
  themes: [fire]
  best_when: early
  params: {count: 5, bonus: 0.03, most: 1.2}
  rules:
    - when: death
      of: enemies
      if: stacks(target, 'burning') > 0 and counter(player, 'embers') * bonus < most
      nth: count
      do: [{set: {name: embers, value: "counter(player, 'embers') + 1", to: player}}]
  modifiers:
    - stat: damage
      times: 1 + min(most, bonus * counter(player, 'embers'))
      to: {side: units, if: "has_tag(other, 'flame')"}

red_bean_bowl:
  optional: true
  name: {en: Red Bean Porridge, ko: 팥죽}
  text:
    en: "Enemies lose their ward, and take {bonus:.0%} more magic damage. One that had a ward burns for {share:.0%} of its full health a second (elites and bosses {mighty:.0%}) for {seconds} s."
    ko: "적이 결계를 잃고 마법 피해를 {bonus:.0%} 더 받습니다. 결계가 있던 적은 {seconds}초 동안 초마다 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.0%})씩 불탑니다."
  lore:
    en: Splashed on the gate at midwinter. Ghosts can't bear the colour.
    ko: 동짓날 대문에 뿌립니다. 귀신은 붉은빛을 못 견딥니다.
  icon: sprites/relics/red_bean_bowl.png
  rating: 1.3
  weight: 6
  themes: [fire]
  params: {bonus: 0.1, share: 0.03, mighty: 0.01, seconds: 10}
  rules:
    - when: spawn
      of: enemies
      do:
        - buff: {<<: *burn, if: other.ward > 0}
        - buff: {id: ward_broken, strength: other.ward + bonus}

small_gong:
  optional: true
  name: {en: Small Gong, ko: 꽹과리}
  text:
    en: "For every {count} enemies that die, all units are roused to attack {haste:.0%} faster for {seconds} s."
    ko: "적이 {count}마리 죽을 때마다 모든 유닛이 신명이 나서 {seconds}초 동안 {haste:.0%} 빠르게 공격합니다."
  lore:
    en: The smallest thing in the band, and the one that all the others obey.
    ko: 풍물패에서 가장 작지만 모두가 이 소리를 따릅니다.
  icon: sprites/relics/small_gong.png
  weight: 8
  params: {count: 8, haste: 0.4, seconds: 5}
  rules:
    - when: death
      of: enemies
      nth: count
      do: [&rouse {buff: {id: roused, strength: haste, seconds: seconds, to: {side: units}}}]

# Frost, wind and stars

ice_block:
  optional: true
  name: {en: Ice-house Block, ko: 석빙고 얼음}
  text:
    en: "A slowed enemy shatters when it dies. Others within {radius} tiles take {share:.0%} of its full health as damage, and are slowed by {slow:.0%} for {seconds} s."
    ko: "둔화된 적은 죽을 때 산산이 부서집니다. {radius}칸 안의 적이 그 최대 체력의 {share:.0%}만큼 피해를 받고 {seconds}초 동안 {slow:.0%} 둔화됩니다."
  lore:
    en: Cut from the river in January, and still sulking in August.
    ko: 섣달 강에서 떠 온 얼음이 삼복에도 녹을 줄 모릅니다.
  icon: sprites/relics/ice_block.png
  family: sky
  rating: 1.3
  weight: 6
  themes: [frost]
  params: {radius: 1.4, share: 0.12, slow: 0.25, seconds: 2}
  rules:
    - when: death
      of: enemies
      if: stacks(target, 'slowed') > 0
      to: {side: enemies, around: target, radius: radius}
      do:
        - show: {picture: sprites/effects/frost.png, radius: radius, to: target}
        - buff: *slow
        - damage: {amount: target.max_health * share, type: pure}

wind_chime:
  optional: true
  name: {en: Wind Chime, ko: 풍경}
  text:
    en: "Every {every} s, all slowed enemies freeze: they lose {share:.0%} of their full health (elites and bosses {mighty:.0%}), and are stunned for {seconds} s, less their tenacity."
    ko: "{every}초마다 둔화된 적이 모두 얼어붙어 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.0%})를 잃고 {seconds}초 동안 기절합니다. 강인한 적은 더 짧습니다."
  lore:
    en: One clear note under the eaves, and the whole valley holds its breath.
    ko: 처마 끝에서 뎅그렁 울리면 온 골짜기가 숨을 죽입니다.
  icon: sprites/relics/wind_chime.png
  family: sky
  rating: 1.1
  weight: 5
  themes: [frost, stuns]
  params: {every: 6, seconds: 1.5, share: 0.06, mighty: 0.02}
  rules:
    - when: timer
      every: every
      to: {side: enemies, if: "stacks(other, 'slowed') > 0"}
      do:
        - buff: {id: stunned, seconds: seconds * (1 - other.tenacity)}
        - show: {picture: sprites/effects/frost.png}
        - *lose

folding_fan:
  optional: true
  name: {en: Folding Fan, ko: 합죽선}
  text:
    en: "Every {every} s, the {count} enemies nearest to the wall are blown back {tiles} tiles, less their tenacity. Slowed ones go twice as far."
    ko: "{every}초마다 성벽에 가장 가까운 적 {count}마리를 {tiles}칸 날려 보냅니다. 강인한 적은 덜, 둔화된 적은 두 배로 밀려납니다."
  lore:
    en: A gift at the start of summer, with a north wind folded inside.
    ko: 단오에 받은 부채인데, 살마다 삭풍이 접혀 있습니다.
  icon: sprites/relics/folding_fan.png
  family: sky
  rating: 0.9
  themes: [frost]
  params: {every: 10, count: 8, tiles: 1.5}
  rules:
    - when: timer
      every: every
      to: {side: enemies, sort: first, limit: count}
      do:
        - show: {picture: sprites/effects/dust.png}
        - push: {tiles: "tiles * (1 - other.tenacity) * (2 if stacks(other, 'slowed') > 0 else 1)"}

rain_gauge:
  optional: true
  name: {en: Rain Gauge, ko: 측우기}
  text:
    en: "Every {waves} waves, it rains. That wave's enemies enter soaked, to take {bonus:.0%} more damage, and slowed by {slow:.0%} for {seconds} s."
    ko: "{waves}웨이브마다 비가 옵니다. 그 웨이브의 적은 흠뻑 젖어 피해를 {bonus:.0%} 더 받고, {seconds}초 동안 {slow:.0%} 둔화됩니다."
  lore:
    en: The clouds know that they are being measured, and do their best.
    ko: 재고 있는 줄 알면 구름도 더 열심히 뿌립니다.
  icon: sprites/relics/rain_gauge.png
  rating: 1.3
  weight: 5
  themes: [frost]
  params: {waves: 2, bonus: 0.2, slow: 0.15, seconds: 20}
  rules:
    - when: spawn
      of: enemies
      if: wave % waves == 0
      do:
        - buff: {id: soaked, strength: bonus}
        - buff: *slow

star_chart:
  optional: true
  name: {en: Star Chart, ko: 천문도}
  text:
    en: "Every {every} s, each Sky unit drops a star on the enemy with the most health, anywhere, for {times} times its damage, as magic."
    ko: "{every}초마다 하늘 유닛이 저마다 별을 불러, 어디에 있든 체력이 가장 많은 적에게 공격력의 {times}배만큼 마법 피해를 줍니다."
  lore:
    en: 1,467 stars cut in stone. Nobody will miss a few.
    ko: 돌에 새긴 별이 1,467개. 몇 개쯤 떨어져도 티가 안 납니다.
  icon: sprites/relics/star_chart.png
  family: sky
  rating: 1.4
  weight: 6
  params: {every: 5, times: 2.5}
  rules:
    - when: timer
      every: every
      if: count_enemies() > 0 and count_units('sky') > 0
      do:
        - show: {picture: sprites/effects/sparkle.png, radius: 0.9, to: &strongest {side: enemies, sort: strong, limit: 1}}
        - each:
            to: {side: units, if: "has_tag(other, 'sky')"}
            do: [{damage: {amount: target.damage * times, type: magic, to: *strongest}}]

# Soldiers and craftsmen

horn_bow:
  optional: true
  name: {en: Horn Bow, ko: 각궁}
  text:
    en: "Garrison units reach {tiles} tiles further, and their shots pierce: others on the line take {share:.0%} of the damage."
    ko: "관군 유닛의 사거리가 {tiles}칸 늘고 공격이 관통합니다. 일직선 위의 다른 적도 피해의 {share:.0%}를 받습니다."
  lore:
    en: Horn, sinew and a year of drying. Unstrung, it curls up the wrong way.
    ko: 뿔과 힘줄을 붙여 한 해를 말렸습니다. 시위를 풀면 거꾸로 말립니다.
  icon: sprites/relics/horn_bow.png
  family: garrison
  rating: 1.1
  weight: 7
  params: {tiles: 0.6, share: 0.6}
  rules: [{when: impact, if: "has_tag(source, 'garrison')", do: [{pierce: {width: 0.8, share: share}}]}]
  modifiers: [{stat: range, plus: tiles, to: &garrison {side: units, if: "has_tag(other, 'garrison')"}}]

whistling_arrow:
  optional: true
  name: {en: Whistling Arrow, ko: 효시}
  text:
    en: "An elite or a boss enters marked, to take {bonus:.0%} more damage. Garrison units are then roused to attack {haste:.0%} faster for {seconds} s."
    ko: "정예와 보스는 표식이 찍힌 채 나타나 피해를 {bonus:.0%} 더 받습니다. 그때 관군 유닛은 신명이 나서 {seconds}초 동안 {haste:.0%} 빠르게 공격합니다."
  lore:
    en: It kills nobody. It only tells ten thousand others where to go.
    ko: 제 손으로는 아무도 해치지 않습니다. 만 대의 화살에 길을 알릴 뿐입니다.
  icon: sprites/relics/whistling_arrow.png
  family: garrison
  rating: 1.1
  weight: 7
  themes: [marks]
  params: {bonus: 0.3, haste: 0.3, seconds: 20}
  rules:
    - when: spawn
      of: enemies
      if: target.boss or target.elite
      do:
        - buff: {id: branded, strength: bonus}
        - buff: {id: roused, strength: haste, seconds: seconds, to: *garrison}

warning_drum:
  optional: true
  name: {en: Self-beating Drum, ko: 자명고}
  text:
    en: "When an enemy is within {radius} tiles of the gate, all units are roused to attack {haste:.0%} faster for {seconds} s. Ready again after {cooldown} s."
    ko: "적이 성문에서 {radius}칸 안에 들어오면 모든 유닛이 신명이 나서 {seconds}초 동안 {haste:.0%} 빠르게 공격합니다. {cooldown}초 뒤에 다시 울립니다."
  lore:
    en: It sounds by itself when an enemy comes. Keep it away from princesses.
    ko: 적이 오면 저절로 웁니다. 공주의 손이 닿지 않는 곳에 두세요.
  icon: sprites/relics/warning_drum.png
  rating: 0.8
  params: {radius: 5, haste: 0.6, seconds: 7, cooldown: 25}
  rules:
    - when: timer
      every: 0.5
      cooldown: cooldown
      if: enemies_near(player, radius) > 0
      do:
        - show: {picture: sprites/effects/ring.png, sound: sounds/drum.wav, radius: 1.5}
        - *rouse

thunder_bomb:
  optional: true
  name: {en: Thunder Bomb, ko: 비격진천뢰}
  text:
    en: "One Workshop shot in {shots} leaves a bomb. After {seconds} s it bursts, for {times} times the shot's damage within {radius} tiles."
    ko: "공방 유닛의 공격 {shots}번에 한 번은 폭탄을 남깁니다. {seconds}초 뒤에 터져 {radius}칸 안에 그 피해의 {times}배를 줍니다."
  lore:
    en: It lies quite still, until a crowd has gathered to look.
    ko: 구경꾼이 모여들 때까지는 얌전히 굴러다닙니다.
  icon: sprites/relics/thunder_bomb.png
  family: workshop
  rating: 0.9
  params: {shots: 6, seconds: 1, times: 2, radius: 1.6}
  rules:
    - when: impact
      if: has_tag(source, 'workshop')
      nth: shots
      do:
        - show: {picture: sprites/effects/cannonball.png, radius: 0.3, seconds: seconds, to: here}
        - after:
            seconds: seconds
            do:
              - show: {picture: sprites/effects/blast.png, sound: sounds/cannon.wav, radius: radius, to: here}
              - damage: {amount: amount * times, to: {side: enemies, around: here, radius: radius}}

ink_line:
  optional: true
  name: {en: Ink Line, ko: 먹통}
  text:
    en: "Upgrades cost {saving:.0%} less. Each one gives every Workshop unit {count} blessings, of {bonus:.0%} damage each."
    ko: "강화 가격이 {saving:.0%} 싸집니다. 강화할 때마다 모든 공방 유닛이 복을 {count}개 받습니다. 복 하나에 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: Snap the string once, and no timber is wasted.
    ko: 먹줄 한 번 바로 튕기면 버릴 나무가 없습니다.
  icon: sprites/relics/ink_line.png
  family: workshop
  rating: 0.8
  themes: [blessings]
  best_when: early
  params: {saving: 0.25, count: 2, bonus: 0.02}
  rules:
    - when: upgrade
      to: {side: units, if: "has_tag(other, 'workshop')"}
      do: [&bless {buff: {id: blessed, stacks: count, strength: bonus}}]
  modifiers: [{stat: upgrade_price, times: 1 - saving}]

hourglass_drum:
  optional: true
  name: {en: Hourglass Drum, ko: 장구}
  text:
    en: "Physical upgrades also count for magic units, and magic upgrades for physical ones, at {share:.0%} strength."
    ko: "물리 강화는 마법 유닛에게, 마법 강화는 물리 유닛에게도 {share:.0%}만큼 적용됩니다."
  lore:
    en: Strike one head, and the other hums.
    ko: 궁편을 치면 채편도 따라 웁니다.
  icon: sprites/relics/hourglass_drum.png
  rating: 0.8
  params: {share: 1}
  modifiers:
    - stat: damage
      times: 1 + share * upgrade_bonus * upgrades('magic') / (1 + upgrade_bonus * upgrades('physical'))
      to: &physical {side: units, if: other.damage_type == 'physical'}
    - stat: damage
      times: 1 + share * upgrade_bonus * upgrades('physical') / (1 + upgrade_bonus * upgrades('magic'))
      to: &magic {side: units, if: other.damage_type == 'magic'}

sundial:
  optional: true
  name: {en: Sundial, ko: 앙부일구}
  text:
    en: "Odd waves are day: physical units deal {bonus:.0%} more damage. Even waves are night: magic units do."
    ko: "홀수 웨이브는 낮이라 물리 유닛의, 짝수 웨이브는 밤이라 마법 유닛의 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: A bowl that holds the whole sky, and never spills an hour.
    ko: 하늘을 통째로 담고도 한 시각도 흘리지 않는 솥입니다.
  icon: sprites/relics/sundial.png
  rating: 0.9
  params: {bonus: 0.26}
  rules:
    - {when: spawn, do: &hour [{set: {name: hour, value: 2 - wave % 2}}]}
    - {when: wave, do: *hour}
  modifiers:
    - {stat: damage, times: 1 + bonus, if: "counter(player, 'hour') == 1", to: *physical}
    - {stat: damage, times: 1 + bonus, if: "counter(player, 'hour') == 2", to: *magic}

# Marks, stuns and finishing blows

paper_charm:
  optional: true
  name: {en: Paper Charm, ko: 부적}
  text:
    en: "One enemy in {count} enters marked, to take {bonus:.0%} more damage. When any marked enemy dies, the nearest unmarked one within {radius} tiles is marked."
    ko: "적 {count}마리에 하나는 표식이 찍힌 채 나타나 피해를 {bonus:.0%} 더 받습니다. 표식이 찍힌 적이 죽으면 {radius}칸 안의 가장 가까운 적에게 표식이 옮겨 갑니다."
  lore:
    en: Red ink on yellow paper. It is very hard to peel off.
    ko: 누런 종이에 붉은 글씨. 한번 붙으면 좀처럼 안 떨어집니다.
  icon: sprites/relics/paper_charm.png
  themes: [marks]
  params: {count: 4, bonus: 0.35, radius: 2}
  rules:
    - {when: spawn, of: enemies, nth: count, do: [&mark {buff: {id: branded, strength: bonus}}]}
    - when: death
      of: enemies
      if: stacks(target, 'branded') > 0
      to: {side: enemies, around: target, radius: radius, if: "stacks(other, 'branded') == 0", sort: nearest, limit: 1}
      do: [*mark]

wooden_fish:
  optional: true
  name: {en: Wooden Fish, ko: 목어}
  text:
    en: "Your units can't be stunned or charmed. Each second, stunned enemies lose {share:.0%} of their full health (elites and bosses {mighty:.0%})."
    ko: "유닛이 기절하거나 홀리지 않습니다. 기절한 적은 초마다 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.0%})를 잃습니다."
  lore:
    en: A fish never shuts its eyes, and has no patience with those who do.
    ko: 물고기는 눈을 감지 않습니다. 조는 꼴도 못 봅니다.
  icon: sprites/relics/wooden_fish.png
  family: wanderers
  rating: 1.1
  weight: 8
  themes: [stuns]
  params: {share: 0.1, mighty: 0.025}
  rules: [{when: timer, every: 1, to: {side: enemies, if: other.stunned}, do: [*lose]}]
  modifiers: [{stat: stunned, times: 0, to: {side: units}}]

prayer_beads:
  optional: true
  name: {en: Prayer Beads, ko: 염주}
  text:
    en: "Every {count} attacks of your army, all enemies lose {share:.0%} of their full health (elites and bosses {mighty:.1%})."
    ko: "아군이 {count}번 공격할 때마다 모든 적이 최대 체력의 {share:.0%}(정예와 보스는 {mighty:.1%})를 잃습니다."
  lore:
    en: One bead for each worldly trouble. Then you start again.
    ko: 번뇌 하나에 한 알씩. 다 돌리면 처음부터 다시 돌립니다.
  icon: sprites/relics/prayer_beads.png
  rating: 0.9
  params: {count: 108, share: 0.1, mighty: 0.02}
  rules:
    - when: attack
      nth: count
      to: {side: enemies}
      do: [{show: {picture: sprites/effects/ring.png}}, *lose]

moon_jar:
  optional: true
  name: {en: Moon Jar, ko: 달항아리}
  text:
    en: "A physical or magic blow that kills an enemy spills over: up to {count} others within {radius} tiles take {times} times its damage."
    ko: "적을 쓰러뜨린 물리나 마법 일격이 넘쳐흘러, {radius}칸 안의 적 {count}마리까지 그 {times}배의 피해를 받습니다."
  lore:
    en: Two halves, not quite round. It has never been too full.
    ko: 두 쪽을 이어 붙여 조금 기울었지만, 담지 못한 것이 없습니다.
  icon: sprites/relics/moon_jar.png
  rating: 1.5
  weight: 5
  params: {count: 2, radius: 2.5, times: 1.5}
  rules:
    - when: death
      of: enemies
      if: damage_type != 'pure'
      to: {side: enemies, around: target, radius: radius, sort: nearest, limit: count}
      do:
        - show: {picture: sprites/effects/splash.png}
        - damage: {amount: (amount + overkill) * times, type: pure}

dried_persimmon:
  optional: true
  name: {en: Dried Persimmon, ko: 곶감}
  text:
    en: "An elite or a boss that is down to {below:.0%} health takes fright, once, and flees {tiles} tiles back."
    ko: "정예와 보스는 체력이 {below:.0%} 이하가 되면 한 번 겁을 먹고 {tiles}칸 뒤로 달아납니다."
  lore:
    en: The child cried on at "tiger", and stopped at "persimmon". The tiger drew its own conclusions.
    ko: 호랑이 온대도 울던 아이가 곶감 소리에 뚝 그쳤습니다. 호랑이는 그길로 달아났습니다.
  icon: sprites/relics/dried_persimmon.png
  rating: 0.9
  params: {below: 0.5, tiles: 8}
  rules:
    - when: timer
      every: 1
      to:
        side: enemies
        if: (other.boss or other.elite) and other.health <= below * other.max_health and counter(other, 'fled') == 0
      do:
        - set: {name: fled, value: 1}
        - show: {picture: sprites/effects/poof.png, radius: 1}
        - push: {tiles: tiles}

# Many small units, or a few great ones

bronze_mirror:
  optional: true
  name: {en: Bronze Mirror, ko: 청동 거울}
  text:
    en: "At each wave, commons copy their strongest neighbour of a higher tier: they add {share:.0%} of its base damage to their own, and keep the best copy."
    ko: "웨이브마다 일반 유닛이 등급이 더 높은 이웃 가운데 가장 강한 이를 본떠, 그 기본 공격력의 {share:.0%}를 얻습니다. 가장 좋은 것 하나가 계속 남습니다."
  lore:
    en: A farmhand looked in, and a general looked out.
    ko: 머슴이 들여다보았더니 장군이 내다보았습니다.
  icon: sprites/relics/bronze_mirror.png
  rating: 0.7
  themes: [crowd]
  params: {share: 0.9}
  rules:
    - when: wave
      do:
        - each:
            to: {side: units, if: other.tier > 1}
            do:
              - buff:
                  id: mirroring
                  strength: round(share * base(target, 'damage'))
                  to: {side: units, around: target, radius: 1.5, if: other.tier == 1}

a_frame:
  optional: true
  name: {en: A-frame, ko: 지게}
  text:
    en: "At each wave, each common carries {count} blessings, of {bonus:.0%} damage each, to its neighbour of the highest tier."
    ko: "웨이브마다 일반 유닛이 저마다 등급이 가장 높은 이웃에게 복을 {count}개 져다 줍니다. 복 하나에 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: Every palace went up the hill on somebody's back.
    ko: 대궐도 누군가의 등에 얹혀 언덕을 올랐습니다.
  icon: sprites/relics/a_frame.png
  rating: 0.8
  themes: [blessings, crowd]
  params: {count: 2, bonus: 0.02}
  rules:
    - when: wave
      do:
        - each:
            to: {side: units, if: other.tier == 1}
            do:
              - buff:
                  id: blessed
                  stacks: count
                  strength: bonus
                  to: {side: units, around: target, radius: 1.5, if: other != target, sort: -other.tier, limit: 1}

iron_cauldron:
  optional: true
  name: {en: Iron Cauldron, ko: 가마솥}
  text:
    en: "A unit made by a recipe or a merge keeps all the blessings of its ingredients, and gains {count} more. A blessing adds {bonus:.0%} damage."
    ko: "조합이나 합치기로 만든 유닛은 재료의 복을 모두 물려받고 {count}개를 더 받습니다. 복 하나에 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: It is never washed, so each stew remembers all the others.
    ko: 불을 끈 적이 없어 국물마다 지난 국물 맛이 배어 있습니다.
  icon: sprites/relics/iron_cauldron.png
  weight: 8
  themes: [blessings]
  params: {count: 1, bonus: 0.02}
  rules:
    - when: consumed
      if: stacks(source, 'blessed') > 0
      do: [{buff: {id: blessed, stacks: "stacks(source, 'blessed')", strength: bonus}}]
    - {when: combine, do: [*bless]}

patchwork_cloth:
  optional: true
  name: {en: Patchwork Cloth, ko: 조각보}
  text:
    en: "All units deal {bonus:.0%} more damage for each different kind on the field beyond {kinds}."
    ko: "전장의 유닛이 {kinds}종류를 넘으면, 한 종류마다 모든 유닛의 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: No scrap was big enough to be of any use.
    ko: 따로 두면 하나도 쓸모없던 자투리들입니다.
  icon: sprites/relics/patchwork_cloth.png
  weight: 8
  themes: [crowd]
  params: {bonus: 0.03, kinds: 6}
  modifiers: [{stat: damage, times: "1 + bonus * max(0, count_kinds() - kinds)", to: {side: units}}]

lion_mask:
  optional: true
  name: {en: Lion Mask, ko: 사자탈}
  text:
    en: "A unit with exactly one neighbour deals {bonus:.0%} more damage."
    ko: "이웃이 딱 하나인 유닛은 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: It takes two to be a lion. Three are a cow.
    ko: 둘이 들어가야 사자입니다. 셋이 들어가면 소가 됩니다.
  icon: sprites/relics/lion_mask.png
  rating: 1.3
  weight: 5
  themes: [space]
  params: {bonus: 0.35}
  modifiers: [{stat: damage, times: 1 + bonus, to: {side: units, if: "units_near(other, 1.5) == 1"}}]

bird_pole:
  optional: true
  name: {en: Bird Pole, ko: 솟대}
  text:
    en: "A unit with no neighbour reaches {tiles} tiles further and attacks {haste:.0%} faster. All units can hit flying and hidden enemies."
    ko: "이웃이 없는 유닛은 사거리가 {tiles}칸 늘고 {haste:.0%} 빠르게 공격합니다. 모든 유닛이 나는 적과 숨은 적을 맞힙니다."
  lore:
    en: A wooden duck, alone on its pole, sees everything first.
    ko: 장대 끝에 홀로 앉은 나무 오리가 무엇이든 먼저 봅니다.
  icon: sprites/relics/bird_pole.png
  rating: 0.7
  themes: [space]
  params: {tiles: 1.5, haste: 0.6}
  modifiers:
    - {stat: range, plus: tiles, to: &alone {side: units, if: "units_near(other, 1.5) == 0"}}
    - {stat: attack_speed, times: 1 + haste, to: *alone}
    - {stat: hits_flying, plus: 1, to: {side: units}}
    - {stat: hits_hidden, plus: 1, to: {side: units}}

hand_hoe:
  optional: true
  name: {en: Hand Hoe, ko: 호미}
  text:
    en: "At each wave, each free slot yields {coins} gold, up to {most}."
    ko: "웨이브마다 빈자리 하나에서 {coins}골드씩, 최대 {most}골드를 거둡니다."
  lore:
    en: Leave a yard bare for a day, and somebody's grandmother has planted it.
    ko: 마당을 하루만 비워 두면 어느 집 할머니가 콩을 심어 놓습니다.
  icon: sprites/relics/hand_hoe.png
  rating: 1.3
  weight: 7
  themes: [sales]
  best_when: early
  params: {coins: 2, most: 36}
  rules: [{when: wave, if: free_slots > 0, do: [{gold: {amount: "min(most, coins * free_slots)"}}]}]

# Draws and sales

rice_strainer:
  optional: true
  name: {en: Lucky Strainer, ko: 복조리}
  text:
    en: "A token takes {count} fewer commons in a row."
    ko: "선택권을 받는 데 필요한 연속 일반 뽑기가 {count}번 줄어듭니다."
  lore:
    en: Hung up at New Year, to sift the luck from the grit.
    ko: 설날 새벽에 걸어 두면 돌은 거르고 복만 건집니다.
  icon: sprites/relics/rice_strainer.png
  rating: 0.7
  best_when: early
  params: {count: 3}
  modifiers: [{stat: bad_luck_draws, plus: -count}]

wedding_geese:
  optional: true
  name: {en: Wedding Geese, ko: 목기러기}
  text:
    en: "One unit in {count} that you draw brings a free partner of its tier, if there is room."
    ko: "뽑은 유닛 {count}명에 한 명은 같은 등급의 짝을 공짜로 데려옵니다. 빈자리가 있어야 합니다."
  lore:
    en: They were carved as a pair, and won't be sold apart.
    ko: 한 쌍으로 깎은 것이라 한 마리만은 팔지 않습니다.
  icon: sprites/relics/wedding_geese.png
  rating: 1.5
  weight: 5
  themes: [crowd]
  best_when: early
  params: {count: 8}
  rules: [{when: draw, if: free_slots > 0, nth: count, do: [{draw: {tier: target.tier}}]}]

silver_axe:
  optional: true
  name: {en: Silver Axe, ko: 은도끼}
  text:
    en: "Units sell for {times} times the gold. A sold common leaves each neighbour a blessing, of {bonus:.0%} damage. Each higher tier leaves one more."
    ko: "유닛이 {times}배 값에 팔립니다. 팔린 유닛은 이웃 모두에게 복을 남깁니다. 일반은 1개, 등급이 오를 때마다 1개씩 더 남깁니다. 복 하나에 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: '"Is this yours?" "No." It is surprising how well that pays.'
    ko: '"이 도끼가 네 도끼냐?" "아닙니다." 그 한마디가 이렇게 남는 장사입니다.'
  icon: sprites/relics/silver_axe.png
  price: 120
  rating: 0.6
  themes: [blessings, sales]
  params: {times: 2, bonus: 0.02}
  rules:
    - when: sell
      to: {side: units, around: target, radius: 1.5, if: other != target}
      do: [{buff: {id: blessed, stacks: target.tier, strength: bonus}}]
  modifiers: [{stat: sell_price, times: times, to: {side: units}}]

straw_doll:
  optional: true
  name: {en: Straw Doll, ko: 제웅}
  text:
    en: "A sold unit carries off bad luck: the wall mends by {points} for a common, and by {points} more for each higher tier."
    ko: "팔린 유닛이 액운을 지고 갑니다. 일반이면 성벽이 {points} 수리되고, 등급이 오를 때마다 {points}씩 더 수리됩니다."
  lore:
    en: Put a coin in its belly, leave it by the road, and don't look back.
    ko: 배 속에 엽전을 넣어 길가에 버리고, 뒤돌아보지 마세요.
  icon: sprites/relics/straw_doll.png
  price: 100
  themes: [sales]
  best_when: wounded
  params: {points: 6}
  rules: [{when: sell, if: wall < max_wall, do: [{repair: {amount: points * target.tier}}]}]

winnowing_basket:
  optional: true
  name: {en: Winnowing Basket, ko: 키}
  text:
    en: "For every {count} commons that you sell, a free rare comes."
    ko: "일반 유닛을 {count}명 팔 때마다 희귀 유닛이 공짜로 옵니다."
  lore:
    en: The chaff blows off, and the grain stays. Also worn, by children who wet the bed.
    ko: 쭉정이는 날리고 알곡만 남깁니다. 오줌 싼 아이가 쓰고 다니기도 합니다.
  icon: sprites/relics/winnowing_basket.png
  price: 100
  rating: 0.7
  themes: [sales]
  best_when: early
  params: {count: 2}
  rules:
    # The sold unit goes first, so that there is room on a full field.
    - {when: sell, if: target.tier == 1, nth: count, do: [remove, {draw: {tier: 2}}]}

swallow_seed:
  optional: true
  name: {en: Swallow's Seed, ko: 박씨}
  text:
    en: "Every {waves} waves, a gourd ripens. It holds {coins} gold, or an epic, or {great:.0%} of the time a legendary. With no free slot, it is gold."
    ko: "{waves}웨이브마다 박이 익습니다. {coins}골드나 영웅 유닛이 나오고, {great:.0%} 확률로 전설 유닛이 나옵니다. 빈자리가 없으면 골드가 나옵니다."
  lore:
    en: All that a swallow could carry, in thanks for a mended leg.
    ko: 다리를 고쳐 준 값으로 제비가 물어 온 씨앗 한 톨입니다.
  icon: sprites/relics/swallow_seed.png
  rating: 1.2
  weight: 7
  best_when: early
  params: {waves: 5, coins: 110, great: 0.1}
  rules:
    - when: wave
      if: wave % waves == 0
      do:
        - one_of:
            - {weight: (1 - great) / 2, do: [{gold: {amount: coins}}]}
            - {weight: (1 - great) / 2 if free_slots > 0 else 0, do: [{draw: {tier: 3}}]}
            - {weight: great if free_slots > 0 else 0, do: [{draw: {tier: 4}}]}

# Gold

lucky_pouch:
  optional: true
  name: {en: Lucky Pouch, ko: 복주머니}
  text:
    en: "It is weighed when a wave has paid. In that wave, units deal 1% more damage for each {coins} gold that you held, up to {most:.0%}."
    ko: "웨이브 골드를 받은 직후에 가진 골드 {coins}마다, 그 웨이브 동안 유닛의 공격력이 1%씩 최대 {most:.0%} 늘어납니다."
  lore:
    en: Luck stays in for as long as the string stays tied.
    ko: 끈을 풀지 않는 동안에는 복도 새지 않습니다.
  icon: sprites/relics/lucky_pouch.png
  rating: 0.9
  themes: [savings]
  params: {coins: 15, most: 0.6}
  rules:
    - {when: spawn, do: &weigh [{set: {name: pouch, value: floor(gold / coins)}}]}
    - {when: wave, do: *weigh}
  modifiers: [{stat: damage, times: "1 + min(most, counter(player, 'pouch') / 100)", to: {side: units}}]

kimchi_jar:
  optional: true
  name: {en: Kimchi Jar, ko: 김칫독}
  text:
    en: "Gold ripens: once a wave has paid, you gain {share:.0%} of all that you hold, up to {most}."
    ko: "골드가 익습니다. 웨이브 골드를 받은 직후에 가진 골드의 {share:.0%}를 최대 {most}골드까지 더 받습니다."
  lore:
    en: Bury it, forget it, and it will be better for that.
    ko: 땅에 묻고 잊어버릴수록 맛이 듭니다.
  icon: sprites/relics/kimchi_jar.png
  rating: 1.2
  themes: [savings]
  best_when: early
  params: {share: 0.12, most: 70}
  rules: [{when: wave, do: [{gold: {amount: "min(most, gold * share)"}}]}]

straw_shoes:
  optional: true
  name: {en: Straw Shoes, ko: 짚신}
  text:
    en: "At each wave, each Wanderer brings {coins} gold, up to {most}. A moved unit needs no rest."
    ko: "웨이브마다 나그네 유닛이 {coins}골드씩, 최대 {most}골드를 벌어 옵니다. 옮긴 유닛이 쉬지 않고 바로 공격합니다."
  lore:
    en: Ten pairs to the capital, and ten pairs back.
    ko: 한양까지 열 켤레, 돌아오는 데 또 열 켤레.
  icon: sprites/relics/straw_shoes.png
  family: wanderers
  rating: 1.2
  best_when: early
  params: {coins: 6, most: 48}
  rules:
    - when: wave
      if: count_units('wanderers') > 0
      do: [{gold: {amount: "min(most, coins * count_units('wanderers'))"}}]
  modifiers: [{stat: move_seconds, times: 0}]

# Spells and games of chance

goblin_club:
  optional: true
  name: {en: Goblin's Club, ko: 도깨비 방망이}
  text:
    en: "Cast on a spot: up to {count} enemies within {radius} tiles each drop {coins} gold, and are stunned for {seconds} s, less their tenacity. Ready again after {cooldown} s."
    ko: "지점에 시전: {radius}칸 안의 적이 {count}마리까지 {coins}골드씩 떨어뜨리고 {seconds}초 동안 기절합니다. 강인한 적은 더 짧습니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: '"Out, gold!" It doesn''t matter much what you hit.'
    ko: '"금 나와라, 뚝딱!" 무엇을 두드리든 상관없습니다.'
  icon: sprites/relics/goblin_club.png
  rating: 0.8
  themes: [stuns, spells]
  params: {count: 8, radius: 2.2, coins: 7, seconds: 2, cooldown: 40}
  rules:
    - when: cast
      aim: point
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/dust.png, sound: sounds/hammer.wav, radius: radius}
        - gold: {amount: coins, to: &clubbed {side: enemies, around: target, radius: radius, sort: nearest, limit: count}}
        - buff: {id: stunned, seconds: seconds * (1 - other.tenacity), to: *clubbed}

golden_axe:
  optional: true
  name: {en: Golden Axe, ko: 금도끼}
  text:
    en: "Cast on a common, a rare or an epic: it sinks into the pond, and a random unit of the next tier comes up. Ready again after {cooldown} s."
    ko: "일반, 희귀, 영웅 유닛에게 시전: 그 유닛이 연못에 잠기고, 한 등급 높은 무작위 유닛이 올라옵니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: Useless on trees. Very good for dropping into ponds.
    ko: 나무하는 데는 못 씁니다. 연못에 빠뜨리기에는 그만입니다.
  icon: sprites/relics/golden_axe.png
  price: 180
  rating: 1.2
  weight: 6
  themes: [spells]
  best_when: early
  params: {cooldown: 200}
  rules:
    - when: cast
      aim: unit
      cooldown: cooldown
      if: target.tier <= 3
      do:
        - show: {picture: sprites/effects/splash.png, sound: sounds/dive.wav, radius: 1}
        - remove
        - draw: {tier: target.tier + 1}

calming_flute:
  optional: true
  name: {en: Wave-calming Flute, ko: 만파식적}
  text:
    en: "Cast: every enemy is stunned for {seconds} s, whatever its tenacity, and the wall mends by {points}. Ready again after {cooldown} s."
    ko: "시전: 아무리 강인해도 모든 적이 {seconds}초 동안 기절하고, 성벽이 {points} 수리됩니다. {cooldown}초 뒤에 다시 쓸 수 있습니다."
  lore:
    en: When the king played it, armies went home and the sea lay down.
    ko: 임금이 불면 적병이 물러가고 파도가 잠들었습니다.
  icon: sprites/relics/calming_flute.png
  weight: 6
  rating: 1.2
  themes: [stuns, spells]
  params: {seconds: 5, points: 5, cooldown: 70}
  rules:
    - when: cast
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/ring.png, sound: sounds/moon.wav, radius: 1.5}
        - buff: {id: stunned, seconds: seconds, to: {side: enemies}}
        - repair: {amount: points}

yut_sticks:
  optional: true
  name: {en: Yut Sticks, ko: 윷}
  text:
    en: "Cast for {price} gold: of 16 throws, 4 bring nothing, 6 a token, 4 a rare, 1 an epic and 1 a legendary. Ready again after {cooldown} s."
    ko: "{price}골드로 시전: 열여섯 번에 도(4)는 꽝, 개(6)는 선택권, 걸(4)은 희귀, 윷(1)은 영웅, 모(1)는 전설 유닛입니다. {cooldown}초 뒤에 다시 던질 수 있습니다."
  lore:
    en: Four sticks, which have ended more friendships than any war.
    ko: 모 아니면 도. 막대 네 개에 온 집안이 뒤집힙니다.
  icon: sprites/relics/yut_sticks.png
  rating: 1.3
  weight: 6
  themes: [spells]
  best_when: early
  params: {price: 25, cooldown: 30}
  rules:
    - when: cast
      price: price
      cooldown: cooldown
      if: free_slots > 0
      do:
        - one_of:
            - {weight: 4, do: [{show: {picture: sprites/effects/poof.png, sound: sounds/refuse.wav}}]}
            - {weight: 6, do: [token]}
            - {weight: 4, do: [{draw: {tier: 2}}]}
            - {weight: 1, do: [{draw: {tier: 3}}]}
            - {weight: 1, do: [{draw: {tier: 4}}]}

spinning_top:
  optional: true
  name: {en: Spinning Top, ko: 팽이}
  text:
    en: "Each cast that costs gold, such as a gamble, makes all units attack {haste:.0%} faster for the rest of the run, up to {most:.0%}."
    ko: "도박처럼 골드가 드는 시전을 할 때마다 원정이 끝날 때까지 모든 유닛의 공격 속도가 {haste:.0%}씩, 최대 {most:.0%} 빨라집니다."
  lore:
    en: The harder it is whipped, the straighter it stands.
    ko: 맞으면 맞을수록 꼿꼿이 섭니다.
  icon: sprites/relics/spinning_top.png
  themes: [spells]
  best_when: early
  params: {haste: 0.02, most: 0.4}
  rules:
    - when: spell
      if: amount > 0 and counter(player, 'spin') * haste < most
      do: [{set: {name: spin, value: "counter(player, 'spin') + 1"}}]
  modifiers: [{stat: attack_speed, times: "1 + min(most, haste * counter(player, 'spin'))", to: {side: units}}]

lotus_lantern:
  optional: true
  name: {en: Lotus Lantern, ko: 연등}
  text:
    en: "After any cast, all units are roused to attack {haste:.0%} faster for {seconds} s."
    ko: "무엇이든 시전하면 모든 유닛이 신명이 나서 {seconds}초 동안 {haste:.0%} 빠르게 공격합니다."
  lore:
    en: The poor woman's lamp was the one that the wind couldn't put out.
    ko: 가난한 여인이 밝힌 등 하나만은 바람에도 꺼지지 않았습니다.
  icon: sprites/relics/lotus_lantern.png
  rating: 0.9
  themes: [spells]
  params: {haste: 0.35, seconds: 8}
  rules: [{when: spell, do: [*rouse]}]

water_clock:
  optional: true
  name: {en: Water Clock, ko: 자격루}
  text:
    en: "Every {every} s it strikes: all units attack at once, and every spell and relic is ready {seconds} s sooner."
    ko: "{every}초마다 종을 칩니다. 모든 유닛이 곧바로 공격하고, 모든 주문과 유물의 대기 시간이 {seconds}초 줄어듭니다."
  lore:
    en: A little wooden man strikes the hours. Lately he has been in a hurry.
    ko: 나무 인형이 때맞춰 종을 칩니다. 요즘 들어 부쩍 서두릅니다.
  icon: sprites/relics/water_clock.png
  rating: 1.4
  weight: 5
  themes: [spells]
  params: {every: 10, seconds: 4}
  rules:
    - when: timer
      every: every
      to: {side: units}
      do:
        - reload
        - recharge: {seconds: seconds}
        - recharge: {seconds: seconds, to: player}

# The wall

straw_rope:
  optional: true
  name: {en: Taboo Rope, ko: 금줄}
  text:
    en: "In a wave that starts with the wall at {share:.0%} or more, units deal {bonus:.0%} more damage."
    ko: "성벽이 {share:.0%} 이상일 때 시작한 웨이브에서는 유닛의 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: Twisted to the left, with charcoal and peppers. Nothing unclean has crossed it yet.
    ko: 왼새끼에 숯과 고추를 끼웠습니다. 부정한 것은 아직 넘은 적이 없습니다.
  icon: sprites/relics/straw_rope.png
  weight: 5
  rating: 1.1
  best_when: whole
  params: {share: 0.8, bonus: 0.2}
  rules:
    - {when: spawn, do: &taboo [{set: {name: taboo, value: 1 if wall >= share * max_wall else 0}}]}
    - {when: wave, do: *taboo}
  modifiers: [{stat: damage, times: "1 + bonus * counter(player, 'taboo')", to: {side: units}}]

seesaw_plank:
  optional: true
  name: {en: Seesaw Plank, ko: 널}
  text:
    en: "Units attack 1% faster for every {points} health that the wall lacked when the wave began."
    ko: "웨이브가 시작할 때 성벽이 잃은 체력 {points}마다, 그 웨이브 동안 유닛의 공격 속도가 1% 빨라집니다."
  lore:
    en: The lower one end goes, the further the other sees over the wall.
    ko: 한쪽이 깊이 내려앉을수록 다른 쪽은 담 너머를 멀리 봅니다.
  icon: sprites/relics/seesaw_plank.png
  rating: 1.2
  best_when: wounded
  params: {points: 1}
  rules:
    - {when: spawn, do: &tilt [{set: {name: tilt, value: floor((max_wall - wall) / points)}}]}
    - {when: wave, do: *tilt}
  modifiers: [{stat: attack_speed, times: "1 + counter(player, 'tilt') / 100", to: {side: units}}]

shuttlecock:
  optional: true
  name: {en: Shuttlecock, ko: 제기}
  text:
    en: "Each wave adds {bonus:.0%} to units' damage, up to {most:.0%}, from battle to battle. A blow on the wall drops it all."
    ko: "웨이브마다 유닛의 공격력이 {bonus:.0%}씩, 최대 {most:.0%} 늘고 다음 전투로도 이어집니다. 성벽이 한 번 맞으면 모두 사라집니다."
  lore:
    en: A coin and some paper. The only rule is that it mustn't land.
    ko: 엽전 한 닢에 한지 한 장. 땅에 떨어뜨리지만 않으면 됩니다.
  icon: sprites/relics/shuttlecock.png
  weight: 7
  rating: 0.9
  best_when: whole
  params: {bonus: 0.03, most: 0.3}
  rules:
    - when: wave
      if: counter(player, 'kicks') * bonus < most
      do: [{set: {name: kicks, value: "counter(player, 'kicks') + 1"}}]
    - {when: wall_hit, do: [{set: {name: kicks, value: 0, to: player}}]}
  modifiers: [{stat: damage, times: "1 + min(most, bonus * counter(player, 'kicks'))", to: {side: units}}]

village_totem:
  optional: true
  name: {en: Village Totem, ko: 장승}
  text:
    en: "An enemy that reaches the wall is thrown back {tiles} tiles before it can strike. Ready again after {cooldown} s."
    ko: "성벽에 닿은 적을 치기도 전에 {tiles}칸 내던집니다. {cooldown}초 뒤에 다시 내던질 수 있습니다."
  lore:
    en: Great General of All Under Heaven. His face does most of the work.
    ko: 천하대장군. 일은 얼굴이 거의 다 합니다.
  icon: sprites/relics/village_totem.png
  params: {tiles: 7, cooldown: 15}
  rules:
    - when: arrive
      of: enemies
      cooldown: cooldown
      do:
        - show: {picture: sprites/effects/dust.png, sound: sounds/roar.wav, radius: 1}
        - push: {tiles: tiles}

straw_cape:
  optional: true
  name: {en: Straw Cape, ko: 도롱이}
  text:
    en: "If the wall stands a blow, {share:.0%} of the damage runs off: it is mended at once, rounded down."
    ko: "성벽이 공격을 버텨 내면 그 피해의 {share:.0%}가 흘러내려 곧바로 수리됩니다. 소수점은 버립니다."
  lore:
    en: You still get wet, but only half as much.
    ko: 젖기는 젖습니다. 반만 젖을 뿐입니다.
  icon: sprites/relics/straw_cape.png
  rating: 0.9
  params: {share: 0.5}
  rules: [{when: wall_hit, if: wall > 0 and amount * share >= 1, do: [{repair: {amount: amount * share}}]}]

wild_ginseng:
  optional: true
  name: {en: Wild Ginseng, ko: 산삼}
  text:
    en: "Once a battle, when a blow leaves the wall at {below:.0%} or less, it mends by {points}, and all units are roused to attack {haste:.0%} faster for {seconds} s."
    ko: "전투마다 한 번, 성벽이 맞아 {below:.0%} 이하가 되면 {points} 수리되고, 모든 유닛이 신명이 나서 {seconds}초 동안 {haste:.0%} 빠르게 공격합니다."
  lore:
    en: A hundred years in the growing, and shaped like the man whom it will save.
    ko: 심봤다! 백 년을 자라 사람 꼴을 갖춘 뿌리입니다.
  icon: sprites/relics/wild_ginseng.png
  rating: 0.9
  params: {below: 0.35, points: 35, haste: 0.6, seconds: 15}
  rules:
    - when: wall_hit
      once: true
      if: wall > 0 and wall <= below * max_wall
      do:
        - repair: {amount: points}
        - show: {picture: sprites/effects/heal.png, sound: sounds/repair.wav, radius: 1.5, to: player}
        - *rouse

# Curses. What they take from the wall never brings it down.

rotten_rope:
  optional: true
  name: {en: Rotten Rope, ko: 썩은 동아줄}
  text:
    en: "Merges take one unit fewer, but each costs the wall {points} health, down to 1."
    ko: "합치기에 드는 유닛이 하나 줄지만, 합칠 때마다 성벽이 체력을 {points} 잃습니다. 1 아래로는 내려가지 않습니다."
  lore:
    en: The tiger prayed for a rope too, and got one.
    ko: 호랑이도 하늘에 빌었고, 동아줄이 내려오기는 했습니다.
  icon: sprites/relics/rotten_rope.png
  cursed: true
  rating: 0.7
  themes: [crowd]
  best_when: early
  params: {points: 2}
  rules: [{when: merge, do: [{repair: {amount: "-min(points, wall - 1)", if: wall > 1}}]}]
  modifiers: [{stat: merge_discount, plus: 1}]

magic_millstone:
  optional: true
  name: {en: Magic Millstone, ko: 맷돌}
  text:
    en: "It grinds out a free unit every {every} s, and can't be stopped. With no free slot, the wall loses {points} health instead, down to 1."
    ko: "{every}초마다 유닛을 공짜로 갈아 내며, 멈출 수 없습니다. 빈자리가 없으면 대신 성벽이 체력을 {points} 잃습니다. 1 아래로는 내려가지 않습니다."
  lore:
    en: The thief knew how to start it. That is why the sea is salt.
    ko: 도둑은 돌리는 법만 알았습니다. 바닷물이 짠 까닭입니다.
  icon: sprites/relics/magic_millstone.png
  cursed: true
  rating: 1.4
  weight: 6
  themes: [crowd]
  best_when: early
  params: {every: 26, points: 4}
  rules:
    - when: timer
      every: every
      do:
        - repair: {amount: "-min(points, wall - 1)", if: free_slots == 0 and wall > 1}
        - draw: {if: free_slots > 0}

celadon_vase:
  optional: true
  name: {en: Celadon Vase, ko: 청자}
  text:
    en: "Units deal {bonus:.0%} more damage, but blows on the wall do {times} times the harm."
    ko: "유닛의 공격력이 {bonus:.0%} 늘지만, 성벽이 받는 피해가 {times}배가 됩니다."
  lore:
    en: The green of a kingfisher's wing. Please don't breathe on it.
    ko: 물총새 깃 같은 비색입니다. 숨도 조심해서 쉬세요.
  icon: sprites/relics/celadon_vase.png
  cursed: true
  weight: 5
  rating: 1.1
  best_when: whole
  params: {bonus: 0.35, times: 2}
  modifiers:
    - {stat: damage, times: 1 + bonus, to: {side: units}}
    - {stat: wall_damage_taken, times: times}

split_gourd:
  optional: true
  name: {en: Nolbu's Gourd, ko: 놀부의 박}
  text:
    en: "Each wave brings a free rare, if there is room, but also {count} more enemies ({enemy}) that pay no bounty."
    ko: "웨이브마다 빈자리가 있으면 희귀 유닛이 공짜로 오지만, 현상금 없는 {enemy} {count}마리도 함께 쏟아져 나옵니다."
  lore:
    en: He sawed open the next one anyway.
    ko: 그 꼴을 당하고도 놀부는 다음 박을 탔습니다.
  icon: sprites/relics/split_gourd.png
  cursed: true
  rating: 0.9
  best_when: early
  params: {count: 3, enemy: {table: enemies, default: imp}}
  rules:
    - when: wave
      do:
        - draw: {tier: 2}
        - spawn: {enemy: enemy, count: count}

fox_bead:
  optional: true
  name: {en: Fox Bead, ko: 여우구슬}
  text:
    en: "At each wave, if you have over {units} units, it devours one of the lowest tier. Each meal adds {bonus:.0%} to all units' damage for the rest of the run."
    ko: "웨이브마다 유닛이 {units}명보다 많으면 등급이 가장 낮은 하나를 삼킵니다. 삼킬 때마다 원정이 끝날 때까지 모든 유닛의 공격력이 {bonus:.0%} 늘어납니다."
  lore:
    en: She passes it to you with a kiss, and takes it back a little heavier.
    ko: 입맞춤으로 건넸다가, 조금 더 무거워지면 도로 가져갑니다.
  icon: sprites/relics/fox_bead.png
  cursed: true
  rating: 0.9
  best_when: early
  params: {units: 5, bonus: 0.02}
  rules:
    - when: wave
      if: count_units() > units
      do:
        - kill: {to: {side: units, sort: other.tier, limit: 1}}
        - set: {name: meals, value: "counter(player, 'meals') + 1"}
  modifiers: [{stat: damage, times: "1 + bonus * counter(player, 'meals')", to: {side: units}}]

reapers_hat:
  optional: true
  name: {en: Reaper's Hat, ko: 저승사자의 갓}
  text:
    en: "Each second, enemies with {below:.0%} health or less are led away, all but bosses. They don't die, so no relic feeds on them, and they pay only {fare:.0%} of their bounty."
    ko: "초마다 체력이 {below:.0%} 이하인 적을 데려갑니다. 보스는 예외입니다. 죽는 것이 아니어서 유물이 반응하지 않고, 현상금도 {fare:.0%}만 받습니다."
  lore:
    en: Call a name three times, and its owner follows. The fare goes to the ferryman.
    ko: 이름을 세 번 부르면 따라옵니다. 노잣돈은 저승 몫입니다.
  icon: sprites/relics/reapers_hat.png
  cursed: true
  params: {below: 0.4, fare: 0.7}
  rules:
    - when: timer
      every: 1
      do:
        - gold:
            amount: round(other.bounty * fare)
            to: &called {side: enemies, if: other.health <= below * other.max_health and not other.boss}
        - remove: {to: *called}

goblin_cap:
  optional: true
  name: {en: Goblin's Cap, ko: 도깨비 감투}
  text:
    en: "You pick {coins} more gold from each enemy that pays a bounty, but one in {count} enters hidden for {seconds} s."
    ko: "현상금이 있는 적마다 {coins}골드를 더 훔치지만, {count}마리에 하나는 {seconds}초 동안 몸을 숨긴 채 들어옵니다."
  lore:
    en: It hides any thief. The goblins have more of them.
    ko: 쓰면 어떤 도둑도 안 보입니다. 도깨비에게는 여벌이 많습니다.
  icon: sprites/relics/goblin_cap.png
  cursed: true
  best_when: early
  params: {coins: 3, count: 5, seconds: 12}
  rules:
    - {when: death, of: enemies, if: target.bounty > 0, do: [{gold: {amount: coins, to: target}}]}
    - {when: spawn, of: enemies, nth: count, do: [{buff: {id: veiled, seconds: seconds}}]}

hahoe_mask:
  optional: true
  name: {en: Hahoe Mask, ko: 하회탈}
  text:
    en: "A drawn unit takes off its mask. {good:.0%} of the time it is one of the next tier, and {bad:.0%} of the time nobody is there."
    ko: "뽑은 유닛이 탈을 벗습니다. {good:.0%} 확률로 한 등급 높은 유닛이 나오고, {bad:.0%} 확률로 아무도 없습니다."
  lore:
    en: Look up, and it laughs. Look down, and it scowls.
    ko: 고개를 젖히면 웃고, 숙이면 성을 냅니다.
  icon: sprites/relics/hahoe_mask.png
  cursed: true
  best_when: early
  params: {good: 0.25, bad: 0.2}
  rules:
    - when: draw
      chance: good + bad
      do:
        - remove
        - draw: {tier: target.tier + 1, if: random * (good + bad) < good}

dragon_pearl:
  optional: true
  name: {en: Dragon's Pearl, ko: 여의주}
  text:
    en: "One unit of your highest tier shoots at one more enemy. All others deal {loss:.0%} less damage."
    ko: "등급이 가장 높은 유닛 하나가 적을 하나 더 노립니다. 나머지는 모두 공격력이 {loss:.0%} 줄어듭니다."
  lore:
    en: A thousand serpents wait a thousand years. There is one pearl.
    ko: 이무기 천 마리가 천 년을 기다려도 구슬은 하나뿐입니다.
  icon: sprites/relics/dragon_pearl.png
  cursed: true
  rating: 1.4
  weight: 5
  themes: [space]
  params: {loss: 0.4}
  modifiers:
    - {stat: damage, times: 1 - loss, to: {side: units}}
    - {stat: damage, times: 1 / (1 - loss), to: &chosen {side: units, sort: -other.tier, limit: 1}}
    - {stat: targets, plus: 1, to: *chosen}

winged_robe:
  optional: true
  name: {en: Winged Robe, ko: 날개옷}
  text:
    en: "Sky units deal {bonus:.0%} more damage, but every {waves} waves the one of the lowest tier flies home."
    ko: "하늘 유닛의 공격력이 {bonus:.0%} 늘지만, {waves}웨이브마다 그중 등급이 가장 낮은 하나가 하늘로 돌아갑니다."
  lore:
    en: The deer said not to show it to her until the third child.
    ko: 아이 셋을 낳기 전에는 보여 주지 말라고 사슴이 일렀건만.
  icon: sprites/relics/winged_robe.png
  cursed: true
  family: sky
  rating: 0.7
  params: {bonus: 0.9, waves: 6}
  rules:
    - when: wave
      if: wave % waves == 0
      to: {side: units, if: "has_tag(other, 'sky')", sort: other.tier, limit: 1}
      do: [remove]
  modifiers: [{stat: damage, times: 1 + bonus, to: {side: units, if: "has_tag(other, 'sky')"}}]
