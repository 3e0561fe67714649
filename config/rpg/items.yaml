# An item with a `use` is a consumable, and one with a `slot` is gear.

# Supplies

rice_cake:
  name: {en: Rice Cake, ko: 떡}
  text:
    en: Chewy, sweet and still soft.
    ko: 쫄깃하고 달고 아직 말랑하다.
  icon: sprites/rpg/icons/rice_cake.png
  price: 10
  use:
    target: ally
    heal: {amount: 45}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/eat.wav

ginseng:
  name: {en: Ginseng, ko: 산삼}
  text:
    en: A hundred years old, and it tastes like it.
    ko: 백 년 묵었고, 맛도 딱 그렇다.
  icon: sprites/rpg/icons/ginseng.png
  price: 40
  use:
    target: ally
    heal: {amount: 130}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/eat.wav

tea:
  name: {en: Barley Tea, ko: 보리차}
  text:
    en: Clears the head.
    ko: 머리가 맑아진다.
  icon: sprites/rpg/icons/tea.png
  price: 24
  use:
    target: ally
    mana: {amount: 16}
    effect: sprites/rpg/effects/buff.png
    sound: sounds/rpg/drink.wav

antidote:
  name: {en: Mugwort, ko: 쑥}
  text:
    en: Bitter enough to scare off any poison.
    ko: 어떤 독도 달아날 만큼 쓰다.
  icon: sprites/rpg/icons/antidote.png
  price: 8
  use:
    target: ally
    heal: {amount: 20}
    cure: {statuses: [poison, attack_down]}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/heal.wav

revive:
  name: {en: Breath Flower, ko: 숨살이꽃}
  text:
    en: Wakes a fallen friend.
    ko: 쓰러진 동료를 깨운다.
  icon: sprites/rpg/icons/revive.png
  price: 60
  use:
    target: fallen
    heal: {share: 0.6}
    effect: sprites/rpg/effects/light.png
    sound: sounds/rpg/light.wav

firecracker:
  name: {en: Firecracker, ko: 폭죽}
  text:
    en: Left over from New Year.
    ko: 설에 쓰고 남은 것.
  icon: sprites/rpg/icons/firecracker.png
  price: 25
  use:
    target: foes
    damage: {amount: 28, element: fire}
    missile: sprites/effects/rocket.png
    effect: sprites/rpg/effects/fire.png
    sound: sounds/rpg/firecracker.wav

last_ember:
  name: {en: The Last Ember, ko: 마지막 불씨}
  text:
    en: From the village's last warm hearth. It won't go out while somebody cares for it.
    ko: 마을의 마지막 아궁이에서 꺼냈다. 돌보는 이가 있는 한 꺼지지 않는다.
  icon: sprites/rpg/icons/fire.png

# Weapons

iron_sword:
  name: {en: Iron Sword, ko: 무쇠 칼}
  text:
    en: Honest work.
    ko: 정직하게 만든 물건.
  icon: sprites/rpg/icons/sword.png
  price: 35
  slot: weapon
  bonus: {attack: 3}
  worn_by: [arin]

steel_sword:
  name: {en: Steel Sword, ko: 강철 칼}
  text:
    en: Forged from the deepest seam.
    ko: 가장 깊은 광맥의 쇠로 벼렸다.
  icon: sprites/rpg/icons/sword.png
  price: 90
  slot: weapon
  bonus: {attack: 7}
  worn_by: [arin]

tiger_sword:
  name: {en: Four Tigers Sword, ko: 사인검}
  text:
    en: Made in the hour, day, month and year of the tiger.
    ko: 호랑이 해, 호랑이 달, 호랑이 날, 호랑이 시에 만들었다.
  icon: sprites/rpg/icons/sword.png
  price: 190
  slot: weapon
  bonus: {attack: 12}
  worn_by: [arin]

brass_bells:
  name: {en: Brass Bells, ko: 놋쇠 방울}
  text:
    en: The spirits like a tune.
    ko: 신령님도 가락을 좋아하신다.
  icon: sprites/rpg/icons/staff.png
  price: 35
  slot: weapon
  bonus: {magic: 3}
  worn_by: [dori]

silver_bells:
  name: {en: Silver Bells, ko: 은방울}
  text:
    en: They ring before you shake them.
    ko: 흔들기도 전에 울린다.
  icon: sprites/rpg/icons/staff.png
  price: 90
  slot: weapon
  bonus: {magic: 6, mp: 3}
  worn_by: [dori]

star_bells:
  name: {en: Seven Star Bells, ko: 칠성 방울}
  text:
    en: One for each star of the Dipper.
    ko: 북두칠성의 별마다 하나씩.
  icon: sprites/rpg/icons/staff.png
  price: 190
  slot: weapon
  bonus: {magic: 10, mp: 6}
  worn_by: [dori]

