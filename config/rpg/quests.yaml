# The quest log. A quest stands at the last of its steps whose condition holds.

stolen_sun:
  optional: true
  name: {en: The Stolen Sun, ko: 도둑맞은 해}
  steps:
    - if: heard('elder')
      text:
        en: The elder gave you the village's last ember. Follow the fire dogs east, through the forest.
        ko: 촌장님이 마을의 마지막 불씨를 주셨다. 불개들을 쫓아 동쪽 숲을 지나자.
    - if: heard('old_tiger_after')
      text:
        en: The tiger saw the dogs go down the old mine.
        ko: 호랑이가 불개들이 폐광으로 내려가는 것을 보았다.
    - if: heard('iron_centipede_after')
      text:
        en: The mine comes out on the Frozen Peak. The gate of the Land of Darkness is at the top.
        ko: 광산은 얼어붙은 봉우리로 이어진다. 까막나라의 문은 그 꼭대기에 있다.
    - if: heard('winter_hag_after')
      text:
        en: The sun is in the Shadow Palace. Be gentle with the king.
        ko: 해는 그림자 궁궐에 있다. 임금한테는 살살 하자.
    - if: heard('shadow_king_after')
      done: true
      text:
        en: The king has a fire of his own, and you have the sun.
        ko: 임금에게는 제 불이 생겼고, 해는 되찾았다.

woodcutters_axe:
  optional: true
  name: {en: The Woodcutter's Axe, ko: 나무꾼의 도끼}
  steps:
    - if: heard('axe_asked')
      text:
        en: The woodcutter's axe is in the pond, past the hornets.
        ko: 나무꾼의 도끼가 말벌 너머 연못에 빠졌다.
    - if: flag('axe_found')
      text:
        en: The spirit has given up the axe. Take it back to the woodcutter.
        ko: 신령에게서 도끼를 받았다. 나무꾼에게 돌려주자.
    - if: heard('axe_returned')
      done: true
      text:
        en: The woodcutter has his axe again. Keep well clear of him.
        ko: 나무꾼이 도끼를 되찾았다. 가까이 가지는 말자.

last_count:
  optional: true
  name: {en: The Last Count, ko: 마지막 점호}
  steps:
    - if: flag('tallies')
      text:
        en: You found a miner's brass tally. Somebody must be counting them.
        ko: 광부의 놋쇠 명패를 주웠다. 누군가 이것을 세고 있을 것이다.
    - if: heard('tally_asked')
      text:
        en: The clerk needs the tallies from the crab gallery, the lantern pool and the north bank.
        ko: 서기가 게 굴 옆, 초롱 연못, 북쪽 물가에 있는 명패를 찾는다.
    - if: flag('tallies') >= 3
      text:
        en: You have three tallies. Take them to the clerk, south of the bridge.
        ko: 명패 셋을 모았다. 다리 남쪽의 서기에게 가져가자.
    - if: heard('tally_closed')
      done: true
      text:
        en: All four are up, and the book is closed.
        ko: 넷 모두 올라왔고, 장부는 덮였다.

smallest_dog:
  optional: true
  name: {en: The Smallest Dog, ko: 막내 불개}
  steps:
    - if: heard('pup_found')
      text:
        en: A pup has a splinter of the sun in its tongue. There is ice in a chest east of the hermit's hut.
        ko: 강아지 혀에 해 조각이 박혔다. 도인의 오두막 동쪽 궤짝에 얼음이 있다.
    - if: heard('pup_found') and (has('summit_ice') or heard('pup_cooled'))
      text:
        en: You have the ice. Take it to the pup.
        ko: 얼음을 구했다. 강아지에게 가져가자.
    - if: flag('pup') == 1
      done: true
      epilogue: pup_spared_ending
      text:
        en: You let the pup keep the splinter, and it ran home to its mother.
        ko: 해 조각을 강아지에게 주었다. 강아지는 엄마에게 달려갔다.
    - if: flag('pup') == 2
      done: true
      epilogue: pup_robbed_ending
      text:
        en: You took the splinter, and the pup went home cold.
        ko: 해 조각을 가져왔다. 강아지는 추운 몸으로 돌아갔다.
