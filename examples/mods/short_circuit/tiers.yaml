$clear: true                    # the game's own rows go first
part:   {name: {en: Part, ko: 부품},     colour: "#9af05a", sell: 4, merges_into: module}
module: {name: {en: Module, ko: 모듈},   colour: "#5ff0f0", sell: 10}
system: {name: {en: System, ko: 시스템}, colour: "#ffb347", sell: 45}
