# A value is `power` times the user's `stat` (attack by default, or magic), plus `amount`.
# Defence reduces only the damage that is based on attack.

# Shared skills

attack:
  name: {en: Attack, ko: 공격}
  text:
    en: A plain blow.
    ko: 평범한 일격.
  icon: sprites/rpg/icons/attack.png
  damage: {power: 1}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/slash.wav

magic:
  name: {en: Magic, ko: 마법}
  text:
    en: A free bolt that ignores defence.
    ko: 공짜로 쓰며 방어력을 무시한다.
  icon: sprites/rpg/icons/skill.png
  damage: {power: 1, stat: magic}
  missile: sprites/rpg/icons/light.png
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

guard:
  name: {en: Guard, ko: 막기}
  text:
    en: Take half damage this round, and regain 3 MP.
    ko: 이번 라운드에 피해를 절반만 받고 MP를 3 되찾는다.
  icon: sprites/rpg/icons/guard.png
  target: self
  mana: {amount: 3}
  status: {id: guard, rounds: 1}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/guard.wav

recover:
  name: {en: Recover, ko: 회복}
  text:
    en: Heals itself by 10, even past its full HP.
    ko: HP를 10 회복한다. 최대치를 넘을 수도 있다.
  icon: sprites/rpg/icons/heart.png
  target: self
  heal: {amount: 10, uncapped: true}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

wait:
  name: {en: Wait, ko: 대기}
  text:
    en: Does nothing.
    ko: 아무것도 하지 않는다.
  icon: sprites/rpg/icons/wait.png
  target: self
  sound: sounds/rpg/wait.wav

# Arin

ember_edge:
  name: {en: Ember Edge, ko: 불씨 베기}
  text:
    en: A heavy cut with a burning blade.
    ko: 불붙은 칼로 크게 벤다.
  icon: sprites/rpg/icons/fire.png
  mp: 4
  damage: {power: 1.6, element: fire}
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/fire.wav

nettle_dart:
  name: {en: Nettle Dart, ko: 쐐기풀 침}
  text:
    en: A scratch, and a poison that no armour stops.
    ko: 살짝 긁어 갑옷으로도 못 막는 독을 남긴다.
  icon: sprites/rpg/icons/poison.png
  mp: 3
  damage: {power: 0.6}
  status: {id: poison, rounds: 3, power: 0.55}
  missile: sprites/effects/arrow.png
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

whirlwind:
  name: {en: Whirlwind, ko: 회오리 베기}
  text:
    en: Cuts every foe.
    ko: 모든 적을 벤다.
  icon: sprites/rpg/icons/whirlwind.png
  mp: 6
  target: foes
  damage: {power: 0.95}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/whirl.wav

needle_thrust:
  name: {en: Needle Thrust, ko: 바늘 찌르기}
  text:
    en: Passes through defence and shields.
    ko: 방어력과 보호막을 꿰뚫는다.
  icon: sprites/rpg/icons/needle_thrust.png
  mp: 4
  damage: {power: 1.5, pierce: true}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/pierce.wav

daybreak:
  name: {en: Daybreak, ko: 여명}
  text:
    en: One cut, as bright as morning.
    ko: 아침처럼 눈부신 한 칼.
  icon: sprites/rpg/icons/light.png
  mp: 9
  damage: {power: 2.3, element: light}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

# Dori

mend:
  name: {en: Mend, ko: 약손}
  text:
    en: Heals one friend.
    ko: 동료 하나를 치료한다.
  icon: sprites/rpg/icons/heart.png
  mp: 4
  target: ally
  heal: {power: 2, stat: magic, amount: 8}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

frost_charm:
  name: {en: Frost Charm, ko: 서리 부적}
  text:
    en: A paper charm, cold as a well.
    ko: 우물물처럼 차가운 부적.
  icon: sprites/rpg/icons/ice.png
  mp: 4
  damage: {power: 1.6, stat: magic, element: ice}
  missile: sprites/effects/shard.png
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav

paper_ward:
  name: {en: Paper Ward, ko: 호신부}
  text:
    en: Shields one friend from the next blows.
    ko: 동료 하나에게 보호막을 씌운다.
  icon: sprites/rpg/icons/shield.png
  mp: 3
  target: ally
  status: {id: shield, rounds: 3, power: 1.8, stat: magic}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

thunder_drum:
  name: {en: Thunder Drum, ko: 천둥 북}
  text:
    en: Thunder rolls over every foe.
    ko: 모든 적 위로 천둥이 구른다.
  icon: sprites/rpg/icons/thunder.png
  mp: 7
  target: foes
  damage: {power: 1.05, stat: magic, element: thunder}
  effect: sprites/rpg/effects/thunder.png
  sound: sounds/rpg/thunder.wav

