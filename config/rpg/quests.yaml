# The quest log. A quest stands at the last of its steps whose condition holds.

stolen_sun:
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
