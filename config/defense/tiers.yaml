# Lowest first. A bad-luck token buys a unit of the first tier.
common:    {name: Common,    colour: "#cfd3dc", sell: 8,   merges_into: rare}
rare:      {name: Rare,      colour: "#5ab4ff", sell: 18,  merges_into: epic}
epic:      {name: Epic,      colour: "#c98bff", sell: 50}
legendary: {name: Legendary, colour: "#ffc445", sell: 120}
mythic:    {name: Mythic,    colour: "#ff6b6b", sell: 300}