temple_bell:
  name: {en: Temple Bell, ko: 범종}
  text:
    en: Heals every friend, and lifts poison and weakness.
    ko: 모든 동료를 치료하고 독과 약화를 푼다.
  icon: sprites/rpg/icons/antidote.png
  mp: 9
  target: allies
  heal: {power: 1.2, stat: magic}
  cure: {statuses: [poison, attack_down]}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/bell.wav

lantern_song:
  name: {en: Lantern Song, ko: 초롱 노래}
  text:
    en: A ray of warm light.
    ko: 따뜻한 빛 한 줄기.
  icon: sprites/rpg/icons/light.png
  mp: 5
  damage: {power: 1.7, stat: magic, element: light}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/light.wav

# Bawi

hip_throw:
  name: {en: Hip Throw, ko: 배지기}
  text:
    en: Stuns one foe, so that its turn is lost.
    ko: 적 하나를 기절시켜 차례를 빼앗는다.
  icon: sprites/rpg/icons/stun.png
  mp: 5
  damage: {power: 1}
  status: {id: stun, rounds: 1}
  effect: sprites/rpg/effects/stun.png
  sound: sounds/rpg/stun.wav

challenge:
  name: {en: Challenge, ko: 도발}
  text:
    en: Draw the single-target attacks for two rounds, and take less from them.
    ko: 두 라운드 동안 단일 공격을 끌어모으고 피해를 덜 받는다.
  icon: sprites/rpg/icons/gauntlet.png
  mp: 2
  target: self
  status: {id: challenge, rounds: 2}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/shout.wav

war_cry:
  name: {en: War Cry, ko: 기합}
  text:
    en: Every friend hits harder.
    ko: 모든 동료의 공격이 세진다.
  icon: sprites/rpg/icons/attack_up.png
  mp: 6
  target: allies
  status: {id: attack_up, rounds: 3}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/shout.wav

earthshaker:
  name: {en: Earthshaker, ko: 지축 흔들기}
  text:
    en: Shakes every foe, and weakens their blows.
    ko: 모든 적을 뒤흔들어 공격을 약하게 한다.
  icon: sprites/rpg/icons/attack_down.png
  mp: 7
  target: foes
  damage: {power: 0.6}
  status: {id: attack_down, rounds: 2}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/quake.wav

# The heroes' choices, in pairs. They name no element, and only statuses of their own, so that a
# mod that removes another status or an element need not know of them. Their ids start with the
# hero's, to keep clear of the ids of mods.

arin_find_the_gap:
  optional: true
  name: {en: Find the Gap, ko: 빈틈 찾기}
  text:
    en: A light cut that opens one foe to everybody's blows.
    ko: 가볍게 베어 모두가 노릴 빈틈을 만든다.
  icon: sprites/rpg/icons/find_the_gap.png
  mp: 4
  damage: {power: 0.8}
  status: {id: arin_laid_open, rounds: 2}
  effect: sprites/rpg/effects/target.png
  sound: sounds/rpg/pierce.wav

arin_crescent_cut:
  optional: true
  name: {en: Crescent Cut, ko: 초승달 베기}
  text:
    en: A cut that mends the one who makes it.
    ko: 벤 만큼 제 상처가 아문다.
  icon: sprites/rpg/icons/crescent_cut.png
  mp: 4
  damage: {power: 1.4, drain: 0.6}
  effect: sprites/rpg/effects/crescent.png
  sound: sounds/rpg/drain.wav

arin_tiger_stance:
  optional: true
  name: {en: Tiger Stance, ko: 호랑이 자세}
  text:
    en: Give up a turn and your guard, for much harder blows.
    ko: 한 차례와 방어를 버리고 훨씬 세게 친다.
  icon: sprites/rpg/icons/tiger_stance.png
  mp: 3
  target: self
  status: {id: arin_tiger_blood, rounds: 4}
  effect: sprites/rpg/effects/claws.png
  sound: sounds/rpg/roar.wav

arin_pinning_cut:
  optional: true
  name: {en: Pinning Cut, ko: 옷자락 꽂기}
  text:
    en: Blunts what one foe is about to do, even a boss.
    ko: 적 하나의 이번 공격을 무디게 한다. 우두머리에게도 통한다.
  icon: sprites/rpg/icons/pinning_cut.png
  mp: 4
  damage: {power: 1}
  status: {id: arin_pinned_down, rounds: 1}
  effect: sprites/rpg/effects/target.png
  sound: sounds/rpg/slash.wav

