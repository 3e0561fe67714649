name: {en: Fan Dancers, ko: 부채춤}
version: "1.0"
description: Three dancers, from common to epic, whose gusts hit and slow a whole line of enemies.
