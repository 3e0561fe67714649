goblin_wrestler:
  name: {en: The Wrestler, ko: 씨름꾼}
  text: {en: A goblin blocks the road and wants a bout., ko: 도깨비가 길을 막고 씨름을 하자고 합니다.}
  choices:
    - {text: {en: Go round., ko: 돌아간다.}}
    - {text: {en: Wrestle till dawn., ko: 새벽까지 씨름한다.}, wall: -25, random_relics: 1}