dori_mugwort_smoke:
  optional: true
  name: {en: Mugwort Smoke, ko: 쑥 연기}
  text:
    en: A slow smoke that chokes every foe, ghosts too.
    ko: 모든 적을 서서히 괴롭히는 연기. 귀신에게도 통한다.
  icon: sprites/rpg/icons/mugwort_smoke.png
  mp: 6
  target: foes
  status: {id: dori_smoked, rounds: 4, power: 0.45, stat: magic}
  effect: sprites/rpg/effects/smoke.png
  sound: sounds/rpg/breath.wav

dori_dawn_water:
  optional: true
  name: {en: Dawn Water, ko: 정화수}
  text:
    en: A bowl from the well, which gives one friend MP in battle.
    ko: 새벽 우물물 한 그릇. 전투 중에 동료 하나의 MP를 채운다.
  icon: sprites/rpg/icons/dawn_water.png
  mp: 2
  target: ally
  mana: {power: 0.5, stat: magic, amount: 6}
  effect: sprites/rpg/effects/droplets.png
  sound: sounds/rpg/drink.wav

dori_straw_rope:
  optional: true
  name: {en: Straw Rope, ko: 금줄}
  text:
    en: Shields every friend from the next blows.
    ko: 모든 동료에게 보호막을 씌운다.
  icon: sprites/rpg/icons/straw_rope.png
  mp: 8
  target: allies
  status: {id: dori_roped_off, rounds: 2, power: 0.8, stat: magic}
  effect: sprites/rpg/effects/rope.png
  sound: sounds/rpg/shield.wav

dori_spirit_flames:
  optional: true
  name: {en: Spirit Flames, ko: 혼불}
  text:
    en: The ancestors' lights pass through every foe and every shield.
    ko: 조상님의 혼불이 보호막을 뚫고 모든 적을 지나간다.
  icon: sprites/rpg/icons/spirit_flames.png
  mp: 10
  target: foes
  damage: {power: 1.4, stat: magic, pierce: true}
  effect: sprites/rpg/effects/light.png
  sound: sounds/rpg/bell.wav

bawi_millstone:
  optional: true
  name: {en: Millstone, ko: 맷돌 돌리기}
  text:
    en: Swings one foe round, and down.
    ko: 적 하나를 빙빙 돌려 메친다.
  icon: sprites/rpg/icons/millstone.png
  mp: 5
  damage: {power: 1.9}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/heavy.wav

bawi_second_helping:
  optional: true
  name: {en: Second Helping, ko: 한 그릇 더}
  text:
    en: A bowl of rice that heals only whoever eats it.
    ko: 밥 한 그릇으로 제 몸을 추스른다.
  icon: sprites/rpg/icons/second_helping.png
  mp: 3
  target: self
  heal: {share: 0.45}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/eat.wav

bawi_leg_up:
  optional: true
  name: {en: Leg Up, ko: 무등 태우기}
  text:
    en: Lifts one friend for a mighty blow in the next round.
    ko: 동료 하나를 들어 올려 다음 라운드에 크게 치게 한다.
  icon: sprites/rpg/icons/leg_up.png
  mp: 3
  target: ally
  status: {id: bawi_lifted, rounds: 2}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/shout.wav

bawi_stone_wall:
  optional: true
  name: {en: Stone Wall, ko: 돌담}
  text:
    en: Shelters every friend for this round and the next.
    ko: 다음 라운드까지 모든 동료를 감싼다.
  icon: sprites/rpg/icons/stone_wall.png
  mp: 4
  target: allies
  status: {id: bawi_walled, rounds: 2}
  effect: sprites/rpg/effects/stones.png
  sound: sounds/rpg/guard.wav

# Monsters

bite:
  name: {en: Bite, ko: 물기}
  icon: sprites/rpg/icons/attack.png
  damage: {power: 1}
  effect: sprites/rpg/effects/bite.png
  sound: sounds/rpg/bite.wav

wind_up:
  name: {en: Wind Up, ko: 힘 모으기}
  text:
    en: A heavy blow comes next round, unless it is stunned.
    ko: 기절하지 않으면 다음 라운드에 큰 공격을 한다.
  icon: sprites/rpg/icons/wait.png
  target: self
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/wind_up.wav

smash:
  name: {en: Smash, ko: 내려치기}
  icon: sprites/rpg/icons/gauntlet.png
  damage: {power: 2.4}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/heavy.wav

