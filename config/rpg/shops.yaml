# A map's `shop` object names one of these. Prices are in items.yaml.

village_shop:
  name: The Village Stall
  keeper: merchant
  greeting: Candles are sold out. Everything else, I have.
  wares: [rice_cake, antidote, tea, iron_sword, brass_bells, quilted_vest]

mine_shop:
  name: The Pedlar's Cart
  keeper: merchant
  greeting: How did I get past the tiger? He owes me money.
  wares: [rice_cake, antidote, tea, firecracker, steel_sword, silver_bells, hemp_wraps, leather_coat]

peak_shop:
  name: The Pedlar's Sledge
  keeper: merchant
  greeting: There's a short cut. No, it isn't for sale.
  wares: [ginseng, tea, revive, firecracker, tiger_sword, star_bells, champion_wraps, leather_coat]

palace_shop:
  name: The Pedlar's Last Stand
  keeper: merchant
  greeting: Nobody here has bought a thing. They can't see the wares.
  wares: [ginseng, tea, revive, antidote, tiger_sword, star_bells, champion_wraps, scale_armour]
