# The lowest tier comes first. A bad-luck token buys a unit of the first tier.
common:    {name: {en: Common, ko: 일반},    colour: "#cfd3dc", sell: 5,   merges_into: rare}
rare:      {name: {en: Rare, ko: 희귀},      colour: "#5ab4ff", sell: 12,  merges_into: epic}
epic:      {name: {en: Epic, ko: 영웅},      colour: "#c98bff", sell: 30}
legendary: {name: {en: Legendary, ko: 전설}, colour: "#ffc445", sell: 75}
mythic:    {name: {en: Mythic, ko: 신화},    colour: "#ff6b6b", sell: 180}
