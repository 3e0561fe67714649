# An item with `use` is used up; one with `slot` is worn.

# Supplies

rice_cake:
  name: Rice Cake
  text: Chewy, sweet and still soft.
  icon: sprites/rpg/icons/rice_cake.png
  price: 10
  use:
    target: ally
    heal: {amount: 45}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/heal.wav

ginseng:
  name: Ginseng
  text: A hundred years old, and it tastes like it.
  icon: sprites/rpg/icons/ginseng.png
  price: 40
  use:
    target: ally
    heal: {amount: 130}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/heal.wav

tea:
  name: Barley Tea
  text: Clears the head.
  icon: sprites/rpg/icons/tea.png
  price: 24
  use:
    target: ally
    mana: {amount: 16}
    effect: sprites/rpg/effects/buff.png
    sound: sounds/rpg/buff.wav

antidote:
  name: Mugwort
  text: Bitter enough to scare off any poison.
  icon: sprites/rpg/icons/antidote.png
  price: 8
  use:
    target: ally
    heal: {amount: 20}
    cure: {statuses: [poison, attack_down]}
    effect: sprites/rpg/effects/heal.png
    sound: sounds/rpg/heal.wav

revive:
  name: Breath Flower
  text: Wakes a fallen friend.
  icon: sprites/rpg/icons/revive.png
  price: 60
  use:
    target: fallen
    heal: {share: 0.6}
    effect: sprites/rpg/effects/light.png
    sound: sounds/rpg/light.wav

firecracker:
  name: Firecracker
  text: Left over from New Year.
  icon: sprites/rpg/icons/firecracker.png
  price: 25
  use:
    target: foes
    damage: {amount: 28, element: fire}
    effect: sprites/rpg/effects/fire.png
    sound: sounds/rpg/fire.wav

last_ember:
  name: The Last Ember
  text: From the village's last warm hearth. It won't go out while somebody cares for it.
  icon: sprites/rpg/icons/fire.png

# Weapons

iron_sword:
  name: Iron Sword
  text: Honest work.
  icon: sprites/rpg/icons/sword.png
  price: 35
  slot: weapon
  bonus: {attack: 3}
  worn_by: [arin]

steel_sword:
  name: Steel Sword
  text: Forged from the deepest seam.
  icon: sprites/rpg/icons/sword.png
  price: 90
  slot: weapon
  bonus: {attack: 7}
  worn_by: [arin]

tiger_sword:
  name: Four Tigers Sword
  text: Made in the hour, day, month and year of the tiger.
  icon: sprites/rpg/icons/sword.png
  price: 190
  slot: weapon
  bonus: {attack: 12}
  worn_by: [arin]

brass_bells:
  name: Brass Bells
  text: The spirits like a tune.
  icon: sprites/rpg/icons/staff.png
  price: 35
  slot: weapon
  bonus: {magic: 3}
  worn_by: [dori]

silver_bells:
  name: Silver Bells
  text: They ring before you shake them.
  icon: sprites/rpg/icons/staff.png
  price: 90
  slot: weapon
  bonus: {magic: 6, mp: 3}
  worn_by: [dori]

star_bells:
  name: Seven Star Bells
  text: One for each star of the Dipper.
  icon: sprites/rpg/icons/staff.png
  price: 190
  slot: weapon
  bonus: {magic: 10, mp: 6}
  worn_by: [dori]

hemp_wraps:
  name: Hemp Wraps
  text: A grip that never slips.
  icon: sprites/rpg/icons/gauntlet.png
  price: 60
  slot: weapon
  bonus: {attack: 5}
  worn_by: [bawi]

champion_wraps:
  name: Champion's Wraps
  text: Their last owner won an ox.
  icon: sprites/rpg/icons/gauntlet.png
  price: 160
  slot: weapon
  bonus: {attack: 10, mp: 3}
  worn_by: [bawi]

# Armour

quilted_vest:
  name: Quilted Vest
  text: Somebody's grandmother made it.
  icon: sprites/rpg/icons/vest.png
  price: 25
  slot: armour
  bonus: {hp: 6, defence: 1}

leather_coat:
  name: Leather Coat
  text: A miner's second skin.
  icon: sprites/rpg/icons/vest.png
  price: 70
  slot: armour
  bonus: {hp: 12, defence: 3}

scale_armour:
  name: Scale Armour
  text: It jingles, but it holds.
  icon: sprites/rpg/icons/armour.png
  price: 150
  slot: armour
  bonus: {hp: 24, defence: 5}

# Charms

jade_charm:
  name: Jade Charm
  text: Cool to the touch.
  icon: sprites/rpg/icons/charm.png
  price: 50
  slot: charm
  bonus: {mp: 6}

tiger_charm:
  name: Tiger Claw
  text: Borrowed courage.
  icon: sprites/rpg/icons/charm.png
  price: 80
  slot: charm
  bonus: {attack: 4}

moon_charm:
  name: Moon Charm
  text: The rabbit on it is winking.
  icon: sprites/rpg/icons/charm.png
  price: 120
  slot: charm
  bonus: {magic: 4, mp: 6}

sun_charm:
  name: Sun Charm
  text: A splinter that the dogs dropped.
  icon: sprites/rpg/icons/charm.png
  price: 160
  slot: charm
  bonus: {hp: 25, attack: 4, magic: 4}
