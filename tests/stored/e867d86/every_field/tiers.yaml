common:
  name: {en: Common, ko: 일반}
  colour: '#cfd3dc'
  sell: 8
  merges_into: rare
  merge_count: 3
