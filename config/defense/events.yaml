# Meetings on the road of an expedition. The first choice must be open to a player who has nothing.

goblin_wrestler:
  optional: true
  name: {en: The Wrestler, ko: 씨름꾼 도깨비}
  text:
    en: A goblin as wide as the road slaps his thighs. "One bout, Mr Kim! My club against your cartload of stone." He calls everyone Mr Kim.
    ko: 길을 꽉 채운 도깨비가 허벅지를 철썩 칩니다. "김 서방, 씨름 한판 하세! 내 방망이에 자네 성돌 한 수레를 걸고." 도깨비는 누구든 김 서방이라고 부릅니다.
  picture: sprites/events/goblin_wrestler.png
  choices:
    - {text: {en: Go round by the ditch., ko: 도랑으로 돌아간다.}}
    - {text: {en: "Wrestle till dawn, and flatten the cart.", ko: 수레가 부서지도록 새벽까지 씨름한다.}, wall: -25, relic: goblin_club}
    - {text: {en: "Buy him buckwheat jelly, and steal his cap.", ko: 메밀묵을 사 먹이고 감투를 슬쩍한다.}, gold: -50, relic: goblin_cap}

mountain_pond:
  optional: true
  name: {en: The Mountain Pond, ko: 산속 연못}
  text:
    en: Your carpenter's axe flies off into a pond. An old man rises from the water, perfectly dry, with three axes. "Which is yours?" He has heard the story too.
    ko: 목수의 도끼가 연못에 빠졌습니다. 물 한 방울 묻지 않은 노인이 도끼 세 자루를 들고 솟아오릅니다. "어느 것이 네 도끼냐?" 노인도 그 옛이야기는 들어서 압니다.
  picture: sprites/events/mountain_pond.png
  choices:
    - {text: {en: '"The iron one." Get back to mending the wall.', ko: '"쇠도끼입니다." 돌아가 성벽을 고친다.'}, wall: 25}
    - {text: {en: '"The silver one." Leave a little for his trouble.', ko: '"은도끼입니다." 수고비를 조금 놓고 간다.'}, gold: -40, relic: silver_axe}
    - {text: {en: '"The golden one." The mountain shakes with anger.', ko: '"금도끼입니다." 산이 노하여 흔들린다.'}, wall: -35, relic: golden_axe}

