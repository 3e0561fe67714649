# Who may lead an expedition. Each starts with two relics: a twist, and an aimed spell.

magistrate:
  optional: true
  name: {en: The Magistrate, ko: 사또}
  description:
    en: Calls up recruits and keeps close ranks. Fill the field, stand shoulder to shoulder, and arrest whatever gets through.
    ko: 장정을 불러 모아 빽빽한 진을 칩니다. 자리를 채워 어깨를 맞대고, 뚫고 들어오는 놈은 잡아들이세요.
  portrait: sprites/commanders/magistrate.png
  relics: [horse_plaque, red_seal]

admiral:
  optional: true
  name: {en: The Admiral, ko: 수군통제사}
  description:
    en: Wins with a few against many. Keep a small army of high tiers, sell the rest, and bring every gun to bear on one spot.
    ko: 적은 수로 많은 적을 이깁니다. 높은 등급만 추려 남기고 나머지는 판 뒤, 모든 포화를 한곳에 모으세요.
  portrait: sprites/commanders/admiral.png
  relics: [signal_kite, war_conch]

spirit_caller:
  optional: true
  name: {en: The Spirit Caller, ko: 만신}
  description:
    en: Fights with magic and spells. Cast often, since each death hurries the next cast, and seek what feeds on fire and frost.
    ko: 마법과 주문으로 싸웁니다. 적이 죽을수록 주문이 빨리 돌아오니 아끼지 말고, 불과 서리를 살리는 유물을 찾으세요.
  portrait: sprites/commanders/spirit_caller.png
  relics: [spirit_bells, spirit_blade]

merchant:
  optional: true
  name: {en: The Merchant, ko: 거상}
  description:
    en: Makes gold do the fighting. Spend as little as you dare, since a full purse both earns more and hits harder.
    ko: 돈으로 싸웁니다. 주머니가 두둑할수록 더 벌고 더 세게 치니, 버틸 수 있는 만큼 아끼세요.
  portrait: sprites/commanders/merchant.png
  relics: [trade_ledger, coin_string]
