old_opening:
  lines:
  - text: {en: 'Beyond the last mountain lies the Land of Darkness, where no morning has ever come.',
      ko: 마지막 산 너머에는 아침이 한 번도 온 적 없는 까막나라가 있습니다.}
  - text: {en: 'One spring its king sent out the Bulgae, his dogs of fire. They ran up the sky, took the
        sun in their teeth, and carried it home.', ko: '어느 봄날, 그 나라 임금이 불개들을 보냈습니다. 불개들은 하늘로 달려 올라가 해를
        덥석 물고 돌아갔습니다.'}
  - text: {en: 'That was nine days ago, as far as anyone can tell. The seedlings have stopped growing.
        The roosters have given up.', ko: '그게 아흐레 전입니다. 어림잡아서요. 모는 자라지 않고, 수탉들도 울기를 포기했습니다.'}
  - who: arin
    text: {en: Somebody should go and ask for it back., ko: 누가 가서 돌려 달라고 해야지.}
  - who: dori
    text: {en: 'Somebody big, with a beard. Arin, why are you looking at me? Why have you brought your
        sword?', ko: '덩치 크고 수염 난 누가 가겠지. 아린, 왜 날 봐? 칼은 왜 들고 왔어?'}
  again: []
  scene: sprites/rpg/scenes/opening.png
  items: {}
  gold: 0
  joins: []
