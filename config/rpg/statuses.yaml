# A skill sets how long a status lasts, and a poison's damage or a shield's points.

poison:
  name: {en: Poison, ko: 독}
  text:
    en: Loses HP at the end of each round.
    ko: 라운드가 끝날 때마다 HP를 잃는다.
  icon: sprites/rpg/icons/poison.png
  harmful: true
  poisons: true

stun:
  name: {en: Stun, ko: 기절}
  text:
    en: Loses its next turn, and anything it was winding up.
    ko: 다음 차례와 모으던 힘을 잃는다.
  icon: sprites/rpg/icons/stun.png
  harmful: true
  stuns: true
  then: wary
  then_rounds: 3

wary:
  name: {en: Wary, ko: 경계}
  text:
    en: Can't be stunned again yet.
    ko: 아직은 다시 기절하지 않는다.
  icon: sprites/rpg/icons/wait.png
  blocks: [stun]

shield:
  name: {en: Shield, ko: 보호막}
  text:
    en: Soaks up damage until it breaks.
    ko: 깨질 때까지 피해를 대신 받는다.
  icon: sprites/rpg/icons/shield.png
  shields: true

attack_up:
  name: {en: Attack up, ko: 공격 강화}
  text:
    en: Deals 40% more damage.
    ko: 주는 피해가 40% 늘어난다.
  icon: sprites/rpg/icons/attack_up.png
  damage_dealt: 1.4

attack_down:
  name: {en: Attack down, ko: 공격 약화}
  text:
    en: Deals 35% less damage.
    ko: 주는 피해가 35% 줄어든다.
  icon: sprites/rpg/icons/attack_down.png
  harmful: true
  damage_dealt: 0.65

guard:
  name: {en: Guard, ko: 막기}
  text:
    en: Takes half damage.
    ko: 피해를 절반만 받는다.
  icon: sprites/rpg/icons/guard.png
  damage_taken: 0.5

challenge:
  name: {en: Challenge, ko: 도발}
  text:
    en: Draws every single-target attack, and takes 40% less damage.
    ko: 단일 공격을 모두 끌어모으고 피해를 40% 덜 받는다.
  icon: sprites/rpg/icons/gauntlet.png
  lures: true
  damage_taken: 0.6

# From the skills that the heroes choose

arin_laid_open:
  optional: true
  name: {en: Laid open, ko: 빈틈}
  text:
    en: Takes 30% more damage.
    ko: 받는 피해가 30% 늘어난다.
  icon: sprites/rpg/icons/find_the_gap.png
  harmful: true
  damage_taken: 1.3

arin_tiger_blood:
  optional: true
  name: {en: Tiger's blood, ko: 호랑이 기운}
  text:
    en: Deals 80% more damage, and takes 25% more.
    ko: 주는 피해가 80%, 받는 피해가 25% 늘어난다.
  icon: sprites/rpg/icons/tiger_stance.png
  damage_dealt: 1.8
  damage_taken: 1.25

arin_pinned_down:
  optional: true
  name: {en: Pinned, ko: 발 묶임}
  text:
    en: Deals 40% less damage.
    ko: 주는 피해가 40% 줄어든다.
  icon: sprites/rpg/icons/pinning_cut.png
  harmful: true
  damage_dealt: 0.6

dori_smoked:
  optional: true
  name: {en: Smoke, ko: 연기}
  text:
    en: Loses HP at the end of each round.
    ko: 라운드가 끝날 때마다 HP를 잃는다.
  icon: sprites/rpg/icons/mugwort_smoke.png
  harmful: true
  poisons: true

dori_roped_off:
  optional: true
  name: {en: Rope shield, ko: 금줄 보호막}
  text:
    en: Soaks up damage until it breaks.
    ko: 깨질 때까지 피해를 대신 받는다.
  icon: sprites/rpg/icons/straw_rope.png
  shields: true

bawi_lifted:
  optional: true
  name: {en: Lifted, ko: 무등}
  text:
    en: Deals double damage.
    ko: 주는 피해가 두 배가 된다.
  icon: sprites/rpg/icons/leg_up.png
  damage_dealt: 2

bawi_walled:
  optional: true
  name: {en: Sheltered, ko: 돌담}
  text:
    en: Takes half damage.
    ko: 피해를 절반만 받는다.
  icon: sprites/rpg/icons/stone_wall.png
  damage_taken: 0.5
