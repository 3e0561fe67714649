# In each round a monster picks one of its `moves`, by weight.

# The classic battle

mini_goblin:
  name: {en: Mini Goblin, ko: 미니 고블린}
  sprite: sprites/rpg/monsters/mini_goblin.png
  size: 0.9
  hp: 10
  attack: 10
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

goblin:
  name: {en: Goblin, ko: 고블린}
  sprite: sprites/rpg/monsters/goblin.png
  hp: 30
  attack: 30
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

super_goblin:
  name: {en: Super Goblin, ko: 슈퍼 고블린}
  sprite: sprites/rpg/monsters/super_goblin.png
  size: 1.2
  hp: 50
  attack: 50
  moves:
    - {skill: attack}
    - {skill: recover}
    - {skill: wait}

# The forest

goblin_runt:
  name: {en: Goblin Runt, ko: 땅꼬마 고블린}
  text:
    en: Small, and sore about it.
    ko: 작고, 그래서 심통이 나 있다.
  sprite: sprites/rpg/monsters/mini_goblin.png
  size: 0.9
  hp: 30
  attack: 10
  moves:
    - {skill: attack, weight: 4}
    - {skill: wait}
  xp: 4
  gold: 5

goblin_robber:
  name: {en: Goblin Robber, ko: 고블린 산적}
  text:
    en: Winds up before a big swing. Guard against it, or stun him.
    ko: 크게 휘두르기 전에 힘을 모은다. 막거나 기절시키자.
  sprite: sprites/rpg/monsters/goblin.png
  hp: 66
  attack: 13
  defence: 1
  moves:
    - {skill: attack}
    - {skill: wind_up, then: smash}
  xp: 8
  gold: 10

goblin_chief:
  name: {en: Goblin Chief, ko: 고블린 두목}
  text:
    en: Shouts his gang into a fury.
    ko: 고함으로 패거리를 날뛰게 한다.
  sprite: sprites/rpg/monsters/super_goblin.png
  size: 1.2
  hp: 135
  attack: 20
  defence: 2
  moves:
    - {skill: attack, weight: 2}
    - {skill: rally}
    - {skill: wind_up, then: smash}
  xp: 16
  gold: 22

thorn_sprite:
  name: {en: Thorn Sprite, ko: 가시 요정}
  text:
    en: Dry as kindling. It patches up its friends.
    ko: 불쏘시개처럼 말랐다. 제 편을 치료한다.
  sprite: sprites/rpg/monsters/thorn_sprite.png
  hp: 56
  attack: 10
  magic: 8
  defence: 1
  affinity: {fire: 1.5}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: soothe, weight: 2, below: 0.9}
  xp: 8
  gold: 8

spore_cap:
  name: {en: Spore Cap, ko: 홀씨 버섯}
  text:
    en: Poisons everybody, given the time.
    ko: 내버려 두면 모두를 중독시킨다.
  sprite: sprites/rpg/monsters/spore_cap.png
  hp: 50
  attack: 12
  affinity: {fire: 1.5}
  moves:
    - {skill: venom_cloud}
    - {skill: attack}
  xp: 8
  gold: 8

viper:
  name: {en: Viper, ko: 살무사}
  text:
    en: Cold-blooded, and it hates the frost.
    ko: 찬피 동물이라 서리를 싫어한다.
  sprite: sprites/rpg/monsters/viper.png
  hp: 68
  attack: 16
  defence: 1
  affinity: {ice: 1.5}
  moves:
    - {skill: venom_fang}
    - {skill: bite}
  xp: 10
  gold: 10

hornet:
  name: {en: Hornet, ko: 말벌}
  text:
    en: Stings hard, and falls fast.
    ko: 세게 쏘고 금방 떨어진다.
  sprite: sprites/rpg/monsters/hornet.png
  size: 0.9
  hp: 38
  attack: 15
  affinity: {ice: 1.5}
  moves:
    - {skill: attack, weight: 2}
    - {skill: venom_fang}
  xp: 6
  gold: 6

