fields: {health: 1, abilities: {meteor: {}}}