hemp_wraps:
  name: {en: Hemp Wraps, ko: 삼베 손싸개}
  text:
    en: A grip that never slips.
    ko: 한번 잡으면 놓치지 않는다.
  icon: sprites/rpg/icons/gauntlet.png
  price: 60
  slot: weapon
  bonus: {attack: 5}
  worn_by: [bawi]

champion_wraps:
  name: {en: Champion's Wraps, ko: 천하장사 손싸개}
  text:
    en: Their last owner won an ox.
    ko: 전 주인은 황소를 탔다.
  icon: sprites/rpg/icons/gauntlet.png
  price: 160
  slot: weapon
  bonus: {attack: 10, mp: 3}
  worn_by: [bawi]

# Armour

quilted_vest:
  name: {en: Quilted Vest, ko: 누비 조끼}
  text:
    en: Somebody's grandmother made it.
    ko: 어느 집 할머니의 솜씨.
  icon: sprites/rpg/icons/vest.png
  price: 25
  slot: armour
  bonus: {hp: 6, defence: 1}

leather_coat:
  name: {en: Leather Coat, ko: 가죽 덧옷}
  text:
    en: A miner's second skin.
    ko: 광부의 두 번째 살갗.
  icon: sprites/rpg/icons/vest.png
  price: 70
  slot: armour
  bonus: {hp: 12, defence: 3}

scale_armour:
  name: {en: Scale Armour, ko: 비늘 갑옷}
  text:
    en: It jingles, but it holds.
    ko: 짤랑거리지만 든든하다.
  icon: sprites/rpg/icons/armour.png
  price: 150
  slot: armour
  bonus: {hp: 24, defence: 5}

# Charms

jade_charm:
  name: {en: Jade Charm, ko: 옥 노리개}
  text:
    en: Cool to the touch.
    ko: 만지면 서늘하다.
  icon: sprites/rpg/icons/charm.png
  price: 50
  slot: charm
  bonus: {mp: 6}

tiger_charm:
  name: {en: Tiger Claw, ko: 호랑이 발톱}
  text:
    en: Borrowed courage.
    ko: 빌려 온 용기.
  icon: sprites/rpg/icons/charm.png
  price: 80
  slot: charm
  bonus: {attack: 4}

moon_charm:
  name: {en: Moon Charm, ko: 달 노리개}
  text:
    en: The rabbit on it is winking.
    ko: 새겨진 토끼가 한쪽 눈을 찡긋한다.
  icon: sprites/rpg/icons/charm.png
  price: 120
  slot: charm
  bonus: {magic: 4, mp: 6}

sun_charm:
  name: {en: Sun Charm, ko: 해 노리개}
  text:
    en: A splinter that the dogs dropped.
    ko: 불개들이 흘린 해의 조각.
  icon: sprites/rpg/icons/charm.png
  price: 160
  slot: charm
  bonus: {hp: 25, attack: 4, magic: 4}

# The side quests

woodcutters_axe:
  optional: true
  name: {en: Old Iron Axe, ko: 낡은 쇠도끼}
  text:
    en: The head is loose, which explains a lot.
    ko: 날이 헐겁다. 그래서 그랬구나.
  icon: sprites/rpg/icons/axe.png

pond_gold_axe:
  optional: true
  name: {en: Gold Axe, ko: 금도끼}
  text:
    en: Gold makes a poor axe. The pedlar won't mind.
    ko: 도끼로는 영 시원찮다. 보부상은 상관 안 할 것이다.
  icon: sprites/rpg/icons/gold_axe.png
  price: 120
  slot: weapon
  bonus: {attack: 1}
  worn_by: [bawi]

brass_tally:
  optional: true
  name: {en: Brass Tally, ko: 놋쇠 명패}
  text:
    en: A miner takes one going down, and hands it in coming up.
    ko: 광부가 내려갈 때 받아 가고, 올라오면 돌려놓는다.
  icon: sprites/rpg/icons/tally.png

summit_ice:
  optional: true
  name: {en: Thousand-Year Ice, ko: 천년 얼음}
  text:
    en: It has sat through a thousand summers, and thought little of them.
    ko: 여름을 천 번 겪고도 끄떡없다.
  icon: sprites/rpg/icons/ice.png

pups_splinter:
  optional: true
  name: {en: The Pup's Splinter, ko: 강아지의 해 조각}
  text:
    en: A mouthful of noon, with small tooth marks.
    ko: 한낮 한 입. 조그만 잇자국이 나 있다.
  icon: sprites/rpg/icons/light.png
  slot: charm
  bonus: {hp: 30, attack: 8, magic: 8}
