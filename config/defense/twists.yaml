tailwind:
  name: {en: Tailwind, ko: 순풍}
  gold: 60
  rules: [{when: spawn, of: enemies, do: [{buff: {id: rushing, strength: 0.1}}]}]