tiger_on_the_pass:
  optional: true
  name: {en: The Tiger on the Pass, ko: 고갯마루의 호랑이}
  text:
    en: '"Give me a rice cake, and I won''t eat you," says the tiger. Behind it lie the packs of those who had none.'
    ko: '"떡 하나 주면 안 잡아먹지." 호랑이 뒤로 떡이 없던 길손들의 봇짐이 쌓여 있습니다.'
  picture: sprites/events/tiger_on_the_pass.png
  choices:
    - {text: {en: Snatch a pack and run. It will follow you to the wall., ko: 봇짐 하나를 낚아채 달아난다. 성벽까지 쫓아올 것이다.}, gold: 80, wall: -20}
    - {text: {en: Buy a pedlar's persimmons at his own price., ko: 장수가 부르는 값에 곶감을 산다.}, gold: -110, relic: dried_persimmon}
    - {text: {en: Leave your best to fight it while you search the packs., ko: 으뜸가는 고참이 맞서는 동안 봇짐을 뒤진다.}, lost_veterans: 1, random_relics: 1, gold: 60}

roadside_tavern:
  optional: true
  name: {en: The Roadside Tavern, ko: 길가 주막}
  text:
    en: The soup is hot, and the back room is full of masons with no work. The landlady looks your strongest up and down. She could do with someone to throw out drunks.
    ko: 국밥은 뜨끈하고 봉놋방에는 일 없는 석수들이 그득합니다. 주모가 가장 힘센 고참을 위아래로 훑어봅니다. 주정꾼 내쫓을 사람이 아쉬운 모양입니다.
  picture: sprites/events/roadside_tavern.png
  choices:
    - {text: {en: Sleep in the yard., ko: 마당에서 눈만 붙인다.}, wall: 10}
    - {text: {en: Stand the masons a round., ko: 석수들에게 한 상 낸다.}, gold: -60, wall: 60}
    - {text: {en: Hire out your best for a year's wages., ko: 한 해 새경을 받고 으뜸가는 고참을 남긴다.}, lost_veterans: 1, gold: 260}

wounded_swallow:
  optional: true
  name: {en: The Wounded Swallow, ko: 다리 다친 제비}
  text:
    en: A young swallow has fallen from the eaves and broken a leg. Everyone knows how swallows repay a kindness. Someone points out that it has another leg.
    ko: 새끼 제비가 처마에서 떨어져 다리가 부러졌습니다. 제비가 은혜를 어떻게 갚는지는 다들 압니다. 누군가 다리가 하나 더 있지 않냐고 합니다.
  picture: sprites/events/wounded_swallow.png
  choices:
    - {text: {en: "Put it back in its nest, and patch the wall with the spare mud.", ko: 둥지에 올려 주고 남은 진흙으로 성벽을 메운다.}, wall: 15}
    - {text: {en: "Bind the leg with silk, and wait until it flies.", ko: 명주실로 다리를 매어 주고 날 때까지 기다린다.}, gold: -120, relic: swallow_seed}
    - {text: {en: Do as Nolbu did., ko: 놀부가 한 대로 한다.}, wall: -10, relic: split_gourd}

village_shrine:
  optional: true
  name: {en: The Village Shrine, ko: 서낭당}
  text:
    en: Rags of five colours hang from an old tree, over a heap of stones. Travellers have left coins here, and stranger things. Nobody is watching, except the tree.
    ko: 돌무더기 위 고목에 오색 천이 나부낍니다. 길손들이 엽전과 그보다 별난 것들을 두고 갔습니다. 보는 눈은 없습니다. 나무만 빼고요.
  picture: sprites/events/village_shrine.png
  choices:
    - {text: {en: Add a stone and bow., ko: 돌 하나를 얹고 절한다.}, wall: 15}
    - {text: {en: Build the heap high with stones from your wall., ko: 성돌을 헐어 돌탑을 높이 쌓는다.}, wall: -30, random_relics: 1}
    - {text: {en: "Take the offerings, and whatever clings to them.", ko: 제물을 챙긴다. 거기 붙은 것까지.}, gold: 120, wall: -15, random_curses: 1}

night_market:
  optional: true
  name: {en: The Night Market, ko: 도깨비 야시장}
  text:
    en: Blue lanterns hang where there was only a field at dusk. None of the stallholders has a shadow, and everything is sold wrapped.
    ko: 해 질 녘만 해도 빈 들이던 곳에 푸른 등불이 늘어섰습니다. 장사꾼은 하나같이 그림자가 없고, 물건은 모두 보자기에 싼 채로 팝니다.
  picture: sprites/events/night_market.png
  choices:
    - {text: {en: Keep your hands in your sleeves., ko: 소매에 손을 넣고 구경만 한다.}}
    - {text: {en: Sell the bars of your gate., ko: 성문 빗장을 내다 판다.}, gold: 170, wall: -30}
    - {text: {en: Buy a bundle., ko: 보따리 하나를 산다.}, gold: -130, random_relics: 1}
    - {text: {en: Buy two. One of them is moving., ko: 두 개를 산다. 하나가 꿈틀거린다.}, gold: -220, random_relics: 1, random_curses: 1}

ferryman:
  optional: true
  name: {en: The Ferryman, ko: 뱃사공}
  text:
    en: The river is black and makes no sound. The ferryman's boat is full of what his passengers no longer needed. "Coin will do," he says, "but I am short of rowers."
    ko: 강물은 검고 소리가 없습니다. 나룻배에는 손님들이 더는 쓸 일 없어 두고 간 물건이 가득합니다. "삯은 엽전도 좋소만, 노 저을 사람이 모자라서."
  picture: sprites/events/ferryman.png
  choices:
    - {text: {en: "Wade across, and lose some stone to the current.", ko: 걸어서 건넌다. 성돌 얼마쯤은 물살에 잃는다.}, wall: -10}
    - {text: {en: "Pay the fare, and rest on the way.", ko: 뱃삯을 내고 가는 동안 쉰다.}, gold: -50, wall: 20}
    - {text: {en: "Leave him two rowers, and take your pick of the boat.", ko: 고참 둘을 노꾼으로 남기고 배 안의 물건을 챙긴다.}, lost_veterans: 2, random_relics: 2}
