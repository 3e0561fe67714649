shielded_ghost:
  extends: ghost
  name: {en: Shielded Ghost, ko: 방패 귀신}
  advice: {en: Only magic breaks its shield., ko: 방패는 마법으로만 깨집니다.}
  ward: 0
  abilities: {spirit_shield: {}}

ogre_chief:
  extends: ogre
  name: {en: Ogre Chief, ko: 두억시니 두목}
  advice: {en: Changes form at half health., ko: 체력이 절반이 되면 변신합니다.}
  health: 400
  boss: true
  bounty: 100
  size: 1.6
  abilities: {second_form: {form: raging_chief}}

raging_chief:
  extends: goblin_king
  name: {en: Raging Chief, ko: 성난 두목}
  advice: {en: Twice as fast as it was., ko: 전보다 두 배 빠릅니다.}
  health: 400
  speed: 1.4
  abilities: {summon: null}

restless_bones:
  extends: skeleton
  name: {en: Restless Bones, ko: 되살아나는 해골}
  advice: {en: Must be killed twice., ko: 두 번 쓰러뜨려야 합니다.}
  abilities: {revive: {}}

pack_leader:
  extends: wolf
  name: {en: Pack Leader, ko: 우두머리 늑대}
  advice: {en: Its death hastens the pack., ko: 죽으면 무리가 빨라집니다.}
  speed: 1.3
  abilities: {last_howl: {}}

thief:
  extends: rat
  name: {en: Thieving Rat, ko: 도둑 쥐}
  advice: {en: Takes gold and leaves the wall alone., ko: 성벽은 두고 골드만 훔쳐 갑니다.}
  health: 24
  abilities: {steal: {}}

old_boar:
  extends: boar
  name: {en: Old Boar, ko: 늙은 멧돼지}
  advice: {en: Use many small hits., ko: 작은 공격을 여러 번 하세요.}
  abilities: {thick_hide: {}}

lurker:
  extends: imp
  name: {en: Lurker, ko: 감투 도깨비}
  advice: {en: Only a scout reveals it., ko: 척후병이 있어야 보입니다.}
  abilities: {stealth: {}, steal: {loot: 10}}

vengeful_wisp:
  extends: wisp
  name: {en: Vengeful Wisp, ko: 원한 맺힌 불}
  advice: {en: Stuns the unit that kills it., ko: 자신을 처치한 유닛을 기절시킵니다.}
  abilities: {grudge: {}}