old_tiger:
  name: {en: Old Tiger, ko: 늙은 호랑이}
  text:
    en: When he crouches, throw him or brace yourselves.
    ko: 웅크리면 메치거나 단단히 막자.
  sprite: sprites/rpg/monsters/old_tiger.png
  size: 1.8
  hp: 480
  attack: 32
  defence: 2
  affinity: {fire: 1.25}
  moves:
    - {skill: bite, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: roar}
    - {skill: wind_up, weight: 2, then: rampage}
  xp: 50
  gold: 80

# The mine

rock_crab:
  name: {en: Rock Crab, ko: 바위게}
  text:
    en: Blades skid off its shell. Magic and poison do not.
    ko: 칼날은 껍데기에 미끄러지지만 마법과 독은 통한다.
  sprite: sprites/rpg/monsters/rock_crab.png
  hp: 104
  attack: 27
  defence: 13
  affinity: {thunder: 1.5, fire: 0.5}
  moves:
    - {skill: attack, weight: 3}
    - {skill: harden}
    - {skill: wind_up, then: smash}
  xp: 16
  gold: 14

lantern_ghost:
  name: {en: Lantern Ghost, ko: 초롱 귀신}
  text:
    en: Its flame goes round any armour. Snuff it with frost.
    ko: 불꽃이 갑옷을 돌아 들어온다. 서리로 끄자.
  sprite: sprites/rpg/monsters/lantern_ghost.png
  hp: 100
  attack: 10
  magic: 23
  defence: 3
  affinity: {ice: 1.5, fire: 0}
  immune: [poison]
  moves:
    - {skill: scorch}
    - {skill: fire_breath}
  xp: 16
  gold: 14

centipede:
  name: {en: Centipede, ko: 지네}
  text:
    en: Every leg is in a hurry.
    ko: 다리마다 바쁘다.
  sprite: sprites/rpg/monsters/centipede.png
  hp: 135
  attack: 26
  defence: 4
  affinity: {fire: 1.5}
  moves:
    - {skill: venom_fang, weight: 2}
    - {skill: bite, weight: 2}
    - {skill: venom_cloud}
  xp: 16
  gold: 14

bone_miner:
  name: {en: Bone Miner, ko: 해골 광부}
  text:
    en: Nobody told him that the shift had ended.
    ko: 일이 끝났다고 아무도 알려 주지 않았다.
  sprite: sprites/rpg/monsters/bone_miner.png
  size: 1.05
  hp: 130
  attack: 26
  defence: 5
  affinity: {thunder: 1.5, light: 1.5}
  immune: [poison]
  moves:
    - {skill: attack, weight: 2}
    - {skill: headbutt}
    - {skill: wind_up, weight: 2, then: smash}
  xp: 22
  gold: 20

iron_centipede:
  name: {en: Iron Centipede, ko: 무쇠 지네}
  text:
    en: Plated from end to end. Pierce it, or let the thunder in.
    ko: 머리부터 꼬리까지 철갑이다. 꿰뚫거나 벼락을 내리자.
  sprite: sprites/rpg/monsters/iron_centipede.png
  size: 1.9
  hp: 740
  attack: 48
  defence: 14
  affinity: {thunder: 1.5, fire: 0.75}
  moves:
    - {skill: bite, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: venom_cloud}
    - {skill: harden}
    - {skill: wind_up, weight: 2, then: rampage}
  xp: 110
  gold: 170

# The peak

snow_ape:
  name: {en: Snow Ape, ko: 눈원숭이}
  text:
    en: Slow to swing, and terrible when it does.
    ko: 휘두르는 건 느리지만 맞으면 끔찍하다.
  sprite: sprites/rpg/monsters/snow_ape.png
  size: 1.2
  hp: 260
  attack: 40
  defence: 5
  affinity: {fire: 1.5, ice: 0.5}
  moves:
    - {skill: attack}
    - {skill: sweep}
    - {skill: wind_up, weight: 2, then: smash}
  xp: 36
  gold: 26

