old_village_shop:
  name: {en: The Village Stall, ko: 마을 좌판}
  keeper: merchant
  greeting: {en: 'Candles are sold out. Everything else, I have.', ko: 초는 다 나갔소. 나머지는 다 있소.}
  wares: [rice_cake, antidote, tea, iron_sword, brass_bells, quilted_vest]
