# The coach's grades. `up_to` is the largest share of the expected future points that a move loses.
best:    {up_to: 0,     name: {en: Best, ko: 최선},    colour: "#86e08a"}
good:    {up_to: 0.004, name: {en: Good, ko: 좋음},    colour: "#8fd3f0"}
loose:   {up_to: 0.015, name: {en: Loose, ko: 느슨함}, colour: "#ffd25e"}
mistake: {up_to: 0.06,  name: {en: Mistake, ko: 실수}, colour: "#f5a05f"}
blunder: {up_to: 1,     name: {en: Blunder, ko: 큰 실수}, colour: "#ff8a7d"}
