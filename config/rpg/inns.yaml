# A map's `inn` object names one of these. After a defeat, the party wakes where it last rested.

village_inn:
  name: {en: The Persimmon Inn, ko: 감나무 주막}
  keeper: innkeeper
  greeting:
    en: I charge by the night, so this one has been terrible for business.
    ko: 하룻밤에 얼마씩 받는 장사라, 이번 밤은 아주 망했다오.
  price: 3

forest_camp:
  name: {en: The Woodcutter's Camp, ko: 나무꾼의 움막}
  keeper: farmer
  greeting:
    en: Sit, sit. The soup is mostly pine needles, but it's hot.
    ko: 앉게, 앉아. 국은 거의 솔잎뿐이지만 뜨끈하다네.
  price: 5

mine_camp:
  name: {en: The Lamp Room, ko: 등잔방}
  keeper: miner
  greeting:
    en: Take any bunk. If the wall rumbles, that's only her turning over.
    ko: 아무 데나 누워. 벽이 우르릉거리면 그 녀석이 돌아눕는 소리야.
  price: 10

hermit_hut:
  name: {en: The Hermit's Hut, ko: 도인의 오두막}
  keeper: hermit
  greeting:
    en: Forty years I've sought solitude. Well, come in, you're letting it out.
    ko: 마흔 해를 고독을 찾아 헤맸거늘. 에잇, 들어오게. 고독 다 새어 나가겠네.
  price: 15

palace_camp:
  name: {en: A Quiet Corner, ko: 조용한 구석}
  keeper: innkeeper
  greeting:
    en: The whole village packed you a supper, and somebody had to carry it. Eat. Then go and win.
    ko: 온 마을이 저녁밥을 쌌는데 누군가는 들고 와야 했지. 먹어요. 그리고 가서 이겨요.
