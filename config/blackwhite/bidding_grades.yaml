# The review's grades. `up_to` is the most that a bid takes from its seat's chance to win.
best:    {up_to: 0,    kind: good,    name: {en: Best, ko: 최선},       colour: "#86e08a"}
good:    {up_to: 0.02, kind: good,    name: {en: Good, ko: 좋음},       colour: "#8fd3f0"}
loose:   {up_to: 0.05, kind: fair,    name: {en: Loose, ko: 느슨함},    colour: "#ffd25e"}
mistake: {up_to: 0.15, kind: mistake, name: {en: Mistake, ko: 실수},    colour: "#f5a05f"}
blunder: {up_to: 1,    kind: mistake, name: {en: Blunder, ko: 큰 실수}, colour: "#ff8a7d"}
