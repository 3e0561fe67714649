proving_ground:
  extends: fields
  name: {en: Proving Ground, ko: 시험장}
  description:
    en: Each wave brings a new trick, and you have a meteor.
    ko: 웨이브마다 새로운 재주를 가진 적이 옵니다. 유성으로 맞서세요.
  abilities: {meteor: {}, lucky_draw: {}, spare_parts: {}}
  waves:
    - - {enemy: imp, count: 8, gap: 1.2}
      - {enemy: thief, count: 3, gap: 2, delay: 6}
    - - {enemy: restless_bones, count: 8, gap: 1.6}
    - - {enemy: imp, count: 12, gap: 0.8}
      - {enemy: pack_leader, count: 3, gap: 3, delay: 2}
    - - {enemy: shielded_ghost, count: 6, gap: 2}
      - {enemy: rat, count: 16, gap: 0.4, delay: 8}
    - - {enemy: vengeful_wisp, count: 8, gap: 1.6}
    - - {enemy: lurker, count: 6, gap: 2}
      - {enemy: imp, count: 10, gap: 1.2, delay: 3}
    - - {enemy: old_boar, count: 5, gap: 2.5}
      - {enemy: thief, count: 6, gap: 1, delay: 8}
    - - {enemy: ogre_chief}
      - {enemy: restless_bones, count: 8, gap: 1.5, delay: 3}
