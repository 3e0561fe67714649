# A map's `shop` object names one of these. Prices are in items.yaml.

village_shop:
  name: {en: The Village Stall, ko: 마을 좌판}
  keeper: merchant
  greeting:
    en: Candles are sold out. Everything else, I have.
    ko: 초는 다 나갔소. 나머지는 다 있소.
  wares: [rice_cake, antidote, tea, iron_sword, brass_bells, quilted_vest]

mine_shop:
  name: {en: The Pedlar's Cart, ko: 보부상의 수레}
  keeper: merchant
  greeting:
    en: How did I get past the tiger? He owes me money.
    ko: 호랑이를 어떻게 지나왔냐고? 그 양반이 나한테 빚이 있거든.
  wares: [rice_cake, antidote, tea, firecracker, steel_sword, silver_bells, hemp_wraps, leather_coat]

peak_shop:
  name: {en: The Pedlar's Sledge, ko: 보부상의 썰매}
  keeper: merchant
  greeting:
    en: There's a short cut. No, it isn't for sale.
    ko: 지름길이 있지. 아니, 그건 안 파오.
  wares: [ginseng, tea, revive, firecracker, tiger_sword, star_bells, champion_wraps, leather_coat]

palace_shop:
  name: {en: The Pedlar's Last Stand, ko: 보부상의 마지막 좌판}
  keeper: merchant
  greeting:
    en: Nobody here has bought a thing. They can't see the wares.
    ko: 여기선 아무도 안 사 가오. 물건이 보여야 말이지.
  wares: [ginseng, tea, revive, antidote, tiger_sword, star_bells, champion_wraps, scale_armour]