ice_wraith:
  name: {en: Ice Wraith, ko: 얼음 원귀}
  text:
    en: Its touch numbs the sword arm.
    ko: 닿으면 칼 든 팔이 저려 온다.
  sprite: sprites/rpg/monsters/ice_wraith.png
  hp: 155
  attack: 10
  magic: 32
  defence: 5
  affinity: {fire: 1.5, light: 1.5, ice: 0}
  immune: [poison]
  moves:
    - {skill: chill, weight: 3}
    - {skill: leech, weight: 2}
    - {skill: wind_up, then: blizzard}
  xp: 30
  gold: 22

fire_dog:
  name: {en: Fire Dog, ko: 불개}
  text:
    en: One of the Bulgae. Its mouth is still sore from the sun.
    ko: 해를 물었던 입이 아직 얼얼하다.
  sprite: sprites/rpg/monsters/fire_dog.png
  size: 1.1
  hp: 200
  attack: 39
  magic: 34
  defence: 6
  affinity: {ice: 1.5, fire: 0}
  moves:
    - {skill: bite}
    - {skill: fire_breath}
  xp: 38
  gold: 28

winter_hag:
  name: {en: Winter Hag, ko: 겨울 할멈}
  text:
    en: Her blizzard takes a round to gather.
    ko: 눈보라를 모으는 데 한 라운드가 걸린다.
  sprite: sprites/rpg/monsters/winter_hag.png
  size: 1.8
  hp: 980
  attack: 30
  magic: 54
  defence: 6
  affinity: {fire: 1.25, ice: 0}
  moves:
    - {skill: chill, weight: 2}
    - {skill: leech}
    - {skill: dark_veil}
    - {skill: wind_up, weight: 3, then: blizzard}
  xp: 200
  gold: 260

# The palace

shadow_guard:
  name: {en: Shadow Guard, ko: 그림자 호위병}
  text:
    en: Steps in front of whoever you wanted to hit.
    ko: 노리던 적 앞을 가로막는다.
  sprite: sprites/rpg/monsters/shadow_guard.png
  size: 1.2
  hp: 320
  attack: 54
  defence: 14
  affinity: {light: 1.5, thunder: 1.25}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep}
    - {skill: bodyguard}
    - {skill: wind_up, then: smash}
  xp: 60
  gold: 40

shadow_priest:
  name: {en: Shadow Priest, ko: 그림자 사제}
  text:
    en: Mends and shields the rest. Deal with him early.
    ko: 제 편을 치료하고 보호한다. 일찍 쓰러뜨리자.
  sprite: sprites/rpg/monsters/shadow_priest.png
  size: 1.05
  hp: 250
  attack: 12
  magic: 45
  defence: 4
  affinity: {light: 1.5}
  moves:
    - {skill: leech, weight: 3}
    - {skill: dark_veil}
    - {skill: rally}
    - {skill: soothe, weight: 2}
  xp: 56
  gold: 40

shadow_king:
  name: {en: Shadow King, ko: 그림자 임금}
  text:
    en: When he is cornered, the eclipse comes without warning.
    ko: 궁지에 몰리면 예고 없이 일식을 일으킨다.
  sprite: sprites/rpg/monsters/shadow_king.png
  size: 2
  hp: 1750
  attack: 74
  magic: 62
  defence: 10
  affinity: {light: 1.25, ice: 0.75}
  moves:
    - {skill: attack, weight: 2}
    - {skill: sweep, weight: 2}
    - {skill: leech, weight: 2}
    - {skill: roar}
    - {skill: wind_up, weight: 3, then: eclipse}
    - {skill: eclipse, below: 0.3}
  xp: 0
  gold: 0
