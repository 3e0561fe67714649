# The review's grades. `up_to` is the most discs that a move of the grade gives away.
best:       {up_to: 0,   kind: good,    accuracy: 1,    name: {en: Best, ko: 최선},         colour: "#86e08a"}
good:       {up_to: 2,   kind: good,    accuracy: 0.85, name: {en: Good, ko: 좋음},         colour: "#8fd3f0"}
inaccuracy: {up_to: 5,   kind: fair,    accuracy: 0.55, name: {en: Inaccuracy, ko: 느슨함}, colour: "#ffd25e"}
mistake:    {up_to: 11,  kind: mistake, accuracy: 0.25, name: {en: Mistake, ko: 실수},      colour: "#f5a05f"}
blunder:    {up_to: 128, kind: mistake, accuracy: 0,    name: {en: Blunder, ko: 큰 실수},   colour: "#ff8a7d"}
