post: {extends: imp, name: Post, health: 1000, speed: 0.05}
gated: {extends: post, name: Gated, abilities: {gates: {}}}
echo: {extends: post, abilities: {echo: {}}}
ticker: {extends: post, abilities: {tick: {}}}
counter: {extends: post, abilities: {count: {}}}
