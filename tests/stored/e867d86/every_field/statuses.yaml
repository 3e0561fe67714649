old_stun:
  name: {en: Stun, ko: 기절}
  text: {en: 'Loses its next turn, and anything it was winding up.', ko: 다음 차례와 모으던 힘을 잃는다.}
  icon: sprites/rpg/icons/stun.png
  harmful: true
  poisons: false
  stuns: true
  shields: false
  lures: false
  damage_dealt: 1.0
  damage_taken: 1.0
  blocks: []
  then: wary
  then_rounds: 3
