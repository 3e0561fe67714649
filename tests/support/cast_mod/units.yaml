sniper: {extends: archer, name: {en: Sniper, ko: 저격수}, abilities: {snipe: {}}}
captain: {extends: archer, name: {en: Captain, ko: 대장}, abilities: {cheer: {}, windfall: {}, patch: {}}}