sweep:
  name: {en: Sweep, ko: 휩쓸기}
  icon: sprites/rpg/icons/sword.png
  target: foes
  damage: {power: 0.7}
  effect: sprites/rpg/effects/slash.png
  sound: sounds/rpg/whirl.wav

rampage:
  name: {en: Rampage, ko: 날뛰기}
  icon: sprites/rpg/icons/gauntlet.png
  target: foes
  damage: {power: 1.6}
  effect: sprites/rpg/effects/heavy.png
  sound: sounds/rpg/quake.wav

venom_fang:
  name: {en: Venom Fang, ko: 독니}
  icon: sprites/rpg/icons/poison.png
  damage: {power: 0.7}
  status: {id: poison, rounds: 3, power: 0.4}
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

venom_cloud:
  name: {en: Venom Cloud, ko: 독 안개}
  icon: sprites/rpg/icons/poison.png
  target: foes
  status: {id: poison, rounds: 3, power: 0.3}
  effect: sprites/rpg/effects/poison.png
  sound: sounds/rpg/poison.wav

headbutt:
  name: {en: Headbutt, ko: 박치기}
  icon: sprites/rpg/icons/stun.png
  damage: {power: 0.8}
  status: {id: stun, rounds: 1}
  effect: sprites/rpg/effects/stun.png
  sound: sounds/rpg/stun.wav

rally:
  name: {en: Rally, ko: 부추기기}
  icon: sprites/rpg/icons/attack_up.png
  target: allies
  status: {id: attack_up, rounds: 3}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

roar:
  name: {en: Roar, ko: 포효}
  icon: sprites/rpg/icons/attack_down.png
  target: foes
  damage: {power: 0.3}
  status: {id: attack_down, rounds: 3}
  effect: sprites/rpg/effects/debuff.png
  sound: sounds/rpg/roar.wav

soothe:
  name: {en: Soothe, ko: 달래기}
  icon: sprites/rpg/icons/heart.png
  target: ally
  heal: {power: 2, stat: magic}
  effect: sprites/rpg/effects/heal.png
  sound: sounds/rpg/heal.wav

harden:
  name: {en: Harden, ko: 굳히기}
  icon: sprites/rpg/icons/shield.png
  target: self
  status: {id: shield, rounds: 3, power: 2}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

dark_veil:
  name: {en: Dark Veil, ko: 어둠의 장막}
  icon: sprites/rpg/icons/shield.png
  target: allies
  status: {id: shield, rounds: 2, power: 1, stat: magic}
  effect: sprites/rpg/effects/shield.png
  sound: sounds/rpg/shield.wav

bodyguard:
  name: {en: Bodyguard, ko: 호위}
  icon: sprites/rpg/icons/gauntlet.png
  target: self
  status: {id: challenge, rounds: 2}
  effect: sprites/rpg/effects/buff.png
  sound: sounds/rpg/buff.wav

scorch:
  name: {en: Scorch, ko: 그슬리기}
  icon: sprites/rpg/icons/fire.png
  damage: {power: 1, stat: magic, element: fire}
  missile: sprites/effects/fireball.png
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/fire.wav

fire_breath:
  name: {en: Fire Breath, ko: 불 뿜기}
  icon: sprites/rpg/icons/fire.png
  target: foes
  damage: {power: 0.65, stat: magic, element: fire}
  missile: sprites/effects/fireball.png
  effect: sprites/rpg/effects/fire.png
  sound: sounds/rpg/breath.wav

chill:
  name: {en: Chill, ko: 한기}
  icon: sprites/rpg/icons/ice.png
  damage: {power: 0.9, stat: magic, element: ice}
  status: {id: attack_down, rounds: 2}
  missile: sprites/effects/shard.png
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/ice.wav

blizzard:
  name: {en: Blizzard, ko: 눈보라}
  icon: sprites/rpg/icons/ice.png
  target: foes
  damage: {power: 1.5, stat: magic, element: ice}
  missile: sprites/effects/shard.png
  effect: sprites/rpg/effects/ice.png
  sound: sounds/rpg/blizzard.wav

leech:
  name: {en: Leech, ko: 흡혈}
  icon: sprites/rpg/icons/skill.png
  damage: {power: 1, stat: magic, drain: 0.6}
  effect: sprites/rpg/effects/shadow.png
  sound: sounds/rpg/drain.wav

eclipse:
  name: {en: Eclipse, ko: 일식}
  icon: sprites/rpg/icons/skill.png
  target: foes
  damage: {power: 1.7, stat: magic}
  effect: sprites/rpg/effects/shadow.png
  sound: sounds/rpg/shadow.wav
